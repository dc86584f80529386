"""The drills and habits, in the window."""

import re
from datetime import date

import pytest

from blackjack_gui.coach import Cell, Rule, advise, play_by_advice, rule_for, todays_seed
from blackjack_gui.model import Hand
from blackjack_gui.view.drawing import theme
from blackjack_gui.view.drawing.geometry import Box
from blackjack_gui.words import reasons

from ..coach.positions import chart
from ..helpers import LOSE, finished
from ..storage.history import store_matches
from .colours import count


def open_chart(player):
    player.choose("Learn", "Five rules for winning")
    player.click("The chart")


def right_and_wrong(player):
    should_hit = advise(player.table.player, player.table.dealer[0]).should_hit
    return ("Hit", "Stand") if should_hit else ("Stand", "Hit")


@pytest.mark.slow
def test_a_right_answer_moves_on_by_itself_and_a_wrong_one_waits(launch):
    player = launch(seed=7)
    table = player.pixels()
    player.choose("Learn", "Start a drill")
    assert player.sees("against a", "Hit or stand?", "of 20")
    player.is_patient = False
    player.click(right_and_wrong(player)[0])
    assert player.sees("Right: ", player.table.notes[0])
    player.rest()
    player.click(right_and_wrong(player)[1])
    player.wait(60)
    assert (player.table.hand, player.sees("is better.", *player.table.notes)) == (2, True)
    player.is_patient = True
    player.press("Return")
    assert player.table.hand == 3
    player.click("Leave the drill")
    assert player.pixels() == table


@pytest.mark.slow
def test_a_perfect_drill_ends_on_a_star_and_every_rule_learned(launch):
    player = launch(seed=7, speed="off")
    player.choose("Learn", "Start a drill")
    assert player.sees("Practising", "all five rules")
    for _ in range(20):
        player.click(right_and_wrong(player)[0])
    assert player.sees("You got 20 of 20 right", "Not one mistake!", "Hit on 11 or less.")
    assert player.texts().count("Learned") == 5
    assert player.enabled() == {"Another drill", "Leave the drill"}


@pytest.mark.slow
def test_a_drill_with_a_miss_ends_on_that_hand_and_offers_its_rule(launch):
    player = launch(seed=7, speed="off")
    player.choose("Learn", "Start a drill")
    for _ in range(19):
        player.click(right_and_wrong(player)[0])
    cell = Cell.of(Hand(player.table.player), player.table.dealer[0])
    player.click(right_and_wrong(player)[1], "Deal")
    assert player.sees("You got 19 of 20 right", "you missed", reasons.answer(cell))
    open_chart(player)
    assert player.sees("You have gone wrong here lately", reasons.answer(cell))
    player.click("Close", "Practise your weakest rule")
    assert player.sees(f"Rule {rule_for(cell).value}")


@pytest.mark.slow
def test_the_chart_shows_a_move_in_every_cell(launch):
    player = launch(seed=7)
    open_chart(player)
    texts = player.texts()
    assert texts.count("Hit") + texts.count("Stand") == 10 * 10 + 2  # and the names of the odds
    assert player.sees("16 against a 10: hit", "lose 77%", "You have no ace")
    player.press("Down")
    assert player.sees("17 against a 10: stand")
    player.click_at(130, 390)
    assert player.sees("Soft 18 against a 2: stand")
    player.click("Practise this hand")
    assert (player.root.title(), player.sees("Soft 18 against a 2")) == ("Blackjack: Drill", True)


def test_each_row_of_the_chart_is_true_for_every_total_that_it_stands_for():
    strategy = pytest.importorskip("blackjack_gui.view.dialogs.strategy")
    for cell, move in chart().items():
        row = strategy._ROWS[strategy._place_of(cell)[0]]
        assert chart()[row.total, row.is_soft, cell.up] is move


@pytest.mark.slow
def test_the_chart_marks_where_the_player_goes_wrong(launch, folder):
    def red_in_16_against_10():
        player = launch(seed=8)
        open_chart(player)
        scale, canvas = player.dialog.scene.scale, player.dialog.canvas
        cell = Box(660, 239, 730, 272).moved(canvas.winfo_x() / scale, canvas.winfo_y() / scale)
        player.wait_until(player.dialog.winfo_viewable)
        return count(player.pixels().crop([round(edge * scale) for edge in cell]), theme.CORAL)

    assert red_in_16_against_10() == 0
    store_matches(folder, finished(7, hit_below=0))
    assert red_in_16_against_10() > 40  # the whole mark, so it lies inside its cell


def test_a_marked_cell_that_is_close_on_average_says_that_these_cards_were_not(launch):
    player = launch(seed=7)
    player.click("Stand")
    open_chart(player)
    assert player.sees("16 against a 10: hit", "but not with the ones you had")


@pytest.mark.slow
def test_the_five_rules_open_alone_and_say_when_they_count_as_a_hint(launch):
    player = launch(seed=7)
    player.choose("Learn", "Five rules for winning")
    assert player.sees(*map(reasons.rule_summary, Rule), *map(reasons.rule_reason, Rule))
    assert (player.sees("counts as a hint"), "Stand" in player.texts()) == (True, False)
    player.click("Close", "Stand")
    player.choose("Learn", "Five rules for winning")
    assert not player.sees("counts as a hint")
    player.click("Close")
    player.is_patient = False
    player.click("Deal")
    player.choose("Learn", "Five rules for winning")  # while the cards are still in the air
    assert player.sees("counts as a hint")


