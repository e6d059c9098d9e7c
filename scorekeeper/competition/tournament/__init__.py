"""One tournament in memory: its settings, its rounds, who sits where next, and its ranking."""
