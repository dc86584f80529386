"""The words and pictures that teach the rules say what the rules say."""

from contextlib import closing
from datetime import timedelta

import pytest

from blackjack_gui.coach import Answer
from blackjack_gui.language import LANGUAGES
from blackjack_gui.model import Card, Move
from blackjack_gui.storage import Store
from blackjack_gui.view.commands import Id
from blackjack_gui.view.drawing import theme

from .. import rulebook
from ..helpers import LOSE, PUSH, USUAL_DAY, WIN, cards, finished
from ..storage.history import store_matches
from . import card_sight, lessons, sight
from .coach_sight import CROSS, TICK, Look
from .colours import count

pytestmark = pytest.mark.slow

# Each topic of How to play: its words, and what must be so of the cards beside them.
TOPICS = {
    "Hit or stand": (
        "Hit to take another card. Stand to keep what you have. On 21, or with five cards, you"
        " stand automatically.",
        rulebook.has_a_choice,
    ),
    "What the cards count": (
        "Jacks, queens and kings count 10. An ace counts 11 (a soft hand), or 1 if 11 would go over"
        " 21. Any hand that is not soft is hard.",
        rulebook.is_soft,
    ),
    "Bust": (
        "Over 21 is a bust, and loses at once. If the dealer busts, you win.",
        lambda hand: rulebook.total(hand) > 21,
    ),
    "The hole card": (
        "The dealer’s face-down card. When you stand, the dealer turns it up, and takes cards until"
        " reaching 17 or more.",
        lambda hand: hand.index(rulebook.FACE_DOWN) == 1,
    ),
    "Push": (
        "Equal totals are a tie, called a push. No point moves.",
        lambda hand: rulebook.total(hand[:1]) == rulebook.total(hand[1:]),
    ),
    "Blackjack": (
        "21 in two cards. The dealer’s wins at once, even against yours. Yours counts as a plain"
        " 21.",
        rulebook.is_blackjack,
    ),
}
# For each part of a rule: a wrong answer, and the strips of `lessons.STRIPS` that put it right.
HABITS = {
    "10 against a 5": ("6S 4D", "5H", Move.STAND, [0]),
    "18 against a 9": ("10S 8D", "9H", Move.HIT, [1]),
    "14 against an ace": ("10S 4D", "AH", Move.STAND, [2]),
    "15 against a 5": ("10S 5D", "5H", Move.HIT, [3, 4]),
    "12 against a 2": ("10S 2D", "2H", Move.STAND, [4]),
    "soft 15 against a 6": ("AS 4D", "6H", Move.STAND, [5]),
    "soft 19 against a 7": ("AS 8D", "7H", Move.HIT, [6, 7]),
    "soft 18 against a 9": ("AS 7D", "9H", Move.STAND, [7]),
}


def test_each_topic_of_how_to_play_states_its_rule_beside_cards_that_show_it(launch):
    player = launch(WIN)
    player.press("F1")
    look, shown = Look(player), card_sight.on_page(player)
    for heading, (rule, is_shown_by) in TOPICS.items():
        head, (words,) = look.box_of(heading), [box for box, text in look.words if text == rule]
        assert (words.left, words.top) == pytest.approx((head.left, head.bottom), abs=16)
        beside = words._replace(left=words.left - 130, right=words.left)
        hand = tuple(card.name for card in shown if sight.overlap(card.box, beside))
        assert is_shown_by(hand), (heading, hand)
        assert rule in player.page.spoken()
    assert player.sees(
        "Get closer to 21 than the dealer, without going over. You each start with five points,"
        " shown as chips, and the winner of a hand takes one from the other. Take all ten to win",
        "you earn it with no mistakes and no hints, even if you lose.",
    )


