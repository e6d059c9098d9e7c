"""Reads the cells as a layout says. It guesses nothing."""
