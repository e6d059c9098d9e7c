"""Names, dates, numbers, messages and errors, and the catalogues that translate them."""
