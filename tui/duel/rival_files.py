"""Finding a rival or a night's plan on this machine."""

import os
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar

from kostlivec.rules.duel.deckfile.catalogue import folded
from kostlivec.rules.duel.deckfile.problems import Problem, Unreadable
from kostlivec.rules.duel.deckfile.reading import Include
from kostlivec.rules.duel.night.course import NightPlan
from kostlivec.rules.duel.night.plan_file import load_plan
from kostlivec.rules.duel.night.rival_file import load_rival, stock_rival, stock_rival_files
from kostlivec.rules.duel.night.rivals import Rival
from kostlivec.tui.duel.deck_files import includes_beside, read_file

_Value = TypeVar("_Value")
Problems = tuple[Problem, ...]


def find_rival(name_or_path: str) -> tuple[Rival | None, Problems]:
    """A stock rival goes by the name of their file, or by their own in either language."""
    path = Path(os.path.expanduser(name_or_path))
    if os.path.isfile(path) or path.suffix or path.name != name_or_path:
        return _loaded(name_or_path, load_rival)
    for name in (known := tuple(stock_rival_files())):
        shown = stock_rival(name).persona.name
        if folded(name_or_path) in map(folded, filter(None, (name, shown.en, shown.cs))):
            return stock_rival(name), ()
    meant = next(iter(get_close_matches(name_or_path.lower(), known, n=1)), "")
    params = {"name": name_or_path, "meant": meant, "known": known}
    return None, (Problem("error", name_or_path, 0, "", "no-rival", params),)


def find_plan(path: str) -> tuple[NightPlan | None, Problems]:
    return _loaded(path, load_plan)


def _loaded(
    typed: str, load: Callable[[bytes, str, Include], tuple[_Value | None, Problems]]
) -> tuple[_Value | None, Problems]:
    path = Path(os.path.expanduser(typed))
    try:
        return load(read_file(path), str(path), includes_beside(path))
    except Unreadable as fault:
        return None, (Problem("error", typed, 0, "", fault.code, fault.params),)
