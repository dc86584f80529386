"""Short ways to write cards, to play matches and to wait."""

import csv
import time
from datetime import date
from pathlib import Path

from blackjack_gui.model import Card, Deck, Hand, Match, Move, Round

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"
# Each day's match has other cards, so a test that went by the real date would pass only on some.
USUAL_DAY = date(2027, 1, 1)

# Stacks that end the same way whenever the player stands.
WIN, PUSH, LOSE = "10S 9H KD 9C", "10S 9H 8D 9C", "10S 9H 7D 10C"
LOW_CARDS = "2S 10H 3D 7C 2H 2D 2C"
DEALER_DRAWS = "10S 2H 9D 3C 4S 5H 6D"
TEN_CARD_DEALER = "10S 2H 8D 2C 2S 2D 3H AS AH AD AC 3D"


def wait_until(condition, meanwhile=lambda: None, pause=0.002):
    deadline = time.monotonic() + 30
    while True:
        meanwhile()
        if found := condition():
            return found
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)


def cards(text):
    return tuple(map(Card.parse, text.split()))


def hand(text):
    return Hand(cards(text))


def played(deck, moves=""):
    game = Round(Deck(cards(deck)))
    for move in moves:
        game.play(Move(move))
    return game


def cases(name):
    with (DATA / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def step(match, hit_below=17):
    """Deal, or make the move that the dealer would."""
    if match.round.outcome:
        match.deal()
    elif match.round.player.total < hit_below:
        match.hit()
    else:
        match.stand()


def finished(seed, stacks=(), hit_below=17):
    match = Match(seed, stacks)
    while not match.is_over:
        step(match, hit_below)
    return match
