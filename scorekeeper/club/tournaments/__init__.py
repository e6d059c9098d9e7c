"""What an organiser can do. Each table is an ordinary session, and changes by the same actions."""
