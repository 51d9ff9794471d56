"""An exhaustive search of a puzzle. You need one good move at each question; the opponent and the die get every try."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import count
from random import Random

from msgspec.structs import replace

from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.legal import legal_moves
from kostlivec.rules.duel.moves import Cast, Link, Pass, PayLives, PayPart, Play, Roll, Strike, Swap, Use
from kostlivec.rules.duel.puzzles.puzzle import OPPONENT, YOU, Puzzle
from kostlivec.rules.duel.state import State, view_of
from kostlivec.rules.duel.view import DIE_FACES, Side
from kostlivec.rules.game import CHANCE, Move

MOST_TRIES = 100_000
"""Moves tried in one search."""
LONGEST_LINE = 300

_ROLLS = [Roll(face) for face in range(1, DIE_FACES + 1)]
_TRIED_FIRST: dict[type[Move], int] = {Strike: 0, PayLives: 0, Pass: 1, Link: 2}
"""The moves that end a line soonest, so that the one found has no idle move."""


class SearchLimit(Exception):
    """The puzzle has more lines, or longer ones, than are searched."""


class Solver:
    """Remembers the positions that it has settled. Its methods raise `SearchLimit`."""

    def __init__(self, puzzle: Puzzle, most_tries: int = MOST_TRIES) -> None:
        self.puzzle = puzzle
        self.tries = 0
        self._most_tries = most_tries
        self._settled: dict[Hashable, bool] = {}

    def after(self, state: State, move: Move) -> State:
        self.tries += 1
        if self.tries > self._most_tries:
            raise SearchLimit
        return self.puzzle.advance(state, move)[0]

    def succeeds(self, state: State, cards: int | None = None, depth: int = 0) -> bool:
        """Whether you can force the goal, with at most so many more cards and abilities."""
        if state.outcome:
            return state.outcome.winner == YOU
        if depth > LONGEST_LINE:
            raise SearchLimit
        key = None if state.turn.is_paused or state.turn.spells else (cards, _key(state))
        if key in self._settled:
            return self._settled[key]
        is_yours = state.actor == YOU
        result = not is_yours
        for move, left in _options(state, cards):
            if self.succeeds(self.after(state, move), left, depth + 1) == is_yours:
                result = is_yours
                break
        if key:
            self._settled[key] = result
        return result

    def good_move(self, state: State) -> Move | None:
        """Yours, on a line with the fewest cards if a second search can find it. None if the goal cannot be forced."""
        if not self.succeeds(state):
            return None
        with suppress(SearchLimit):
            fewest = next(cards for cards in count() if self._shortener.succeeds(state, cards))
            return self._shortener._first_good_move(state, fewest)
        return self._first_good_move(state, None)

    def hint(self, state: State) -> list[Move]:
        """A good move, or all the parts of a good payment. Empty if the goal cannot be forced."""
        if not (move := self.good_move(state)):
            return []
        after = self.after(state, move)
        goes_on = isinstance(move, PayPart) and after.phase == "pay"
        return [move, *self.hint(after)] if goes_on else [move]

    @cached_property
    def _shortener(self) -> "Solver":
        """It has tries of its own, so that looking for a shorter line never loses the one that is proved."""
        return Solver(self.puzzle, self._most_tries // 2)

    def _first_good_move(self, state: State, cards: int | None) -> Move:
        return next(move for move, left in _options(state, cards) if self.succeeds(self.after(state, move), left))

    def reply(self, state: State) -> Move:
        """The opponent's: what `bot:normal` would do, unless only another move stops you."""
        usual = _usual_move(state)
        moves = (usual, *(move for move, _ in _options(state, None)))
        return next((move for move in moves if not self.succeeds(self.after(state, move))), usual)

    def line(self, state: State) -> list[tuple[State, Move]] | None:
        """One way to the goal, with both players' moves and the state that each is made in."""
        if not self.succeeds(state):
            return None
        line = []
        while not state.outcome:
            move = _ROLLS[0] if state.actor == CHANCE else self.good_move(state) if state.actor == YOU else None
            line.append((state, move := move or _usual_move(state)))
            state = self.after(state, move)
        return line

    def slip(self, states: Sequence[State]) -> int | None:
        """The index of the last of a try's states from which the goal could be forced."""
        return next((index for index in reversed(range(len(states))) if self._was_open(states[index])), None)

    def _was_open(self, state: State) -> bool:
        return state.actor == YOU and self.succeeds(state)


def _usual_move(state: State) -> Move:
    return GAME.bot("normal")(view_of(state, OPPONENT), legal_moves(state), Random(0))


def _rank(move: Move) -> tuple[int, bool]:
    """A bone is tried on a skeleton before it is tried alone, which often only adds a link to the line."""
    return _TRIED_FIRST.get(type(move), len(_TRIED_FIRST)), isinstance(move, Play) and move.on is None


def _options(state: State, cards: int | None) -> list[tuple[Move, int | None]]:
    """Each move, with how many cards you then have left to play."""
    if state.actor == CHANCE:
        return [(move, cards) for move in _ROLLS]
    moves = sorted(legal_moves(state), key=_rank)
    if cards is None or state.actor != YOU:
        return [(move, cards) for move in moves]
    return [(move, left) for move in moves if (left := cards - isinstance(move, Play | Swap | Cast | Use)) >= 0]


def _key(state: State) -> Hashable:
    """All that the rest of a puzzle depends on, with cards as their ids, which are far quicker to compare."""
    turn = state.turn
    if debt := turn.debt:
        turn = replace(turn, debt=replace(debt, attack=replace(debt.attack, refusal=None)))
    return state.actor, state.phase, turn, state.next_part, state.hands, state.piles, *map(_side_key, state.sides)


def _side_key(side: Side) -> Hashable:
    parts = [
        (part.id, part.card.id, part.facing, part.counters, part.foreign, part.links, *[worn.id for worn in part.gear])
        for skeleton in side.skeletons
        for part in skeleton.parts
    ]
    charms = [skeleton.charms for skeleton in side.skeletons]
    return side.lives, side.hurt_in, tuple(sorted(side.discard)), *parts, *charms
