"""What the table shows."""

import gc
from itertools import combinations
from random import Random

import pytest

from blackjack_gui.controller.steps import Action, Step
from blackjack_gui.view.drawing import theme
from blackjack_gui.view.drawing.geometry import CARD_WIDTH, Box

from ..helpers import LOSE, LOW_CARDS, TEN_CARD_DEALER, WIN, cards
from .colours import count

pytestmark = pytest.mark.slow

BLACKJACK, DEALERS_BLACKJACK = "AS 10H KD QC", "5S KH 6D AC"


def test_the_game_opens_on_a_dealt_hand(launch):
    player = launch("AS 10H 6D 7C", seed=1234, knows_the_game=True)
    assert player.root.title() == "Blackjack: You 5, Dealer 5 (practice)"
    assert player.enabled() == {"Hit", "Stand", "Hint"}
    assert player.sees("7 or 17", "10 + ?", "You have soft 17. Hit or stand?", "Match no. 1 234")
    assert player.sees("until reaching 17")


@pytest.mark.parametrize("deck", [WIN, DEALERS_BLACKJACK])
def test_the_felt_explains_the_game_to_a_newcomer_and_then_stops(launch, deck):
    from .sight import box_of, words_in

    player = launch(deck)
    assert player.sees("closer to 21", "all ten chips", "kings count 10")
    captions = {each.text: each.box for each, _colour in words_in(player.root)}
    for name, caption in (("Hit", "Take another card"), ("Stand", "Keep what you have")):
        button = box_of(player.buttons()[name])
        assert button.inset(-20).holds(captions[caption].centre) and player.sees(caption)
    player.press(*"sd" * 3)
    assert (player.table.hand, player.sees("closer to 21")) == (4, False)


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
    player.click(*["Deal", "Stand"] * 3)
    assert player.sees("Match point")
    player.click("Deal", "Stand")
    assert player.root.title() == f"Blackjack: {title} (practice)"
    assert player.sees(ending, "Flawless play")
    assert player.enabled() == {"New match", "Review"}
    player.click("New match")
    assert player.root.title() == "Blackjack: You 5, Dealer 5 (practice)"
    assert player.enabled() == {"Hit", "Stand", "Hint"}


@pytest.mark.parametrize("place", ["felt", "bar"])
def test_a_win_is_celebrated_in_motion_until_any_click(launch, place):
    player = launch(BLACKJACK, speed="off")
    player.click("Deal", "Deal", "Deal")
    player.choose("Options", "Normal")
    player.is_patient = False
    player.click("Deal")
    while Action.END_MATCH not in [step.action for step, _ in player.window.table.animator.moving]:
        player.wait(0.1)
    player.wait(0.6)
    before = player.pixels()
    player.wait(0.8)
    assert (player.sees("You win the match"), player.pixels() != before) == (True, True)
    assert player.enabled() == {"New match"}
    player.click_at(5, 5 if place == "felt" else 740)
    assert player.enabled() == {"New match", "Review"}


