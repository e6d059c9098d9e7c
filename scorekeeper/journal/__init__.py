"""Changes, their order, and how two copies of them combine. It knows no game and no file."""
