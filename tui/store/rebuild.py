"""From a stored or imported set-up and moves back to a match, with every move checked."""

from collections.abc import Iterable, Iterator

import msgspec

from kostlivec.rules.game import Refused
from kostlivec.rules.games import GAME_NAMES, AnyGame, game_named
from kostlivec.rules.match import Match
from kostlivec.tui.store.reasons import StoreCode, reason

Json = str | bytes | msgspec.Raw

UNDECODABLE = (ValueError, TypeError, RecursionError, msgspec.DecodeError)
_MOVES_A_LOG = 500
"""The log is built on the way, so that the first look at a long game finds it ready."""


class BadRecord(Refused):
    """Its reason names the place: a line and column, the set-up, or a move by its number from 1."""


def game_under(name: str, rules_version: int) -> AnyGame:
    if name not in GAME_NAMES:
        raise BadRecord(reason("unknown-game", name=name))
    game = game_named(name)
    if not 1 <= rules_version <= game.rules_version:
        code: StoreCode = "newer-rules" if rules_version > game.rules_version else "older-rules"
        raise BadRecord(reason(code, found=rules_version, known=game.rules_version))
    return game.under(rules_version)


def first_position(game: AnyGame, setup: Json) -> Match:
    try:
        return Match(game, msgspec.json.decode(setup, type=game.setup_type))
    except Refused as refused:
        raise BadRecord(reason("illegal-setup", game=game.name, why=refused.reason)) from refused
    except UNDECODABLE as error:
        raise BadRecord(reason("malformed-setup", detail=str(error))) from error


def replaying(match: Match, moves: Iterable[Json]) -> Iterator[None]:
    """Plays one move at each step, so that a server can do other things in between."""
    decoder = msgspec.json.Decoder(match.game.move_type)
    for number, move in enumerate(moves, 1):
        try:
            match.push(decoder.decode(move))
        except Refused as refused:
            why = reason("illegal-move", game=match.game.name, number=number, why=refused.reason)
            raise BadRecord(why) from refused
        except UNDECODABLE as error:
            raise BadRecord(reason("malformed-move", number=number, detail=str(error))) from error
        if number % _MOVES_A_LOG == 0:
            match.log()
        yield


def rebuild(game: AnyGame, setup: Json, moves: Iterable[Json]) -> Match:
    match = first_position(game, setup)
    for _ in replaying(match, moves):
        pass
    return match
