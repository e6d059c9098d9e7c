"""What a user can do. The only layer that writes to a club file."""
