"""The dialogs. Each works out its words first, and then draws them."""

from collections.abc import Callable

from ..commands import Id
from . import (
    clearing,
    export,
    five_rules,
    key_list,
    messages,
    pages,
    past_matches,
    review,
    rules,
    seed,
    statistics,
    strategy,
)
from .dialog import Host

BY_COMMAND: dict[Id, Callable[[Host], object]] = {
    Id.NEW_MATCH: messages.confirm_leaving,
    Id.PLAY_SEED: seed.ask,
    Id.FIVE_RULES: five_rules.show,
    Id.CHART: strategy.ChartDialog,
    Id.REVIEW: review.show,
    Id.STATISTICS: statistics.show,
    Id.PAST_MATCHES: past_matches.show,
    Id.EXPORT: export.ask,
    Id.CLEAR_HISTORY: clearing.ask,
    Id.ADD_ICON: messages.add_icon,
    Id.RULES: rules.show,
    Id.KEYS: key_list.show,
    Id.FAIRNESS: pages.show_fairness,
    Id.ABOUT: pages.show_about,
}

__all__ = ["BY_COMMAND", "Host"]
