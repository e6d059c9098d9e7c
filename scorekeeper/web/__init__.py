"""The pages and the JSON API: a thin front end, like the command line."""