def test_the_first_hands_state_the_rules_and_define_their_words(launch):
    player = launch(f"{PUSH} / AS 10H KD 9C / 10S 9H 8D 9C KS / AS 10H 5D 9C", speed="off")
    assert player.sees(
        "Get closer to 21 than the dealer, without going over.",
        "An ace counts 11 or 1. Jacks, queens and kings count 10.",
        "Each chip is a point. Take all ten chips to win the match.",
        "The dealer takes cards until reaching 17  ·  Dealer’s Blackjack always wins  ·  "
        "Your limit is five cards",
    )
    for keys, definition in {
        "s": "A push is a tie.",
        "d": "A Blackjack is 21 in two cards.",
        "dh": "To bust is to go over 21, which loses the hand.",
    }.items():
        player.press(*keys)
        assert player.sees(definition)
    player.press("d")
    assert player.sees("Your hand is soft: one ace counts 11, and drops to 1 if you need it to.")


@pytest.mark.parametrize("page", [Id.FIVE_RULES, Id.CHART])
def test_the_pictures_of_the_five_rules_say_which_side_is_whose(launch, page):
    player = launch(WIN)
    player.run(page)
    look, corners = Look(player), sorted(card_sight.corners_on_page(player))
    yours, dealers = (look.box_of(text).centre.x for text in ("Your total", "The dealer shows"))
    assert yours < corners[0][0].left < dealers < corners[-1][0].right
    assert player.sees(
        "To bust is to go over 21. A hand is soft while an ace in it counts 11, and any other hand"
        " is hard."
    )


@pytest.mark.parametrize("size", [(720, 500), (1100, 750)])
@pytest.mark.parametrize("text_size", [100, 125, 150])
def test_the_five_rules_are_whole_in_every_size(launch, size, text_size):
    player = launch(WIN, text_size=text_size)
    player.resize(*size)
    player.run(Id.FIVE_RULES)
    look = Look(player)
    assert look.matching("(Hit|Stand) on .*") == lessons.FIVE_RULES
    assert look.matching("Hit|Stand") == [strip.split()[-1] for strip in lessons.STRIPS]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("deck", "mark"), [("2S 10H 3D 7C", CROSS), ("10S 6H 4D KC 3S", TICK)])
def test_a_move_has_the_same_mark_in_every_language(launch, language, deck, mark):
    player = launch(deck, speed="off", language=language, corrects=True)
    player.press("s")
    assert Look(player).marks(TICK, CROSS) == [mark]
    player.press("r")
    assert player.page and set(Look(player).marks(TICK, CROSS)) == {mark}


def answer_wrongly(folder, *habits):
    with closing(Store(folder)) as store:
        for held, up, move, _strips in map(HABITS.get, habits):
            store.save_answer(Answer(cards(held), Card.parse(up), move, USUAL_DAY))


@pytest.mark.parametrize("habit", HABITS)
def test_statistics_draw_a_habits_rule_with_its_exception_and_offer_that_hand(
    launch, folder, habit
):
    answer_wrongly(folder, habit)
    player = launch(seed=7, speed="off")
    player.run(Id.STATISTICS)
    due = [lessons.STRIPS[place] for place in HABITS[habit][-1]]
    due[0] = due[0].removeprefix("but | ")
    look = Look(player)
    assert lessons.strips(player, look, left=look.box_of("To practise").left - 20) == due
    player.click("Practise")
    assert player.sees(f"You have {habit}.")


def test_each_of_several_habits_has_its_own_reason_and_its_own_drill(launch, folder):
    habits = {
        "10 against a 5": [lessons.FIVE_RULES[0], lessons.THEIR_REASONS[0]],
        "15 against a 5": [lessons.FIVE_RULES[3], lessons.THEIR_REASONS[3]],
    }
    answer_wrongly(folder, *habits)
    player = launch(seed=7, speed="off")
    for place, (habit, words) in enumerate(habits.items()):
        player.run(Id.STATISTICS)
        assert Look(player).matching("(Stand on|Hit on|That|No card) .*")[2 * place :][:2] == words
        buttons = (each for each in player.page.winfo_children() if each["text"] == "Practise")
        player.click_button(sorted(buttons, key=lambda button: button.winfo_y())[place])
        assert player.sees(f"You have {habit}.")


