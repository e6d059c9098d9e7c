"""What clubs write in their sheets, in English, Indonesian, German and Finnish."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from scorekeeper.text.names import without_accents

# By the role that a layout would give such a column.
_HEADINGS = {
    "date": "date, day, evening, night, played, played on, tanggal, tgl, hari, datum, tag, abend, spieltag, "
    "spielabend, paiva, pvm, paivamaara, paivays, ilta, date time",
    "time": "time, jam, waktu, pukul, zeit, uhrzeit, aika, klo, kello",
    "timestamp": "timestamp, time stamp, zeitstempel, aikaleima, cap waktu, stempel waktu, submitted, "
    "submitted at, start time, completion time, startzeit, fertigstellungszeit",
    "table": "session, session id, table, sesi, meja, tisch, sitzung, poyta, istunto",
    "title": "session name, title, event, acara, anlass, tapahtuma",
    "game": "game, spiel, peli, permainan, gim",
    "deal": "deal, #, no, nr, number, deal no, deal number, deal #, hand, round, rnd, ronde, babak, putaran, ke, "
    "nomor, runde, nummer, partie, spiel nr, jako, kierros, nro, game no",
    "shuffler": "dealer, shuffler, pengocok, kocok, pembagi, geber, mischer, jakaja, sekoittaja",
    "line": "line, deal line, result, baris, hasil, zeile, ergebnis, resultat, rivi, tulos",
    "rules": "rules, house rules, aturan, regeln, saannot",
    "counted": "counted",
    "totals of deals": "totals of deals",
    "reason": "reason, adjustment, alasan, grund, syy",
    "players": "players, seats, para pemain, peserta, mitspieler, teilnehmer, pelaajat",
    "name": "player, name, player name, pemain, nama, spieler, spielerin, pelaaja, nimi",
    "points": "points, point, score, pts, poin, skor, nilai, angka, punkte, pkt, pisteet, piste",
    "running total": "total, totals, running total, running, cumulative, sum, balance, subtotal, grand total, jumlah, "
    "summe, gesamt, stand, saldo, zwischensumme, endstand, yhteensa, yht, summa",
    "bid": "soll, bidding, target, bid, bids, call, tawaran, tawar, ansage, gebot, angesagt, tarjous, huuto, lupaus",
    "tricks": "actual, achieved, ist, dpt, won, tricks, tricks won, took, taken, made, got, "
    "dapat, didapat, menang, stiche, gemacht, gewonnen, "
    "tikit, tikkeja, saatu, voitetut, voitettu, sai",
    "move": "shift, move, up down, geser, naik turun, verschiebung, schieben, siirto",
    "mode": "mode, main, modus",
    "declarer": "declarer, soloist, taker, bidder, penawar, pemain utama, spielmacher, solist, alleinspieler, "
    "ansager, pelinvieja",
    "contract": "contract, type, kontrak, jenis, kontrakt, spielart, ansage spiel, sitoumus, sopimus, pelimuoto",
    "card points": "card points, cardpoints, pips, poin kartu, nilai kartu, augen, kartenpunkte, korttipisteet",
    "against": "against, defenders, defenders points, lawan, gegen, gegner, vastaan",
    "partner": "partner, rekan, pasangan, mitra, pari, kumppani, partneri",
    "called": "called, called trump, panggil, gerufen, kutsuttu",
    "forced": "forced, terpaksa, gezwungen, pakko",
    "ignore": "note, notes, comment, comments, remark, remarks, place, venue, location, host, trump, year, "
    "month, week, weekday, season, id, index, row, seat, check, duration, minutes, rank, winner, stake, catatan, "
    "keterangan, tempat, lokasi, tahun, kembang, truf, kursi, bemerkung, bemerkungen, notiz, notizen, "
    "kommentar, ort, jahr, trumpf, kontrolle, platz, huom, huomautus, huomautukset, kommentti, paikka, "
    "vuosi, valtti, einsatz, panos, taruhan, email, e mail, email address, e mail adresse, alamat email, rang, pos, "
    "tarkistus, cek, position, peringkat, sija, sieger, gewinner, pemenang, voittaja, wochentag, viikonpaiva",
}
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split(", ")}
# Beside a player's name, some words mean something else.
_OWN = {
    word: role
    for word, role in _ROLES.items()
    if role in ("bid", "tricks", "points", "running total")
}
_OWN |= {
    "putaran": "tricks",
    "hasil": "tricks",
    "bid won": "bid/tricks",
    "bid tricks": "bid/tricks",
}
_GAPS = r"[\s_:./()\[\]-]"
NO_VALUE = "=…"  # stands for a formula that was saved without a result, or with an error
SEATED = "seated"  # the reason of a row of 0 points, with which our own CSV only names a player
_BLANK = frozenset(["", "-", "–", "—", "x", "X"])
_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,9})(?:[.,]0{1,2})?")
_FLOAT = re.compile(r"[+-]?[0-9]+(?:[.,][0-9]{9,}|(?:[.,][0-9]+)?[eE][+-][0-9]{1,2})")
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}(?:[ '’.,][0-9]{3})+")
_IN_A_FORM = re.compile(r"\s*\[(.+)\]|\s+(?:for|of|für|untuk)\s+(.+?)[?:]?")
_DECIMAL = re.compile(r"[+\-−]? ?[0-9]*[.,][0-9]+")
_ERROR = re.compile(r"#[A-ZÄÖÜ/0!]{3,}[!?]?|Err:[0-9]+")
_PAIR = re.compile(r"(?:[0-9]{1,2}|[ajqk])\D{0,9}/ ?[0-9]{1,2}", re.IGNORECASE)
_NAME = re.compile(r"[^\W\d_][^\d,;:!?/@]{0,40}[0-9]{0,2}")
_DATE_LIKE = re.compile(
    r"[0-9]+([-./])[0-9]+\1[0-9]+.*|[0-9]+[-. ]+[^\W\d]{3,9}([-. ]+[0-9]+)?|[^\W\d]{3,9}[-. ]+[0-9]+"
)
_CLOCK = re.compile(r"(?<![0-9])([0-9]{1,2}):([0-9]{2})(?::[0-9]{2})?(?: ?([ap])m)?", re.IGNORECASE)
_MOST_WORDS = 4  # of a name or a label; more make a note
_ROUNDING_ERROR = 1e-9
_SERIAL_DATES = range(30_001, 80_000)  # how a spreadsheet stores the days from 1982 to 2119


@lru_cache(maxsize=4096)
def _key(text: str) -> str:
    return " ".join(re.sub(_GAPS, " ", without_accents(text[:200])).split())


@lru_cache(maxsize=4096)
def role_of(heading: str) -> str | None:
    """The role that a heading names: "ignore" if it is of no use, and None if it is unknown."""
    return "ignore" if heading.startswith("Unnamed: ") else _ROLES.get(_key(heading))


def means_only_line(heading: str) -> bool:
    """Tells "Line" from "Result", which may also head a column of "tricks" or "+30"."""
    return _key(heading) in ("line", "deal line", "baris", "zeile", "rivi")


def means_running(heading: str) -> bool:
    """Tells "Running total" from "Total", which may also be that of one evening."""
    return _key(heading) in ("running total", "running", "cumulative", "zwischensumme")


def own_role(heading: str) -> str | None:
    """What a heading means beside a player's name."""
    return _OWN.get(_key(heading))


