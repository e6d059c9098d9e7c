import os
import signal
import subprocess

import pytest

from scorekeeper.cli.prompt import commands
from scorekeeper.text.catalogues import languages, speaking
from scorekeeper.text.i18n import _
from tests.helpers import PROGRAM, TROGGU


def play(cli, answers, options=""):
    ran = cli.run(f"play {options}", typed=answers.replace("|", "\n") + "\n")
    assert ran.code == 0
    return ran, [deal["line"] for deal in cli.json("sheet")["deals"]]


@pytest.mark.parametrize(
    "names", ["Arif|Budi|Citra|Doni|", "Arif, Budi, Citra, Doni", "Arif Budi Citra Doni"]
)
def test_truf_step_by_step_with_typos(cli, names):
    ran, lines = play(
        cli, f"bridge|truf|{names}|5h|4|x|3|1|sideways|up|6|9|4|sheet|2|4/4 5/3 2/0 3/6|end"
    )
    assert lines == ["5h/6 4/4 3/2 1/1 up", "4/4 5/3 2/0 3/6"]
    assert len(ran.err.splitlines()) == 4
    for text in (
        "Trump: ♥ hearts",
        "That leaves 1 for Doni",
        "Citra shuffles next",
        "Arif wins with 10",
    ):
        assert text in ran.out


def test_troggu_step_by_step(cli):
    steps = "an|x|t|200|70|Cla|Beat|solo|against 20|-|misère|Dora|Eli talon 50|Fritz|tapp|60 partner Gret"
    assert play(cli, f"troggu|{', '.join(TROGGU[:7])}|{steps}")[1] == [
        "Anna talon 70 partner Cla",
        "Beat solo 94",
        "misere Dora",
        "Eli talon 50",
        "Fritz talon 60 partner Gret",
    ]


def test_stored_bids_wait_for_the_next_time(truf):
    assert play(truf, "yes|3h 5d 4h 3s|3")[1] == []
    assert play(truf, "|3 5 2")[1] == ["3h/3 5d/5 4h/2 3s/3"]
    assert play(truf, "no|troggu|A, B, C|A talon 70")[1] == ["A talon 70"]


def test_commands_inside(troggu):
    steps = "Anna talon 70|Beat talon 70|Cla talon 70|undo|fix 1 Dora solo 60|drop 2|drop x|help|rules|history"
    ran, lines = play(
        troggu,
        f"{steps}|seat Anna, Beat, Eli K|dealer eli|Eli talon 60|adjust Eli K -5 late|quit|Anna talon 1",
    )
    table = troggu.json("sheet")
    assert lines == ["Dora solo 60", "Eli K talon 60"]
    assert (table["deals"][1]["dealer"], table["totals"]["Eli K"]) == ("Eli K", 15)
    assert ran.err.count("\n") == 1


def test_undo_in_the_middle_of_a_deal_only_starts_that_deal_again(truf):
    assert play(truf, "y|4/4 5/3 2/0 3/6|4|4|undo|2 4 3 1|2|3|5")[1] == [
        "4/4 5/3 2/0 3/6",
        "2/2 4/3 3/5 1/3",
    ]


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("leave", [b"\x03", b"\x04", None], ids=["ctrl-c", "ctrl-d", "closed"])
def test_at_a_terminal(truf, leave, request):
    truf.ok("end")
    # Under nohup, the program would inherit a deaf ear for a closed terminal.
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    request.addfinalizer(lambda: signal.signal(signal.SIGHUP, inherited))
    ours, theirs = os.openpty()
    env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    program = subprocess.Popen(
        [*PROGRAM, "play", "truf"], stdin=theirs, stdout=theirs, stderr=theirs, env=env
    )
    request.addfinalizer(program.kill)
    os.close(theirs)
    for question, answer in [
        (b"Player 1", b"Arif, Budy, Citra, Doni\r"),
        (b"Did you mean Budi", b"y\r"),
        (b"shuffles first", b"Doni\r"),
        (b"Deal 1, bid of Arif", b"4/4 5/3 2/0 3/6\r"),
        (b"Deal 2, bid of Arif", b"3 6 3 1\r"),
        (b"Budi: up or down", b"down\r"),
        (b"tricks of Arif", leave),
    ]:
        seen = b""
        while question not in seen:
            seen += os.read(ours, 4096)
        os.write(ours, answer) if answer else program.send_signal(signal.SIGHUP)
    assert program.wait(60) == (0 if leave else -signal.SIGHUP)
    os.close(ours)
    table = truf.json("sheet")
    assert (table["deals"][0]["dealer"], table["bids"]["line"]) == ("Doni", "3 6 3 1 down")
    assert table["totals"]["Budi"] == -4


def test_a_typo_in_a_correction_asks_for_that_deal_again(troggu):
    assert play(troggu, "y|Anna talon 70|fix 1 Beat talon 700|Beat talon 70|fix 1|")[1] == [
        "Beat talon 70"
    ]


def test_a_deal_typed_in_place_of_the_next_name_is_a_deal(cli):
    assert play(cli, "troggu|Anna|Beat|Cla|Anna talon 70")[1] == ["Anna talon 70"]


def test_the_newer_commands_inside(troggu):
    steps = "y|points 3 -1 -1 -1|totals 30 -10 -10 -10 (5)|insert 1 Cla talon 70|undo|redo|fix 2 points 6 -2 -2 -2"
    ran, lines = play(troggu, f"{steps}|adjust Anna 1 x|unadjust 1|edit talon_stake=1|save")
    assert (ran.err, lines) == ("", ["Cla talon 70", None, None])
    assert troggu.json("sheet")["totals"]["Anna"] == 35 and troggu.json("sessions")[0]["deals"] == 7
    assert troggu.json("start troggu A B C")["rules"]["talon_stake"] == 1
    assert "type it alone" in troggu.run("play", typed="y\ndelete 3\ndelete\n").err
    assert len(troggu.json("sessions")) == 1


def test_commands_work_in_the_users_language(cli):
    typed = (
        "bantuan|truf|help|Arif|Xx|batal|Budi|Citra||bantuan|5/5 5/4 4/4|6/6 5/4 4/3|batal|selesai"
    )
    ran, lines = play(cli, typed, "--lang id")
    session = cli.json("sheet")
    assert (ran.err, lines, session["open"]) == ("", ["5/5 5/4 4/4"], False)
    assert session["players"] == ["Arif", "Budi", "Citra"] and "perbaiki 3" in ran.out


def test_no_two_commands_share_a_word():
    for code in languages():
        with speaking(code):
            for command in commands.COMMANDS:
                for word in _(command.words).split():
                    assert commands.read_command(word[1:])[0] == command.words.split()[0][1:]
