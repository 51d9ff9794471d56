"""The dice coach, with its solution cached on disk. A first answer takes seconds, so screens ask a worker."""

import struct
import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from kostlivec.rules.dice.coach.findings import Hint, Review
from kostlivec.rules.dice.view import DiceSetup, DiceView
from kostlivec.rules.game import Move
from kostlivec.tui.folders import cache_folder, write_whole

if TYPE_CHECKING:
    from kostlivec.rules.dice.coach.advice import Coach
    from kostlivec.rules.dice.coach.odds import Values

FORMAT = 1

# Name, format, version of the rules, hot dice, bound. The table follows, and a CRC-32 of it all.
_HEADER = struct.Struct("<8sHH?H")
_NUMBER = "<f8"
_CHECKSUM_SIZE = 4


@cache
def coach() -> "Coach":
    from kostlivec.rules.dice.coach.advice import Coach

    return Coach(cached_solution)


def hint(view: DiceView) -> Hint:
    return coach().hint(view)


def review_game(setup: DiceSetup, moves: Sequence[Move]) -> Review:
    from kostlivec.rules.dice.review import review

    return review(coach(), setup, moves)


def solution_path(hot_dice: bool) -> Path:
    return cache_folder() / f"dice-{'hot' if hot_dice else 'plain'}-{FORMAT}.solution"


def cached_solution(hot_dice: bool) -> "Values":
    """A cache that is missing, damaged or of another version is made anew, if it can be written."""
    from kostlivec.rules.dice.coach import solver

    path = solution_path(hot_dice)
    with suppress(OSError):
        if (wins := unpack_solution(path.read_bytes(), hot_dice, solver.BOUND)) is not None:
            return wins
    wins = solver.solve(hot_dice)
    content = _header(hot_dice, solver.BOUND) + wins.astype(_NUMBER).tobytes()
    with suppress(OSError):
        write_whole(path, content + _checksum(content))
    return wins


def unpack_solution(stored: bytes, hot_dice: bool, bound: int) -> "Values | None":
    import numpy as np

    content, checksum = stored[:-_CHECKSUM_SIZE], stored[-_CHECKSUM_SIZE:]
    header, table = content[: _HEADER.size], content[_HEADER.size :]
    whole = len(table) == (bound + 1) ** 2 * np.dtype(_NUMBER).itemsize and checksum == _checksum(content)
    if not whole or header != _header(hot_dice, bound):
        return None
    return np.frombuffer(table, _NUMBER).reshape(bound + 1, bound + 1)


def _header(hot_dice: bool, bound: int) -> bytes:
    from kostlivec.rules.dice.game import GAME

    return _HEADER.pack(b"KOSTDICE", FORMAT, GAME.rules_version, hot_dice, bound)


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_SIZE)
