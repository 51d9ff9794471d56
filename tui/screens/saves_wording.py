"""Saved games, and what can be wrong with them, in words."""

import time
from collections.abc import Sequence
from typing import cast

from kostlivec.rules.game import Reason
from kostlivec.tui.games import FACES
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.store.reasons import StoreCode
from kostlivec.tui.store.summary import Summary
from kostlivec.tui.terminal.text import harmless
from kostlivec.tui.wording.common import player_names

_REASONS: dict[StoreCode, str] = {
    "newer-store": later(
        "{path} is from a newer Kostlivec (format {found}; this one reads {known}), and is left alone. Please upgrade."
    ),
    "kept-aside": later("The saved games were damaged. The file is kept as {path}. Games rescued from it: {rescued}."),
    "store-locked": later("Another program is holding {path}."),
    "store-unusable": later("{path} cannot be used: {detail}."),
    "no-such-game": later("There is no saved game {id}. `kostlivec games` lists them."),
    "hosted-game": later("Game {id} is at your server. To go on with it, choose Invite a friend, and then the lobby."),
    "record-too-big": later("That is more than the {most} kB that the server keeps in one piece."),
    "too-many-records": later("The server keeps {most} of these for you, or {kilobytes} kB. Delete one first."),
    "too-long-to-export": later("The game is too long for an export, which holds {moves} moves and {megabytes} MB."),
    "bad-game": later("Game {id} cannot be opened. {why}"),
    "moves-missing": later("It has {found} moves, and should have {expected}."),
    "malformed-setup": later("The set-up is not well formed: {detail}."),
    "illegal-setup": later("The set-up is not allowed. {why}"),
    "malformed-move": later("Move {number} is not well formed: {detail}."),
    "illegal-move": later("Move {number} is not allowed. {why}"),
    "unknown-game": later("There is no game called '{name}'."),
    "newer-rules": later("It was played under newer rules (version {found}; this is {known}). Please upgrade."),
    "older-rules": later("There was never a version {found} of the rules. This is version {known}."),
    "file-unreadable": later("The file cannot be read: {detail}."),
    "file-too-big": later("The file is larger than {most} MB."),
    "newer-export": later(
        "The file is from a newer Kostlivec (format {found}; this one reads {known}). Please upgrade."
    ),
    "unknown-export": later("There was never a format {found}. This is format {known}."),
    "too-many-moves": later("The file has more than {most} moves."),
    "other-outcome": later("After move {number}, the game does not stand as the file's `outcome` says."),
    "bad-encoding": later("Line {line}, column {column}: this is not UTF-8 text."),
    "not-an-export": later("This is not a game that `kostlivec export` wrote: {detail}."),
    "bad-json": later("Line {line}, column {column}: this is not valid JSON."),
    "cut-short": later("Line {line}, column {column}: the file is cut short."),
}
_LONGEST_QUOTE = 300


def store_text(tr: Translator, why: Reason) -> str:
    word_cause = FACES[why.params["game"]].refusal if "game" in why.params else store_text
    params = {
        name: word_cause(tr, value) if isinstance(value, Reason) else harmless(str(value)[:_LONGEST_QUOTE])
        for name, value in why.params.items()
    }
    return harmless(tr(_REASONS[cast(StoreCode, why.code)], **params))


def when_text(summary: Summary) -> str:
    return "" if summary.damaged else time.strftime("%Y-%m-%d %H:%M", time.localtime(summary.played))


def game_text(tr: Translator, summary: Summary) -> str:
    return tr(FACES[summary.game].word) if summary.game else "?"


def players_text(summary: Summary, tr: Translator | None = None) -> str:
    """With a translator, bots have their names. A command leaves it out, and shows their ids."""
    names = player_names(tr, summary.players, summary.aliases) if tr else summary.names
    return ", ".join(names[:3]) + (f" +{len(names) - 3}" if len(names) > 3 else "")


def state_text(tr: Translator, summary: Summary, names: Sequence[str] = ()) -> str:
    if summary.damaged:
        return tr("damaged")
    if not summary.finished:
        state = tr("round {round}", round=max(1, summary.round))
    elif summary.winner is None:
        state = tr("Draw")
    else:
        state = tr("{name} wins", name=(names or summary.names)[summary.winner])
    marks = {tr("practice"): summary.practice, tr("hosted"): summary.hosted, tr("not counted"): summary.stood_in}
    said = ", ".join(mark for mark, holds in marks.items() if holds)
    return f"{state} ({said})" if said else state
