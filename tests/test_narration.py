"""What is spoken follows the steps."""

from itertools import pairwise

from blackjack_gui.controller import Controller
from blackjack_gui.controller.steps import Step, Table
from blackjack_gui.model import parse_stacks
from blackjack_gui.view.audio import narration

from .stage import Stage


def spoken(deck, commands):
    """The lines that each command brings, the opening deal's first."""
    controller = Controller(None, parse_stacks(deck))
    stage = Stage(controller, seed=2)
    stage.gain_experience()
    ends = [0, len(stage.steps)]
    for name in commands.split():
        getattr(controller, name)()
        ends.append(len(stage.steps))
    before = [Table(), *(step.table for step in stage.steps)]
    lines = list(map(narration.of_step, before, map(Step._make, stage.steps)))
    return [[line for each in lines[start:end] for line in each] for start, end in pairwise(ends)]


def test_each_card_the_question_the_result_and_the_score_are_said_once():
    assert spoken("5S 10H 6D 6C 7S KD", "hit stand") == [
        [
            "You: 5 of spades",
            "Dealer: 10 of hearts",
            "You: 6 of diamonds",
            "You have 11. Hit or stand?",
        ],
        ["You: 7 of spades", "You have 18. Hit or stand?"],
        [
            "The hole card: 6 of clubs",
            "Dealer has 16.",
            "Dealer: king of diamonds",
            "Dealer has 26.",
            "Dealer busts with 26. You win a point.",
            "Score: you 6, dealer 4.",
        ],
    ]


def test_speech_cannot_give_away_the_hole_card():
    first, second = (spoken(f"5S 10H 6D {hole} 2S", "hit hint stand") for hole in ("7C", "9D"))
    assert [a == b for a, b in zip(first, second, strict=True)] == [True, True, True, False]


def test_a_hint_is_spoken_with_its_move_its_reason_and_each_moves_chances():
    assert spoken("10S QH 6D 7C", "hint")[1] == [
        "Hit on 16 against a 10.",
        "A dealer who shows a 10 usually reaches 17 or more.",
        "This move wins a little less often, but it also loses less often.",
        "Hit: you win 21%, tie 6% and lose 72%.",
        "Stand: you win 23%, tie 0% and lose 77%.",
    ]
