"""A file as rows of text, and what one cell can say."""
