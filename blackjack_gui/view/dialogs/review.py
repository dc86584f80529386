"""Review: the match's chances hand by hand, and what each decision cost."""

from collections.abc import Callable

from ... import wording
from ...coach import Decision, HandReview, Review
from ...model import Hand, Outcome
from ..desktop import keys
from ..drawing.geometry import Box, Point
from ..drawing.graph import Chart
from ..drawing.theme import CORAL, GOLD, INK, MIST, PANEL, PAPER, SILVER, SKY, SLATE
from .dialog import Opener

_WIDTH, _HEIGHT = 920, 512
_GRAPH = Box(0, 146, _WIDTH, 296)
_HAND = Box(0, 328, _WIDTH, _HEIGHT)
_CARD = 56


class ReviewDialog:
    def __init__(self, opener: Opener, review: Review, on_replay: Callable[[int], object]) -> None:
        self._review = review
        self._mistakes = [n for n, hand in enumerate(review.hands, 1) if hand.has_mistake]
        dialog = opener("Review", (_WIDTH, _HEIGHT))
        self._scene = dialog.scene()
        self._chart = Chart(self._scene, _GRAPH, review.chances, marked=self._mistakes)
        self._previous = dialog.button("Previous", lambda: self._step(-1), left=True)
        self._next = dialog.button("Next", lambda: self._step(1), left=True)
        dialog.button("Next mistake", self._next_mistake, left=True).enable(bool(self._mistakes))
        again = "Play this seed again" if review.outcome else "Go on with this match"
        dialog.button(again, dialog.closing(lambda: on_replay(review.seed)))
        self._close = dialog.button("Close", dialog.close, PAPER)
        keys.bind(dialog, "Left", lambda: self._step(-1))
        keys.bind(dialog, "Right", lambda: self._step(1))
        for event in ("<Button-1>", "<B1-Motion>"):
            self._scene.canvas.bind(event, lambda click: self._pick(click.x, click.y))
        self._choose(max(self._mistakes, key=lambda n: review.hands[n - 1].cost, default=1))
        dialog.open(focus=self._close)

    def _step(self, by: int) -> None:
        self._choose(self._chosen + by)

    def _next_mistake(self) -> None:
        self._choose(next((n for n in self._mistakes if n > self._chosen), self._mistakes[0]))

    def _pick(self, x: int, y: int) -> None:
        if _GRAPH.top <= y / self._scene.scale <= _HAND.top:
            self._choose(self._chart.index_at(x / self._scene.scale))

    def _choose(self, number: int) -> None:
        last = len(self._review.hands)
        self._chosen = min(max(number, 1), last)
        for button, end in ((self._previous, 1), (self._next, last)):
            if self._chosen == end and button.instate(["focus"]):
                self._close.focus_set()
            button.enable(self._chosen != end)
        with self._scene.frame():
            self._summary()
            self._graph()
            self._hand(self._review.hands[self._chosen - 1])

    def _summary(self) -> None:
        review, scene = self._review, self._scene
        scene.text(Point(0, 14), _headline(review), 24, bold=True)
        scene.text(Point(_WIDTH, 16), f"Seed {wording.seed(review.seed)}", 14, SILVER, anchor="e")
        scene.text(Point(0, 45), _coach_line(review), 15, MIST, room=_WIDTH)
        moves, best = len(review.decisions), sum(each.is_best for each in review.decisions)
        scene.box(Box(0, 66, 220, 136), PANEL, 10)
        if moves:
            self._figure(110, wording.share(best, moves), f"best moves: {best} of {moves}", GOLD)
        else:
            self._figure(110, "–", "no choices to make", GOLD)
        scene.box(Box(230, 66, _WIDTH, 136), PANEL, 10)
        start, cost, luck, end = _in_tenths(review)
        self._figure(320, f"{start / 10:.1f}%", "chance at the start", PAPER)
        self._figure(490, f"− {cost / 10:.1f}", "cost of mistakes", CORAL if cost else PAPER)
        sign, kind = ("+", "good") if luck >= 0 else ("−", "bad")
        self._figure(660, f"{sign} {abs(luck) / 10:.1f}", f"{kind} luck", SKY)
        self._figure(830, f"= {end / 10:g}%", "result" if review.outcome else "chance now", PAPER)

    def _figure(self, x: float, figure: str, caption: str, colour: str) -> None:
        self._scene.text(Point(x, 91), figure, 27, colour, bold=True, anchor="center")
        self._scene.text(Point(x, 119), caption, 13, SILVER, anchor="center")

    def _graph(self) -> None:
        scene, at = self._scene, self._chart.point(self._chosen)
        scene.box(_GRAPH, PANEL, 8)
        self._chart.draw()
        scene.box(Box(at.x - 1, _GRAPH.top, at.x + 1, _GRAPH.bottom), GOLD)
        scene.box(Box.around(at, 14, 14), GOLD, 7)
        scene.box(Box.around(at, 8, 8), CORAL if self._chosen in self._mistakes else INK, 4)
        key = " Diamonds mark mistakes." if self._mistakes else ""
        caption = f"Your chance of winning the match after each hand.{key} Click to choose a hand."
        scene.text(Point(0, _GRAPH.bottom + 15), caption, 13, SILVER)

    def _hand(self, hand: HandReview) -> None:
        scene, top, left = self._scene, _HAND.top, 380
        scene.box(_HAND, PANEL, 10)
        self._cards(top + 48, "Dealer", hand.dealer)
        self._cards(top + 136, "You", hand.player)
        result = wording.result(hand.player, hand.dealer, hand.reason)
        scene.text(Point(left, top + 24), f"Hand {self._chosen}", 16, GOLD, bold=True)
        beside = left + scene.text_width(f"Hand {self._chosen}", 16, bold=True) + 12
        scene.text(Point(beside, top + 24), result, 15, room=_WIDTH - 16 - beside)
        scene.box(Box(left, top + 42, _WIDTH - 16, top + 43), SLATE)
        for row, decision in enumerate(hand.decisions):
            self._decision(Point(left, top + 60 + 43 * row), decision)
        if not hand.decisions:
            rules = wording.house_rules_at_work(hand.player, hand.dealer, hand.reason)
            scene.text(Point(left, top + 62), "You had no choice to make.", 15, bold=True)
            scene.text(Point(left, top + 82), rules, 13, SILVER, room=_WIDTH - 16 - left)

    def _cards(self, y: float, name: str, hand: Hand) -> None:
        self._scene.text(Point(16, y - 11), name, 13, SILVER)
        self._scene.text(Point(16, y + 10), str(hand.total), 20, bold=True)
        step = min(_CARD + 5, 228 / (len(hand.cards) - 1))
        for place, card in enumerate(hand.cards):
            self._scene.card(Point(106 + step * place, y), card, _CARD)

    def _decision(self, at: Point, decision: Decision) -> None:
        scene, advice, room = self._scene, decision.advice, _WIDTH - 16 - at.x
        made = f"{wording.MOVES[decision.move]} on {wording.total(decision.hand)}"
        verdict = "Best move"
        if not decision.is_best:
            verdict = (
                f"{wording.MOVES[advice.best]} was better: cost {wording.points(decision.cost)}"
            )
        scene.text(at, made, 15, bold=True)
        colour = SKY if decision.is_best else CORAL
        scene.text(Point(at.x + room, at.y), verdict, 15, colour, anchor="e")
        scene.text(
            Point(at.x, at.y + 19), wording.why(decision.hand, advice), 13, SILVER, room=room
        )


def _in_tenths(review: Review) -> tuple[int, int, int, int]:
    """Start, cost, luck and end in tenths of a percent. Luck takes the rounding, so they add up."""
    start, *_, end = (round(1000 * chance) for chance in review.chances)
    cost = round(1000 * review.cost)
    return start, cost, end - start + cost, end


def _headline(review: Review) -> str:
    hands = wording.count(len(review.hands), "hand")
    if review.outcome is None:
        return f"The match so far: {hands}"
    return f"You {'won' if review.outcome is Outcome.WIN else 'lost'} the match in {hands}"


def _coach_line(review: Review) -> str:
    praise = "" if any(hand.has_mistake for hand in review.hands) else "You made no mistakes. "
    if review.outcome is None:
        return f"{praise}When the match is over, this line tells how the coach would have done."
    fate = {Outcome.WIN: "won in", Outcome.LOSE: "lost in"}
    how = fate[review.coach_outcome] if review.coach_outcome else "been level after"
    return f"{praise}With the same decks, the coach would have {how} {review.coach_hands:,} hands."
