"""The numbers of a report, as pandas frames and plain records."""
