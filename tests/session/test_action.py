from scorekeeper.session import actions
from tests.session.playing import ATAS, Playing


def test_an_undo_tells_what_it_took_back():
    table = Playing(ATAS)
    entry = table.undo()
    assert ATAS in str(table.history[1].in_words())
    assert str(table.history[1].in_words()) in str(entry.in_words())


def test_the_json_of_an_action_tells_whether_it_was_undone():
    table = Playing()
    action = table.do(actions.deal, ATAS)
    action.at = "2026-03-06T20:00:00"
    assert action.as_json()["undone"] is False
    table.undo()
    shown = table.history[1].as_json()
    assert (shown["action"], shown["undone"], shown["at"]) == ("deal", True, action.at)
    assert shown["detail"]["line"] == ATAS
