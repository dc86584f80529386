"""Plays games that differ only in cards that are face down, and compares all that they show.

Any difference, in a pixel of any frame, in a word or in a pause, would give such a card away.
"""

from functools import partial
from hashlib import sha256
from itertools import zip_longest

from .. import deals
from ..rulebook import Deal
from . import sight
from .guest import PAGES, new_guest

SEED = 1
WON, LOST = Deal(("10D", "9H", "JD", "8H"), 2), Deal(("10D", "9H", "7D", "10H"), 2)
# The options, the earlier hands, the deck with ? for the hole card, and each twin's hole card.
# The player hits twice and busts, so that card is never turned up. The last bust ends the match.
FAMILIES = (
    ({"speech": True}, [WON], "10S KH 2D ? 4S 9S", "2C 6H 7D 9C QS"),
    ({"coach": True, "speed": "fast"}, [WON], "AS AH 5D ? 10S KS", "2S 5C 6D 9H AC"),
    ({"text_size": 150, "speed": "off"}, [LOST] * 4, "9S 6H 3D ? 4S KS", "AD 3H 5S 10C JH"),
)
OTHER_DRAWS = "7C 8C"  # one more twin has these next in the deck, and is compared up to the hit


class Twin:
    """`shown` has each moment's name, and all that could then be seen and heard."""

    def __init__(self, options, earlier, deck):
        self.shown, self._doing = [], ""
        hands = [*earlier, Deal(tuple(deck.split()), 5), WON]
        with deals.stacked({SEED: hands}), new_guest() as guest:
            guest.on_frame = lambda: self._note(guest)
            guest.arrive(SEED, geometry="720x500+0+0", speed="off")
            guest.press(*"sd" * (len(earlier) - 1), "s")
            guest.window.set_options(**{"speed": "normal"} | options)
            self._look_for_a_sign(guest)
            self.before_the_hit = list(self.shown)
            self._bust(guest)
            guest.leave()

    def _look_for_a_sign(self, guest):
        self._do(guest, "the deal", lambda: guest.press("d"))
        self._do(guest, "a click on it", lambda: guest.poke(*guest.hole_cards_place()))
        self._do(guest, "a click on the deck", lambda: guest.poke(*guest.layout.deck.centre))
        self._do(guest, "a hint", lambda: guest.press("c", "t"))
        for name in PAGES:
            self._do(guest, name, partial(guest.open_page, name))
            if name == "Past matches":
                guest.press("Return")  # which opens the first in Review
            self._do(guest, name, lambda: guest.press(*["Right"] * 5))
        self._do(guest, "leaving a page", lambda: guest.window.to_table(lambda: None))
        self.shown.append(("the export", guest.exported()))
        self._do(guest, "coming back", lambda: (guest.leave(), guest.arrive()))

    def _bust(self, guest):
        self._do(guest, "a hit", lambda: guest.press("h"))
        self.shown.append(("the export", guest.exported()))
        self._do(guest, "Review", partial(guest.open_page, "Review"))
        self._do(guest, "Review", lambda: guest.press(*["Right"] * 5))
        guest.press("Escape")
        self._do(guest, "the bust", lambda: guest.press("h"))
        self._do(guest, "a click on it", lambda: guest.poke(*guest.hole_cards_place()))
        self._do(guest, "reading aloud", lambda: guest.press("t"))
        self._do(guest, "the next deal", lambda: guest.press("d"))

    def _do(self, guest, name, action):
        self._doing = name
        action()
        guest.watch_the_cards()
        self._note(guest)

    def _note(self, guest):
        pixels = sha256(sight.pixels(guest.root).tobytes()).digest()
        words = guest.root.title(), guest.canvas["cursor"], *guest.voice.said
        self.shown.append((self._doing, pixels, words))


def first_difference(one, other):
    pairs = zip_longest(one, other)
    return next(((mine or theirs)[0] for mine, theirs in pairs if mine != theirs), None)


def report():
    games = 0
    for options, earlier, deck, holes in FAMILIES:
        first, *others = holes.split()
        eldest = Twin(options, earlier, top := deck.replace("?", first))
        for hole in others:
            twin = Twin(options, earlier, deck.replace("?", hole))
            if sign := first_difference(eldest.shown, twin.shown):
                return f"With {deck} on top, {sign} tells a hole card of {first} from {hole}."
        twin = Twin(options, earlier, " ".join([*top.split()[:4], OTHER_DRAWS]))
        if sign := first_difference(eldest.before_the_hit, twin.before_the_hit):
            return f"With {top} on top, {sign} tells of the next card in the deck."
        games += len(others) + 2
    return f"In {games} games, nothing told of a card that was face down."


if __name__ == "__main__":
    print(report())
