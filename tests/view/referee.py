"""Plays the saved game in the window, and checks what it shows and says against the rulebook.

The player makes each move in any of the ways that the game offers, and fidgets, both between moves
and while the cards are in the air.
"""

from random import Random

from .. import deals, rulebook
from ..chance import match_numbers, seeded_secrets
from ..referee import in_hand
from ..rulebook import Deal, Foul
from . import fidgets, onlooker, verdicts
from .fidgets import KEYS
from .guest import new_guest

CHANCE = 1
ROUNDS = 2  # of one match for each ending
LEFT_MATCHES = 4  # each is left in the last move of its first hand
REVIEWED = 0.2  # the share of hands that are looked up in Review
DEALERS_BLACKJACK = Deal(("2S", "AH", "3D", "KC"), 2)


class WindowReferee:
    def __init__(self, guest, dice):
        self._guest, self._dice = guest, dice
        self._frames = []  # since the last check
        self._before = []  # the tables that they may still show from before the move
        guest.on_frame = lambda: self._frames.append(verdicts.Frame.of(guest))

    def play_match(self, seed, hands):
        """The match must be on the table, and at the end the next one is."""
        for number, rest in rulebook.match(hands):
            with in_hand(number, seed):
                if rest.move == "Deal" and number == len(hands):
                    return self._leave_in_mid_move(rest)
                self._see_the_move_out(rest)
                self._check(rest)
                if not self._will_deal_by_itself(rest):
                    self._look_it_up(rest, number, hole=hands[number - 1].deck[3])
                    fidgets.between_moves(self._guest, self._dice, rest.allowed)
                    self._guest.watch_the_cards()
                    self._check(rest)
                self._make_the_move(rest)

    def _see_the_move_out(self, rest):
        guest, dice = self._guest, self._dice
        if dice.random() < 0.5:
            guest.watch_the_cards()
            if not onlooker.flew_to_the_winner([frame.chips for frame in self._frames]):
                raise Foul("sent the chip to the loser.")
            return
        guest.watch_the_cards(frames=dice.randrange(3 * len(rest.way)))
        if guest.window.table.animator.moving:
            fidgets.while_cards_move(guest, dice)
        guest.watch_the_cards()

    def _check(self, rest):
        verdicts.on_the_table(self._guest, rest)
        verdicts.on_the_way(self._frames, rest, self._before)
        if self._guest.controller.options.speech:
            verdicts.aloud(self._guest, rest)
        self._frames, self._before = [], [rest.table]

    def _look_it_up(self, rest, number, hole):
        if rest.table.gain is not None and self._dice.random() < REVIEWED:
            verdicts.in_review(self._guest, rest, number, hole)
        if rest.move == "New match":
            verdicts.in_past_matches(self._guest, rest)

    def _will_deal_by_itself(self, rest):
        return rest.move == "Deal" and self._guest.controller.options.auto_deal

    def _make_the_move(self, rest):
        guest, move = self._guest, rest.move
        guest.voice.said.clear()
        if self._will_deal_by_itself(rest):
            return guest.wait_for_the_deal()
        ways = [lambda: guest.click(move), lambda: guest.choose("Game", move)]
        if move in KEYS:
            ways += [lambda: guest.press(KEYS[move]), lambda: guest.press_with_space(move)]
        if move == "Hit":
            ways += [lambda: guest.click("Hit", "Hit")]  # a double click counts once
        if move == "Deal":
            deck = guest.layout.deck.centre
            ways += [lambda: guest.press("Return"), lambda: guest.click_at(*deck)]
        self._dice.choice(ways)()

    def _leave_in_mid_move(self, rest):
        self._guest.watch_the_cards(frames=self._dice.randrange(len(rest.way)))
        self._guest.choose("Game", "New match")
        self._guest.click("New match")
        self._guest.voice.said.clear()
        self._before += rest.way


def report(chance=CHANCE):
    dice = Random(chance)
    matches = [each for _ in range(ROUNDS) for each in deals.one_match_for_each_ending(dice)]
    for hands in dice.sample(matches, LEFT_MATCHES):
        matches.insert(dice.randrange(len(matches)), hands[:1])
    stacked = dict(zip(match_numbers(chance), matches, strict=False))
    with (
        seeded_secrets(chance),
        deals.stacked(stacked | {deals.DAYS_MATCH: [DEALERS_BLACKJACK] * 5}),
        deals.calendar(),
        new_guest() as guest,
    ):
        referee = WindowReferee(guest, dice)
        guest.arrive()
        try:
            for seed, hands in stacked.items():
                referee.play_match(seed, hands)
        except Foul as foul:
            return str(foul)
        guest.leave()
    return f"In {len(matches)} matches, the window showed and said only what the rules say."


if __name__ == "__main__":
    print(report())
