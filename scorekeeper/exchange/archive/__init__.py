"""Our own files: exports, and other copies of a club."""

FORMAT, VERSION = "scorekeeper", 3
JSON_START = b'{"format": "scorekeeper"'
