"""Writes down what the table shows, in the words of TEST_PLAN.md.

It never asks the game what the cards or the points are. As for a person, the half of the table
that is labelled YOU is the player's, and a number means whatever it lies beside.
"""

import re
from itertools import pairwise
from math import dist
from typing import NamedTuple

from blackjack_gui.language import _
from blackjack_gui.view.drawing.geometry import Box

from . import card_sight, sight
from .card_sight import FACE_DOWN

BUTTONS = "Hit", "Stand", "Deal", "New match"  # those that the rules speak of
NOT_SHOWN = "not shown"
# Roughly, so that a new shade fails no case.
COLOURS = {"gold": (230, 180, 70), "white": (230, 230, 230), "dark": (20, 60, 40)}
# The words that tell a result, and the colours that must then tell the same: behind the message,
# round the player's cards, and round the dealer's.
SIGNS = {
    "You win": ("gold", "gold", "dark"),
    "You lose|dealer wins": ("dark", "dark", "white"),
    "A push": ("white", "dark", "dark"),
    "": ("dark", "dark", "dark"),
}


class Seen(NamedTuple):
    """One look at the table. As text, it is the cells of a row of the plan."""

    yours: str = NOT_SHOWN
    dealers: str = NOT_SHOWN
    chips: str = NOT_SHOWN
    message: str = NOT_SHOWN
    match_number: int | None = None
    remarks: tuple[str, ...] = ()  # on anything else that is worth telling

    def __str__(self):
        words = " ".join([self.message, *self.remarks])
        return " | ".join([self.yours, self.dealers, self.chips, words])


class Chips(NamedTuple):
    """The score in one frame."""

    points: int  # the player's, by the title bar
    loose: list[float]  # how far from the player's tray each chip in the air is
    count: tuple[int, int, int]  # in the player's tray, in the dealer's, and in the air


class Onlooker:
    """Call `watch` at every frame, `note_rest` when the cards stop, and `look` after a step."""

    def __init__(self):
        self._frames = [[]]  # the cards in each, from the last look onwards
        self._rests = [0]  # the numbers of the frames in which nothing moved
        self._glimpsed = set()
        self._chips = []  # in each frame since the last rest
        self._has_chip_strayed = False

    def watch(self, player):
        self._frames.append(card_sight.in_this_frame(player))
        self._chips.append(chips_in_this_frame(player))

    def note_rest(self):
        """A face that showed on the way, and neither before nor after, has been given away."""
        before, *between, after = map(_names, self._frames[self._rests[-1] :])
        self._glimpsed |= set().union(*between) - before - after - {FACE_DOWN}
        self._rests.append(len(self._frames) - 1)
        self._has_chip_strayed |= not flew_to_the_winner(self._chips)
        self._chips = []

    def look(self, player, tells_order):
        remarks = [self._order()] if tells_order else []
        remarks += [f"{name} showed for a moment." for name in sorted(self._glimpsed)]
        remarks += ["A chip flew to the loser."] * self._has_chip_strayed
        self._frames, self._rests, self._glimpsed = self._frames[-1:], [0], set()
        self._has_chip_strayed = False
        seen = table(player)
        return seen._replace(remarks=(*seen.remarks, *remarks))

    def _order(self):
        """A card has come once it lies in the same place for two frames."""
        frames = [*self._frames, self._frames[-1]]
        lying = (card for one, other in pairwise(frames) for card in other if card in one)
        # Each card leaves the deck face down, so two of them can look like one that lies still.
        at_rest = {card for number in self._rests for card in frames[number]}
        names = (card.name for card in lying if card.name != FACE_DOWN or card in at_rest)
        new = [name for name in dict.fromkeys(names) if name not in _names(frames[0])]
        return f"*The cards come in this order: {' '.join(new)}.*"


def chips_in_this_frame(player):
    points, chips = re.search(r"-?\d+|$", player.root.title())[0], list(_every_chip(player))
    loose = [dist(at, player.layout.trays[1].label) for at, whose in chips if not whose]
    trays = [whose for _at, whose in chips]
    return Chips(
        int(points or 0), loose, (trays.count("yours"), trays.count("dealer’s"), len(loose))
    )


