"""Tournaments. Each table is an ordinary session; this package only seats and ranks."""
