"""Compares what the window shows and says with a `Rest` of the rulebook, and raises `Foul`."""

import re
from itertools import pairwise
from typing import NamedTuple

from blackjack_gui import language
from blackjack_gui.language import _

from ..pack import with_symbols
from ..referee import insist, insist_on_hearing
from ..rulebook import (
    ENDINGS,
    FACE_DOWN,
    POINT_MOVES,
    Foul,
    face_up,
    is_blackjack,
    is_soft,
    total,
    total_in_words,
    with_spaces,
)
from . import card_sight, onlooker, sight

_RANKS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_FIGURE = re.compile(r"\d+( \+ \?| or \d+| chips?)?")


class Frame(NamedTuple):
    """A quick look, while the cards may be moving."""

    faces: list[str]
    words: set[str]
    title: str
    chips: onlooker.Chips

    @classmethod
    def of(cls, guest):
        canvas = guest.canvas
        texts = (item for item in canvas.find_all() if canvas.type(item) == "text")
        return cls(
            sorted(face_up([card.name for card in card_sight.in_this_frame(guest)])),
            {canvas.itemcget(item, "text") for item in texts},
            guest.root.title(),
            onlooker.chips_in_this_frame(guest),
        )


def on_the_table(guest, rest):
    yours, dealers, points, gain = rest.table
    seen, message = onlooker.table(guest), rest.message
    if ending := ENDINGS.get(points):
        message = message.replace(ending, f"*At the right:* {ending}.")
    right = seen._replace(
        yours=_as_seen(yours, gain is not None, seen.yours),
        dealers=_as_seen(dealers, gain is not None, seen.dealers),
        chips=f"{points}–{10 - points}",
        message=message,
        remarks=(),
    )
    insist(str(seen), str(right))
    if ("Match point" in Frame.of(guest).words) != (points in (1, 9)):
        raise Foul(f"was wrong about match point at {right.chips}.")


def in_any_language(guest, rest):
    """All that a player could check without knowing a word: cards, figures, colours and buttons."""
    look, (yours, dealers, points, gain) = onlooker.Look(guest), rest.table
    sides, (message, ground) = (look.side("YOU"), look.side("DEALER")), look.message()
    for side, cards, chips in zip(sides, (yours, dealers), (points, 10 - points), strict=True):
        ways = [_wordless(each) for each in _ways_to_see(cards, gain is not None)]
        if _wordless(side.hand) not in ways:
            insist(_wordless(side.hand), ways[0])
        insist(f"{side.points} chips", f"{chips} chips")
    in_the_title = _wordless(guest.root.title()).split()[-2:]  # in Chinese, Blackjack is “21”
    insist(in_the_title, [str(points), str(10 - points)])
    insist(sorted(_wordless(message).split()), sorted(_wordless(rest.message).split()))
    insist(onlooker.live_buttons(guest), rest.allowed)
    insist(onlooker.wrong_signs(rest.message, (ground, *(side.frame for side in sides))), [])
    texts = {each.text for each in look.words}
    titles = [title for title in ENDINGS.values() if _(title) in texts]
    insist(titles, [ENDINGS[points]] if points in ENDINGS else [])


def _wordless(text):
    return " ".join(re.findall(rf"[\dAJQK]+[♠♥♦♣]|\d+|{FACE_DOWN}", text))


def on_the_way(frames, rest, before):
    """Each frame must show a table that the rules pass through. `before` has the last one."""
    way = [*before, *rest.way]
    faces = [sorted(map(with_symbols, face_up(each.yours + each.dealers))) for each in way]
    scores = [[str(each.points), str(10 - each.points)] for each in way]
    hands = [(hand, each.gain is not None) for each in way for hand in each[:2]]
    figures = {text.partition(",")[0] for hand in hands for text in _totals(*hand)}
    figures |= {f"{count} chip{'s' * (count != '1')}" for score in scores for count in score}
    counts = _counts_of_chips(way)
    for frame in frames:
        if any(frame.chips.count) and frame.chips.count not in counts:
            raise Foul("showed {} chips against {}, and {} in the air.".format(*frame.chips.count))
        if frame.faces and frame.faces not in faces:  # none is read while the window is resized
            raise Foul(f"showed {' '.join(frame.faces)} for a moment.")
        if untrue := set(filter(_FIGURE.fullmatch, frame.words)) - figures:
            raise Foul(f"showed “{min(untrue)}” for a moment.")
        if (score := re.findall(r"\d+", frame.title)) and score not in scores:
            raise Foul(f"had “{frame.title}” in the title bar for a moment.")
        is_early = frame.faces and frame.faces != faces[-1]
        if rest.table.gain is not None and rest.message in frame.words and is_early:
            raise Foul("told its result before its last card.")


