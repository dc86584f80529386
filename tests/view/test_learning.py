"""The drills and habits, in the window."""

from datetime import timedelta

import pytest

from blackjack_gui.coach import Cell, Rule, advise, play_by_advice, todays_seed
from blackjack_gui.coach.strategy import part_of
from blackjack_gui.language import long_date
from blackjack_gui.model import Hand
from blackjack_gui.view.drawing import theme
from blackjack_gui.view.drawing.geometry import Box
from blackjack_gui.words import reasons
from blackjack_gui.words.chart import cell_at, place_of

from ..coach.positions import chart
from ..helpers import LOSE, USUAL_DAY, WIN, finished
from ..storage.faults import edit
from ..storage.history import seeds, store_daily_matches, store_matches
from .colours import count


def open_chart(player):
    player.choose("Learn", "Five rules for winning")
    player.click("The chart")


def right_and_wrong(player):
    should_hit = advise(player.table.player, player.table.dealer[0]).should_hit
    return ("Hit", "Stand") if should_hit else ("Stand", "Hit")


def answer(player, is_right=True):
    player.click(right_and_wrong(player)[not is_right], "Next")


@pytest.mark.parametrize(("is_right", "verdict"), [(True, "was right."), (False, "was better.")])
@pytest.mark.slow
def test_a_drill_gives_its_verdict_once_and_waits_until_it_has_been_read(launch, is_right, verdict):
    player = launch(seed=7)
    table = player.pixels()
    player.choose("Learn", "Start a drill")
    assert player.sees("against a", "Hit or stand?", "1 of 20")
    player.click(right_and_wrong(player)[not is_right])
    player.wait(60)
    assert (player.table.hand, sum(verdict in text for text in player.texts())) == (1, 1)
    assert player.enabled() == {"Next", "Leave the drill"}
    player.press("Return")
    assert player.table.hand == 2
    player.click("Leave the drill")
    assert player.pixels() == table


@pytest.mark.slow
def test_a_perfect_drill_says_so_and_offers_todays_match(launch):
    player = launch(seed=7, speed="off")
    player.choose("Learn", "Start a drill")
    for _ in range(20):
        answer(player)
    assert player.sees("Not one mistake!")
    assert player.enabled() == {"Today’s match", "Another drill", "Leave the drill"}


@pytest.mark.slow
def test_a_drill_with_a_miss_ends_on_that_habit_and_offers_to_practise_it(launch):
    player = launch(seed=7, speed="off")
    player.choose("Learn", "Start a drill")
    for _ in range(19):
        answer(player)
    cell = Cell.of(Hand(player.table.player), player.table.dealer[0])
    answer(player, is_right=False)
    assert player.sees("To practise", reasons.advice(part_of(cell)))
    open_chart(player)
    assert player.sees("you have gone wrong here lately", reasons.answer(cell))
    player.click("Back", "Back", "Practise that")
    assert player.sees(reasons.question(cell))


@pytest.mark.slow
def test_the_chart_shows_a_move_in_every_cell(launch):
    player = launch(seed=7)
    open_chart(player)
    texts = player.texts()
    assert texts.count("Hit") + texts.count("Stand") == 10 * 10 + 2  # and the names of the odds
    assert player.sees("Hit on 15 against a 9.", "77%", "any other hand is hard")
    player.press("Down", "Down")
    assert player.sees("Stand on 17 against a 9.")
    player.click_at(200, 580)
    assert player.sees("Stand on soft 18 against a 2.")
    player.click("Practise this hand")
    assert (player.root.title(), player.sees("soft 18 against a 2")) == ("Blackjack: Drill", True)


def test_each_row_of_the_chart_is_true_for_every_total_that_it_stands_for():
    for cell, move in chart().items():
        assert chart()[cell_at(*place_of(cell))] is move