def test_the_chart_opens_on_the_same_weak_spot_whichever_is_on_the_table(launch, folder):
    answer_wrongly(folder, "10 against a 5", "15 against a 5")
    player, opened_on = launch(speed="off"), set()
    for seed in (344, 198):  # which deal those two hands
        player.controller.new_match(seed)
        player.rest()
        player.run(Id.CHART)
        opened_on.update(Look(player).matching("(Hit|Stand) on .*"))
        player.press("Escape")
    assert opened_on == {"Hit on 10 against a 5."}


@pytest.mark.parametrize("page", [Id.FIVE_RULES, Id.CHART])
def test_no_lesson_changes_with_the_hand_or_with_what_the_coach_has_said(launch, page):
    player, seen = launch(seed=956, speed="off"), set()
    for key in "hchd":  # a hit that is praised, a hint, and so on to the next hand
        player.press(key)
        player.run(page)
        seen.add((player.pixels().tobytes(), *player.page.spoken()))
        player.press("Escape")
    assert len(seen) == 1


@pytest.mark.parametrize("where", ["Statistics", "an ending"])
def test_a_button_left_overnight_opens_the_new_days_match(launch, calendar, where):
    player = launch(seed=7, speed="off")
    player.run(Id.STATISTICS) if where == "Statistics" else player.play_to_the_end()
    calendar(tomorrow := USUAL_DAY + timedelta(1))
    player.click("Today’s match")
    assert str(player.table.seed).startswith(f"{tomorrow:%y%m%d}")


@pytest.mark.parametrize("days_on", [0, 3])
def test_the_calendar_has_each_day_under_its_weekday_and_rings_today(launch, calendar, days_on):
    calendar(today := USUAL_DAY + timedelta(days_on))
    player = launch(seed=7)
    player.run(Id.STATISTICS)
    look, screen = Look(player), player.pixels()
    letters = [(box, text) for box, text in look.words if text in "MTWFS"]
    for day in (today - timedelta(back) for back in range(14)):
        tile = look.box_of(str(day.day))
        _box, letter = min(letters, key=lambda each: abs(each[0].centre.x - tile.centre.x))
        ring = count(screen.crop([round(edge) for edge in tile.inset(-18)]), theme.PAPER)
        assert (letter, ring > 40) == (f"{day:%a}"[0], day == today)


def test_a_drill_counts_its_questions(launch):
    player = launch(seed=7, speed="off")
    player.run(Id.DRILL)
    for number in (1, 2, 3):
        assert Look(player).matching(r"\d+ of \d+") == [f"{number} of 20"]
        player.press("s")
        assert Look(player).matching(r"\d+ of \d+") == [f"{number} of 20"]
        player.press("Return")


@pytest.mark.parametrize("hand", [1, 3, 5])
def test_review_rings_the_hand_that_it_shows_above_its_number(launch, hand):
    player = launch(LOSE, speed="off")
    player.play_to_the_end()
    player.click("Review")
    labels = (box for box, text in Look(player).words if text == str(hand))
    number = max(labels, key=lambda box: box.left)
    above = number.moved(0, -40).inset(-10)
    player.click_at(*(edge / player.page.scene.scale for edge in above.centre))
    assert Look(player).matching(r"Hand \d+") == [f"Hand {hand}"]
    assert count(player.pixels().crop([round(edge) for edge in above]), theme.GOLD) > 10


def test_the_buttons_of_past_matches_act_on_the_chosen_row_however_far_down(launch, folder):
    store_matches(folder, *map(finished, range(901, 926)))
    player = launch(speed="off")
    player.run(Id.PAST_MATCHES)
    player.press("End")
    player.click_on("904")
    player.click("Review")
    player.press(*["Right"] * 99)
    assert Look(player).matching(r"Hand \d+") == [f"Hand {len(finished(904).rounds)}"]
    player.click("Back", "Play again")
    assert player.sees("Match no. 904", "This is a replay")
