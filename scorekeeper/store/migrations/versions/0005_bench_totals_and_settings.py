"""The bench, totals, deleted sessions and the club's settings. Everyone seated gets a place."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("session", sa.Column("bench", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("session", sa.Column("deleted", sa.Boolean(), nullable=False, server_default="0"))
    op.add_column("sitter", sa.Column("uncounted", sa.Integer(), nullable=True))
    op.add_column("deal", sa.Column("stretch", sa.Integer(), nullable=True))
    op.create_table(
        "setting",
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("value", sa.JSON(), nullable=False),
        sa.Column("changed", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("kind", "key"),
    )
    op.execute("""
        UPDATE sitter SET place = 0 WHERE place IS NULL
        AND EXISTS (SELECT 1 FROM sitter AS o WHERE o.session_id = sitter.session_id AND o.place > 0)
        AND EXISTS (
            SELECT 1 FROM session, json_each(session.seats) AS seat
            WHERE session.id = sitter.session_id AND seat.value = sitter.slot
            AND (session.open OR session.deals = 0)
        )
    """)
    op.execute("""
        UPDATE sitter SET place = 1 + (
            SELECT count(*) FROM sitter AS o
            WHERE o.session_id = sitter.session_id AND o.place IS NOT NULL AND o.points > sitter.points
        )
        WHERE place IS NOT NULL AND session_id IN (SELECT session_id FROM sitter WHERE place = 0)
    """)