@lru_cache(maxsize=4096)
def player_and_role(heading: str) -> tuple[str, str] | None:
    """Reads "Arif bid", "Tawaran Arif", "bid_Arif" and "Arif (won)"."""
    gaps = list(re.finditer(rf"{_GAPS}+", heading[:200]))
    for gap in gaps:
        if gap.start() and (role := _OWN.get(_key(heading[gap.end() :]))):
            name = heading[: gap.start()]
            if gap[0].startswith(". "):  # the full stop of an initial
                name += "."
            return re.sub("['’]s$", "", name), role
    for gap in reversed(gaps):
        if gap.end() < len(heading) and (role := _OWN.get(_key(heading[: gap.start()]))):
            asked = _IN_A_FORM.fullmatch(heading[gap.start() :])
            if asked:
                return asked[1] or asked[2], role
            name = (
                heading[gap.start() + 1 :].lstrip(" :-(") if gap[0] != "(" else heading[gap.end() :]
            )
            return name.removesuffix(")") if "(" in gap[0] else name, role
    return None


@lru_cache(maxsize=4096)
def is_seat_heading(heading: str) -> bool:
    """Recognises "Player 1" and "Seat 2"."""
    word, _space, number = _key(heading).rpartition(" ")
    return number.isdigit() and (
        _ROLES.get(word) == "name" or word in ("seat", "kursi", "platz", "paikka")
    )


_TOTAL = re.compile(
    r"(sub)?totals?|sum|summe?a?|\w*summe|\w*stand|gesamt\w*|final|jumlah|jml|akhir|yht|yhteensa|loppu\w+"
)
_ASIDE = re.compile(
    r"wins|siege|rank\w*|places?|position|average|avg|mean|peringkat|posisi|rata|rang|platz|\w*schnitt|sija\w*|keskiarvo"
)
_CARRIED = re.compile(
    r"(?:balance )?(?:carried|carry|brought)(?: ?(?:forward|over|fwd))?|[bc] ?f(?:wd)?|"
    r"(?:opening|previous)(?: \w+)?|start\w*(?: \w+)?|"
    r"u?e?bertrag\w*|(?:saldo)?vortrag|anfang\w*|(?:\w+ )?(?:awal|sebelumnya)|"
    r"report|pindahan|bawaan|alku\w*|siirto(?:saldo)?|\w*edellise\w+(?: \w+)?"
)

