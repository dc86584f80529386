"""A view with no display."""

from blackjack_gui.coach import Cell, rule_move
from blackjack_gui.model import Hand, Move

from .coach.positions import Position


class Stage:
    def __init__(self, controller, seed=None, todays=False):
        self.controller = controller
        self.steps, self.notices = [], []
        self.is_slow = False  # never finishes acting its steps out
        controller.start(self, seed, todays)

    @property
    def table(self):
        return self.steps[-1].table

    @property
    def remark(self):
        """What the coach says, as one line."""
        remark = self.table.remark
        return " ".join([remark.verdict, *remark.reasons]) if remark else ""

    def play(self, steps):
        self.steps += steps
        if not self.is_slow:
            self.controller.settled()

    def notify(self, message):
        self.notices.append(message)

    def warn(self, trouble):
        self.trouble = trouble

    @property
    def right_move(self):
        return rule_move(Cell.of(Hand(self.table.player), self.table.dealer[0]))

    def play_match(self, seed, choose=None):
        """To its end, by the five rules unless `choose` gives the moves."""
        self.controller.new_match(seed)
        return self.play_on(choose)

    def play_on(self, choose=None):
        while not self.table.ending:
            if self.controller.can_move:
                self.make(choose() if choose else self.right_move)
            self.controller.deal()
        return self.table

    def make_a_mistake(self):
        """At the next choice that is not a close call."""
        while not (self.controller.can_move and self.position.is_fair):
            self.make(self.right_move) if self.controller.can_move else self.controller.deal()
        return self.make(next(move for move in Move if move is not self.right_move))

    @property
    def position(self):
        return Position(self.table.player, self.table.dealer[0])

    def gain_experience(self):
        """Finishes the match on the table, starts match 1, and forgets the earlier steps."""
        while not self.table.ending:
            self.controller.stand()
            self.controller.deal()
        self.steps.clear()
        self.controller.new_match(1)

    def make(self, moves):
        for move in moves:
            {"H": self.controller.hit, "S": self.controller.stand}[move]()
        return self.table