def _counts_of_chips(way):
    """One is in the air only as the score changes. All ten hop when the player has won them."""
    scores = [each.points for each in way]
    counts = {(points, 10 - points, 0) for points in scores}
    counts |= {(min(pair), 10 - max(pair), 1) for pair in pairwise(scores) if len(set(pair)) > 1}
    return counts | {(10 - hopping, 0, hopping) for hopping in range(11) if 10 in scores}


def aloud(guest, rest):
    """All that was said since the last move, and then the whole table when T is pressed."""
    yours, dealers, points, _gain = rest.table
    score = f"Score: you {points}, dealer {10 - points}"
    guest.press("t")
    hands = f"You: {_hand_aloud(yours)}.", f"Dealer: {_hand_aloud(dealers)}."
    for due in (*hands, score, *rest.message.split(". ")):
        insist_on_hearing(guest.voice.said[-1], due)
    true = {score, *map(_card_aloud, yours + dealers)}
    true |= {f"Dealer has {total_in_words(face_up(each.dealers))}" for each in rest.way}
    claims = rf"\w+ of (?:{'|'.join(_SUITS.values())})|Score: [\w ,]+|Dealer has [\w ]+"
    if untrue := set(re.findall(claims, " ".join(guest.voice.said))) - true:
        raise Foul(f"said “{min(untrue)}” aloud.")


def in_review(guest, rest, number, hole):
    """Of the hand that has just ended. Review tells its hole card, even after a bust."""
    yours, (up, _hole, *draws), _points, gain = rest.table
    guest.open_page("Review")
    guest.press(*["Right"] * number)
    screen = sight.pixels(guest.root)  # the page fills the window
    words = sight.readable_words(guest.root, screen)
    result = f"{rest.message.partition('.')[0]}. {POINT_MOVES[gain]}"
    texts = {" ".join(each.text.split()) for each in words}
    if language.current() == "en" and not {f"Hand {number}", result} <= texts:
        raise Foul(f"was not told in Review as “{result}”")
    for side, cards in {"You": yours, "Dealer": (up, hole, *draws)}.items():
        label = next(each.box for each in words if each.text == _(side))
        under = label._replace(top=label.bottom + 1, bottom=label.bottom + 4 * label.height)
        figure = next((each.text for each in words if sight.overlap(each.box, under)), "no total")
        seen = f"{' '.join(card_sight.in_review(guest, screen, level_with=label))} ({figure})"
        right = f"{with_symbols(' '.join(cards))} ({total(cards)})"
        insist(f"{side}: {seen} in Review", f"{side}: {right} in Review")
        if guest.controller.options.speech:
            insist_on_hearing(guest.voice.said[-1], f"{side}: {_hand_aloud(cards)}.")
    guest.press("Escape")
    guest.voice.said.clear()


def in_past_matches(guest, rest):
    """Of the match that has just ended."""
    number = with_spaces(guest.table.seed)
    guest.open_page("Past matches")
    words = sight.readable_words(guest.root, sight.pixels(guest.root))
    row = next(each.box for each in words if each.text == number)
    cells = (each.text for each in words if row.top < each.box.centre.y < row.bottom)
    seen = next((text for text in cells if text in ("Won", "Lost")), "no result")
    right = "Won" if rest.table.points else "Lost"
    insist(f"{seen} in Past matches", f"{right} in Past matches")
    guest.press("Escape")
    guest.voice.said.clear()


def _totals(cards, is_decided):
    """Each way in which the table may write this hand's total. With little room it is brief."""
    if FACE_DOWN in cards:
        return [f"{total(face_up(cards))} + ?"]
    figure = total(cards)
    if is_blackjack(cards) or figure > 21:
        return [f"{figure}, {'Bust' if figure > 21 else 'Blackjack'}", f"{figure}"]
    if is_soft(cards) and figure < 21 and not is_decided:
        return [f"{figure - 10} or {figure}, soft", f"{figure}, soft"]
    return [f"{figure}"]


def _as_seen(cards, is_decided, seen):
    """In the onlooker's words."""
    ways = _ways_to_see(cards, is_decided)
    return seen if seen in ways else ways[0]


def _ways_to_see(cards, is_decided):
    return [f"{with_symbols(' '.join(cards))} ({each})" for each in _totals(cards, is_decided)]


def _card_aloud(card):
    if card == FACE_DOWN:
        return "a card face down"
    return f"{_RANKS.get(card[:-1], card[:-1])} of {_SUITS[card[-1]]}"


def _hand_aloud(cards):
    names = ", ".join(map(_card_aloud, cards))
    return names if FACE_DOWN in cards else f"{names}. Total: {total_in_words(cards)}"
