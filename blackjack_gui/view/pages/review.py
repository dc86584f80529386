"""Review: how the match went, and what the coach thinks of each choice."""

from functools import partial

from ...coach import Review
from ...language import _
from ...model import ALL_POINTS, STARTING_POINTS, Hand
from ...words import play
from ...words import results as words
from ..audio import narration
from ..commands import Id
from ..drawing import prose
from ..drawing.geometry import Box, Point
from ..drawing.graph import Graph
from ..drawing.prose import Line
from ..drawing.theme import CORAL, GOLD, INK, MIST, PAPER, SILVER
from ..shell import Shell
from .page import Action, Page

_CARD = 108


class ReviewPage(Page):
    """A match's graph, and one of its hands in full. It opens on the first with a mistake."""

    command = Id.REVIEW
    _graph: Graph

    def __init__(self, shell: Shell, review: Review, has_star: bool) -> None:
        super().__init__(shell)
        self._review, self._has_star = review, has_star
        self._mistakes = [place for place, hand in enumerate(review.hands, 1) if hand.mistakes]
        self._chosen = min(self._mistakes, default=1)
        for key, by in {"Left": -1, "Right": 1}.items():
            self.shortcuts.add(key, partial(self._step, by))
        for event in ("<Button-1>", "<B1-Motion>"):
            self.on_mouse(event, self._pick)

    def note(self) -> str:
        return words.the_cards(self._review)

    def spoken(self) -> list[str]:
        how = _("The arrow keys go from hand to hand.")
        result = words.result(self._review) if self._review.outcome else ""
        return [result, words.your_play(self._review, self._has_star), *self._spoken_hand(), how]

    def actions(self) -> list[Action]:
        actions = [Action(_("Next mistake"), self._next_mistake)] if self._mistakes[1:] else []
        if cells := [mistake.cell for mistake in self._review.mistakes]:
            actions.append(Action(_("Practise these hands"), self.drill(cells=cells), GOLD))
        return actions

    def paint(self, room: Box) -> None:
        divide, hand = room.bottom - 356, self._review.hands[self._chosen - 1]
        self._paint_graph(prose.panel(self.scene, room._replace(bottom=divide - 12)))
        cards = room._replace(top=divide, right=room.centre.x - 24)
        self._paint_cards(cards, divide + 78, _("Dealer"), hand.dealer)
        self._paint_cards(cards, room.bottom - 78, _("You"), hand.player)
        at, size = Point(cards.left + 112, divide + 174), 16 / self.scene.text_zoom**0.5
        no_turn = _("The dealer did not play after your bust.")
        caption = no_turn if hand.player.is_bust else _("The second card was face down.")
        self.scene.text(at, caption, size, MIST, room=380, anchor="w")
        panel = prose.panel(self.scene, room._replace(left=cards.right + 16, top=divide))
        prose.write(self.scene, {panel: self._lines()})

    def _step(self, by: int) -> None:
        self._choose(self._chosen + by)

    def _next_mistake(self) -> None:
        self._choose(next((n for n in self._mistakes if n > self._chosen), self._mistakes[0]))

    def _pick(self, at: Point) -> None:
        if self._graph.plot.inset(-34).holds(at):
            self._choose(self._graph.index_at(at.x))

    def _choose(self, number: int) -> None:
        self._chosen = min(max(number, 1), len(self._review.hands))
        self.shell.say(*self._spoken_hand())
        self.redraw()

    def _spoken_hand(self) -> list[str]:
        hand = self._review.hands[self._chosen - 1]
        name, *rest = (line.text for line in self._lines())
        return [name, *narration.both_hands(hand.player.cards, hand.dealer.cards), *rest]

    def _lines(self) -> list[Line]:
        hand = self._review.hands[self._chosen - 1]
        facts = hand.player, hand.dealer, hand.reason
        name = Line(_("Hand {number}").format(number=self._chosen), GOLD, 28, bold=True, gap=0)
        lines = [name, Line(play.result(*facts), size=20)]
        if not hand.decisions:
            no_choice = Line(_("You had no choice to make."), size=20, bold=True, gap=22)
            return [*lines, no_choice, Line(play.house_rules_at_work(*facts), size=20)]
        for made in hand.decisions:
            verdict, why = words.of_decision(made)
            lines.append(prose.verdict(verdict, not made.is_mistake, size=20, gap=22))
            if (reason := Line(why, size=20, indent=prose.INDENT)) not in lines:
                lines.append(reason)
        return [*lines, Line(words.luck(hand), SILVER, 20, gap=22)]

    def _paint_graph(self, box: Box) -> None:
        scene, hands, size = self.scene, self._review.hands, 18 / self.scene.text_zoom**0.5
        at, verdict = Point(box.left, box.top + 8), words.your_play(self._review, self._has_star)
        if self._has_star:
            scene.mark("star", at.moved(13, -1), 28)
        elif self._mistakes:
            scene.verdict(False, at.moved(13, 0), 24)
        at = at.moved(34 * bool(self._has_star or self._mistakes), 0)
        colour = GOLD if self._has_star else PAPER
        scene.text(at, verdict, size + 2, colour, bold=True, room=420, anchor="w")
        caption = _("Your chips after each hand. Click a hand to see it.")
        scene.text(at._replace(x=box.right), caption, size - 2, SILVER, anchor="e", room=540)
        points = [STARTING_POINTS, *(hand.points for hand in hands)]
        levels = 0, STARTING_POINTS, ALL_POINTS
        self._graph = graph = Graph(box._replace(top=box.top + 30), points, levels)
        graph.draw(scene, graph.numbers())
        graph.mark(scene, self._chosen, self._mistakes)

    def _paint_cards(self, box: Box, y: float, name: str, hand: Hand) -> None:
        scene, x, zoom = self.scene, box.left + 50, self.scene.text_zoom**0.5
        scene.text(Point(x, y - 34), name, 17 / zoom, bold=True, room=100)
        scene.box(total := Box.around(Point(x, y + 8), 64, 48), INK, 24)
        colour = CORAL if hand.is_bust else PAPER
        scene.text(total.centre, str(hand.total), 26 / zoom, colour, bold=True)
        step = min(_CARD + 8, (box.width - 112 - _CARD) / (len(hand.cards) - 1))
        step = step if step > _CARD + 2 else min(step, 0.8 * _CARD)  # never only just touching
        for place, card in enumerate(hand.cards):
            scene.card(Point(box.left + 112 + _CARD / 2 + step * place, y), card, _CARD)
