"""Scoring and tournament tracker for the card games Truf and Troggu."""

from scorekeeper.games import score_deal
from scorekeeper.games.result import Result
from scorekeeper.text.errors import InvalidDeal, InvalidRule, Refused

__version__ = "0.1.0"
__all__ = ["InvalidDeal", "InvalidRule", "Refused", "Result", "__version__", "score_deal"]
