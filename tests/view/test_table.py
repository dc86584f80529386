import gc
import sys
from itertools import combinations

import pytest

from blackjack_gui.view.drawing.geometry import CARD_HEIGHT, CARD_WIDTH, Box
from blackjack_gui.view.table.layout import Layout

from ..helpers import LOSE, TEN_CARD_DEALER, WIN
from ..process import run

LOW_CARDS = "2S 10H 3D 7C 2H 2D 2C"
DEALER_DRAWS = "10S 2H 9D 3C 4S 5H 6D"


def test_the_game_opens_on_a_dealt_hand(launch):
    player = launch("AS 10H 6D 7C", seed=1234)
    assert player.root.title() == "Blackjack: You 5, Dealer 5 (practice)"
    assert player.enabled() == {"Hit", "Stand", "Hint"}
    assert {"soft 17", "10 + ?", "You have soft 17. Hit or stand?", "1 234"} <= {*player.texts()}
    assert player.says("Dealer stands on 17")


@pytest.mark.parametrize(
    ("deck", "title", "ending"),
    [
        (WIN, "You 10, Dealer 0", "You win the match"),
        (LOSE, "You 0, Dealer 10", "The dealer wins the match"),
    ],
)
def test_a_match_is_played_to_its_end_by_mouse(launch, deck, title, ending):
    player = launch(deck)
    player.click("Stand")
    assert player.enabled() == {"Deal"}
    player.click(*["Deal", "Stand"] * 4)
    assert player.root.title() == f"Blackjack: {title} (practice)"
    assert player.says(ending)
    assert player.enabled() == {"New match", "Review"}
    player.click("New match")
    assert player.root.title() == "Blackjack: You 5, Dealer 5 (practice)"
    assert player.enabled() == {"Hit", "Stand", "Hint"}


def test_a_house_rule_is_explained_on_the_table(launch):
    player = launch("AS AH KD QC")
    assert player.says("Dealer has Blackjack. You lose a point.")
    assert player.says("The dealer’s Blackjack beats even yours.")


def test_the_hole_card_changes_no_pixel_until_the_reveal(launch):
    def pictures(hole):
        player = launch(f"5S 10H 6D {hole} 2S", seed=1)
        player.root.geometry("+0+0")
        for act in (
            lambda: player.press("h"),
            lambda: player.press("c"),
            lambda: player.resize(800, 560),
            lambda: player.press("s"),
        ):
            act()
            player.rest()
            yield player.pixels()

    first, second = list(pictures("7C")), list(pictures("7D"))
    assert [a == b for a, b in zip(first, second, strict=True)] == [True, True, True, False]


def test_a_double_click_on_hit_takes_one_card(launch):
    player = launch(LOW_CARDS)
    player.pause = 0.2
    player.click("Hit", "Hit")
    assert len(player.table.player) == 3


@pytest.mark.parametrize("repeat", [("<KeyRelease>", "<KeyPress>"), ("<KeyPress>",)])
@pytest.mark.parametrize("key", ["h", "space"])
def test_a_key_held_for_two_seconds_takes_one_card(launch, key, repeat):
    player = launch(LOW_CARDS)
    player.buttons()["Hit"].focus_set()
    player.key_event("<KeyPress>", key, 1000)
    for moment in range(1500, 3000, 40):
        for kind in repeat:
            player.key_event(kind, key, moment)
    player.key_event("<KeyRelease>", key, 3000)
    assert len(player.table.player) == 3
    player.press(key)
    assert len(player.table.player) == 4


@pytest.mark.parametrize(
    ("key", "state", "held"),
    [("h", 0, 3), ("H", 0, 3), ("h", 2, 3), ("h", 4, 2)],
    ids=["h", "H", "Caps Lock", "Ctrl+H"],
)
def test_h_hits_in_either_case_but_not_with_control(launch, key, state, held):
    player = launch(LOW_CARDS)
    player.press(key, state=state)
    assert len(player.table.player) == held


def test_a_double_space_on_hint_makes_no_move(launch):
    player = launch(LOW_CARDS)
    player.press("Tab", "Tab", "Tab", "space", "space")
    assert (player.says("Coach: hit"), len(player.table.player)) == (True, 2)


