"""Brings a club file to the current format."""

import threading
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

from scorekeeper.store.backups import keep_copy
from scorekeeper.store.sqlite import APPLICATION_ID, revision
from scorekeeper.store.tables import REVISION

_alembic = threading.Lock()  # it keeps its state in module globals


def run_migrations(connection: Connection, target: str = REVISION) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
    with _alembic:
        command.upgrade(config, target)


def upgrade(connection: Connection, path: Path) -> None:
    """The caller holds the write lock, and another process may have got here first."""
    found = revision(path)
    if found == REVISION:
        return
    if found:
        keep_copy(path, "before-upgrade")
    run_migrations(connection)
