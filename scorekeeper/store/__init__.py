"""The club file: tables, connection, migrations and backups."""
