"""What passes between Python and the table app on a phone."""
