"""What a table needs of a store."""

from typing import Protocol

from kostlivec.rules.match import Match
from kostlivec.tui.play.terms import Terms


class Overtaken(Exception):
    """Another program has played on in this game."""


class Recorder(Protocol):
    """One game's place in a store."""

    @property
    def game_id(self) -> int | None:
        """None until the game has been stored."""

    @property
    def saving(self) -> bool:
        """False while the store cannot be written."""

    def keep(self, match: Match) -> None:
        """Make the stored moves those of `match`. Raises `Overtaken`, and nothing else."""


class Archive(Protocol):
    def recorder(self, match: Match, terms: Terms) -> Recorder:
        """A place for a new game."""

    def score(self, game: str, players: tuple[str, ...]) -> tuple[int, ...] | None:
        """Each player's wins in all counted games of just these players; None if that cannot be read."""
