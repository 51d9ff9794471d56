"""One player's nights: the present one, the results of the earlier ones, and the ossuary.

The saved game is the truth about a duel. The night only remembers which game that is, so it does not matter where or
when the duel is finished.
"""

import time
from contextlib import suppress
from datetime import date
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kostlivec.rules.duel.cards import Text
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.night.course import Night
from kostlivec.rules.duel.night.remains import Remains
from kostlivec.rules.duel.night.rivals import PLAYER
from kostlivec.rules.game import Concede
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.terms import terms_of
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.home import Home

_NIGHT, _OSSUARY = "night", "ossuary"
_PRESENT, _CHRONICLE = "present", "chronicle"
_MOST_RESULTS = 1000


def seed_of(day: date) -> int:
    return int(f"{day:%Y%m%d}")


class KeptNight(Struct, frozen=True, kw_only=True):
    format: Literal[1] = 1
    began: int
    """Unix time in nanoseconds, which tells it from other nights."""
    day: date | None = None
    """Only for the night that everyone had on that day."""
    game_id: int | None = None
    """That of the present duel, once it has begun."""
    fled: bool = False
    """It was lost because its duel had been deleted."""
    night: Night

    @property
    def place(self) -> tuple[object, ...]:
        return self.began, self.night.wins, self.night.draws, self.night.phase


class Result(Struct, frozen=True, omit_defaults=True):
    began: int
    seed: int
    wins: int
    rivals: int
    day: date | None = None


class Chronicle(Struct, frozen=True):
    format: Literal[1] = 1
    results: tuple[Result, ...] = ()


class Victor(Struct, frozen=True, kw_only=True):
    """What stood on the player's side when they won the duel against rival number `wins` of `rivals`."""

    format: Literal[1] = 1
    began: int
    day: date
    wins: int
    rivals: int
    rival: Text
    round: int
    game_id: int | None
    remains: Remains

    @property
    def saw_dawn(self) -> bool:
        return self.wins == self.rivals


class Nights:
    """All of it raises `StoreError`. A step from a place that another window has already left does nothing."""

    def __init__(self, home: Home) -> None:
        self._home = home

    def present(self) -> KeptNight | None:
        """The last one, which may be over."""
        return self._home.record(_NIGHT, _PRESENT, KeptNight)

    def results(self) -> tuple[Result, ...]:
        return (self._home.record(_NIGHT, _CHRONICLE, Chronicle) or Chronicle()).results

    def victors(self) -> list[Victor]:
        """The newest first."""
        return sorted(self._home.records(_OSSUARY, Victor).values(), key=lambda each: (-each.began, -each.wins))

    def last_victor(self, kept: KeptNight) -> Victor | None:
        return self._home.record(_OSSUARY, _key_of(kept.began, kept.night.wins), Victor)

    def begin(self, night: Night, day: date | None) -> None:
        if not (kept := self.present()) or kept.night.is_over:
            self._home.keep(_NIGHT, _PRESENT, KeptNight(began=time.time_ns(), day=day, night=night))

    def step(self, kept: KeptNight, night: Night, *, fled: bool = False) -> None:
        if not self._still_at(kept):
            return
        if night.is_over:
            earlier = [result for result in self.results() if result.began != kept.began]
            result = Result(kept.began, night.seed, night.wins, len(night.meetings), kept.day)
            self._home.keep(_NIGHT, _CHRONICLE, Chronicle(results=(*earlier, result)[-_MOST_RESULTS:]))
        self._home.keep(_NIGHT, _PRESENT, replace(kept, night=night, game_id=None, fled=fled))

    async def settle(self) -> Table | None:
        """Brings the night up to its saved duel, and returns that one's table if it is unfinished."""
        if not (kept := self.present()) or kept.game_id is None:
            return None
        try:
            table = await self._home.resume(kept.game_id)
        except StoreError as error:
            if error.reason.code == "no-such-game":
                self.step(kept, kept.night.given_up(), fled=True)
            elif error.reason.code == "bad-game":  # That is nobody's fault, so the duel is played again.
                self.step(kept, kept.night)
            else:
                raise
            return None
        self._note(kept, table)
        self.follow(kept, table)
        return None if table.outcome else table

    async def duel(self, kept: KeptNight, player: str) -> Table | None:
        """The table of this night's present duel, not yet started. None if the night has moved on."""
        table = await self.settle()
        if not self._still_at(kept):
            return None
        if not table:
            setup = kept.night.duel(player)
            table = self._home.new_table(GAME, setup, terms_of(setup, {"hints": True}), kept.night.chance())
            self.follow(kept, table)
        return table

    async def give_up(self) -> None:
        if table := await self.settle():
            table.play(PLAYER, Concede(PLAYER))
        if (kept := self.present()) and not kept.night.is_over:
            self.step(kept, kept.night.given_up())

    def follow(self, kept: KeptNight, table: Table) -> None:
        """Notes the table's game and its end, before any screen can show them."""
        noted: object = (kept.game_id, None)

        def changed() -> None:
            nonlocal noted
            with suppress(StoreError):  # It is tried again at the next move.
                if noted != (table.game_id, table.outcome):
                    self._note(kept, table)
                    noted = (table.game_id, table.outcome)

        table.watch(changed)

    def _still_at(self, kept: KeptNight) -> KeptNight | None:
        present = self.present()
        return present if present and present.place == kept.place else None

    def _note(self, kept: KeptNight, table: Table) -> None:
        present = self._still_at(kept)
        if not present or present.game_id not in (None, table.game_id):
            return
        if present.game_id != table.game_id:
            self._home.keep(_NIGHT, _PRESENT, replace(present, game_id=table.game_id))
        if outcome := table.outcome:
            if outcome.winner == PLAYER:
                self._enshrine(kept, table)
            self.step(kept, kept.night.after(outcome))

    def _enshrine(self, kept: KeptNight, table: Table) -> None:
        """A guest's ossuary is limited. When it is full, the oldest goes, and those that saw the dawn go last."""
        view, night = table.sight(PLAYER).view, kept.night
        victor = Victor(
            began=kept.began,
            day=date.today(),
            wins=night.wins + 1,
            rivals=len(night.meetings),
            rival=night.meeting.rival.persona.name,
            round=view.round,
            game_id=table.game_id,
            remains=Remains.of(view.sides[PLAYER].skeletons),
        )
        while victor.remains.roots:
            try:
                return self._home.keep(_OSSUARY, _key_of(victor.began, victor.wins), victor)
            except StoreError as error:
                if error.reason.code != "too-many-records" or not (older := self.victors()):
                    return None  # The win matters more than its keepsake.
                oldest = min(reversed(older), key=lambda each: each.saw_dawn)
                self._home.keep(_OSSUARY, _key_of(oldest.began, oldest.wins), None)
        return None


def _key_of(began: int, wins: int) -> str:
    return f"{began}/{wins}"
