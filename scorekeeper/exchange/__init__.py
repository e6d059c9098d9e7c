"""Results that come in from a file, or go out to one."""
