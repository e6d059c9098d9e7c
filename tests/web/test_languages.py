from tests.helpers import TROGGU


def test_each_phone_has_its_own_language(cli, server, phone):
    cli.evening(f"troggu {' '.join(TROGGU)} --dealer Anna", "Anna solo 90 partner Cla", end=False)
    finn, swiss = (
        phone(server.organiser, "/sessions/1", locale=locale) for locale in ("fi-FI", "de-CH")
    )
    finn.tap("Beat", "Lesken kanssa", "Yksin", 7, 0)
    finn.looks_right("fi-troggu")
    finn.tap("#save")
    finn.sees("Cla jakaa")
    swiss.sees("Tapp 70 zu 44 gewonnen")
    swiss.needs_no_scrolling()
    swiss.tap("Cla", "Tapp", "#count")
    swiss.looks_right("de-troggu")
    swiss.tap("Indonesia")
    swiss.sees("Pengocok: Cla")
    swiss.sees("Pihak penawar")  # the half-entered deal is still there
    swiss.tap("Deutsch")
    cli.evening("truf Arif Budi Citra Doni Eka", "2/2 2/2 2/2 2/2 0/2", end=False)
    cli.ok("tournament create truf A B C D --rounds 2")
    cli.ok("tournament seat")
    for name, own in {"fi": finn, "de": swiss}.items():
        for path in ("", "sessions/2", "sessions/new", "standings", "tournaments/1/manage"):
            own.page.goto(f"{server.url}/{path}")
            own.looks_right(f"{name}-{path.replace('/', '-')}")
    answer = server.api.post(
        "/api/sessions/2/deals",
        json={"line": "x"},
        headers={"Accept-Language": "sv, en;q=0.3, id;q=0.7"},
    )
    assert "bukan ronde Truf" in answer.json()["detail"]
