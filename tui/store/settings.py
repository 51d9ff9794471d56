"""A person's preferences and last choices."""

from contextlib import suppress
from typing import Literal

import msgspec
from msgspec import Struct

from kostlivec.tui.folders import config_folder, write_whole
from kostlivec.tui.play.terms import Terms

FORMAT = 2


class Lineup(Struct, kw_only=True):
    """What set-up asks for. Decks are names or paths."""

    players: list[str]
    decks: list[str] = []
    terms: Terms


class Settings(Struct, kw_only=True):
    format: int = FORMAT
    language: Literal["auto", "en", "cs"] = "auto"
    theme: Literal["dark", "light"] = "dark"
    colour: bool = True
    ascii: bool = False
    animation: bool = True
    suggestions: bool = False
    bell: bool = True
    tutorial_offered: bool = False
    last_setup: dict[str, Lineup] = {}


class _Versioned(Struct):
    format: int = 1


class _Version1(Struct):
    last_setup: dict[str, dict[str, object]] = {}


def _decode(content: bytes) -> Settings:
    fields = msgspec.json.decode(content)
    if msgspec.convert(fields, _Versioned).format == 1:  # The terms stood beside the players.
        stored = msgspec.convert(fields, _Version1)
        lineups = {game: {**lineup, "terms": lineup} for game, lineup in stored.last_setup.items()}
        fields |= {"format": FORMAT, "last_setup": lineups}
    return msgspec.convert(fields, Settings)


def load_settings() -> Settings:
    try:
        return _decode((config_folder() / "settings.json").read_bytes())
    except (OSError, ValueError, RecursionError):
        return Settings()


def save_settings(settings: Settings) -> None:
    """A newer release's file is left alone and a damaged one is kept aside. Play goes on if this fails."""
    path = config_folder() / "settings.json"
    with suppress(OSError):
        try:
            content = path.read_bytes()
            if msgspec.json.decode(content, type=_Versioned).format > FORMAT:
                return
            _decode(content)
        except FileNotFoundError:
            pass
        except (ValueError, RecursionError):
            path.replace(path.with_suffix(".damaged.json"))
        write_whole(path, msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
