"""Pins, pairs that are kept apart, final tables, wrong seats, and the link for a tournament's wall."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("entrant", sa.Column("pinned", sa.Integer(), nullable=True))
    op.add_column("entrant", sa.Column("apart", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column(
        "roundtable", sa.Column("final", sa.Integer(), nullable=False, server_default="0")
    )
    op.add_column(
        "roundtable", sa.Column("reports", sa.JSON(), nullable=False, server_default="[]")
    )
    with op.batch_alter_table("link", table_kwargs={"sqlite_autoincrement": True}) as link:
        link.add_column(sa.Column("tournament_id", sa.Integer(), nullable=True))
        link.create_foreign_key(
            "fk_link_tournament", "tournament", ["tournament_id"], ["id"], ondelete="CASCADE"
        )
    sql = op.get_bind().exec_driver_sql
    for tournament, stored in sql("SELECT id, settings FROM tournament").all():
        settings = json.loads(stored)
        sql(
            "UPDATE roundtable SET final = number WHERE tournament_id = ? AND round = ? AND number <= ?",
            (tournament, settings["rounds"], settings["finals"]),
        )
