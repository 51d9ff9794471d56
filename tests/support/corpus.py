"""Games that version 0.1.0 played, each with a digest of what happened in it.

The digest reads only the events and fields that 0.1.0 had, so later ones may be added beside them.
"""

import hashlib
import json
import lzma
from functools import cache
from pathlib import Path

import msgspec

from kostlivec.rules.games import game_named
from kostlivec.rules.match import Match

CORPUS = Path(__file__).parent.parent / "formats" / "games-1.jsonl.xz"

EVENT_FIELDS = {
    "TurnBegan": "seat round",
    "GameEnded": "outcome",
    "LotDrawn": "seat",
    "Rolled": "seat faces",
    "Called": "seat call",
    "Kept": "seat faces total",
    "Scored": "seat call total change lives",
    "Aimed": "seat target number",
    "Spared": "seat",
    "AttackRolled": "seat faces number hits",
    "Struck": "seat target number hits damage lives",
    "WentOut": "seat conceded",
    "Played": "seat card on facing",
    "Swapped": "seat card old facing",
    "Linked": "seat bone to",
    "SpellCast": "seat card target",
    "Countered": "seat card source",
    "Fizzled": "seat card",
    "Attacked": "seat attack",
    "AttackReworked": "seat attack",
    "AttackDeclined": "seat",
    "Blocked": "seat amount source",
    "Paid": "seat kind lives parts",
    "LivesChanged": "seat change lives source",
    "PartLost": "seat card source",
    "PartBuried": "seat card source",
    "FellApart": "seat pieces",
    "Boosted": "seat stat amount source",
    "MayPlayMore": "seat heavy amount source",
    "Exchanged": "seat",
    "Drew": "seat count",
    "Conceded": "seat",
}
_FIELDS = EVENT_FIELDS | {
    "Outcome": "winner cause",
    "Card": "id",
    "Attack": "kind blows damage refusal",
    "Blow": "skeleton power guard pierced damage",
}


@cache
def recorded_games():
    return [json.loads(line) for line in lzma.decompress(CORPUS.read_bytes()).splitlines()]


def replay(record):
    game = game_named(record["game"]).under(1)
    setup = msgspec.convert(record["setup"], game.setup_type)
    return Match(game, setup, msgspec.convert(record["moves"], list[game.move_type]))


def digest(match):
    events = [
        [[type(event).__name__, *_plain(event)] for event in events if type(event).__name__ in EVENT_FIELDS]
        for events in match.events
    ]
    view = match.game.view(match.state, None)
    lives = [side.lives for side in view.sides] if hasattr(view, "sides") else view.lives
    return hashlib.sha256(json.dumps([events, lives, _plain(match.outcome)]).encode()).hexdigest()[:16]


def _plain(value):
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    # Of a refusal, only that there is one: its code is not stored.
    return [
        getattr(value, name) is not None if name == "refusal" else _plain(getattr(value, name))
        for name in _FIELDS[type(value).__name__].split()
    ]
