"""The chart, drills and habits, in the window."""

from blackjack_gui.coach import advise

from ..helpers import LOSE, finished
from ..storage.history import store_matches

CHART = "Learn", "Five rules and the chart"


def right_and_wrong(player):
    should_hit = advise(player.table.player, player.table.dealer[0]).should_hit
    return ("Hit", "Stand") if should_hit else ("Stand", "Hit")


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


def test_a_drill_ends_on_its_score_and_how_firm_each_rule_is(launch):
    player = launch(seed=7, speed="off")
    player.choose("Learn", "Start a drill")
    for _ in range(20):
        player.click(right_and_wrong(player)[0])
    assert player.sees("You got 20 of 20 right", "Soft hands", "Always hit 11 or less.", "Firm")
    assert player.enabled() == {"Start a drill", "Leave the drill"}


def test_the_chart_shows_the_rules_and_a_letter_in_every_cell_and_drills_one(launch, folder):
    store_matches(folder, finished(7, hit_below=0))
    player = launch(seed=7)
    player.choose(*CHART)
    texts = player.texts()
    assert texts.count("H") + texts.count("S") == 260 + 2  # and the legend's two
    assert player.sees(
        "Always hit 11 or less.", "Hard 16 against a 10: hit", "Mistakes: 1.", "lose 77%"
    )
    player.press("Down")
    assert player.sees("Hard 17 against a 10: stand")
    player.click_at(372, 225)
    assert player.sees("Soft 18 against a 2: stand", "not met this")
    player.click("Drill this hand")
    assert (player.dialog, player.root.title()) == (None, "Blackjack: Drill")


def test_the_chart_marks_where_the_player_goes_wrong(launch, folder):
    def corner_of_16_against_10():
        player = launch(seed=8)
        player.choose(*CHART)
        scale, canvas = player.dialog.scene.scale, player.dialog.canvas
        x, y = canvas.winfo_x() + 277 * scale, canvas.winfo_y() + 371 * scale
        return player.pixels().getpixel((round(x), round(y)))

    _red, green, _blue = corner_of_16_against_10()
    store_matches(folder, finished(7, hit_below=0))
    assert corner_of_16_against_10()[1] < green / 2


def test_review_offers_the_matchs_mistakes_as_a_drill(launch):
    player = launch(f"{LOSE} / 2S 10H 3D 7C", speed="off")
    player.play_to_the_end()
    player.click("Review", "Try mistakes again")
    asked = []
    while "Hit" in player.enabled():
        asked.append(player.table.headline)
        player.click(right_and_wrong(player)[0])
    assert asked.count("You have 5 against a 10. Hit or stand?") >= 2


def test_statistics_lead_with_strength_and_a_click_drills_a_habit(launch, folder):
    store_matches(folder, *(finished(seed, hit_below=12) for seed in range(10, 20)))
    player = launch(seed=7)
    player.choose("History", "Statistics")
    assert player.texts()[0].startswith("Play like yours wins about 2")
    assert player.sees("perfect play wins 37%", "Standing on 12 to 16 against a 7 or higher", "→")
    player.click_at(500, 138)
    assert (player.dialog, player.root.title()) == (None, "Blackjack: Drill")
