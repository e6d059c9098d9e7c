import pytest

from scorekeeper.session import actions, likeness
from tests.session.playing import ATAS, BAWAH, ZERO, Playing, played

LINES = {"a": ATAS, "b": BAWAH, "z": ZERO, "u": "5/6 4/4 3/2 1/1 up"}


def fits(how, stored, given, players="ABCD", session_id=0):
    ours = played(*map(LINES.get, stored))
    theirs = played(*map(LINES.get, given), players=players)
    theirs.id = session_id
    known = likeness.Known(session_id=7, names=ours.roster, marks=likeness.marks(ours))
    return how(known, theirs, likeness.marks(theirs))


def test_marks_keep_the_form_that_club_files_hold():
    table = Playing(ATAS)
    table.do(actions.adjust, "B", -5, "late")
    found = likeness.marks(table.session)
    assert found == ["28b7-7c17393f", "ba36+477148bd"]
    assert likeness.of_deals(found) == found[:1]


def test_a_mark_ignores_seat_order_and_letter_case():
    turned = played("3/6 2/0 5/3 4/4", players="dcba")
    assert likeness.marks(turned) == likeness.marks(played(ATAS))


def test_a_repeated_result_is_new_once_ours_are_used_up():
    assert likeness.beyond(list("aab"), list("acaabb")) == [1, 3, 5]


@pytest.mark.parametrize(
    ("stored", "given", "players", "same"),
    [
        ("ab", "ba", "ABCD", True),
        ("ab", "abb", "ABCD", False),
        ("ab", "ab", "BACD", False),
        ("", "", "abcd", True),
        ("", "", "ABCE", False),
        ("a", "", "ABCD", False),
    ],
)
def test_the_same_session_has_the_same_results_or_else_players(stored, given, players, same):
    assert fits(likeness.is_same, stored, given, players) is same


@pytest.mark.parametrize(
    ("stored", "given", "alike"),
    [("ab", "abz", True), ("abz", "a", True), ("ab", "azb", False), ("", "a", False)],
)
def test_sessions_begin_alike_if_one_is_the_start_of_the_other(stored, given, alike):
    assert fits(likeness.begins_alike, stored, given) is alike


@pytest.mark.parametrize(
    ("stored", "given", "players", "edited"),
    [
        ("ab", "az", "ABCD", True),  # half alike
        ("abb", "azz", "ABCD", False),
        ("ab", "zu", "ABCD", False),
        ("", "a", "ABCD", False),
        ("ab", "ab", "ABCX", True),  # respelled
        ("ab", "ab", "ABXY", True),
        ("ab", "ab", "AXYZ", False),
        ("ab", "ab", "BACD", False),
        ("ab", "az", "ABCX", False),
        ("a", "a", "ABCX", False),
        ("ab", "zaub", "ABCD", True),  # deals put in, or taken out
        ("zaub", "ab", "ABCD", True),
        ("ba", "zbua", "ABCD", True),
        ("ba", "azbua", "ABCD", True),
        ("ab", "bzab", "ABCD", True),
        ("ab", "bzua", "ABCD", False),
        ("a", "za", "ABCD", False),
    ],
)
def test_an_edited_session_is_told_from_another_one(stored, given, players, edited):
    assert fits(likeness.looks_edited, stored, given, players) is edited
