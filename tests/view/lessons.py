"""Reads the five rules, the chart and a drill from the window. An untrue one raises `Foul`."""

import re
from itertools import product

from ..coach_rulebook import MOVES, Choice, against, by_the_five_rules
from ..pack import with_letters
from ..referee import insist
from ..rulebook import VALUES, Foul, total_in_words
from . import card_sight, coach_verdicts, fidgets, sight
from .coach_sight import CROSS, TICK, Look

UP_CARDS = (*range(2, 11), 1)
# The chart's rows: each one's label, the totals that it stands for, and whether they are soft.
ROWS = (
    ("11 or less", range(4, 12), False),
    *((f"hard {figure}", [figure], False) for figure in range(12, 17)),
    ("hard 17 or more", range(17, 21), False),
    ("soft 17 or less", range(12, 18), True),
    ("soft 18", [18], True),
    ("soft 19 or more", (19, 20), True),
)
FIVE_RULES = [
    "Hit on 11 or less.",
    "Stand on hard 17 or more.",
    "Hit on 12 to 16 against 7 to ace.",
    "Stand on hard 12 to 16 against 2 to 6, but hit on 12 against a 2 or 3.",
    "Hit on soft 17 or less.",
    "Stand on soft 18 or more, but hit on soft 18 against a 9 or 10.",
]
THEIR_REASONS = [
    "No card can bust you.",
    "Most cards would bust you.",
    "That dealer usually reaches 17 or more, which would beat you.",
    "That dealer often busts, though less often with a 2 or 3.",
    "No card can bust a soft hand, but from 18 few cards improve it.",
]
# The picture beside them has a strip for each move: its totals, and the dealer's cards.
STRIPS = [
    "11 or less | any card | Hit",
    "hard 17 or more | any card | Stand",
    "12 | 13 | 14 | 15 | 16 | 7 | 8 | 9 | 10 | A | Hit",
    "12 | 13 | 14 | 15 | 16 | 2 | 3 | 4 | 5 | 6 | Stand",
    "but | 12 | 2 | 3 | Hit",
    "soft 17 or less | any card | Hit",
    "soft 18 or more | any card | Stand",
    "but | soft 18 | 9 | 10 | Hit",
]


def read_them_all(guest):
    guest.open_page("How to play")
    insist(re.findall(r"\d+%", " ".join(guest.texts())), ["37%"])
    guest.press("Escape")
    guest.open_page("Five rules for winning")
    _five_rules(guest)
    guest.click("The chart")
    _chart(guest)
    guest.press("Escape", "Escape")


def _five_rules(guest):
    look = Look(guest)
    insist(look.matching("(Hit|Stand) on .*"), FIVE_RULES)
    insist(re.findall(r"(?:Hit|Stand) on .*?\.", coach_verdicts.read_aloud(guest)), FIVE_RULES)
    insist(look.matching("(No|Most|That) .*"), THEIR_REASONS)
    left = max(box.right for box, text in look.words if text in FIVE_RULES)
    insist(strips(guest, look, left), STRIPS)


def strips(player, look, left):
    """Those on the page, from the top down. They lie to the right of `left`."""
    things = sorted([*look.words, *card_sight.corners_on_page(player)])
    return [
        " | ".join(text for box, text in things if box.left > left and sight.is_level(box, move))
        for move, name in look.words
        if name in MOVES
    ]