def test_a_double_space_does_not_skip_the_end_of_the_match(launch):
    player = launch(LOSE)
    player.click(*["Stand", "Deal"] * 4)
    player.press("Tab", "Tab", "space")
    player.pause = 0.1
    player.press("space")
    assert player.says("The dealer wins the match")


def test_a_double_click_on_a_dialog_does_not_fall_through_to_the_table(launch):
    player = launch(WIN)
    player.press("s", "F1")
    for name, moment, hand in (("Close", 1000, 1), ("Deal", 1150, 1), ("Deal", 2000, 2)):
        player.click(name, time=moment, rootx=500, rooty=500)
        assert (player.dialog, player.table.hand) == (None, hand)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system runs the menus")
def test_a_hand_can_end_while_a_menu_is_open(launch):
    player = launch(DEALER_DRAWS, speed="normal")
    with player.in_mid_animation():
        player.press("s")
        player.canvas.event_generate("<F10>")
    assert "menu" in str(player.root.tk.call("focus"))
    player.window.table.animator.skip()
    assert player.enabled() == {"Deal"}


def test_twenty_clicks_and_keys_in_the_dealers_turn_change_nothing(launch):
    player = launch(DEALER_DRAWS, speed="normal")
    with player.in_mid_animation():
        player.click("Stand")
        for _ in range(4):
            player.click("Hit", "Stand", "Deal")
            player.press("h", "d")
    player.rest()
    assert (player.table.hand, player.table.points, len(player.table.player)) == (1, 4, 2)
    assert player.says("Dealer’s 20 beats your 19. You lose a point.")


def test_a_click_on_the_felt_skips_to_the_result_which_nothing_spoils_before(launch):
    player = launch(DEALER_DRAWS, speed="normal")
    with player.in_mid_animation():
        player.click("Stand")
        assert "You 5" in player.root.title()
        assert (player.says("lose"), player.enabled()) == (False, set())
        player.click_at(5, 5)
    assert ("You 4" in player.root.title(), player.enabled()) == (True, {"Deal"})


def test_a_new_match_in_the_dealers_turn_is_untouched_by_the_old_hand(launch):
    player = launch(DEALER_DRAWS, speed="fast")
    with player.in_mid_animation():
        player.click("Stand")
        player.choose("Game", "New match")
        player.click("New match")
    player.rest()
    assert (player.table.points, len(player.table.dealer)) == (5, 2)
    assert player.enabled() == {"Hit", "Stand", "Hint"}


@pytest.mark.parametrize("action", ["DEAL_CARD", "TURN_HOLE", "DRAW_CARD"])
def test_closing_in_mid_animation_is_silent(screen, action):
    script = f"""
        def watch():
            step = window.table.animator.step
            if step and step.action.name == "{action}":
                root.tk.call(root.protocol("WM_DELETE_WINDOW"))
            else:
                controller.stand()
                root.after(5, watch)
        watch()
    """
    result = run("--deck", DEALER_DRAWS, "--speed", "fast", when_open=script)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_card_in_flight_lands_in_its_new_place_after_a_resize(launch):
    def picture(speed):
        player = launch(LOW_CARDS, seed=1, speed=speed)
        player.root.geometry("+0+0")
        with player.in_mid_animation():
            player.press("h")
            player.resize(1000, 700)
            player.resize(720, 500)
            assert bool(player.enabled()) == (speed == "off")
        player.rest()
        return player.pixels()

    assert picture("normal") == picture("off")


def test_every_card_still_shows_after_garbage_collection(launch):
    player = launch(TEN_CARD_DEALER)
    player.press("s")
    player.rest()
    before = player.pixels()
    gc.collect()
    player.canvas.configure(cursor="")  # repaints it all
    assert player.pixels() == before
    assert dict(map(reversed, before.getcolors(10**6)))[255, 253, 247] > 50_000  # card paper


