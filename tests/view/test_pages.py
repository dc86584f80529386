"""The pages: how they lie in the window, and what each one shows."""

from datetime import date

import pytest

from blackjack_gui.coach import play_by_advice
from blackjack_gui.language import day_and_month
from blackjack_gui.model import Match
from blackjack_gui.view.commands import Id
from blackjack_gui.view.desktop.keys import label
from blackjack_gui.view.drawing import theme
from blackjack_gui.words import reasons

from ..coach_rulebook import Choice
from ..helpers import LOSE, PUSH, WIN, finished
from ..rulebook import is_soft, total
from ..storage.history import store_matches
from . import lessons
from .coach_sight import CROSS, TICK, Look
from .colours import count
from .player import CTRL
from .sight import box_of, is_level, words_in

pytestmark = pytest.mark.slow

PAGES = Id.FIVE_RULES, Id.CHART, Id.REVIEW, Id.STATISTICS, Id.PAST_MATCHES, Id.RULES


def title(player):
    return player.texts()[0]


def test_each_page_fills_the_window_and_leaves_the_table_as_it_was(launch, folder):
    store_matches(folder, finished(1))
    player = launch(seed=7)
    player.click("Stand")
    table = player.pixels()
    for name in PAGES:
        player.run(name)
        player.press("d", "Return" if name is not Id.PAST_MATCHES else "h")
        assert title(player) == player.window.commands[name].text
        assert (player.dialog, box_of(player.page)) == (None, box_of(player.root))
        player.press("Escape")
        assert (player.page, player.pixels()) == (None, table), name


def test_no_key_or_menu_item_plays_under_a_page(launch):
    player = launch(WIN)
    player.press("F1", "h", "s", "c", "Return")
    for move in ("Hit", "Stand", "Hint"):
        player.choose("Game", move)
    player.click("Back")
    assert (player.sees("You have 20"), player.enabled()) == (True, {"Hit", "Stand", "Hint"})


def test_no_hand_is_dealt_automatically_and_no_timer_waits_under_a_page(launch):
    player = launch(WIN, auto_deal=True, speed="off")
    player.is_patient = False
    player.press("s", "F1", "Tab")
    player.wait(0.5)
    assert player.clock.timers == {}
    player.press("Escape")
    assert player.table.hand == 1
    player.wait(10)
    assert player.table.hand == 2


def test_a_page_that_opens_during_the_dealers_turn_comes_back_to_its_result(launch):
    player = launch(WIN)
    player.is_patient = False
    player.press("s", "F1", "Escape")
    assert (player.sees("You win a point."), player.enabled()) == (True, {"Deal"})


def test_a_page_goes_back_to_the_page_that_opened_it_and_none_is_open_twice(launch):
    player = launch(WIN)
    player.choose("Learn", "Five rules for winning")
    player.click("The chart")
    player.press("F1", "F1", "Escape")
    assert title(player) == "The chart"
    player.click("Back")
    assert title(player) == "Five rules for winning"


@pytest.mark.parametrize("item", [("Game", "Today’s match"), ("Learn", "Start a drill")])
def test_a_command_that_leads_to_the_table_leaves_every_page(launch, item):
    player = launch(seed=7, speed="off")
    player.run(Id.FIVE_RULES)
    player.press("F1")
    player.choose(*item)
    assert (player.page, player.sees("Hit or stand?")) == (None, True)


def test_new_match_leaves_a_page_only_if_it_is_confirmed(launch):
    player = launch(seed=7, speed="off")
    player.press("F1")
    player.press("n", state=CTRL)
    player.click("Keep playing")
    assert title(player) == "How to play"
    player.press("n", state=CTRL)
    player.click("New match")
    assert (player.page, player.table.seed != 7) == (None, True)


def test_the_keyboard_reaches_a_pages_buttons_and_returns_to_the_tables(launch):
    player = launch(WIN)
    player.press("Tab", "Tab")
    player.run(Id.FIVE_RULES)
    player.press("Tab")
    assert player.focused() == "Back"
    player.press("Right")
    assert player.focused() == "The chart"
    player.press("Tab", "Tab", "space")
    assert (player.page, player.focused()) == (None, "Stand")


def test_a_double_click_that_opens_or_leaves_a_page_presses_nothing_else(launch):
    player, place = launch(LOSE, speed="off"), {"rootx": 500, "rooty": 500}
    player.play_to_the_end()
    player.click("Review", time=1000, **place)
    player.click("Back", time=1150, **place)
    assert title(player) == "Review"
    player.click("Back", time=3000, **place)
    x, y = (round(each * player.layout.scale) for each in player.layout.sound.centre)
    player.canvas.event_generate("<ButtonPress-1>", x=x, y=y, time=3150, **place)
    assert (player.page, player.controller.options.sound) == (None, False)


