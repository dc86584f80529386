"""Advice or a mistake costs the star, and nothing else in the window takes it or gives it back."""

from itertools import product

import pytest

from blackjack_gui.coach import Cell, rule_move
from blackjack_gui.model import Hand

from ..coach_rulebook import STAR_WARNING
from .guest import PAGES
from .player import CTRL

pytestmark = pytest.mark.slow

SEED = 212  # a short match, which starts with 14 against a 6
# These play, give advice, or reach beyond the window.
_NOT_A_DETOUR = (
    *("Hit", "Stand", "Deal", "Hint", "Always", "Quit", "Copy", "Export"),
    *("Sound", "Speech", "Full screen", "Add icon"),
)
_YESES = "New match", "Play", "Clear history"


def play_a_hand(player):
    player.press("d")
    while "Stand" in player.enabled():
        move = rule_move(Cell.of(Hand(player.table.player), player.table.dealer[0]))
        player.press(move.lower())


def earns_the_star(player):
    while not player.table.ending:
        play_a_hand(player)
    return player.sees("Flawless play")


def detours(player):
    """Every entry of every menu, so that a new one is tried without being listed here."""
    for title, menu in player.menus().items():
        places = [n for n in range(menu.index("end") + 1) if menu.type(n) != "separator"]
        for place in places:
            if not menu.entrycget(place, "label").startswith(_NOT_A_DETOUR):
                yield title, place


@pytest.mark.parametrize(("first_keys", "has_star"), [("s", True), ("cs", False), ("h", False)])
def test_no_entry_of_a_menu_takes_the_star_or_gives_it_back(launch, first_keys, has_star):
    player = launch(seed=SEED, speed="off")
    player.press(*first_keys)
    play_a_hand(player)
    for title, place in list(detours(player)):
        player.choose(title, place)
        if player.dialog:
            yes = player.enabled().intersection(_YESES)
            player.click(*yes) if yes else player.press("Escape")
        player.window.set_options(language="en", speed="off", text_size=100)
        player.window.to_table(lambda: player.controller.new_match(SEED))
        player.rest()
        assert player.sees(STAR_WARNING) == has_star, (title, place)
    assert earns_the_star(player) == has_star


@pytest.mark.parametrize("page", PAGES)
def test_advice_that_was_turned_on_under_a_page_costs_the_star(launch, page):
    player = launch(seed=SEED, speed="off")
    for _ in range(3):  # to a hand that needs one choice, so that no later advice shows
        play_a_hand(player)
    player.press("d")
    player.choose(PAGES[page], page)
    assert player.page
    player.choose("Learn", "Always")
    player.press("Escape")
    assert player.sees("Stand on", "%")
    player.press("s")
    player.choose("Learn", "On request")
    assert not earns_the_star(player)


@pytest.mark.parametrize("clicks", [(), ("The chart",)], ids=["the five rules", "the chart"])
def test_no_key_or_click_makes_a_lesson_point_at_the_hand_on_the_table(launch, clicks):
    """Two players who hold different hands do the same things, and must see and hear the same."""

    def open_the_lesson(player):
        player.choose("Learn", "Five rules for winning")
        player.click(*clicks)

    def seen_with(deck):
        open_the_lesson(player := launch(deck, speed="off"))
        page, seen = player.page, {}
        for name in page.shortcuts._actions:  # so that a new key is tried without being listed
            key = name.rpartition("+")[-1]
            page.focus_set()
            player.press(key.lower() if len(key) == 1 else key, state=CTRL * ("+" in name))
            seen[name] = player.pixels().tobytes(), page.spoken()
        for button, y in product((1, 2, 3), (40, 300)):  # on its note, and on its explanation
            page.event_generate(f"<ButtonPress-{button}>", x=900, y=y)
            seen[button, y] = player.pixels().tobytes(), page.spoken()
        for name in sorted(player.enabled()):
            player.click(name)
            if player.page:  # the others lead to the table or to a drill
                seen[name] = player.pixels().tobytes(), player.page.spoken()
            player.window.to_table(player.controller.end_drill)
            open_the_lesson(player)
        return seen

    one, other = seen_with("10S 6H 4D 9C"), seen_with("AS 10H 7D 9C")
    assert one.keys() == other.keys() and "Left" in one
    assert [name for name in one if one[name] != other[name]] == []
