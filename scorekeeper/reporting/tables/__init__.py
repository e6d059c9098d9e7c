"""Results as sentences and grids of text, for the terminal, the pages and the documents."""
