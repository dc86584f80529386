"""The rule cases of TEST_PLAN.md, played by mouse in the animated window."""

import re

import pytest

from blackjack_gui.model import Hand

from ..plan import rows

CASES = [case for case in rows("C") if case[5].startswith("You ")]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0])
def test_the_plans_deck_gives_its_result(launch, case, record_property):
    set_up, steps, expected = case[3:6]
    (deck,) = re.findall(r'--deck "(.*)"', set_up)
    player = launch(deck)
    for step in re.findall("Hit|Stand|Deal", steps):
        assert step in player.enabled()
        player.click(step)
    table, texts = player.table, player.texts()

    def as_seen(words):
        return words if any(words in text.split(" or ") for text in texts) else "nothing"

    dealer = "hole card down"
    if None not in table.dealer:
        dealer = f"{as_seen(str(Hand(table.dealer).total))} in {len(table.dealer)}"
    score = "–".join(map(as_seen, re.findall(r"\d+", player.root.title())))
    headline = table.headline if table.headline in texts else ""
    seen = f"You {as_seen(str(Hand(table.player).total))}, dealer {dealer}, {score}: “{headline}”"
    record_property("seen", seen)
    assert seen == expected
