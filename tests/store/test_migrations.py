import shutil
from pathlib import Path

import pytest

from scorekeeper.store import clubfile, migrations, sqlite
from scorekeeper.store.clubfile import ClubFile, driver
from scorekeeper.store.tables import REVISION
from scorekeeper.text.errors import Failed

NEXT = f"{int(REVISION) + 1:04}"
REBUILD = """
    with op.batch_alter_table("session", recreate="always") as session:
        session.add_column(sa.Column("weather", sa.String()))
"""


@pytest.fixture
def next_release(truf, monkeypatch):
    """Gives a function that adds one more migration, with this body."""
    truf.ok("deal 4/4 5/3 2/0 3/6")
    folder = Path(shutil.copytree(migrations.FOLDER, "migrations")).absolute()

    def add(body):
        head = f"import sqlalchemy as sa\nfrom alembic import op\nrevision, down_revision = {NEXT!r}, {REVISION!r}"
        (folder / f"versions/{NEXT}_trial.py").write_text(f"{head}\ndef upgrade():{body}")
        monkeypatch.setattr(migrations, "FOLDER", folder)
        for module in (clubfile, migrations, sqlite):
            monkeypatch.setattr(module, "REVISION", NEXT)

    return add


def test_rebuilding_a_table_keeps_the_rows_that_refer_to_it(truf, next_release):
    before = truf.json("sheet"), truf.json("history")
    next_release(REBUILD)
    served = ClubFile(truf.path, keep_open=True)
    with served.writing() as db:
        assert driver(db).execute("PRAGMA foreign_keys").fetchone() == (1,)
    served.close()
    assert truf.sql("SELECT weather, version_num FROM session, alembic_version") == [(None, NEXT)]
    assert (truf.json("sheet"), truf.json("history")) == before and truf.json("check")["ok"]


def test_a_migration_that_would_leave_orphans_changes_nothing(truf, next_release):
    before = truf.dump()
    next_release(REBUILD + '    op.execute("DELETE FROM player")')
    with pytest.raises(Failed, match="would lose data"), truf.club.reading():
        pass
    assert truf.dump() == before
