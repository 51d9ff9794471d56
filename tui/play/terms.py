"""A table's terms: all that its players agree on, other than who sits where and with which deck."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from kostlivec.rules.game import Setup, bot_level


class Terms(Struct, frozen=True, kw_only=True):
    """Stored with each game, so a new term needs a default that means "as before"."""

    lives: int
    house: tuple[str, ...] = ()
    real_dice: bool = False
    fair_decks: bool = False
    draft: bool = False
    """The decks are dug up at the table, and any that were chosen are not used."""
    practice: bool = False
    """Undo reaches past chance and bots' moves, and the game counts in no history."""
    hints: bool = False
    clock: int = 0
    """Seconds for a turn at a hosted table; 0 is no clock."""

    def among(self, players: Iterable[str]) -> "Terms":
        """Against bots, hints are always there and practice is on offer. Among people, hints are agreed on."""
        alone = sum(not bot_level(player) for player in players) < 2
        return replace(self, practice=self.practice and alone, hints=self.hints or alone)

    def within(self, setup_type: type[Setup]) -> dict[str, Any]:
        """The terms that the game's rules need, as fields of its set-up."""
        return {name: value for name, value in asdict(self).items() if name in setup_type.__struct_fields__}

    def beside(self, setup: Setup) -> dict[str, Any]:
        """The other terms, which are stored beside the set-up. `terms_of` puts the two together."""
        return {name: value for name, value in asdict(self).items() if name not in setup.__struct_fields__}


def terms_of(setup: Setup, beside: Mapping[str, object]) -> Terms:
    """Raises `msgspec.ValidationError`."""
    within = {name: getattr(setup, name) for name in Terms.__struct_fields__ if name in setup.__struct_fields__}
    return msgspec.convert({**beside, **within}, Terms)