def test_a_notice_shows_above_a_page(launch):
    player = launch(WIN)
    player.window.notify("The disk is full.")
    player.press("F1")
    player.window.notify("The file is busy.")
    player.rest()
    assert player.sees("The disk is full.", "The file is busy.", "How to play")
    player.click("OK", "OK")
    assert box_of(player.page) == box_of(player.root)


def test_a_page_follows_the_windows_size_the_felt_and_the_language_at_once(launch):
    def title_size():
        return next(words_in(player.root))[0].size

    player = launch(WIN, geometry="1100x750")
    player.press("F1")
    usual = title_size()
    player.resize(770, 525)
    assert title_size() == pytest.approx(0.7 * usual, abs=1)
    player.choose("Options", "Wine")
    assert count(player.pixels(), theme.FELTS["wine"].edge) > 100
    player.choose("Options", "Deutsch")
    assert title(player) == player.window.commands[Id.RULES].text != "How to play"


def test_how_to_play_defines_the_games_words_and_lists_every_key(launch):
    player = launch(WIN, geometry="720x500")
    player.press("F1")
    assert player.sees("Hit to take", "is a bust", "called a push", "a soft hand", "only 37%")
    texts = player.texts()
    for command in player.window.commands.with_keys():
        assert texts[texts.index(label(command.key)) + 1] == command.text


def test_the_five_rules_show_the_dealers_cards_that_each_is_about(launch):
    def lit_cards(y):
        middles = (round((676 + 26.6 * (place + 0.5)) * scale) for place in range(10))
        strips = (screen.crop((x - 9, y * scale - 9, x + 9, y * scale + 9)) for x in middles)
        lit = (count(strip, theme.PANEL) < 100 for strip in strips)
        return "".join(name for name, is_lit in zip("23456789TA", lit, strict=True) if is_lit)

    player = launch(WIN, geometry="1100x750")
    player.run(Id.FIVE_RULES)
    screen, scale = player.pixels(), player.page.scene.scale
    assert [lit_cards(y) for y in (304, 397, 449, 625)] == ["789TA", "23456", "23", "9T"]


def test_review_shows_each_mistake_and_the_arrows_go_from_hand_to_hand(launch):
    player = launch(f"{LOSE} / 2S 10H 3D 7C 10D 4S", speed="off")
    player.play_to_the_end()
    player.click("Review")
    assert player.sees("2 mistakes", "Hand 2")
    assert player.sees("Hitting on 5 against a 10 was better.", "No card can bust you")
    assert player.enabled() == {"Next mistake", "Practise these hands", "Back"}
    player.click("Next mistake")
    assert player.sees("Hand 4")
    player.press("Right")
    assert player.sees("Hand 5", "Standing on 17 against a 9 was right.")


def test_review_gives_a_reason_once_however_many_choices_it_explains(launch):
    player = launch("2S 10H 3D 7C 2H 2D 9S", speed="off")
    player.press("h", "h", "h", "r")
    texts = player.texts()
    assert sum(text.startswith("Hitting on") for text in texts) == 3
    assert sum("No card can bust you" in text for text in texts) == 1


def test_review_says_that_the_dealer_did_not_play_only_after_a_bust(launch):
    player = launch("10S 6H 6D 4C KS / 10S 9H 8D 9C", speed="off")
    player.press("h", "d", "s", "r")
    assert player.sees("Hand 1", "The dealer did not play after your bust.")
    player.press("Right")
    assert player.sees("Hand 2", "The second card was face down.")
    assert not player.sees("did not play")


def test_review_does_not_call_a_near_tie_a_mistake(launch):
    player = launch("9S 10H 7D 9C")
    player.press("s", "r")
    assert (player.sees("a close call.", "No mistakes"), player.enabled()) == (True, {"Back"})


def test_review_of_150_hands_follows_a_click_on_the_graph(launch):
    player = launch(" / ".join([PUSH] * 29 + [WIN]), speed="off")
    while player.table.points != 10:
        player.controller.deal()
        player.controller.stand()
    player.rest()
    player.click("Review")
    assert player.sees("Flawless play")
    player.click_at(1060, 200)
    assert player.sees("Hand 150")


def test_a_replay_earns_no_star_in_past_matches_or_in_review(launch, folder):
    store_matches(folder, play_by_advice(7), play_by_advice(7))
    player = launch()
    player.press("r")
    assert player.sees("a replay earns no star")
    player.run(Id.PAST_MATCHES)
    assert player.texts().count("Flawless play") == 1
    player.press("Return")
    assert player.sees("a replay earns no star")
    player.press("Escape", "Down", "Return")
    assert player.sees("Flawless play")


