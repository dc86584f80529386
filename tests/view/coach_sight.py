"""Reads the coach's words and marks from the table, or from the page that lies over it."""

import re

from blackjack_gui.view.drawing.geometry import Box, Point
from blackjack_gui.view.drawing.theme import CORAL, GOLD, SKY

from ..coach_rulebook import MOVES
from . import sight
from .colours import count

TICK, CROSS, STAR, DOT = "✓", "✗", "★", "•"

_COLOURS = {TICK: SKY, CROSS: CORAL, STAR: GOLD}
_SHADES = 40  # how far a pixel may be from its colour, since a star has light and dark facets
_SAME_LINE, _GRAPHS_MARGIN = 8, 6  # pixels


class Look:
    """One look at the window. Boxes are in its pixels, and lists are in reading order."""

    def __init__(self, guest):
        self._guest, self._canvas = guest, guest.page or guest.canvas
        self._screen, self._corner = sight.pixels(guest.root), sight.box_of(guest.root)
        self.words = _in_reading_order(
            (self._in_window(each.box), " ".join(each.text.split()))
            for each in sight.readable_words(guest.root, self._screen)
        )

    @property
    def text(self):
        return " ".join(text for _box, text in self.words)

    def matching(self, pattern):
        return [text for _box, text in self.words if re.fullmatch(pattern, text)]

    def box_of(self, pattern):
        return next(box for box, text in self.words if re.fullmatch(pattern, text))

    def marks(self, *wanted, below=None):
        top = below.top if below else 0
        return [mark for box, mark in self._marks() if mark in wanted and box.top >= top]

    def has_a_star_beside(self, row):
        return any(mark == STAR and sight.is_level(box, row) for box, mark in self._marks())

    def lit_moves(self):
        return [move for move in MOVES if self._share(self._button(move), GOLD) > 0.3]

    def moves_under_an_arrow(self):
        def just_above(box):
            return Box.around(box.centre._replace(y=box.top - 10), 12, 8)

        return [move for move in MOVES if self._share(just_above(self._button(move)), GOLD) > 0.3]

    def calendar(self):
        """Each day's tile: a star, or its number and whether it is filled."""
        streak, best = self.box_of("Streak: .*"), self.box_of("Best: .*")
        letters = (box for box, text in self.words if text == "W")
        grid = Box(streak.left, next(letters).bottom, best.right, streak.top)
        tiles = [(box, mark) for box, mark in self._marks() if grid.holds(box.centre)]
        for box, text in self.words:
            if grid.holds(box.centre):
                tiles.append((box, text + " played" * (self._share(box.inset(-2), SKY) > 0.2)))
        return [text for _box, text in _in_reading_order(tiles)]

    def bar_under(self, row):
        """The shares of its length that have the colours of a win and of a loss."""
        line = row._replace(top=row.centre.y + 15, bottom=row.centre.y + 17)
        return self._share(line, SKY), self._share(line, CORAL)

    def lettering(self, row):
        """The size and colour of each text that lies in this box, and whether any of it is gold."""
        texts = (
            (self._in_window(each.box), each.size, colour)
            for each, colour in sight.words_in(self._guest.root)
        )
        found = [style for box, *style in sorted(texts) if row.holds(box.centre)]
        return found, self._share(row, GOLD) > 0

    def graph(self, values):
        """What lies where the page's graph should have each value: a dot, a cross or nothing."""
        smaller = (box for box in self._pictures() if box.width < self._screen.width)
        area = max(smaller, key=lambda box: box.width * box.height)
        plot = area.inset(_GRAPHS_MARGIN * self._canvas.scene.scale)
        top = max(int(text) for box, text in self.words if text.isdigit() and _labels(box, plot))
        seen = []
        for place, value in enumerate(values):
            x = plot.left + plot.width * place / (len(values) - 1)
            spot = Box.around(Point(x, plot.bottom - plot.height * value / top), 12, 12)
            is_dot = self._share(spot.inset(5), SKY) > 0.5
            seen.append(CROSS if self._share(spot, CORAL) > 0.15 else DOT if is_dot else "nothing")
        return seen

    def _pictures(self):
        canvas = self._canvas
        return [
            Box(*canvas.bbox(each)) for each in canvas.find_all() if canvas.type(each) == "image"
        ]

    def _marks(self):
        """Each is a square picture of one colour, on a ground that shows in all four corners."""
        found = []
        for box in self._pictures():
            if box.width == box.height > 8:
                xs, ys = (box.left, box.right - 1), (box.top, box.bottom - 1)
                if len({self._screen.getpixel((x, y)) for x in xs for y in ys}) == 1:
                    shares = {mark: self._share(box, each) for mark, each in _COLOURS.items()}
                    found += [(box, mark) for mark, share in shares.items() if share > 0.15]
        return _in_reading_order(found)

    def _button(self, name):
        return self._in_window(sight.box_of(self._guest.buttons()[name]))

    def _in_window(self, box):
        return box.moved(-self._corner.left, -self._corner.top)

    def _share(self, box, colour):
        area = self._screen.crop([round(edge) for edge in box])
        return count(area, colour, _SHADES) / (area.width * area.height)


def _labels(box, plot):
    """Whether these words are on the scale at the graph's left."""
    return box.right < plot.left and plot.top - 4 < box.centre.y < plot.bottom + 4


def _in_reading_order(things):
    """Each is a box and whatever lies in it."""
    lines = []
    for thing in sorted(things, key=lambda thing: thing[0].centre.y):
        if not lines or thing[0].centre.y - lines[-1][0][0].centre.y >= _SAME_LINE:
            lines.append([])
        lines[-1].append(thing)
    return [thing for line in lines for thing in sorted(line)]
