"""From a stored or imported set-up and moves back to a match, with every move checked."""

from collections.abc import Iterable
from typing import Any

import msgspec

from kostlivec.rules.game import Game, Refused, reason
from kostlivec.rules.games import GAME_NAMES, game_named
from kostlivec.rules.match import Match

Json = str | bytes | msgspec.Raw

UNDECODABLE = (ValueError, TypeError, RecursionError, msgspec.DecodeError)


class BadRecord(Refused):
    """Its reason names the place: a line and column, the set-up, or a move by its number from 1."""


def game_under(name: str, rules_version: int) -> Game[Any, Any]:
    if name not in GAME_NAMES:
        raise BadRecord(reason("unknown-game", name=name))
    game = game_named(name)
    if rules_version != game.rules_version:
        code = "newer-rules" if rules_version > game.rules_version else "older-rules"
        raise BadRecord(reason(code, found=rules_version, known=game.rules_version))
    return game


def rebuild(game: Game[Any, Any], setup: Json, moves: Iterable[Json]) -> Match:
    try:
        match = Match(game, msgspec.json.decode(setup, type=game.setup_type))
    except Refused as refused:
        raise BadRecord(reason("illegal-setup", game=game.name, why=refused.reason)) from refused
    except UNDECODABLE as error:
        raise BadRecord(reason("malformed-setup", detail=str(error))) from error
    decoder = msgspec.json.Decoder(game.move_type)
    for number, move in enumerate(moves, 1):
        try:
            match.push(decoder.decode(move))
        except Refused as refused:
            raise BadRecord(reason("illegal-move", game=game.name, number=number, why=refused.reason)) from refused
        except UNDECODABLE as error:
            raise BadRecord(reason("malformed-move", number=number, detail=str(error))) from error
    return match