def _every_chip(player):
    """Where each one is, and whose tray it lies in, if any. An empty place is dark inside."""
    canvas, layout = player.canvas, player.layout
    trays = zip(("dealer’s", "yours"), layout.trays, strict=True)
    places = {tray.place(number): whose for whose, tray in trays for number in range(10)}
    side = round((layout.trays[0].pitch - 3) * layout.scale)
    for item in (item for item in canvas.find_all() if canvas.type(item) == "image"):
        box = Box(*canvas.bbox(item))
        if box.width == box.height == side and box.right < layout.trays[0].box.right * layout.scale:
            middle = canvas.tk.call(canvas.itemcget(item, "image"), "get", side // 2, side // 2)
            if int(canvas.tk.splitlist(middle)[0]) > 150:
                at = [edge / layout.scale for edge in box.centre]
                yield at, next((whose for to, whose in places.items() if dist(at, to) <= 3), "")


def flew_to_the_winner(frames):
    """The title bar changes once the chip has landed, and any later movement is a celebration."""
    final = frames[-1].points
    flight = [(each.points, far) for each in frames if each.points != final for far in each.loose]
    if len(set(flight)) < 2:
        return True
    (points, first), (_points, last) = flight[0], flight[-1]
    return (last < first) == (final > points)


def _names(cards):
    return {card.name for card in cards}


class Side(NamedTuple):
    hand: str
    points: str
    frame: str  # the colour round the cards


class Look:
    """The parts of the table that can be found in any language."""

    def __init__(self, player):
        self._layout, self._screen = player.layout, sight.pixels(player.root)
        origin = sight.box_of(player.root)
        self.words = [  # the canvas fills the window, so these are places on the canvas too
            each._replace(box=each.box.moved(-origin.left, -origin.top))
            for each in sight.readable_words(player.root, self._screen)
        ]
        self._cards = card_sight.on_screen(player, self._screen)
        self._middle_x, self._middle_y = (edge * self._layout.scale for edge in self._layout.middle)

    def side(self, name):
        """The half of the table that has this label."""
        label = next((each.box for each in self.words if each.text == _(name)), None)
        if not label:
            return Side(NOT_SHOWN, f"{name} {NOT_SHOWN}", NOT_SHOWN)
        is_upper = label.centre.y < self._middle_y
        ours = [card for card in self._cards if (card.box.centre.y < self._middle_y) == is_upper]
        points = _points(label, self.words, _chips(self._layout, self._screen, label))
        frame = self._frame_round(ours[0].box) if ours else NOT_SHOWN
        return Side(_hand(ours, self.words), points, frame)

    def message(self):
        """The largest words between the hands, and the colour behind them."""
        rows = [card.box for card in self._cards]
        across = (each for each in self.words if each.box.left < self._middle_x < each.box.right)
        between = [each for each in across if not sight.is_level(each.box, *rows)]
        if not between:
            return NOT_SHOWN, NOT_SHOWN
        text, box, *_rest = max(between, key=lambda each: each.size)
        return text, self._colour_near(box.left, box.centre.y, left=10)

    def _frame_round(self, card):
        """In a small window it is only two pixels wide."""
        colours = {self._colour_near(card.centre.x, card.top, up=up) for up in (6, 7, 8, 9)}
        return min(colours - {"dark"}, default="dark")

    def _colour_near(self, x, y, left=0, up=0):
        scale = self._layout.scale
        pixel = self._screen.getpixel((round(x - left * scale), round(y - up * scale)))
        return min(COLOURS, key=lambda name: dist(COLOURS[name], pixel))


def table(player):
    """In English."""
    look = Look(player)
    yours, dealers, (message, ground) = look.side("YOU"), look.side("DEALER"), look.message()
    if ending := _matching(r".{3,12} wins? the match", look.words):
        message += f" *At the right:* {ending}."
        right_buttons = ["New match"]
    else:
        right_buttons = ["Hit", "Stand"] if message.endswith("Hit or stand?") else ["Deal"]
    remarks = wrong_signs(message, (ground, yours.frame, dealers.frame))
    if (live := live_buttons(player)) != right_buttons:
        remarks.append(f"Buttons: {', '.join(live) or 'none'}.")
    numbers = [side.points.split()[0] for side in (yours, dealers)]
    if re.findall(r"-?\d+", title := player.root.title()) != numbers:
        remarks.append(f"The title bar says “{title}”.")
    digits = re.sub(r"\D", "", _matching(r"Match no\. .*", look.words))
    chips, number = f"{yours.points}–{dealers.points}", int(digits) if digits else None
    return Seen(yours.hand, dealers.hand, chips, message, number, tuple(remarks))


def live_buttons(player):
    return [name for name in BUTTONS if _(name) in player.enabled()]


def wrong_signs(message, colours):
    """A player takes in who has won from the colours, before reading a word."""
    right = next(signs for words, signs in SIGNS.items() if re.search(words, message))
    places = "behind the message", "round your cards", "round the dealer’s cards"
    return [
        f"It is {seen} {place}."
        for place, seen, due in zip(places, colours, right, strict=True)
        if seen != due
    ]


def _matching(pattern, words):
    return next((each.text for each in words if re.fullmatch(pattern, each.text)), "")


def _hand(cards, words):
    """Such as `10♥ ▒ (10 + ?)`. The total is what lies just left of the cards."""
    if not cards:
        return "no cards"
    first = cards[0].box
    beside = first.moved(-first.width, 0)
    beside = Box.around(beside.centre, beside.width, beside.height / 2)
    total = [each.text for each in words if beside.holds(each.box.centre)]
    names = " ".join(card.name for card in cards)
    return f"{names} ({', '.join(total) or f'total {NOT_SHOWN}'})"


def _points(label, words, chips):
    """The number just under the label. The chips are mentioned only if they disagree."""
    under = label._replace(top=label.bottom + 1, bottom=label.bottom + 2 * label.height)
    figures = (each.text.split()[0] for each in words if sight.overlap(each.box, under))
    number = next(figures, NOT_SHOWN).removesuffix("枚筹码")  # Chinese has no space before "chips"
    return number if number == str(chips) else f"{number} (but {chips} in the tray)"


def _chips(layout, screen, label):
    """In the tray by this label. The middle of an empty place has the colour of the tray."""

    def colour(point):
        return screen.getpixel([round(edge * layout.scale) for edge in point])

    tray = min(layout.trays, key=lambda tray: abs(tray.label.y * layout.scale - label.centre.y))
    bare = colour(tray.box.centre.moved(tray.box.width / 2 - 4, 0))
    return sum(colour(tray.place(number)) != bare for number in range(10))
