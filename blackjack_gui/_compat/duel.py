"""`duel` as release 1.1 had it, when a `Duel` was given the store itself."""

from collections.abc import Callable

from ..controller import duel
from ..controller.saves import Saves, StoredSaves
from ..options import Options
from ..storage import Record, Store

WELCOME_HANDS = duel.WELCOME_HANDS


class Duel(duel.Duel):
    """Without a store it is practice."""

    def __init__(self, record: Record, store: Store | None, options: Callable[[], Options]) -> None:
        super().__init__(record, StoredSaves(store) if store else Saves(), options)
