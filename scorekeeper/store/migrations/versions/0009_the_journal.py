"""One journal for sessions, tournaments, players and settings, in the place of the sessions' histories."""

import sqlalchemy as sa
from alembic import op

from scorekeeper.store.clubfile import Db, driver
from scorekeeper.store.migrations.into_the_journal import Conversion

revision = "0009"
down_revision = "0008"


def _create_journal() -> None:
    op.create_table(
        "change",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("subject", sa.String(), nullable=False),
        sa.Column("uid", sa.String(), nullable=False),
        sa.Column("clock", sa.BigInteger(), nullable=False, index=True),
        sa.Column("at", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("detail", sa.JSON(), nullable=False),
        sa.Column("writes", sa.JSON(), nullable=False),
        sa.Column("was", sa.JSON(), nullable=False),
        sa.Column("action", sa.String()),
        sa.Column("reverses", sa.String()),
        sa.Column("absorbs", sa.String()),
        sa.Column("request", sa.String(), unique=True),
        sa.Column(
            "import_id", sa.Integer(), sa.ForeignKey("import.id", ondelete="SET NULL"), index=True
        ),
        sa.UniqueConstraint("subject", "uid"),
        sqlite_autoincrement=True,
    )


def upgrade() -> None:
    db = Db(op.get_bind())
    sql = driver(db).execute
    op.rename_table("change", "history")
    _create_journal()
    Conversion(db).run()
    op.drop_table("history")
    sql("DELETE FROM imported WHERE marks = ''")
    with op.batch_alter_table("imported", recreate="always") as imported:
        for column in ("created", "held", "actions", "before"):
            imported.drop_column(column)
    # Rebuilding the table forgets the highest number that was ever given to a tournament.
    highest = sql("SELECT seq FROM sqlite_sequence WHERE name = 'tournament'").fetchall()
    never_reused = {"sqlite_autoincrement": True}
    with op.batch_alter_table("tournament", recreate="always", table_kwargs=never_reused) as table:
        table.drop_column("changes")
        table.drop_column("import_id")
    sql("DELETE FROM sqlite_sequence WHERE name = 'tournament'")
    driver(db).executemany("INSERT INTO sqlite_sequence VALUES ('tournament', ?)", highest)
