"""A person's preferences and last choices."""

from contextlib import suppress
from typing import Literal

import msgspec
from msgspec import Struct

from kostlivec.tui.folders import config_folder, write_whole

FORMAT = 1


class Lineup(Struct, kw_only=True):
    """What set-up asks for. Decks are names or paths."""

    players: list[str]
    lives: int
    house: list[str] = []
    decks: list[str] = []
    fair_decks: bool = False
    real_dice: bool = False
    practice: bool = False
    hints: bool = False


class Settings(Struct, kw_only=True):
    format: int = FORMAT
    language: Literal["auto", "en", "cs"] = "auto"
    theme: Literal["dark", "light"] = "dark"
    colour: bool = True
    ascii: bool = False
    animation: bool = True
    bell: bool = True
    tutorial_offered: bool = False
    last_setup: dict[str, Lineup] = {}


class _Versioned(Struct):
    format: int = FORMAT


def load_settings() -> Settings:
    try:
        return msgspec.json.decode((config_folder() / "settings.json").read_bytes(), type=Settings)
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
            msgspec.json.decode(content, type=Settings)
        except FileNotFoundError:
            pass
        except (ValueError, RecursionError):
            path.replace(path.with_suffix(".damaged.json"))
        write_whole(path, msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