@pytest.mark.slow
def test_one_click_in_learn_ends_the_corrections_for_good(launch):
    player = launch(seed=7)
    player.click("Stand")
    learn = player.menus()["Learn"]
    assert str(learn.getvar(learn.entrycget("After a mistake", "variable"))) == "1"
    assert player.sees("Hitting on 16 was better.")
    player.choose("Learn", "On request")
    assert not (player.sees("was better") or launch().sees("was better"))


@pytest.mark.slow
def test_a_hint_on_a_close_call_lights_neither_move(launch):
    player = launch(seed=153344991, knows_the_game=True)
    player.press("h", "c")
    assert (player.sees("Either move is right."), player.sees("Coach:")) == (True, False)
    assert count(player.pixels().crop((0, 640, 1100, 750)), theme.GOLD) == 0


@pytest.mark.slow
def test_review_offers_the_matchs_mistakes_as_a_drill(launch):
    player = launch(f"{LOSE} / 2S 10H 3D 7C", speed="off")
    player.play_to_the_end()
    player.click("Review", "Practise these hands")
    assert player.sees("Your 2 mistakes in that match, mixed with similar hands.")
    asked = []
    while "Hit" in player.enabled():
        asked.append(player.table.headline)
        player.click(right_and_wrong(player)[0])
    assert asked.count("You have 5 against a 10. Hit or stand?") == 1  # as it was right


@pytest.mark.slow
def test_statistics_lead_with_mistakes_have_few_numbers_and_offer_to_practise(launch, folder):
    timid = (finished(seed, hit_below=12) for seed in range(10, 20))
    store_matches(folder, play_by_advice(1), *timid)
    player = launch(seed=7)
    player.choose("History", "Statistics")
    assert re.fullmatch(r"Lately you make \d\d mistakes in 100 choices", player.texts()[0])
    assert player.sees("Perfect play wins 37%", "12 to 16 against a 7 or higher", "times lately")
    assert player.sees(
        "1 in all", "0 flawless matches since your last mistake. Your best run is 1."
    )
    assert " ".join(player.texts()).count("%") == 2
    player.click("Practise")
    assert (player.dialog, player.root.title()) == (None, "Blackjack: Drill")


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
        player.click(right_and_wrong(player)[0])
    assert player.sees("You got 8 of 8 right")
    assert (click_gold(), click_gold()) == ("Leave the drill", "Today’s match")
    player.play_to_the_end()
    assert player.sees(str(date.today()), "1 day in a row", "new daily match tomorrow")
    player.is_patient = False
    player.click("Copy result")
    assert (player.sees("Copied."), str(date.today()) in player.root.clipboard_get()) == (
        True,
        True,
    )
    assert (click_gold(), player.table.hand, player.sees("This is a replay")) == (
        "Try again",
        1,
        True,
    )
    player.is_patient = True
    player.choose("History", "Statistics")
    assert player.sees("1 day in a row")


@pytest.mark.slow
def test_no_button_of_an_ending_lies_where_a_move_was_clicked(launch):
    from .sight import box_of, overlap

    player = launch(seed=7, speed="off")
    moves = [box_of(button) for button in player.buttons().values()]
    player.play_to_the_end()
    assert len(offers := [box_of(button) for button in player.buttons().values()]) == 4
    assert not any(overlap(move, offer) for move in moves for offer in offers)


def test_in_practice_too_a_first_match_with_mistakes_leads_to_the_five_rules(launch):
    player = launch("2S 10H 3D 7C", speed="off")
    player.play_to_the_end()
    player.click("Five rules for winning")
    assert player.sees("Hit on 11 or less.")
    player.click("Close", "New match")
    player.play_to_the_end()
    assert player.enabled() == {"Review", "New match"}


def test_the_game_menu_plays_todays_match_and_goes_on_with_it(launch):
    player = launch(seed=7, knows_the_game=True)
    player.choose("Game", "Today’s match")
    assert (player.table.seed, player.sees("Today’s match")) == (todays_seed(date.today()), True)
    player.press("s", "d")
    player.controller.new_match(8)
    player.choose("Game", "Today’s match")
    assert (player.table.seed, player.table.hand) == (todays_seed(date.today()), 2)


def test_a_nearly_level_line_in_a_graph_has_no_steps(launch):
    from blackjack_gui.view.drawing.graph import Graph

    player = launch(LOSE)
    scene, graph = player.window.table.scene, Graph(Box(100, 100, 700, 300), [0.5, 0.51], [1])
    with scene.frame():
        graph.draw(scene)
    row = round(graph.point(0).y * scene.scale) - 2
    edge = player.pixels().crop((round(200 * scene.scale), row, round(640 * scene.scale), row + 1))
    assert len(edge.getcolors()) >= 6  # the line fades in along the row, where a step would jump