@pytest.mark.parametrize(
    ("seed", "deck", "zoom"),
    [(1, f"{BLACKJACK} / {WIN} AH", 2), (2, f"{DEALERS_BLACKJACK} / {LOW_CARDS}", 1)],
    ids=["won in a large window", "lost in a small one"],
)
def test_the_table_at_rest_equals_a_fresh_drawing_whatever_came_before(launch, seed, deck, zoom):
    player, random, rests = launch(deck, seed=1), Random(seed), []
    zoom = min(zoom, player.root.winfo_screenheight() // 700)
    player.resize(900 * zoom, 600 * zoom)
    player.is_patient = False
    meddling = [
        lambda: player.press("c"),
        lambda: player.press("Escape"),
        lambda: player.resize(zoom * random.randrange(720, 900), zoom * random.randrange(500, 600)),
        lambda: player.choose("Options", random.choice(["Green", "Blue", "Wine"])),
        lambda: player.choose("Options", random.choice(["Slow", "Normal", "Fast"])),
        lambda: player.choose("Learn", random.choice(["On request", "After a mistake", "Always"])),
    ]
    while "New match" not in player.enabled():
        player.press(
            "d" if "Deal" in player.enabled() else random.choice("s" if seed == 1 else "hs")
        )
        for _ in range(2):
            player.wait(random.random())
            random.choice(meddling)()
        player.rest()
        rests.append((player.table, player.controller.options, player.pixels()))
    assert player.table.points == (10 if seed == 1 else 0)
    for table, options, picture in [*random.sample(rests[:-1], 4), rests[-1]]:
        fresh = launch(
            deck, seed=1, speed="off", felt=options.felt, geometry="{}x{}".format(*picture.size)
        )
        with fresh.window.table.scene.frame():
            pass  # an empty frame, so that nothing is left to reuse
        fresh.window.play([Step(Action.SHOW, table)])
        fresh.rest()
        felt = 0, 0, picture.width, round(fresh.layout.felt.bottom * fresh.layout.scale)
        assert fresh.pixels().crop(felt) == picture.crop(felt), table


@pytest.mark.parametrize("deck", [BLACKJACK, DEALERS_BLACKJACK], ids=["won", "lost"])
def test_an_animated_match_ends_on_the_same_pixels_as_a_still_one(launch, deck):
    def ending(speed):
        player = launch(deck, seed=1, speed=speed)
        player.press(*"dddd")
        return player.pixels()

    assert ending("normal") == ending("off")


def test_the_table_is_cleared_before_the_next_card_comes(launch):
    player = launch(WIN, speed="slow")
    player.click("Stand")
    top_edge, seen = (380, 0, 720, 14), []
    player.is_patient = False
    player.click("Deal")
    while moving := {step.action for step, _ in player.window.table.animator.moving}:
        seen.append((moving, count(player.pixels().crop(top_edge), theme.PAPER) > 500))
        player.wait(0.09)
    assert ({Action.SWEEP}, True) in seen
    assert [moving for moving, _ in seen if {Action.SWEEP, Action.DEAL_CARD} <= moving] == []


def test_a_blackjack_is_good_news_before_the_dealer_plays(launch):
    player = launch(f"{WIN} / {BLACKJACK}")
    player.press("s")
    player.is_patient = False
    player.press("d")
    player.wait(1)
    assert player.sees("Blackjack! Now the dealer plays.")
    assert count(player.pixels().crop((300, 280, 800, 335)), theme.GOLD) > 10_000


@pytest.mark.parametrize("deck", [WIN, LOSE])
def test_a_flawless_match_is_celebrated_won_or_lost_with_the_last_hand_in_view(launch, deck):
    player = launch(deck)
    player.press(*"sd" * 4)
    player.is_patient = False
    player.press("s")
    seen, players_cards = set(), (420, 400, 680, 580)
    paper = count(player.pixels().crop(players_cards), theme.PAPER)
    while player.window.table.animator.moving:
        assert count(player.pixels().crop(players_cards), theme.PAPER) == paper
        assert player.sees(player.table.headline)
        seen.update(player.texts())
        player.wait(0.3)
    assert "Flawless play" in seen


def test_where_cards_overlap_no_felt_shows_between_them(launch):
    def overlaps(felt):
        player = launch(TEN_CARD_DEALER, felt=felt)
        player.press("s")
        hand = player.layout.seats(player.table)[0].hand(10).inset(1)
        inner = hand._replace(left=hand.left + 12, right=hand.right - 12)
        return player.pixels().crop([round(edge * player.layout.scale) for edge in inner.inset(1)])

    assert overlaps("green") == overlaps("wine")


def test_a_cards_corner_fades_into_the_felt_that_is_really_there(launch):
    player = launch(WIN, felt="blue")
    hand = player.layout.seats(player.table)[1].hand(2)
    corner = player.pixels().crop((hand.left - 1, hand.top - 1, hand.left + 7, hand.top + 7))
    felt, colours = corner.getpixel((0, 0)), [colour for _count, colour in corner.getcolors()]
    assert len(colours) > 8  # a jagged corner would have three
    assert all(
        ours >= felts - 4 for each in colours for ours, felts in zip(each, felt, strict=True)
    )


def test_the_score_shows_every_chip_and_every_empty_place(launch):
    player = launch(WIN)
    player.press(*"sds")
    screen = player.pixels()

    def is_filled(place):
        middle = screen.crop([round(edge) for edge in Box.around(place, 20, 20)])
        return count(middle, theme.FELTS["green"].well) < 200

    filled = [[is_filled(tray.place(n)) for n in range(10)] for tray in player.layout.trays]
    assert filled == [[True] * 3 + [False] * 7, [True] * 7 + [False] * 3]


@pytest.mark.parametrize(
    ("deck", "moves", "words", "colour"),
    [(BLACKJACK, "", "Blackjack", theme.GOLD), ("10S 10H 9D 7C KS", "h", "Bust", theme.CORAL)],
)
def test_a_blackjack_and_a_bust_each_have_a_look_and_a_word(launch, deck, moves, words, colour):
    player = launch(deck)
    player.press(*moves)
    room = player.layout.seats(player.table)[1].total(len(player.table.player))
    room = [round(edge * player.layout.scale) for edge in room]
    assert (words in player.texts(), count(player.pixels().crop(room), colour) > 1000) == (
        True,
        True,
    )


def test_the_felt_has_no_outlines(launch):
    """Tk 9 gives a polygon one unless it is told not to."""
    player = launch(WIN)
    assert count(player.pixels(), "#000000") < 50


def test_a_house_rule_is_explained_on_the_table(launch):
    player = launch("AS AH KD QC")
    assert player.sees("Dealer has Blackjack. You lose a point.", "Blackjack beats even yours.")


def test_the_hole_card_changes_no_pixel_until_the_reveal(launch):
    def pictures(hole):
        player = launch(f"5S 10H 6D {hole} 2S", seed=1)
        for act in (
            lambda: player.press("h"),
            lambda: player.press("c"),
            lambda: player.resize(800, 560),
            lambda: player.press("s"),
        ):
            act()
            yield player.pixels()

    first, second = list(pictures("7C")), list(pictures("7D"))
    assert [a == b for a, b in zip(first, second, strict=True)] == [True, True, True, False]


def test_a_card_in_flight_lands_in_its_new_place_after_a_resize(launch):
    def picture(speed):
        player = launch(LOW_CARDS, seed=1, speed=speed)
        player.is_patient = False
        player.press("h")
        player.resize(900, 620)
        player.resize(720, 500)
        assert bool(player.enabled()) == (speed == "off")
        player.rest()
        return player.pixels()

    assert picture("normal") == picture("off")


def test_every_card_still_shows_after_garbage_collection(launch):
    player = launch(TEN_CARD_DEALER)
    player.press("s")
    before = player.pixels()
    gc.collect()
    player.canvas.configure(cursor="")  # repaints it all
    assert player.pixels() == before
    assert count(before, theme.PAPER) > 50_000


@pytest.mark.parametrize("size", [(720, 500), (1100, 750), (720, 1200), (3840, 2160), (5760, 500)])
def test_ten_cards_leave_every_rank_clear(size):
    layout_module = pytest.importorskip("blackjack_gui.view.table.layout")
    from blackjack_gui.controller.steps import Table

    layout = layout_module.Layout(*size)
    dealer, player = layout.seats(Table(hand=1, points=5, player=cards("2S 2H 2D 2C 3S")))
    first, second, *_ = dealer.cards(10)
    assert second.x - first.x >= CARD_WIDTH * 0.22  # the width of the index
    first, second, *_ = player.cards(5)
    assert second.x - first.x > CARD_WIDTH  # five cards do not overlap while felt is free


@pytest.mark.parametrize("size", [(720, 500), (450, 640)], ids=["the smallest", "tiled"])
def test_no_words_overlap_in_the_smallest_window(launch, size):
    from .sight import overlap, words_in

    player = launch(f"{TEN_CARD_DEALER} / 2S 10H 3D 7C 4S 2H", coach=True)
    player.root.minsize(1, 1)  # as a tiling window manager takes no notice of it
    player.resize(*size)
    for moves in ("s", "dhh"):
        player.press(*moves)
        words = [each for each, _colour in words_in(player.root)]
        assert [each.text for each in words if not each.is_whole] == []
        assert [(a.text, b.text) for a, b in combinations(words, 2) if overlap(a.box, b.box)] == []


def test_a_hint_shows_both_moves_and_blocks_neither(launch):
    player = launch("10S 10H 6D 7C")
    player.click("Hint")
    assert player.sees("Hit on 16 against a 10.", "a 10 usually reaches 17", "win", "tie", "lose")
    figures = [text for text in player.texts() if "%" in text]
    assert figures == ["21%", "6%", "72%", "23%", "0%", "77%"]
    assert player.enabled() == {"Hit", "Stand"}


@pytest.mark.parametrize(("move", "mark"), [("h", theme.SKY), ("s", theme.CORAL)])
def test_the_coach_marks_a_learners_move_in_its_own_panel(launch, move, mark):
    player = launch(seed=7)
    player.press(move)
    panel = player.pixels().crop([round(edge) for edge in player.layout.aside])
    assert (player.sees("Hitting on 16 against a 10 was"), count(panel, mark) > 600) == (True, True)


@pytest.mark.parametrize("kind", ["daily", "mistakes", "house rules"])
def test_an_ending_has_45_words_at_most(launch, kind):
    if kind == "house rules":
        player = launch("2S AH 3D 6C 2H 4S 3C", speed="off")
    else:
        player = launch(seed=7, speed="off")
    if kind == "daily":
        player.choose("Game", "Today’s match")
    player.play_to_the_end("Hit" if kind == "house rules" else "Stand")
    words = " ".join(player.texts()).split()
    in_calendar = 7 + 14 if kind == "daily" else 0  # its letters and numbers are no words
    assert 15 < len(words) - in_calendar <= 45


def test_advice_and_the_focus_look_unlike(launch):
    from .sight import pixels

    player = launch("10S 6H KD 7C 5S")
    player.press("Tab", "c")
    focused, advised = (pixels(player.buttons()[name]) for name in ("Hit", "Stand"))
    assert (count(focused, theme.GOLD), count(advised, theme.SKY)) == (0, 0)
    assert min(count(focused, theme.SKY), count(advised, theme.GOLD)) > 500


def test_a_buttons_label_sits_in_its_middle(launch):
    from .sight import pixels

    face = pixels(launch(WIN).buttons()["Hit"]).convert("L")
    _, top, _, bottom = whole = face.point(lambda light: 255 * (light > 200)).getbbox()
    inside = face.crop(whole).crop((12, 0, whole[2] - whole[0] - 12, bottom - top))
    _, above, _, foot = inside.point(lambda light: 255 * (light < 100)).getbbox()
    assert abs(above - (inside.height - foot)) <= 2


def test_a_button_has_a_look_for_each_state(launch):
    player = launch(WIN)
    button, looks = player.buttons()["Hit"], set()
    button.event_generate("<Enter>")
    for state in ("!hover", "hover", "focus", "pressed", "disabled"):
        button.state(["!hover", "!focus", "!pressed"])
        button.state([state])
        looks.add(player.pixels().tobytes())
    assert len(looks) == 5


def test_the_pointer_is_a_hand_over_what_a_click_would_work(launch):
    player = launch("AS 10H 6D 7C")
    cursors = []
    for box in (player.layout.seed, player.layout.deck, player.layout.sound):
        player.point_at(*box.centre)
        cursors.append(player.canvas["cursor"])
    assert cursors == ["hand2", "", "hand2"]  # the deck deals only when the hand is over


def test_each_felt_changes_the_table_and_is_remembered(launch):
    player, colours = launch(seed=7), []
    for felt in ("Green", "Blue", "Wine"):
        player.choose("Options", felt)
        red, green, blue = player.pixels().getpixel((300, 10))
        colours.append(max((red, "red"), (green, "green"), (blue, "blue"))[1])
    assert colours == ["green", "blue", "red"]
    assert launch().controller.options.felt == "wine"


def test_images_items_and_timers_stay_bounded_over_500_hands_and_200_resizes(launch):
    player = launch(seed=1, speed="off")
    player.is_patient = False
    for hand in range(500):
        if player.controller.is_match_over:
            player.controller.new_match(hand)
        player.controller.deal()
        player.controller.stand()
        if hand % 5 < 2:
            player.resize(720 + hand % 200, 500)
        if hand % 50 == 1:
            player.rest()
            assert len(player.root.image_names()) < 220
            assert len(player.canvas.find_all()) < 200


@pytest.mark.parametrize("speed", ["off", "normal"])
def test_a_notice_that_resizes_a_large_table_in_mid_frame_leaves_nothing_behind(launch, speed):
    def after_stand(notify_first):
        player = launch(WIN, seed=1, speed=speed, geometry="1900x1040")
        player.window.notify("The disk is full.")
        if notify_first:
            player.rest()
        player.controller.stand()
        player.rest()
        return player.pixels()

    assert after_stand(notify_first=False) == after_stand(notify_first=True)


def test_a_narrow_pill_is_one_colour_inside(launch):
    player = launch(WIN)
    scene = player.window.table.scene
    with scene.frame():
        scene.box(Box(100, 100, 160, 146), "#ff0000", 23)
    player.rest()
    inside = player.pixels().crop([round(edge * scene.scale) for edge in (110, 110, 150, 136)])
    assert len(inside.getcolors()) == 1


def test_a_soft_total_with_no_room_for_both_figures_shows_the_higher(launch):
    player = launch("AS 10H 2D 7C 4H 3S", speed="off", text_size=150)
    player.press("h", "h", "c")
    assert {"20", "10", "10 or 20"} & set(player.texts()) == {"20"}
