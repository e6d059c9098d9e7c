import pytest

from scorekeeper import InvalidDeal
from scorekeeper.games import lines

PLAYERS = ["Anna", "Anna B", "B"]


@pytest.mark.parametrize(
    ("line", "parts"),
    [("1 2 3", ("1 2 3", None)), ("1 2 3 Dealer anna b", ("1 2 3 ", 1))],
)
def test_a_closing_dealer_is_taken_off_the_line(line, parts):
    assert lines.split_dealer(line, PLAYERS) == parts


def test_an_unknown_dealer_is_refused():
    with pytest.raises(InvalidDeal):
        lines.split_dealer("1 2 3 dealer Zora", PLAYERS)


def test_a_player_may_be_called_dealer():
    assert lines.split_dealer("Dealer solo 70", ["Dealer", "B", "C"]) == ("Dealer solo 70", None)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("A B C", ["A", "B", "C"]),
        ("A B, C,D E", ["A B", "C", "D E"]),
        ('"A, B" "C ""x"""', ["A, B", 'C "x"']),
    ],
)
def test_names_are_split_at_commas_or_else_at_spaces(text, names):
    assert lines.split_names(text) == names


@pytest.mark.parametrize(
    ("text", "seats"),
    [("Anna B", [1]), ("Anna, B", [0, 2]), ('"Anna" B', [0, 2]), ("B Anna B Anna", [2, 1, 0])],
)
def test_names_in_a_row_are_read_longest_first(text, seats):
    assert lines.find_seats(lines.split_words(text), PLAYERS) == seats


@pytest.mark.parametrize(("text", "number"), [("−5", -5), ("+５", 5), ("5.0", None), ("", None)])
def test_a_whole_number_may_have_any_minus_sign_or_width(text, number):
    assert lines.whole_number(text) == number


def test_a_line_may_be_just_as_long_as_the_limit():
    lines.check_length("x" * lines.MAX_LINE)
    with pytest.raises(InvalidDeal):
        lines.check_length("x" * (lines.MAX_LINE + 1))


@pytest.mark.parametrize(
    ("name", "written"),
    [("Anna B", "Anna B"), ("Han Solo", '"Han Solo"'), ("Dealer", '"Dealer"'), ("A,B", '"A,B"')],
)
def test_a_name_is_quoted_only_if_it_could_be_misread(name, written):
    assert lines.write_name(name, {"solo"}) == written


def test_a_comma_before_a_quoted_name_is_noticed():
    assert lines.split_names('A B, "C"') == ["A B", "C"]
