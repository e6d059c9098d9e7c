import pytest

LINE = "4/4 5/3 2/0 3/6"  # 4 -4 -4 -3


@pytest.fixture
def six(cli):
    cli.ok("start truf A B C D --bench E --bench F --dealer A --rule sit_out=in-turn")
    return cli


def seating(session):
    return "".join(session["players"]), "".join(session["bench"])


def test_everyone_sits_out_in_turn(six):
    assert list(six.json("sheet")["totals"]) == list("ABCD")
    after = [six.json("deal", LINE) for _deal in range(6)]
    assert [seating(each)[0] for each in after] == ["EBCD", "EFCD", "EFAD", "EFAB", "CFAB", "CDAB"]
    assert all(each["next_shuffler"] in each["players"] for each in after)
    assert {each["deals"] for each in after[-1]["deals_played"]} == {4}
    assert (after[0]["goes_out"], after[0]["comes_in"]) == (["A"], ["E"])
    said = six.ok("next")
    assert "Out: F. In: D." in said and "After this deal, A goes out and E comes in." in said
    assert seating(six.json("undo")) == ("CFAB", "DE") and seating(six.json("redo")) == (
        "CDAB",
        "EF",
    )


def test_whoever_came_in_for_no_deal_does_not_win(six):
    six.ok("deal 6/6 4/4 3/3 0/0 up")  # -2 each
    assert six.json("end")["leaders"] == list("ABCD") and "E" not in six.points("truf")


def test_a_swap_by_hand(cli):
    cli.ok("start troggu Anna Beat Cla --bench Dora --bench Eli")
    assert cli.json("deal Anna talon 70")["bench"] == ["Dora", "Eli"]
    for line, players, bench in [
        ("swap be el", "Anna Eli Cla", "Dora Beat"),
        ("swap Anna Cla", "Cla Eli Anna", "Dora Beat"),
        ("swap Eli Gret", "Cla Gret Anna", "Dora Beat Eli"),
        ("seat Cla Gret Beat", "Cla Gret Beat", "Dora Eli"),
        ("bench Anna Hans", "Cla Gret Beat", "Anna Hans"),
        ("bench --nobody", "Cla Gret Beat", ""),
    ]:
        session = cli.json(line)
        assert (session["players"], session["bench"]) == (players.split(), bench.split()), line
    assert "cannot also wait" in cli.refused("bench Cla") and "--nobody" in cli.refused("bench")
    assert "Both names" in cli.refused("swap Cla cla") and "Choose one" in cli.refused("swap X Y")


@pytest.mark.parametrize("names", ["A, B, C, D, E, F", "A|B|C|D|E|F"])
def test_in_play_too_many_names_fill_the_bench(cli, names):
    cli.ok("play", typed=f"truf|{names}|{LINE}|swap B, F|bench B|".replace("|", "\n"))
    session = cli.json("sheet")
    assert seating(session) == ("AFCD", "B") and len(session["deals"]) == 1


def test_five_piped_names_may_still_be_followed_by_bids(cli):
    cli.ok("play", typed="truf|A|B|C|D|E|Kh|2|2|2|2|2 2 2 2 ?|".replace("|", "\n"))
    assert cli.json("sheet")["deals"][0]["line"] == "Kh/2 2/2 2/2 2/2 2/2"


def test_dropping_the_latest_deal_gives_its_turn_back(six):
    six.ok("deal", LINE)
    six.ok("deal", LINE)
    assert seating(six.json("drop 2")) == ("EBCD", "FA")
    six.ok("deal", LINE)
    assert seating(six.json("drop 1")) == ("EFCD", "AB")


def test_totals_can_gain_and_lose_the_bench_and_take_a_deal_before_them(six):
    six.ok("totals 1 2 3 4")
    assert six.json("fix 1 points 1 2 3 4 5 6")["totals"]["F"] == 6
    assert list(six.json("insert 1", LINE)["deals"][0]["points"]) == list("ABCD")
    assert "F" not in six.json("fix 2 points 1 2 3 4")["totals"]


def test_a_swap_may_name_the_comer_first_and_too_many_names_point_to_the_bench(six):
    assert seating(six.json("swap E B")) == ("AECD", "FB")
    assert "--bench" in six.refused("start truf A B C D E F")
