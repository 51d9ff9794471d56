"""One game as a JSON file. Whatever is read here may have been cut, edited or made up."""

import json
import re
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Raw, Struct

from kostlivec.rules.game import Outcome
from kostlivec.rules.match import Match
from kostlivec.tui.play.terms import Terms, terms_of
from kostlivec.tui.store.reasons import StoreCode, reason
from kostlivec.tui.store.rebuild import BadRecord, game_under, rebuild

FORMAT = 1
MOST_MEGABYTES = 128
MOST_MOVES = 2_000_000

_Shape = TypeVar("_Shape")


class _Version(Struct):
    format: int


class _Export(Struct, kw_only=True, forbid_unknown_fields=True):
    """`length` and `outcome` repeat what the moves say, so that a file which lost its last moves is noticed."""

    format: int
    game: str
    rules_version: int
    table: dict[str, object]
    length: int
    outcome: Outcome | None
    setup: Raw
    moves: list[Raw]


def export_text(match: Match, terms: Terms) -> str:
    """ASCII, so that no pipe or terminal can change it, with one move a line.

    Raises `BadRecord` for a game that `read_export` would refuse.
    """
    heading = {
        "format": FORMAT,
        "game": match.game.name,
        "rules_version": match.game.rules_version,
        "table": terms.beside(match.setup),
        "length": len(match.moves),
        "outcome": match.outcome,
        "setup": match.setup,
    }
    fields = "".join(f'  "{key}": {_line(value)},\n' for key, value in heading.items())
    moves = ",".join(f"\n    {_line(move)}" for move in match.moves)
    text = f'{{\n{fields}  "moves": [{moves}\n  ]\n}}\n'
    if len(match.moves) > MOST_MOVES or len(text) > MOST_MEGABYTES * 2**20:
        raise BadRecord(reason("too-long-to-export", moves=MOST_MOVES, megabytes=MOST_MEGABYTES))
    return text


def _line(value: object) -> str:
    return json.dumps(msgspec.to_builtins(value))


def read_export(path: Path) -> tuple[Match, Terms]:
    """Raises `BadRecord`."""
    most = MOST_MEGABYTES * 2**20
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise BadRecord(reason("file-unreadable", detail=error.strerror)) from error
    if len(content) > most:
        raise BadRecord(reason("file-too-big", most=MOST_MEGABYTES))
    return parse_export(content)


def parse_export(content: bytes) -> tuple[Match, Terms]:
    content = _as_utf8(content)
    if (found := _decode(content, _Version).format) != FORMAT:
        raise BadRecord(reason("newer-export" if found > FORMAT else "unknown-export", found=found, known=FORMAT))
    export = _decode(content, _Export)
    game = game_under(export.game, export.rules_version)
    if len(export.moves) > MOST_MOVES:
        raise BadRecord(reason("too-many-moves", most=MOST_MOVES))
    match = rebuild(game, export.setup, export.moves)
    if len(match.moves) != export.length:
        raise BadRecord(reason("moves-missing", found=len(match.moves), expected=export.length))
    if match.outcome != export.outcome:
        raise BadRecord(reason("other-outcome", number=export.length))
    try:
        return match, terms_of(match.setup, export.table)
    except msgspec.ValidationError as error:
        raise BadRecord(reason("not-an-export", detail=f"table: {error}")) from error


def _as_utf8(content: bytes) -> bytes:
    """Windows shells and editors save with a byte-order mark, or as UTF-16."""
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding).encode()
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding, "replace")
        raise _at("bad-encoding", before) from error


def _decode(content: bytes, shape: type[_Shape]) -> _Shape:
    try:
        return msgspec.json.decode(content, type=shape)
    except (msgspec.ValidationError, RecursionError) as error:
        raise BadRecord(reason("not-an-export", detail=str(error))) from error
    except msgspec.DecodeError as error:
        if place := re.search(r"\(byte (\d+)\)$", str(error)):
            raise _at("bad-json", content[: int(place[1])].decode(errors="replace")) from error
        raise _at("cut-short", content.rstrip().decode()) from error


def _at(code: StoreCode, before: str) -> BadRecord:
    return BadRecord(reason(code, line=before.count("\n") + 1, column=len(before) - before.rfind("\n")))
