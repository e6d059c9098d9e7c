"""Scoring and tournament tracker for the card games Truf and Troggu."""

from scorekeeper.errors import InvalidDeal, InvalidRule, Refused
from scorekeeper.games import score_deal
from scorekeeper.games.base import Result

__version__ = "0.1.0"
__all__ = ["InvalidDeal", "InvalidRule", "Refused", "Result", "__version__", "score_deal"]
