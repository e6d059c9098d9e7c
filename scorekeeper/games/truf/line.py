"""Truf: reading a line of bids, or of bids and tricks."""

import re
import unicodedata
from collections.abc import Sequence

from scorekeeper.games.lines import check_length, whole_number
from scorekeeper.games.truf.cards import SUIT_WORDS, Bid, read_bid, single
from scorekeeper.games.truf.rules import (
    Auction,
    Mode,
    Move,
    TrufDeal,
    TrufRules,
    highest_bidders,
    moved,
)
from scorekeeper.text.errors import InvalidDeal

MOVE_WORDS = {
    **dict.fromkeys(("up", "naik", "atas", "hoch", "rauf", "ylös"), Mode.ATAS),
    **dict.fromkeys(("down", "turun", "bawah", "runter", "alas"), Mode.BAWAH),
}
_SUITS = "|".join(word for word in SUIT_WORDS if len(word) > 1 or not word.isascii())
_LABEL = re.compile(r"\b(?:tawaran|putaran|main)\b:?|[\ufe0e\ufe0f]")
_TRUMP = re.compile(rf"\b(?:kembang|truf|trump) +({_SUITS})")
_GAP = re.compile(rf" +(?=/|{_SUITS})|(?<=/) +| +(?=[+-] )|(?<=[+-]) +")
_MOVE = re.compile(rf"(?<![^ 0-9])({'|'.join(MOVE_WORDS)}) *([0-9]{{1,9}})? *$")
_PLAIN = re.compile(r"[0-9]+/[0-9]+(?: [0-9]+/[0-9]+)*")


class MoveNeeded(InvalidDeal):
    """The bids equal the tricks. `fields["who"]` says who decides."""


def split_line(line: str) -> tuple[list[str], re.Match[str] | None, str]:
    """Gives the seats' words, the closing move, and a trump suit if one is named."""
    check_length(line)
    if _PLAIN.fullmatch(line):  # as most stored lines are, and every reading of a club parses those
        return line.split(), None, ""
    text = unicodedata.normalize("NFKC", line).casefold().replace(",", " ").replace("−", "-")
    text = " ".join(_LABEL.sub(" ", text).split())
    named = _TRUMP.search(text)
    text = _GAP.sub("", _TRUMP.sub("", text))
    move = _MOVE.search(text)
    return text[: move.start() if move else None].split(), move, named[1] if named else ""


def read_bids(words: Sequence[str], players: Sequence[str], tricks: int) -> tuple[Bid, ...]:
    """One bid for each of these players. No card may come twice."""
    bids, cards = [], set()
    for word, player in zip(words, players, strict=True):
        bid = read_bid(word)
        if bid is None and re.search(".[+-]", word):
            raise InvalidDeal(
                "{player} cannot bid '{bid}'. Add two cards, as in 3h+4s, "
                "or take the lower of one suit from the higher, as in 9d-2d.",
                player=player,
                bid=word,
            )
        if bid is None or bid.tricks > tricks:
            raise InvalidDeal(
                "{player} cannot bid '{bid}'. A bid is a number from 0 to {tricks}, "
                "or a card such as 5d, Ah or Ks.",
                player=player,
                bid=word,
                tricks=tricks,
            )
        for card in bid.cards:
            if card in cards:
                raise InvalidDeal(
                    "The card {card} is bid twice. Look at the bid cards again.", card=card
                )
            cards.add(card)
        bids.append(bid)
    return tuple(bids)


def _with_trump(bids: tuple[Bid, ...], word: str) -> tuple[Bid, ...]:
    seat, *tied = highest_bidders(bids)
    suit = SUIT_WORDS[word]
    suited = bids[seat] if bids[seat].suit else single(bids[seat].rank, suit)
    taken = any({*suited.cards} & {*bid.cards} for bid in bids if bid is not bids[seat])
    if tied or taken or suited.suit is not suit:
        raise InvalidDeal("Trump is the suit of the highest bid. Write it on that bid, as in 5h.")
    return (*bids[:seat], suited, *bids[seat + 1 :])