# These leave no doubt, whatever follows them: "Übertrag vom 27.02.2026".
_CARRIED_FROM = re.compile(
    r"(?:(?:balance )?(?:carried|carry|brought) ?(?:forward|over|fwd)|(?:opening|previous) balance|[bc] f|"
    r"u?e?bertrag|(?:saldo)?vortrag|anfangs(?:stand|saldo)|saldo awal|pindahan|alkusaldo|siirtosaldo) .*"
)


def means_carried(text: str) -> bool:
    """Whether a row with this text only says what the players begin with."""
    return bool(_CARRIED.fullmatch(_key(text)) or _CARRIED_FROM.fullmatch(_key(text)))


@lru_cache(maxsize=4096)
def row_label(text: str) -> str | None:
    """Gives "total", or "aside" for a row such as Rank that holds no points."""
    words = _key(text).split() if "/" not in text else []
    for kind, pattern in (("aside", _ASIDE), ("total", _TOTAL)):
        if 0 < len(words) <= _MOST_WORDS and (
            pattern.fullmatch(words[0]) or pattern.fullmatch(words[-1])
        ):
            return kind
    return None


def counts_deals(heading: str, cells: Sequence[str]) -> bool:
    """Whether a column numbers the deals.

    Under a heading such as "Lfd. Nr." it is enough that the numbers begin 1, 2.
    """
    named = any(_ROLES.get(word) == "deal" for word in _key(heading.replace("#", " # ")).split())
    enough = min(2, len(cells)) if named else 5
    return bool(cells) and [number(cell) for cell in cells[:enough]] == list(range(1, enough + 1))


def is_blank(text: str) -> bool:
    """Tells whether a cell is empty, or holds only a dash or a cross."""
    return text in _BLANK


@lru_cache(maxsize=8192)
def number(text: str) -> int | None:
    """The whole number in a cell, or None.

    Points are whole, so three digits after any mark can only be thousands.
    """
    text = re.sub("[−–—]", "-", unicodedata.normalize("NFKC", text[:40])).removeprefix("'")
    text = re.sub(r"^\((.*)\)$|^(.*[0-9])-$", r"-\1\2", text)  # as accountants write a minus
    found = _NUMBER.fullmatch(text)
    if found:
        return int(found[1] + found[2])
    # A formula may leave 30.000000000000004, and a spreadsheet may write 30 as 3E+1.
    if _FLOAT.fullmatch(text):
        value = float(text.replace(",", "."))
        if abs(value - round(value)) < _ROUNDING_ERROR:
            return round(value) if abs(value) < 10**9 else None
    # "4.000" could also be 4 with three decimals.
    if _GROUPED.fullmatch(text) and not re.fullmatch(r"[^.,]*[.,]000", text):
        return int(re.sub("[ '’.,]", "", text))
    return None


@lru_cache(maxsize=4096)
def looks_like_date(text: str) -> bool:
    """What a spreadsheet makes of 4/3: a date, "04-Mar", or a serial number."""
    return bool(_DATE_LIKE.fullmatch(text)) or (number(text) or 0) in _SERIAL_DATES


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split(", "))


# The single letters are the dealer's mark, where the dealer sits out.
_AWAY = _words(
    "absent, away, abs, out, off, sick, ill, excused, dnp, n a, na, bye, sits out, sat out, bench, dealer, deals, "
    "d, absen, tidak hadir, tdk hadir, tidak ikut, izin, ijin, sakit, libur, pulang, istirahat, kocok, bagi, "
    "abwesend, abw, fehlt, fehlte, krank, entschuldigt, entsch, ferien, urlaub, pause, aus, aussetzen, setzt aus, "
    "geber, gibt, g, poissa, pois, sairas, lomalla, tauko, jakaja, jakaa, j"
)
_MONEY = _words(
    "chf, fr, sfr, franken, rp, idr, rupiah, eur, euro, euros, usd, gbp, money, cash, amount, paid, pay, pays, "
    "payout, owes, fee, fees, pot, kitty, bank, buyin, buy, cashout, rebuy, rebuys, geld, betrag, bezahlt, "
    "auszahlung, kasse, kassa, kas, uang, bayar, iuran, raha, maksu, euroa, potti, "
    "payment, payments, dues, debts, zahlungen, schulden, beitrage, pembayaran, utang, maksut, velat"
)
_QUANTITIES = _MONEY | _words(
    "check, kontrolle, tarkistus, cek, stake, einsatz, "
    "profit, loss, net, netto, pl, gain, winnings, chips, stack, diff, difference, delta, change, average, avg, "
    "mean, max, min, best, worst, count, games, deals, hands, rounds, wins, losses, bonus, penalty, handicap, "
    "rating, elo, age, beer, beers, drinks, plus, minus, multiplier, factor, value, gewinn, verlust, differenz, "
    "schnitt, durchschnitt, anzahl, spiele, runden, siege, strafe, bier, faktor, wert, spielwert, "
    "rundenwert, grundwert, selisih, rata, untung, rugi, denda, kalah, "
    "keskiarvo, erotus, voitto, voitot, tappio, tappiot, pelit, sakko"
)
_SEATS = _words(
    "north, east, south, west, nord, ost, sud, est, ouest, utara, timur, selatan, barat, pohjoinen, ita, etela, lansi"
)
WINNER = _words("winner, won by, sieger, siegerin, gewinner, gewinnerin, pemenang, voittaja")
FIRST_NAME = _words("first name, firstname, given name, vorname, etunimi, nama depan, prenom")
SURNAME = _words(
    "last name, lastname, surname, family name, nachname, name, sukunimi, nama belakang, nom"
)
_CURRENCY = re.compile("[$€£]")


