"""Other people's spreadsheets."""
