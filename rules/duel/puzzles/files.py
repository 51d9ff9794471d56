"""Puzzle files: a player's own, and those that come with the game."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.resources import files
from types import MappingProxyType
from typing import get_args

from msgspec.structs import replace

from kostlivec.rules.duel.deckfile.fields import POSITION_FIELDS, Field, Fields
from kostlivec.rules.duel.deckfile.problems import GivenUp, Problem
from kostlivec.rules.duel.deckfile.reading import File, Include, Reading
from kostlivec.rules.duel.deckfile.stock import catalogue, raise_errors, yaml_files
from kostlivec.rules.duel.deckfile.values import read_value
from kostlivec.rules.duel.position import read_position
from kostlivec.rules.duel.puzzles.puzzle import OPPONENT, YOU, Goal, Lesson, Puzzle
from kostlivec.rules.duel.setting_up import owned_cards

FORMAT = 1
LEVELS = 5
MOST_CARDS_A_SIDE = 40
"""With it, the limit of search is also one of time."""

_SIDES = ("you", "opponent")
_OWN_FIELDS = (
    Field("goal", "choice", choices=get_args(Goal)),
    Field("level", "number", least=1, most=LEVELS),
    Field("teaches", "choices", choices=get_args(Lesson)),
    Field("hint", "text", most=200),
)
PUZZLE_FIELDS = Fields(
    Field("format", "number", least=1, most=FORMAT),
    *(POSITION_FIELDS[name] for name in ("name", "include", "cards", "attack")),
    *_OWN_FIELDS,
    *(Field(side, "parts") for side in _SIDES),
)


def load_puzzle(
    data: bytes | str, file: str, include: Include | None = None
) -> tuple[Puzzle | None, tuple[Problem, ...]]:
    """The puzzle is None if any problem is an error."""
    reading, puzzle = Reading(catalogue(), include), None
    with suppress(GivenUp):
        puzzle = _read_puzzle(reading.read(data, file, PUZZLE_FIELDS), reading)
    return puzzle, reading.report.problems()


def _read_puzzle(file: File, reading: Reading) -> Puzzle | None:
    found, source = file.found, file.source
    if not source.report.errors:
        for side in _SIDES:
            if side not in found:
                source.error(1, "missing-field", field=side)
        if "goal" not in found:
            source.error(1, "missing-choice", field="goal", known=get_args(Goal))
    values = {field.name: read_value(field, found[field.name], source) for field in _OWN_FIELDS if field.name in found}
    first = OPPONENT if "attack" in found else YOU
    if not (position := read_position(found, reading.known, source, sides=_SIDES, first=first)):
        return None
    start = replace(position.start, sides=tuple(replace(side, hand=side.hand or ()) for side in position.start.sides))
    for seat, side in enumerate(_SIDES):
        if owned_cards(start, seat, position.cards).total() > MOST_CARDS_A_SIDE:
            source.error(found.lines[side], "puzzle-too-big", limit=MOST_CARDS_A_SIDE)
    return None if source.report.errors else Puzzle(replace(position, start=start), **values)


@cache
def stock_puzzles() -> Mapping[str, Puzzle]:
    """By id, from the easiest. `07.yaml` has the id `7`."""
    puzzles = {}
    for file in yaml_files(files("kostlivec.decks") / "puzzles"):
        puzzle, problems = load_puzzle(file.read_text("utf-8"), file.name)
        raise_errors(problems)
        assert puzzle
        puzzle_id = file.name.removesuffix(".yaml").lstrip("0")
        puzzles[puzzle_id] = replace(puzzle, id=puzzle_id)
    return MappingProxyType(puzzles)
