"""Makes the game's one source of chance repeatable, so that no case can fail by bad luck."""

from random import Random
from unittest.mock import patch

MATCH_NUMBERS = 1_000_000_000  # from 0 to 999,999,999


def seeded_secrets(seed):
    """Within this block, new matches get the numbers that `match_numbers(seed)` yields."""
    return patch("secrets.randbelow", Random(seed).randrange)


def match_numbers(seed):
    source = Random(seed)
    while True:
        yield source.randrange(MATCH_NUMBERS)
