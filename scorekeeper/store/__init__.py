"""The club file: its tables, every query, migrations and backups. No SQL lives elsewhere."""
