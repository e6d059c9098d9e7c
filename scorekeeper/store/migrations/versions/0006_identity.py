"""Ids that every copy of a club shares. Seasons become settings, so that their removal can travel."""

import json
from datetime import datetime
from sqlite3 import Connection
from typing import cast

import sqlalchemy as sa
from alembic import op

from scorekeeper.journal.ids import derived_id, new_id
from scorekeeper.released.first_ids import ReleasedIds
from scorekeeper.released.history import Entry

revision = "0006"
down_revision = "0005"

_LONG_AGO = "1970-01-01T00:00:00.000000+00:00"


def _add_columns() -> None:
    for table in ("session", "change", "tournament"):
        op.add_column(table, sa.Column("uid", sa.String(), nullable=False, server_default=""))
    op.add_column("change", sa.Column("absorbs", sa.String(), nullable=True))
    op.add_column(
        "tournament", sa.Column("changes", sa.JSON(), nullable=False, server_default="[]")
    )
    op.add_column("import", sa.Column("effects", sa.JSON(), nullable=False, server_default="{}"))
    op.add_column("imported", sa.Column("held", sa.Boolean(), nullable=False, server_default="0"))
    op.add_column(
        "imported", sa.Column("actions", sa.Integer(), nullable=False, server_default="0")
    )
    op.add_column("imported", sa.Column("before", sa.JSON(), nullable=True))


def _actions_up_to(history: list[Entry], imported_at: str, created: bool) -> int:
    """How long a session's history was after an import. What follows was entered here."""
    then = datetime.fromisoformat(imported_at)
    later = [at for at, each in enumerate(history) if datetime.fromisoformat(each.at) >= then]
    own = [at for at in later if history[at].kind == "import" and (at == 0) == created]
    return own[0] + 1 if own else min(later, default=len(history))


def _identify_session(sql: Connection, ids: ReleasedIds, number: int, *start: object) -> str:
    query = "SELECT action, detail, replaced, undone, at, id FROM change WHERE session_id = ? ORDER BY id"
    history = [
        Entry(
            kind,
            json.loads(detail),
            replaced=json.loads(replaced),
            undone=bool(undone),
            at=at,
            row=row,
        )
        for kind, detail, replaced, undone, at, row in sql.execute(query, [number])
    ]
    query = "SELECT points FROM deal WHERE session_id = ? ORDER BY number"
    points = [[*map(int, text.split())] for (text,) in sql.execute(query, [number])]
    uid = ids.of_session(*cast(tuple[str, str, int | None], start), points, history)
    sql.executemany("UPDATE change SET uid = ? WHERE id = ?", [(a.id, a.row) for a in history])
    query = "SELECT import_id, at, created FROM imported JOIN import ON id = import_id WHERE session_id = ?"
    for import_id, at, created in sql.execute(query, [number]).fetchall():
        sql.execute(
            "UPDATE imported SET actions = ? WHERE session_id = ? AND import_id = ?",
            [_actions_up_to(history, at, bool(created)), number, import_id],
        )
    return uid


def _identify_tournament(sql: Connection, ids: ReleasedIds, number: int) -> tuple[str, list[str]]:
    def rows(query: str) -> list[tuple[str, ...]]:
        return sql.execute(
            f"SELECT {query} WHERE tournament_id = ? ORDER BY number", [number]
        ).fetchall()

    query = "SELECT settings, finished FROM tournament WHERE id = ?"
    settings, finished = sql.execute(query, [number]).fetchone()
    tables = rows("round, entrants FROM roundtable")
    plain = {
        "settings": json.loads(settings),
        "finished": finished,
        "entrants": [
            {"active": active, "adjustments": json.loads(penalties)}
            for active, penalties in rows("active, penalties FROM entrant")
        ],
        "rounds": [
            {"tables": [{"entrants": json.loads(seated)} for at, seated in tables if at == played]}
            for (played,) in rows("number FROM round")
        ],
    }
    return ids.of_tournament(plain)


def _identify(sql: Connection) -> None:
    """A damaged row is for `check` to name, and must not lock the club out. It gets a new id."""
    ids, damage = ReleasedIds(), (ValueError, LookupError, TypeError, AttributeError)
    query = "SELECT id, game, date, first_dealer FROM session ORDER BY id"
    for number, *start in sql.execute(query).fetchall():
        try:
            uid = _identify_session(sql, ids, number, *start)
        except damage:
            uid = new_id()
        sql.execute("UPDATE session SET uid = ? WHERE id = ?", [uid, number])
    sql.execute("UPDATE change SET uid = lower(hex(randomblob(8))) WHERE uid = ''")
    for (number,) in sql.execute("SELECT id FROM tournament ORDER BY id").fetchall():
        try:
            uid, changes = _identify_tournament(sql, ids, number)
        except damage:
            uid, changes = new_id(), []
        values = [uid, json.dumps(changes), number]
        sql.execute("UPDATE tournament SET uid = ?, changes = ? WHERE id = ?", values)
    # A club and its backups must agree on this, however they are upgraded.
    first = sql.execute("SELECT uid FROM session ORDER BY id").fetchone()
    club = derived_id("club", first[0]) if first else new_id()
    sql.execute("INSERT INTO setting VALUES ('local', 'club', ?, '')", [json.dumps(club)])


def _move_seasons(sql: Connection) -> None:
    settings = {
        key: ["season", key, {"name": name, "from": first, "to": last}, _LONG_AGO]
        for key, name, first, last in sql.execute('SELECT key, name, "first", "last" FROM season')
    }
    rows = [(kind, key, json.dumps(value), at) for kind, key, value, at in settings.values()]
    sql.executemany("INSERT INTO setting VALUES (?, ?, ?, ?)", rows)
    for number, file, keys in sql.execute("SELECT id, file, seasons FROM import").fetchall():
        added = [[None, settings[key]] for key in json.loads(keys) if key in settings]
        effects = {"from_sheet": not file.lower().endswith(".json"), "settings": added}
        sql.execute("UPDATE import SET effects = ? WHERE id = ?", [json.dumps(effects), number])


def upgrade() -> None:
    _add_columns()
    sql = cast(Connection, op.get_bind().connection.driver_connection)
    _identify(sql)
    _move_seasons(sql)
    op.create_index("ix_session_uid", "session", ["uid"], unique=True)
    op.drop_table("season")
    # Rebuilding the table forgets the highest number that was ever given to an import.
    highest = sql.execute("SELECT seq FROM sqlite_sequence WHERE name = 'import'").fetchall()
    never_reused = {"sqlite_autoincrement": True}
    with op.batch_alter_table("import", recreate="always", table_kwargs=never_reused) as table:
        table.drop_column("seasons")
    sql.execute("DELETE FROM sqlite_sequence WHERE name = 'import'")
    sql.executemany("INSERT INTO sqlite_sequence VALUES ('import', ?)", highest)
