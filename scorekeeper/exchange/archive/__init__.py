"""Our own files: exports, and other copies of a club."""
