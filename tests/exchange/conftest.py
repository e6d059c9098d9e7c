import pytest

from tests.exchange.copies import copy_of


@pytest.fixture
def other(cli):
    """A second copy of a club that has played two deals."""
    cli.evening(
        "troggu Anna Beat Cla Dora --date 2026-03-06", "Anna talon 70", "Beat solo 70", end=False
    )
    return copy_of(cli)
