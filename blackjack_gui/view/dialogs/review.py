"""Review: how the match went, and what the coach thinks of each decision."""

from functools import partial

from ...coach import HandReview, Review, mistakes_to_drill
from ...language import _
from ...model import ALL_POINTS, STARTING_POINTS, Hand
from ...words import play
from ...words import review as review_words
from ..audio import narration
from ..drawing import symbols
from ..drawing.geometry import Box, Point
from ..drawing.graph import Graph
from ..drawing.scene import Scene
from ..drawing.theme import CORAL, GOLD, INK, MIST, PANEL, PAPER, SKY, SLATE
from . import messages
from .dialog import Dialog, Host

_WIDTH, _HEIGHT = 980, 550
_GRAPH = Box(0, 106, _WIDTH, 276)
_HAND = Box(0, 312, _WIDTH, _HEIGHT)
_CARD = 60
_WORDS_LEFT = 330


def show(host: Host) -> None:
    ReviewDialog(host, host.controller.review())


class ReviewDialog(Dialog):
    """A match's graph, and one of its hands in full. It opens on the one that mattered most."""

    def __init__(self, host: Host, review: Review) -> None:
        super().__init__(host, _("Review"))
        self._review = review
        self._headline = review_words.headline(review)
        self._play, self._cards = play.your_play(review), review_words.the_cards(review)
        self._mistakes = review_words.hands_to_look_at(review)
        points = [STARTING_POINTS, *(hand.points for hand in review.hands)]
        self._graph = Graph(_GRAPH, points, (0, STARTING_POINTS, ALL_POINTS), is_numbered=True)
        self._chosen = review_words.hand_that_mattered_most(review)
        self._add_buttons()
        self.shortcuts.add("Left", lambda: self._step(-1))
        self.shortcuts.add("Right", lambda: self._step(1))
        for event in ("<Button-1>", "<B1-Motion>"):
            self.on_point(event, self._pick)
        words = [self._headline, self._play, self._cards, *self._spoken_hand()]
        words.append(_("The arrow keys go from hand to hand."))
        self.open((_WIDTH, _HEIGHT), self._paint_all, words, self.close_button())

    def _add_buttons(self) -> None:
        if len(self._mistakes) > 1:
            self.button(_("Next mistake"), self._next_mistake, left=True)
        if questions := mistakes_to_drill(self._review):
            drill = partial(self._host.controller.start_drill, questions=questions)
            self.button(_("Practise these hands"), self.closing(drill), GOLD)

    def _step(self, by: int) -> None:
        self._choose(self._chosen + by)

    def _next_mistake(self) -> None:
        self._choose(next((n for n in self._mistakes if n > self._chosen), self._mistakes[0]))

    def _pick(self, at: Point) -> None:
        if _GRAPH.top <= at.y <= _HAND.top:
            self._choose(self._graph.index_at(at.x))

    def _choose(self, number: int) -> None:
        self._chosen = min(max(number, 1), len(self._review.hands))
        self.say(*self._spoken_hand())
        self.redraw()

    def _spoken_hand(self) -> list[str]:
        hand = self._review.hands[self._chosen - 1]
        name, result, decisions = review_words.of_hand(hand, self._chosen)
        cards = narration.both_hands(hand.player.cards, hand.dealer.cards)
        lines = (line for each in decisions for line in each)
        return [name, *cards, result, *lines, review_words.luck(hand)]

    def _paint_all(self, scene: Scene) -> None:
        messages.title(scene, self._headline, _WIDTH - 200)
        seed = play.match_number(self._review.seed)
        scene.text(Point(_WIDTH, 16), seed, 15, MIST, anchor="e", room=190)
        colour = GOLD if self._review.is_flawless else PAPER
        scene.text(Point(0, 52), self._play, 18, colour, bold=True, room=_WIDTH)
        scene.text(Point(0, 81), self._cards, 18, MIST, room=_WIDTH)
        self._paint_graph(scene)
        _paint_hand(scene, self._review.hands[self._chosen - 1], self._chosen)

    def _paint_graph(self, scene: Scene) -> None:
        at, plot = self._graph.point(self._chosen), self._graph.plot
        scene.box(_GRAPH, PANEL, 10)
        self._graph.draw(scene)
        scene.box(Box(at.x - 1, _GRAPH.top, at.x + 1, plot.bottom), GOLD)
        scene.box(Box.around(at, 28, 28), GOLD, 14)
        scene.box(Box.around(at, 24, 24), INK, 12)
        scene.box(Box.around(at, 8, 8), SKY, 4)
        size = scene.images.pixels(18 if len(self._review.hands) < 60 else 12)
        cross = scene.images.keep("cross", partial(symbols.mark, size, False))
        for hand in self._mistakes:
            scene.picture(self._graph.point(hand), cross)
        caption = _("Your points after each hand. Crosses are mistakes. Click a hand to see it.")
        scene.text(Point(0, _GRAPH.bottom + 17), caption, 15, MIST, room=_WIDTH)


def _paint_hand(scene: Scene, hand: HandReview, number: int) -> None:
    name, result, decisions = review_words.of_hand(hand, number)
    top, left, right = _HAND.top, _WORDS_LEFT, _WIDTH - 16
    scene.box(_HAND, PANEL, 10)
    hole = _paint_cards(scene, top + 54, _("Dealer"), hand.dealer)[1]
    _paint_cards(scene, top + 180, _("You"), hand.player)
    marker = Point(hole.x - _CARD / 2 + 8, top + 104)
    scene.polygon([marker.moved(0, -4), marker.moved(7, 3), marker.moved(-7, 3)], GOLD)
    scene.text(marker.moved(-8, 14), _("dealt face down"), 15, GOLD, room=left - marker.x)

    scene.text(Point(left, top + 20), name, 16, GOLD, bold=True)
    beside = left + scene.text_width(name, 16, bold=True) + 12
    scene.text(Point(beside, top + 20), result, 16, room=right - beside)
    scene.box(Box(left, top + 37, right, top + 38), SLATE)
    for row, words in enumerate(decisions):
        y, room = top + 57 + 47 * row, (right - left) * 0.5
        is_mistake = bool(hand.decisions) and hand.decisions[row].is_mistake
        scene.text(Point(left, y), words.position, 16, bold=True, room=room)
        colour = CORAL if is_mistake else SKY
        scene.text(
            Point(right, y), words.verdict, 16, colour, anchor="e", room=right - left - room - 8
        )
        scene.text(Point(left, y + 21), words.why, 15, MIST, room=right - left)
    at = Point(left, _HAND.bottom - 24)
    scene.text(at, review_words.luck(hand), 16, GOLD, bold=True, room=right - left)


def _paint_cards(scene: Scene, y: float, name: str, hand: Hand) -> list[Point]:
    scene.text(Point(14, y - 12), name, 15, MIST, room=62)
    scene.text(Point(14, y + 12), str(hand.total), 22, bold=True)
    step = min(_CARD + 5, (_WORDS_LEFT - 152) / (len(hand.cards) - 1))
    step = step if step > _CARD + 2 else min(step, 0.8 * _CARD)  # never only just touching
    places = [Point(110 + step * place, y) for place in range(len(hand.cards))]
    for at, card in zip(places, hand.cards, strict=True):
        scene.card(at, card, _CARD)
    return places