def test_statistics_lead_to_past_matches_and_those_to_review_or_to_the_table(launch, folder):
    store_matches(folder, finished(7, hit_below=0), finished(8), Match(9))
    player = launch()
    player.choose("History", "Statistics")
    assert player.sees("Mistakes per 100 recent choices", day_and_month(date.today()), "Streak: 0")
    player.click("Past matches")
    player.click_on("5 mistakes")
    player.click("Review")
    assert (title(player), player.sees("5 mistakes")) == ("Review", True)
    player.click("Back", "Play again")
    assert (player.page, player.table.seed, player.table.hand) == (None, 7, 1)


def test_past_matches_scroll_by_the_keys_and_the_wheel(launch, folder):
    store_matches(folder, *map(finished, range(901, 926)))
    player = launch()
    player.run(Id.PAST_MATCHES)
    assert (player.sees("925"), player.sees("901")) == (True, False)
    player.press("End")
    assert (player.sees("925"), player.sees("901")) == (False, True)
    player.page.event_generate("<MouseWheel>", delta=120)
    assert (player.sees("911"), player.sees("901")) == (True, False)


@pytest.mark.parametrize(("keys", "latest"), [((), 925), (("Next",), 924), (("End",), 910)])
def test_each_row_of_past_matches_keeps_its_own_words_and_star_as_it_scrolls(
    launch, folder, keys, latest
):
    starred, seeds = {903, 908, 916, 917, 924}, range(901, 926)
    matches = {n: play_by_advice(n) if n in starred else finished(n, hit_below=0) for n in seeds}
    store_matches(folder, *matches.values())
    player = launch()
    player.run(Id.PAST_MATCHES)
    player.press(*keys)
    look = Look(player)
    for seed in range(latest - 9, latest + 1):
        row, match = look.box_of(str(seed)), matches[seed]
        _date, result, hands, your_play, _seed = (
            text for box, text in look.words if is_level(box, row)
        )
        assert (result, hands) == ("Won" if match.player_points else "Lost", str(len(match.rounds)))
        assert (your_play == "Flawless play") == (seed in starred) == look.has_a_star_beside(row)


def test_statistics_show_something_in_each_panel_from_the_first_hand(launch):
    player = launch(seed=7, speed="off")
    player.run(Id.STATISTICS)
    assert player.sees("gets a tick or a cross", "Nothing so far", "Streak: 0", "No flawless")
    player.press("Escape", "s")
    player.run(Id.STATISTICS)
    assert player.sees("you have made 1 mistake", "Your latest choices")


def test_statistics_and_the_chart_mark_each_choice_as_the_rules_judge_it(launch):
    player, made = launch(seed=182, speed="off"), []
    while not player.table.ending:
        if "Stand" in player.enabled():
            made.append(Choice.on(player.table, "Stand"))
        player.press("s" if "Stand" in player.enabled() else "d")
    player.run(Id.STATISTICS)
    marks = [CROSS if each.is_mistake else TICK for each in made]
    assert (Look(player).marks(TICK, CROSS), set(marks)) == (marks, {TICK, CROSS})
    player.run(Id.CHART)
    wrong = {(total(each.yours), is_soft(each.yours), each.up) for each in made if each.is_mistake}
    assert lessons.marked_squares(player) == {lessons.square_of(*each) for each in wrong}


def test_statistics_name_the_habits_in_the_order_that_the_ending_does(launch, folder):
    store_matches(folder, finished(20, hit_below=12), finished(14, hit_below=15))
    player = launch()
    advice = [reasons.advice(h.part) for h in player.controller.history.progress().memory.habits()]
    assert player.sees("To practise", advice[0])
    player.run(Id.STATISTICS)
    assert [text for text in player.texts() if text in advice] == advice[:3]


def test_clearing_the_history_leaves_the_page_that_showed_it(launch, folder):
    store_matches(folder, finished(1))
    player = launch(seed=7)
    player.run(Id.PAST_MATCHES)
    player.run(Id.CLEAR_HISTORY)
    player.click("Clear history")
    assert (player.page, player.sees("You have 16")) == (None, True)


def test_a_click_that_waited_while_a_page_was_drawn_presses_nothing(launch):
    player = launch(WIN)
    player.run(Id.FIVE_RULES)
    covered = player.buttons()["Practise in a short drill"]
    for name in (Id.CHART, Id.RULES):  # with no pause between them
        player.window.commands.run(player.window.commands[name])
    for event in ("<Enter>", "<ButtonPress-1>", "<ButtonRelease-1>"):
        covered.event_generate(event, x=20, y=20)
    assert title(player) == "How to play"