def read_auction(
    words: Sequence[str],
    said: re.Match[str] | None,
    suit: str,
    players: Sequence[str],
    rules: TrufRules,
) -> Auction:
    """Reads the bids from the parts that `split_line` gives. Bids that equal the tricks need their move."""
    if len(words) != len(players):
        raise InvalidDeal(
            "{seats} players are seated, but the line has entries for {count}. "
            "Give one for each of {players}, in that order.",
            seats=len(players),
            count=len(words),
            players=", ".join(players),
        )
    tricks = rules.tricks_for(len(players))
    bids = read_bids(words, players, tricks)
    bids = _with_trump(bids, suit) if suit else bids
    targets = tuple([bid.tricks for bid in bids])
    total = sum(targets)
    if total != tricks:
        mode = Mode.ATAS if total > tricks else Mode.BAWAH
        if said and (said[1] != mode or said[2]):  # naming the mode that holds is no move
            raise InvalidDeal(
                "The bids add up to {total}, not {tricks}, so nobody moves them. "
                "Leave out '{word}', or check the bids.",
                total=total,
                tricks=tricks,
                word=said[0],
            )
        return Auction(bids, None, mode, targets)
    if not said:
        raise MoveNeeded(
            "The bids add up to exactly {tricks}, so the highest bidder ({who}) moves them all. "
            "Add 'up' or 'down'.",
            tricks=tricks,
            who=" / ".join(players[seat] for seat in highest_bidders(bids)),
        )
    move = Move(MOVE_WORDS[said[1]], int(said[2]) if said[2] else None)
    step = rules.shift if move.amount is None else move.amount
    targets = tuple(moved(bid, move.mode, step, rules) for bid in targets)
    if max(targets) > tricks:
        raise InvalidDeal(
            "That move lifts a bid to {bid}, above the {tricks} tricks. Move less, or move down.",
            bid=max(targets),
            tricks=tricks,
        )
    return Auction(bids, move, move.mode, targets)


def read_won(word: str, target: int, player: str, tricks: int) -> int:
    """One player's tricks. "masuk" stands for their target."""
    won = target if word == "masuk" else whole_number(word)
    if won is None or not 0 <= won <= tricks:
        raise InvalidDeal(
            "{player} cannot win '{won}' tricks. Give a number from 0 to {tricks}.",
            player=player,
            won=word,
            tricks=tricks,
        )
    return won


def _read_tricks(
    words: Sequence[str], targets: Sequence[int], players: Sequence[str], tricks: int
) -> tuple[int, ...]:
    """The tricks that each seat has won.

    One player's tricks may be a ?, which stands for those that are left.
    """
    seats = zip(words, targets, players, strict=True)
    won = [
        0 if word == "?" else read_won(word, target, name, tricks) for word, target, name in seats
    ]
    if "?" in words:
        if words.count("?") > 1:
            raise InvalidDeal("Only one player's tricks can be left out as ?. Give the others.")
        won[words.index("?")] = max(0, tricks - sum(won))
    return tuple(won)


def read_deal(line: str, players: Sequence[str], rules: TrufRules) -> TrufDeal:
    """Reads bid/tricks for each seat. The tricks must add up."""
    words, said, suit = split_line(line)
    pairs = [word.split("/", 1) for word in words if "/" in word]
    if not pairs or len(pairs) < len(words):
        raise InvalidDeal(
            "'{line}' is not a Truf deal. Write bid/tricks for each seat, as in 4/4 5/3 2/0 3/6.",
            line=line,
        )
    bid_words, won_words = zip(*pairs, strict=True)
    auction = read_auction(bid_words, said, suit, players, rules)
    tricks = rules.tricks_for(len(players))
    won = _read_tricks(won_words, auction.targets, players, tricks)
    if sum(won) != tricks:
        raise InvalidDeal(
            "The tricks add up to {total}, not {tricks} ({counts}). Count again.",
            total=sum(won),
            tricks=tricks,
            counts=", ".join(f"{player} {n}" for player, n in zip(players, won, strict=True)),
        )
    return TrufDeal(auction, won)
