"""Proposes a layout for a file, and asks where it is in doubt. It reads no results."""