@lru_cache(maxsize=8192)
def means_away(text: str) -> bool:
    """Tells whether a player's cell says that they did not play: by a word, a letter or a stroke."""
    return is_blank(text) or is_stroke(text) or _key(text) in _AWAY


def is_stroke(text: str) -> bool:
    """Whether a cell is empty, or only struck through."""
    return bool(re.fullmatch(r"[-–—=_*./:·∅ ]*", text))


def names_money(label: str) -> bool:
    return bool(_CURRENCY.search(label)) or not _MONEY.isdisjoint(_key(label).split())


@lru_cache(maxsize=4096)
def names_quantity(heading: str) -> bool:
    """Recognises "Buy-in", "P/L" and "Win %", which are nobody's name."""
    words = _key(heading).split()
    return (
        bool(re.search(r"[%$€£Σ∑Ø±]|^\+ ?/ ?-|^p ?[/&] ?l\b", heading, re.IGNORECASE))
        or (not _QUANTITIES.isdisjoint(words) and words not in (["max"], ["min"], ["elo"]))
        or any(_ROLES.get(word) in ("points", "running total") for word in words)
    )


@lru_cache(maxsize=4096)
def speaks_of(role: str, text: str) -> bool:
    """Tells whether any word of a longer heading has this role, as in "Date of the game"."""
    return any(_ROLES.get(word.strip("?")) == role for word in _key(text).split())


@lru_cache(maxsize=4096)
def stem_and_number(heading: str) -> tuple[str, int | None]:
    """Takes "Round 2", "R2" and "2. Spiel" apart."""
    found = re.fullmatch(r"(\D*?)[\s_#.-]*([0-9]{1,3})\.?", heading)
    if found:
        return found[1], int(found[2])
    found = re.fullmatch(r"([0-9]{1,3})(?:st|nd|rd|th|\.)\s*(\D*)", heading)
    if found:
        return found[2], int(found[1])
    return heading, None


def may_name_a_seat(heading: str) -> bool:
    """Whether a heading is numbered or a point of the compass, as "P2" and "North" are."""
    return bool(stem_and_number(heading)[1]) or without_accents(heading) in _SEATS


@lru_cache(maxsize=4096)
def minutes_into_the_evening(text: str) -> int | None:
    """The time of day in a cell, counted from 05:00, so that an evening goes on past midnight."""
    found = _CLOCK.search(text[:200])
    if not found:
        return None
    half = (found[3] or "").casefold()
    hour = int(found[1]) % 12 + 12 * (half == "p") if half else int(found[1])
    return (hour - 5) % 24 * 60 + int(found[2])


def is_clock(text: str) -> bool:
    """Whether a cell is a time of day, and nothing else."""
    return bool(_CLOCK.fullmatch(text))


def is_decimal(text: str) -> bool:
    return number(text) is None and bool(_DECIMAL.fullmatch(text))


@lru_cache(maxsize=8192)
def is_error(text: str) -> bool:
    """A formula's error, or one that was saved without its result."""
    return text == NO_VALUE or bool(_ERROR.fullmatch(text))


@lru_cache(maxsize=4096)
def is_pair(text: str) -> bool:
    """A bid and its tricks, such as 4/3."""
    return bool(_PAIR.fullmatch(text))


@lru_cache(maxsize=8192)
def is_score(text: str) -> bool:
    """Tells whether a cell is meant as a result, whether or not it can be read as one."""
    return number(text) is not None or is_pair(text) or is_decimal(text) or is_error(text)


@lru_cache(maxsize=4096)
def looks_like_name(text: str) -> bool:
    return bool(_NAME.fullmatch(text)) and text.count(" ") < _MOST_WORDS and not means_away(text)
