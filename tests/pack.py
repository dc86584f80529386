"""The 52 cards and their published order, for the test plan.

Nothing here comes from the game, so that a mistake in the game cannot be the plan's too.
`python -m tests.pack NUMBER` prints the top of the first deck of the match with that number.
"""

import argparse
from hashlib import sha256

RANKS = ("A", *"23456789", "10", *"JQK")
PACK = [rank + suit for rank in RANKS for suit in "SHDC"]


def published_order(seed, hand):
    """As the game promises: by the SHA-256 digest of `seed:hand:card`, smallest first."""
    return sorted(PACK, key=lambda card: sha256(f"{seed}:{hand}:{card}".encode()).hexdigest())


def with_symbols(card):
    return card.translate(str.maketrans("SHDC", "♠♥♦♣"))


def with_letters(card):
    return card.translate(str.maketrans("♠♥♦♣", "SHDC"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.pack", description=__doc__)
    parser.add_argument("number", nargs="+", help="as the table shows it, with or without spaces")
    number = "".join(parser.parse_args().number)
    if not number.isdecimal():
        parser.error(f"{number} is not a match number")
    print(*published_order(int(number), 1)[:10])