@pytest.mark.slow
def test_the_chart_marks_where_the_player_goes_wrong(launch, folder):
    def red_in_16_against_10():
        player = launch(seed=8)
        open_chart(player)
        cell = Box(642, 386, 696, 430)
        edges = [round(edge * player.page.scene.scale) for edge in cell]
        return count(player.pixels().crop(edges), theme.CORAL)

    assert red_in_16_against_10() == 0
    store_matches(folder, finished(7, hit_below=0))
    assert red_in_16_against_10() > 40  # the whole mark, so it lies inside its cell


@pytest.mark.slow
def test_a_marked_cell_that_is_close_on_average_says_that_only_some_cards_are(launch):
    player = launch(seed=7)
    player.click("Stand")
    open_chart(player)
    assert player.sees("Hit on 16 against a 10.", "With some cards this", "you have gone wrong")


@pytest.mark.slow
def test_reading_the_five_rules_and_the_chart_does_not_cost_the_star(launch):
    player = launch(WIN, speed="off")
    player.choose("Learn", "Five rules for winning")
    sentences = (each for rule in Rule for each in reasons.rule_summary(rule).splitlines())
    assert player.sees(*sentences, *map(reasons.rule_reason, Rule))
    player.click("The chart")
    assert not player.sees("20 against a 9")  # which is the hand on the table
    player.press("Escape", "Escape")
    player.play_to_the_end()
    assert player.sees("Flawless play")


@pytest.mark.slow
def test_one_click_in_learn_ends_the_corrections_for_good(launch):
    player = launch(seed=7)
    player.click("Stand")
    learn = player.menus()["Learn"]
    assert str(learn.getvar(learn.entrycget("After a mistake", "variable"))) == "1"
    assert player.sees("Hitting on 16 against a 10 was better.")
    player.choose("Learn", "On request")
    assert not (player.sees("was better") or launch().sees("was better"))


@pytest.mark.slow
def test_a_hint_on_a_close_call_lights_neither_move(launch):
    player = launch(seed=153344991, knows_the_game=True)
    player.press("h", "c")
    assert player.sees("Either move is right.")
    assert count(player.pixels().crop((0, 640, 1100, 750)), theme.GOLD) == 0


@pytest.mark.slow
def test_review_offers_the_matchs_mistakes_as_a_drill(launch):
    player = launch(f"{LOSE} / 2S 10H 3D 7C", speed="off")
    player.play_to_the_end()
    player.click("Review", "Practise these hands")
    assert player.sees("You have 5 against a 10. Hit or stand?")


@pytest.mark.slow
def test_statistics_lead_with_mistakes_have_few_numbers_and_offer_to_practise(launch, folder):
    timid = (finished(seed, hit_below=12) for seed in range(10, 20))
    store_matches(folder, play_by_advice(1), *timid)
    player = launch(seed=7)
    player.choose("History", "Statistics")
    assert player.texts()[1].startswith("In your latest matches you made ")
    assert player.sees("12 to 16 against 7 to ace", "1 flawless match")
    player.click("Practise")
    assert (player.page, player.root.title()) == (None, "Blackjack: Drill")


@pytest.mark.slow
def test_a_first_match_leads_by_its_gold_buttons_to_the_rules_a_drill_and_todays_match(launch):
    from .sight import pixels

    def click_gold():
        buttons = player.buttons()
        (lit,) = (name for name in buttons if count(pixels(buttons[name]), theme.GOLD) > 999)
        player.click(lit)
        return lit

    player = launch(seed=7, speed="off")
    player.play_to_the_end()
    assert (click_gold(), click_gold()) == ("Five rules for winning", "Practise in a short drill")
    for _ in range(8):
        answer(player)
    assert (player.sees("Not one mistake!"), click_gold()) == (True, "Today’s match")
    player.play_to_the_end()
    assert player.sees(long_date(USUAL_DAY), "Streak: 1")
    player.is_patient = False
    assert (click_gold(), player.sees("Copied.")) == ("Copy result", True)
    assert long_date(USUAL_DAY) in player.root.clipboard_get()
    player.is_patient = True
    player.click("Try again")
    assert (player.table.hand, player.sees("This is a replay")) == (1, True)
    player.choose("History", "Statistics")
    assert player.sees("Streak: 1")


