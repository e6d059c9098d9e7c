"""The commands at the table."""

from typing import Annotated

import typer

from scorekeeper.cli.options import (
    AnyGameName,
    Date,
    Dealer,
    GameName,
    Json,
    Name,
    Rule,
    RulesFile,
    SessionId,
    club_file,
    commands,
    day,
)

app = typer.Typer()
command = commands(app, "At the table")
Players = Annotated[list[str], typer.Argument(help="In seat order. Quote a name with spaces.")]
Line = Annotated[list[str], typer.Argument(help="Truf: 4/4 5/3 2/0 3/6. Troggu: Anna talon 70.")]
Number = Annotated[int, typer.Argument(help="The deal's number on the sheet.")]


@command("play")
def play(
    context: typer.Context,
    game: AnyGameName = None,
    players: Annotated[list[str] | None, typer.Argument(help="In seat order.")] = None,
    dealer: Dealer = None,
    date: Date = None,
    name: Name = None,
    rules: RulesFile = None,
    rule: Rule = None,
    session_id: SessionId = None,
) -> None:
    """Keep score for a whole evening, with guidance."""
    from scorekeeper.cli.prompt import StartOptions, run

    run(
        club_file(context),
        session_id,
        StartOptions(game, players or [], dealer, day(date), name, rules, rule or []),
    )


@command("start truf Arif Budi Citra Doni --dealer Arif")
def start(
    context: typer.Context,
    game: GameName,
    players: Players,
    dealer: Dealer = None,
    date: Date = None,
    name: Name = None,
    rules: RulesFile = None,
    rule: Rule = None,
    json: Json = False,
) -> None:
    """Open a session."""
    from scorekeeper.cli import board
    from scorekeeper.club import rulebook, sessions
    from scorekeeper.games import find_game

    found = find_game(game)
    house = rulebook.gather(found, rules, rule)
    wanted = sessions.NewSession(found, players, house, dealer, day(date), name)
    board.show(sessions.start(club_file(context), wanted), board.seats, json)


@command("bid 3h 5d 4h 3s", minus=True)
def bid(
    context: typer.Context,
    bids: Annotated[
        list[str], typer.Argument(help="One for each seat, then up or down if needed.")
    ],
    session_id: SessionId = None,
    json: Json = False,
) -> None:
    """Store Truf bids; show trump, mode and targets."""
    from scorekeeper.cli import board
    from scorekeeper.club import sessions
    from scorekeeper.session import actions

    session = sessions.change(
        club_file(context), session_id, lambda s: actions.bid(s, " ".join(bids))
    )
    board.show(session, board.bids, json)


@command("deal 4/4 5/3 2/0 3/6", minus=True)
def deal(
    context: typer.Context,
    line: Line,
    dealer: Dealer = None,
    session_id: SessionId = None,
    json: Json = False,
) -> None:
    """Record a deal. After bid, give only the tricks."""
    from scorekeeper.cli import board
    from scorekeeper.club import sessions
    from scorekeeper.session import actions

    session = sessions.change(
        club_file(context), session_id, lambda s: actions.deal(s, " ".join(line), dealer)
    )
    board.show(session, board.deal, json)


@command("next")
def next_shuffler(context: typer.Context, session_id: SessionId = None, json: Json = False) -> None:
    """Show who shuffles next, and why."""
    from scorekeeper.cli import board
    from scorekeeper.club import sessions

    board.show(sessions.look(club_file(context), session_id), board.shuffler, json)


@command("sheet")
def sheet(context: typer.Context, session_id: SessionId = None, json: Json = False) -> None:
    """Show the score sheet."""
    from scorekeeper.cli import board
    from scorekeeper.club import sessions

    board.show(sessions.look(club_file(context), session_id), board.sheet, json)


@command("fix 3 4/4 5/4 2/0 3/5", minus=True)
def fix(
    context: typer.Context,
    number: Number,
    line: Line,
    dealer: Dealer = None,
    seat: Annotated[
        list[str] | None,
        typer.Option(metavar="PLAYER", help="Who really sat in this deal. Repeat for each seat."),
    ] = None,
    session_id: SessionId = None,
    json: Json = False,
) -> None:
    """Correct a deal."""
    from scorekeeper.cli import board
    from scorekeeper.club import sessions
    from scorekeeper.session import actions

    session = sessions.change(
        club_file(context),
        session_id,
        lambda s: actions.fix(s, number, " ".join(line), dealer, seat or ()),
    )
    board.show(session, lambda s: board.deal(s, number), json)


@command("drop 3")
def drop(
    context: typer.Context, number: Number, session_id: SessionId = None, json: Json = False
) -> None:
    """Remove a deal. Later deals close the gap."""
    from scorekeeper.cli import board
    from scorekeeper.club import sessions
    from scorekeeper.session import actions

    session = sessions.change(club_file(context), session_id, lambda s: actions.drop(s, number))
    board.show(session, board.sheet, json)


@command("undo")
def undo(context: typer.Context, session_id: SessionId = None, json: Json = False) -> None:
    """Take back the last change. Repeat for more."""
    from scorekeeper.cli import board
    from scorekeeper.club import sessions

    board.show(sessions.undo(club_file(context), session_id), board.totals, json)


@command("history")
def history(context: typer.Context, session_id: SessionId = None, json: Json = False) -> None:
    """List every change to a session."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club import sessions
    from scorekeeper.reporting.session import history_grid

    session, changes = sessions.with_history(club_file(context), session_id)
    value = {"session": session.id, "history": [change.as_json() for change in changes]}
    answer(json, value, history_grid(session, changes))


@command("seat Anna Beat Dora Eli")
def seat(
    context: typer.Context, players: Players, session_id: SessionId = None, json: Json = False
) -> None:
    """Set the seats from the next deal on."""
    from scorekeeper.cli import board
    from scorekeeper.club import sessions
    from scorekeeper.session import actions

    session = sessions.change(club_file(context), session_id, lambda s: actions.seat(s, players))
    board.show(session, board.seats, json)


@command("adjust Budi -5 --reason 'played out of turn'", minus=True)
def adjust(
    context: typer.Context,
    player: str,
    points: int,
    reason: Annotated[str, typer.Option(help="Shown on the score sheet.")],
    session_id: SessionId = None,
    json: Json = False,
) -> None:
    """Give a penalty or bonus outside any deal."""
    from scorekeeper.cli import board
    from scorekeeper.club import sessions
    from scorekeeper.session import actions

    session = sessions.change(
        club_file(context), session_id, lambda s: actions.adjust(s, player, points, reason)
    )
    board.show(session, board.totals, json)


@command("edit --date 2026-03-06 --name 'Friday table'")
def edit(
    context: typer.Context,
    date: Date = None,
    name: Name = None,
    session_id: SessionId = None,
    json: Json = False,
) -> None:
    """Change a session's date or name."""
    from scorekeeper.cli import board
    from scorekeeper.club import sessions
    from scorekeeper.session import actions

    session = sessions.change(
        club_file(context), session_id, lambda s: actions.edit(s, day(date), name)
    )
    board.show(session, board.seats, json)


@command("end")
def end(context: typer.Context, session_id: SessionId = None, json: Json = False) -> None:
    """Close the session."""
    from scorekeeper.cli import board
    from scorekeeper.club import sessions

    board.show(sessions.end(club_file(context), session_id), board.totals, json)


@command("reopen --session 1")
def reopen(context: typer.Context, session_id: SessionId = None, json: Json = False) -> None:
    """Open an ended session again."""
    from scorekeeper.cli import board
    from scorekeeper.club import sessions

    board.show(sessions.reopen(club_file(context), session_id), board.totals, json)
