"""Each game's file turns the cells of its own layout into a deal line."""