@pytest.mark.slow
@pytest.mark.parametrize("event", ["<FocusIn>", "<Motion>"])
def test_a_window_that_was_left_open_for_days_notices_when_the_player_is_back(
    launch, calendar, event
):
    player = launch(seed=todays_seed(USUAL_DAY), speed="off")
    player.play_to_the_end()
    assert player.sees("Streak: 1")
    calendar(USUAL_DAY + timedelta(2))
    player.canvas.event_generate(event)
    player.rest()
    assert (player.sees("Streak: 0"), "Today’s match" in player.enabled()) == (True, True)


@pytest.mark.slow
def test_a_long_streak_shows_whole_even_before_the_history_has_been_counted(
    launch, folder, calendar
):
    """An older release, or a recovery, can leave a save whose matches have no tallies."""
    store_daily_matches(folder, calendar, (USUAL_DAY + timedelta(days) for days in range(105)))
    edit(folder / "games.sqlite3", "UPDATE matches SET tally = NULL")
    player = launch(speed="off")
    assert {"Streak: 105", "Best: 105"} <= set(player.texts())
    player.choose("History", "Statistics")
    assert {"Streak: 105", "Best: 105"} <= set(player.texts())


@pytest.mark.slow
def test_a_click_on_the_mark_plays_todays_match_and_its_ending_leads_back(launch):
    player = launch(seed=7, speed="off", knows_the_game=True)
    player.click("Stand")
    assert player.sees("Play today’s match")
    player.click_at(*player.layout.today.centre)
    player.play_to_the_end()
    player.click("Back to your match")
    assert (player.table.seed, player.table.points, player.sees("today’s")) == (7, 4, False)


@pytest.mark.slow
def test_clearing_the_history_keeps_the_match_that_was_left_for_todays(launch):
    player = launch(seed=212, speed="off")
    player.play_to_the_end()
    player.window.to_table(lambda: player.controller.new_match(7))
    player.rest()
    player.click("Stand")
    player.choose("Game", "Today’s match")
    player.choose("History", "Clear history…")
    player.click("Clear history")
    player.play_to_the_end()
    player.click("Back to your match")
    assert (player.table.seed, player.table.points) == (7, 4)
    assert seeds(player.controller.history) == [7, todays_seed(USUAL_DAY)]


@pytest.mark.slow
def test_no_button_of_an_ending_lies_where_a_move_was_clicked(launch):
    from .sight import box_of, overlap

    player = launch(seed=7, speed="off")
    moves = [box_of(button) for button in player.buttons().values()]
    player.play_to_the_end()
    assert len(offers := [box_of(player.buttons()[name]) for name in player.enabled()]) == 4
    assert not any(overlap(move, offer) for move in moves for offer in offers)


def test_in_practice_too_a_first_match_with_mistakes_leads_to_the_five_rules(launch):
    player = launch("2S 10H 3D 7C", speed="off")
    player.play_to_the_end()
    player.click("Five rules for winning")
    assert player.sees("Hit on 11 or less.")


def test_the_game_menu_plays_todays_match_and_goes_on_with_it(launch):
    player = launch(seed=7, knows_the_game=True)
    player.choose("Game", "Today’s match")
    assert (player.table.seed, player.sees("were chosen")) == (todays_seed(USUAL_DAY), True)
    player.press("s", "d")
    player.controller.new_match(8)
    player.choose("Game", "Today’s match")
    assert (player.table.seed, player.table.hand) == (todays_seed(USUAL_DAY), 2)


def test_a_nearly_level_line_in_a_graph_has_no_steps(launch):
    from blackjack_gui.view.drawing.graph import Graph

    player = launch(LOSE)
    scene, graph = player.window.table.scene, Graph(Box(100, 100, 700, 300), [0.5, 0.51], [1])
    with scene.frame():
        graph.draw(scene, {})
    row = round(graph.point(0).y * scene.scale) - 2
    edge = player.pixels().crop((round(200 * scene.scale), row, round(640 * scene.scale), row + 1))
    assert len(edge.getcolors()) >= 6  # the line fades in along the row, where a step would jump