@pytest.mark.parametrize("size", [(720, 500), (1100, 750), (720, 1200), (3840, 2160), (5760, 500)])
def test_ten_cards_leave_every_rank_the_score_and_the_total_clear(size):
    layout = Layout(*size)
    seat, places = layout.dealer, layout.dealer.cards(10)
    assert places[1].x - places[0].x >= CARD_WIDTH * 0.22  # the width of the index
    assert places[0].x - CARD_WIDTH / 2 > seat.chip(4).x + 18
    assert places[-1].x + CARD_WIDTH / 2 < seat.total(10).x < layout.deck.x - CARD_WIDTH / 2 - 100
    assert seat.y - CARD_HEIGHT / 2 > 0


def test_no_words_overlap_in_the_smallest_window(launch):
    from .player import items

    player = launch(f"{TEN_CARD_DEALER} / 2S 10H 3D 7C 4S 2H")
    player.resize(720, 500)
    player.choose("Options", "Always show the coach")
    for moves in (["Stand"], ["Deal", "Hit", "Hit"]):
        player.click(*moves)
        player.rest()
        boxes = [Box(*player.canvas.bbox(item)) for item in items(player.canvas, "text")]
        assert all(box.left >= 0 and box.right <= 706 for box in boxes)  # the coach's edge
        for one, other in combinations(boxes, 2):
            middle = (one.top + one.bottom) / 2
            is_beside = one.right - 2 <= other.left or other.right - 2 <= one.left
            assert is_beside or not other.top < middle < other.bottom


def test_the_seed_is_copied_by_a_click(launch):
    player = launch(WIN, seed=123_456_789)
    left, top, *_ = player.canvas.bbox("seed")
    player.click_at(left + 5, top + 5)
    assert (player.root.clipboard_get(), player.says("Seed copied")) == ("123456789", True)


def test_a_hint_shows_both_moves_and_blocks_neither(launch):
    player = launch("10S 10H 6D 7C")
    player.click("Hint")
    assert {"Coach: hit", "win 21% · push 6% · lose 72%", "win 23% · push 0% · lose 77%"} <= {
        *player.texts()
    }
    assert player.enabled() == {"Hit", "Stand"}


def test_tab_and_space_play_a_whole_match(launch):
    player = launch(WIN)
    player.press("Tab", "Tab")
    assert player.root.focus_get()["text"] == "Stand"
    for _ in range(5):
        player.press("space")
        if player.root.focus_get()["text"] == "Deal":
            player.press("space", "Tab")
    assert player.says("You win the match")
    assert player.root.focus_get()["text"] == "New match"


def test_a_button_has_a_look_for_each_state(launch):
    player = launch(WIN)
    button, looks = player.buttons()["Hit"], set()
    button.event_generate("<Enter>")
    for state in ("!hover", "hover", "focus", "pressed", "disabled"):
        button.state(["!hover", "!focus", "!pressed"])
        button.state([state])
        looks.add(player.pixels().tobytes())
    assert len(looks) == 5


def test_each_felt_changes_the_table_and_is_remembered(launch):
    player, colours = launch(seed=7), []
    for felt in ("Green", "Blue", "Wine"):
        player.choose("Options", "Felt", felt)
        red, green, blue = player.pixels().getpixel((300, 10))
        colours.append(max((red, "red"), (green, "green"), (blue, "blue"))[1])
    assert colours == ["green", "blue", "red"]
    assert launch().window.options.felt == "wine"


def test_images_items_and_timers_stay_bounded_over_500_hands_and_200_resizes(launch):
    player = launch(seed=1)

    def counts():
        player.rest()
        return len(player.root.image_names()), len(player.canvas.find_all())

    for hand in range(500):
        if "New match" in player.enabled():
            player.controller.new_match(hand)
        player.controller.deal()
        player.controller.stand()
        if hand % 5 < 2:
            player.resize(720 + hand % 200, 500)
        if hand % 50 == 1:
            images, canvas_items = counts()
            assert (images < 90, canvas_items < 200) == (True, True)


@pytest.mark.parametrize("deck", ["AS 10H KD QC", "5S KH 6D AC"], ids=["won", "lost"])
def test_an_animated_match_ends_on_the_same_pixels_as_a_still_one(launch, deck):
    def ending(speed):
        player = launch(deck, seed=1, speed=speed)
        player.root.geometry("+0+0")
        for _ in range(4):
            player.window.table.animator.skip()
            player.click("Deal")
        player.rest()
        return player.pixels()

    assert ending("fast") == ending("off")
