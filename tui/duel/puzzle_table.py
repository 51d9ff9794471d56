"""A puzzle at a table, against an opponent who finds whatever stops you."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import Struct
from typing_extensions import override

from kostlivec.rules.duel.puzzles.puzzle import YOU, Puzzle
from kostlivec.rules.duel.puzzles.solver import SearchLimit, Solver
from kostlivec.rules.duel.state import State, view_of
from kostlivec.rules.duel.view import View
from kostlivec.rules.game import Move
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.terms import terms_of
from kostlivec.tui.play.workers import WorkerFailed, Workers

_Found = TypeVar("_Found")

_OPPONENT = "bot:hard"
_MOST_TRIES = 30_000
"""Fewer than `puzzle solve` makes, since a player waits."""


class Said(Struct, frozen=True):
    """A move, with the view that words it."""

    view: View
    move: Move


class Slip(Struct, frozen=True):
    """The move with which a try went wrong, and how many moves came before it."""

    said: Said
    length: int


class PuzzleTable(Table):
    """It is not saved, and any move can be undone. What searches raises `SearchLimit`."""

    def __init__(self, puzzle: Puzzle, name: str, workers: Workers) -> None:
        match = puzzle.match((name, _OPPONENT))
        super().__init__(match, workers, terms=terms_of(match.setup, {"practice": True}))
        self.puzzle = puzzle
        self._start = len(match.moves)

    @property
    def is_solved(self) -> bool:
        return self.outcome is not None and self.outcome.winner == YOU

    def go_back(self, length: int | None = None) -> None:
        """To the position after so many moves, or to the start."""
        self._match.rewind(self._start if length is None else length)
        self._move_on()

    async def good_moves(self) -> list[Move]:
        """One, or a whole payment. Empty if the goal can no longer be forced."""
        return await self._search(Solver.hint, self._match.state)

    async def solution(self) -> list[Said] | None:
        line = await self._search(Solver.line, self._match.states[self._start])
        return None if line is None else said_of(line)

    async def slip(self) -> Slip | None:
        """Of a try that has failed. None if the goal never could be forced."""
        states, moves = self._match.states[self._start : -1], self._match.moves[self._start :]
        index = await self._search(Solver.slip, states)
        return None if index is None else Slip(Said(view_of(states[index], YOU), moves[index]), self._start + index)

    async def _search(self, method: Callable[..., _Found], about: object) -> _Found:
        try:
            found: list[_Found] = await self.workers.run(_searched, method, self.puzzle, about)
        except WorkerFailed as failure:
            raise SearchLimit from failure
        if not found:
            raise SearchLimit
        return found[0]

    @override
    async def _think(self, state: State, seat: int, level: str, seed: int) -> Move:
        """A puzzle has no secrets, so its opponent may see the whole state."""
        try:
            return await self._search(Solver.reply, state)
        except SearchLimit:
            return await super()._think(state, seat, level, seed)


def said_of(line: Sequence[tuple[State, Move]]) -> list[Said]:
    return [Said(view_of(state, YOU), move) for state, move in line]


def _searched(method: Callable[..., _Found], puzzle: Puzzle, about: object) -> list[_Found]:
    """Runs in a worker. Empty at the limit."""
    try:
        return [method(Solver(puzzle, _MOST_TRIES), about)]
    except SearchLimit:
        return []
