"""Review: how the match went, and what the coach thinks of each decision."""

from functools import partial

from ...coach import HandReview, Review, mistakes_to_drill
from ...controller import wording
from ...language import _
from ...model import ALL_POINTS, STARTING_POINTS, Hand
from ..audio import narration
from ..drawing import symbols
from ..drawing.geometry import Box, Point
from ..drawing.graph import Graph
from ..drawing.scene import Scene
from ..drawing.theme import CORAL, GOLD, INK, MIST, PANEL, PAPER, SKY, SLATE
from . import messages, review_words
from .dialog import Dialog, Host

_WIDTH, _HEIGHT = 980, 550
_GRAPH = Box(0, 106, _WIDTH, 276)
_HAND = Box(0, 312, _WIDTH, _HEIGHT)
_CARD = 60
_WORDS_LEFT = 330


def show(host: Host) -> None:
    ReviewDialog(host, host.controller.review())


class ReviewDialog(Dialog):
    """A match's graph, and one of its hands in full. It opens on the costliest hand."""

    def __init__(self, host: Host, review: Review) -> None:
        super().__init__(host, _("Review"))
        self._review = review
        self._headline = review_words.headline(review)
        self._play, self._cards = review_words.your_play(review), review_words.the_cards(review)
        self._mistakes = review_words.hands_to_look_at(review)
        points = [STARTING_POINTS, *(hand.points for hand in review.hands)]
        self._graph = Graph(_GRAPH, points, (0, STARTING_POINTS, ALL_POINTS), is_numbered=True)
        self._chosen = max(self._mistakes, key=lambda n: review.hands[n - 1].cost, default=1)
        self._add_buttons()
        self.shortcuts.add("Left", lambda: self._step(-1))
        self.shortcuts.add("Right", lambda: self._step(1))
        for event in ("<Button-1>", "<B1-Motion>"):
            self.on_point(event, self._pick)
        words = [self._headline, self._play, self._cards, *self._spoken_hand()]
        self.open((_WIDTH, _HEIGHT), self._paint_all, words, self._close)
        self._enable_steps()

    def _add_buttons(self) -> None:
        review, game = self._review, self._host.controller
        self._previous = self.button(_("Previous"), lambda: self._step(-1), left=True)
        self._next = self.button(_("Next"), lambda: self._step(1), left=True)
        self.button(_("Next mistake"), self._next_mistake, left=True).enable(bool(self._mistakes))
        if questions := mistakes_to_drill(review):
            drill = partial(game.start_drill, questions=questions)
            self.button(_("Practise these hands"), self.closing(drill), GOLD)
        again = _("Play this match again") if review.outcome else _("Continue this match")
        self.button(again, self.closing(lambda: game.new_match(review.seed)))
        self._close = self.close_button()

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
        self._enable_steps()
        self.redraw()

    def _enable_steps(self) -> None:
        for button, end in ((self._previous, 1), (self._next, len(self._review.hands))):
            if self._chosen == end and button.instate(["focus"]):
                self._close.focus_set()
            button.enable(self._chosen != end)

    def _spoken_hand(self) -> list[str]:
        hand = self._review.hands[self._chosen - 1]
        name, result, decisions = review_words.of_hand(hand, self._chosen)
        cards = narration.both_hands(hand.player.cards, hand.dealer.cards)
        return [name, *cards, result, *(line for each in decisions for line in each)]

    def _paint_all(self, scene: Scene) -> None:
        messages.title(scene, self._headline, _WIDTH - 200)
        seed = wording.match_number(self._review.seed)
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
        caption = _("Your points after each hand. Red marks are mistakes. Click to choose a hand.")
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
        y, room = top + 54 + 63 * row, (right - left) * 0.5
        is_mistake = bool(hand.decisions) and hand.decisions[row].is_mistake
        scene.text(Point(left, y), words.position, 16, bold=True, room=room)
        colour = CORAL if is_mistake else SKY
        scene.text(
            Point(right, y), words.verdict, 16, colour, anchor="e", room=right - left - room - 8
        )
        scene.text(Point(left, y + 20), words.rule, 15, room=right - left)
        scene.text(Point(left, y + 39), words.why, 15, MIST, room=right - left)


def _paint_cards(scene: Scene, y: float, name: str, hand: Hand) -> list[Point]:
    scene.text(Point(14, y - 12), name, 15, MIST, room=62)
    scene.text(Point(14, y + 12), str(hand.total), 22, bold=True)
    step = min(_CARD + 5, (_WORDS_LEFT - 152) / (len(hand.cards) - 1))
    step = step if step > _CARD + 2 else min(step, 0.8 * _CARD)  # never only just touching
    places = [Point(110 + step * place, y) for place in range(len(hand.cards))]
    for at, card in zip(places, hand.cards, strict=True):
        scene.card(at, card, _CARD)
    return places
