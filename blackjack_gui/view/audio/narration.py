"""The table in spoken words. They come from its pictures alone, so they can give nothing away."""

from collections.abc import Iterator, Sequence

from ...controller.steps import Action, Ending, Phase, Step, Table
from ...language import N_, _, pgettext
from ...model import ALL_POINTS, Card, Hand, Move
from ...words import play, results

_RANKS = {"A": N_("ace"), "J": N_("jack"), "Q": N_("queen"), "K": N_("king")}
_SUITS = {
    # Translators: {rank} is ace, jack, queen, king or a number.
    "S": N_("{rank} of spades"),
    "H": N_("{rank} of hearts"),
    "D": N_("{rank} of diamonds"),
    "C": N_("{rank} of clubs"),
}
_CARD_ACTIONS = Action.DEAL_CARD, Action.DRAW_CARD, Action.TURN_HOLE


def of_step(before: Table, step: Step) -> list[str]:
    """Only what is new."""
    action, table = step
    if action in _CARD_ACTIONS:
        return list(_of_card(before, step))
    if table.player and (table.player, table.dealer) != (before.player, before.dealer):
        return whole_table(table)  # it was not dealt, but has come back as it was left
    said = set(_facts(before))
    return [fact for fact in _facts(table) if fact and fact not in said]


def whole_table(table: Table) -> list[str]:
    place = [] if table.quiz else [_("Hand {number}").format(number=table.hand), _score(table)]
    hands = both_hands(table.player, table.dealer) if table.player and table.dealer else []
    star = [_("A hint costs the star")] if table.hint_costs_star else []
    return list(dict.fromkeys([*place, *hands, *filter(None, _facts(table)), *star]))


def both_hands(player: Sequence[Card], dealer: Sequence[Card | None]) -> list[str]:
    return [named(_("You"), _cards(player)), named(_("Dealer"), _cards(dealer))]


def named(name: str, value: str) -> str:
    return _("{name}: {value}").format(name=name, value=value)


def switched(option: str, is_on: bool) -> str:
    return named(option, pgettext("an option", "on") if is_on else pgettext("an option", "off"))


def for_the_ear(line: str) -> str:
    """With a full stop, to make a voice pause."""
    return _("{words}.").format(words=line) if line[-1].isalnum() or line[-1] in "%)" else line


def _of_card(before: Table, step: Step) -> Iterator[str]:
    action, table = step
    is_players = table.player != before.player
    cards = table.player if is_players else table.dealer
    if action is Action.TURN_HOLE:
        yield named(_("The hole card"), _card(cards[-1]))
    elif cards[-1]:
        yield named(_("You") if is_players else _("Dealer"), _card(cards[-1]))
    if action is not Action.DEAL_CARD and not is_players:  # the question gives the player's
        yield _("Dealer has {total}.").format(total=play.total(Hand(filter(None, cards))))


def _facts(table: Table) -> Iterator[str]:
    """All that the table says, apart from its cards."""
    if table.welcome:
        yield from table.welcome
        yield _("H hits, S stands, D deals, C asks the coach, and T reads the table aloud.")
        yield _("A match with no mistakes and no hints earns a star")
    if table.quiz and not table.ending:
        yield _("Question {number} of {count}.").format(number=table.hand, count=table.quiz.length)
    yield table.footer
    if table.is_today_waiting:
        yield _("Today’s match is waiting in the Game menu.")
    if table.phase is not Phase.BUSY or table.outcome or table.is_cheering:
        yield from (table.headline, *table.notes)
    if table.outcome and (table.phase is not Phase.BUSY or table.ending):
        yield _score(table)
    if remark := table.remark:
        yield from (remark.verdict, *remark.reasons)
        if remark.odds:
            yield from (play.odds_in_words(move, remark.odds.odds(move)) for move in Move)
        if table.quiz:
            yield _("Press Enter to go on.")
    if table.ending:
        yield from _of_ending(table.ending, table.quiz.marks if table.quiz else table.ending.marks)


def _of_ending(ending: Ending, marks: tuple[bool, ...]) -> Iterator[str]:
    yield from (ending.date, ending.title, results.marks_in_words(marks))
    if ending.has_star:
        yield _("Flawless play: you earn a star.")
    yield named(_("To practise"), ending.to_practise) if ending.to_practise else ending.comment
    if ending.calendar:
        yield from results.calendar_in_words(ending.calendar)
    yield _("Tab goes to the buttons.")


def _score(table: Table) -> str:
    yours, dealers = table.points, table.dealer_points
    score = _("Score: you {yours}, dealer {dealers}.").format(yours=yours, dealers=dealers)
    return play.sentences(score, _("Match point") if ALL_POINTS - 1 in (yours, dealers) else "")


def _cards(cards: Sequence[Card | None]) -> str:
    names = pgettext("between the items of a list", ", ").join(map(_card, cards))
    total = play.total(Hand(filter(None, cards)))
    return names if None in cards else _("{cards}. Total: {total}").format(cards=names, total=total)


def _card(card: Card | None) -> str:
    if card is None:
        return _("a card face down")
    rank = _(_RANKS[card.rank]) if card.rank in _RANKS else card.rank
    return _(_SUITS[card.suit]).format(rank=rank)