def _chart(guest):
    look = Look(guest)
    heads = sorted(card_sight.corners_on_page(guest))
    insist([VALUES[rank] for _box, rank in heads], list(UP_CARDS))
    insist(look.matching(r"(hard |soft )?\d+( or \w+)?"), [row[0] for row in ROWS])
    for (label, totals, is_soft), (head, rank) in product(ROWS, heads):
        square = head.centre._replace(y=look.box_of(label).centre.y)
        seen = next((text for box, text in look.words if box.inset(-4).holds(square)), "nothing")
        guest.voice.said.clear()
        guest.click_at(*(edge / guest.page.scene.scale for edge in square))
        told = re.match(r"(\w+) on (soft )?(\d+) (against [\w ]+)", " ".join(guest.voice.said))
        if int(told[3]) not in totals or bool(told[2]) != is_soft:
            raise Foul(f"said “{told[0]}” in the chart’s row for {label}.")
        position = f"{'soft' if is_soft else 'hard'} {told[3]} v {VALUES[rank]}"
        beside = heads[-1][0].right + 20
        chosen = Look(guest)
        coach_verdicts.of_the_odds(chosen, " ".join(guest.voice.said), position, beside)
        insist(chosen.matching("(Hit|Stand) on .*"), [f"{told[0]}."])
        insist(f"{told[1]} on {_example(guest, chosen)} by its cards", f"{told[0]} by its cards")
        for figure in totals:
            right = by_the_five_rules(figure, is_soft, VALUES[rank])
            place = f"for {figure} in the chart, {against(VALUES[rank])}"
            insist(f"{seen} {place}", f"{right} {place}")
            insist(f"{told[1]} {told[4]}", f"{right} {against(VALUES[rank])}")


def _example(guest, look):
    """The position that the cards beside the chart show, each under the nearer of two names."""
    names = {name: look.box_of(name).centre.x for name in ("You", "Dealer")}
    hands = {name: () for name in names}
    for box, card in card_sight.on_page(guest):
        hands[min(names, key=lambda name: abs(names[name] - box.centre.x))] += (card,)
    ups = (against(VALUES[card[:-1]]) for card in hands["Dealer"])
    return " ".join([total_in_words(hands["You"]), *ups])


def square_of(figure, is_soft, up):
    """Its row's label, and the value of the dealer's card."""
    return next((label, up) for label, totals, soft in ROWS if figure in totals and soft == is_soft)


def marked_squares(player):
    """Those of the chart that have a "!", which lies at the top right."""
    look, heads = Look(player), sorted(card_sight.corners_on_page(player))
    return {
        (
            next(label for label, *_ in ROWS if look.box_of(label).centre.y > mark.centre.y),
            next(VALUES[rank] for head, rank in reversed(heads) if head.centre.x < mark.centre.x),
        )
        for mark, text in look.words
        if text == "!"
    }


def take_a_drill(guest, dice, is_careful):
    """Each answer is judged as at the table, whatever the player does in between."""
    guest.choose("Learn", "Start a drill")
    marks, corrections = [], set()
    while "Hit" in guest.enabled():
        _fidget(guest, dice)
        cards = sorted(card_sight.in_this_frame(guest), key=lambda card: card.box.top)
        names = [with_letters(card.name) for card in cards]
        (up,) = set(names[:2]) - {card_sight.FACE_DOWN}
        choice = Choice(tuple(names[2:]), VALUES[up[:-1]], dice.choice(MOVES))
        choice = choice._replace(move=choice.rule) if is_careful else choice
        question = f"You have {total_in_words(choice.yours)} {against(choice.up)}. Hit or stand?"
        insist(Look(guest).matching("You have .*"), [question])
        coach_verdicts.with_no_hint(guest, None, must_correct=False)
        guest.press(choice.move[0].lower())
        _fidget(guest, dice)
        look = Look(guest)
        insist(look.matching(".* was (right|better)."), [choice.verdict])
        marks.append(not choice.is_mistake)
        corrections |= {choice.verdict} if choice.is_mistake else set()
        in_the_tray_and_panel = sorted(look.marks(TICK, CROSS))
        insist(in_the_tray_and_panel, sorted(coach_verdicts.as_marks([*marks, marks[-1]])))
        insist(look.matching(r"\d+")[-1:], [str(sum(marks))])
        guest.press("Return")
    coach_verdicts.of_the_marks_aloud(guest, marks)
    look = Look(guest)
    title = "Not one mistake!" if all(marks) else "End of the drill"
    insist(look.matching("Not one mistake!|End of the drill"), [title])
    if untrue := set(look.matching(".* was (right|better).")) - corrections:
        raise Foul(f"ended with “{min(untrue)}”")
    guest.choose("Learn", "Leave the drill")


def _fidget(guest, dice):
    dice.choice(
        [
            lambda: guest.choose("Learn", dice.choice(("On request", "Always"))),
            lambda: guest.press("c"),
            lambda: fidgets.try_a_language(guest, dice),
            lambda: fidgets.read_a_page(guest, dice),
        ]
    )()
