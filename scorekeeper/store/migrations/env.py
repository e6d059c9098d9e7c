"""Alembic runs this inside the caller's transaction, so an upgrade is whole or absent."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
