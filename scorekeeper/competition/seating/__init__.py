"""Who sits with whom. Pure: players are numbers from 0, and every search is bounded by steps."""
