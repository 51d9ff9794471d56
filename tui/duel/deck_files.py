"""Finding a deck by its path, or by the name of a stock or saved one."""

import os
import stat
from collections.abc import Iterable
from difflib import get_close_matches
from functools import partial
from pathlib import Path

from kostlivec.rules.duel.deckfile.decks import Loaded
from kostlivec.rules.duel.deckfile.decoding import MAX_BYTES
from kostlivec.rules.duel.deckfile.load import load_deck
from kostlivec.rules.duel.deckfile.problems import Problem, Unreadable
from kostlivec.rules.duel.deckfile.reading import Include
from kostlivec.rules.duel.deckfile.stock import BASE_DECKS, stock_files
from kostlivec.tui.folders import decks_folder

SUFFIXES = (".yaml", ".yml")
STOCK_PREFIX = "stock:"
_UNFIT_FOR_FILES = {sign: f"%{ord(sign):02X}" for sign in '/\\:*?"<>|'}


def file_name(name: str) -> str:
    """A saved deck's. `Red/Blue` is kept as `Red%2FBlue.yaml`."""
    return name.translate(str.maketrans(_UNFIT_FOR_FILES)) + SUFFIXES[0]


def name_of(path: Path) -> str:
    name = path.stem
    for sign, code in _UNFIT_FOR_FILES.items():
        name = name.replace(code, sign)
    return name


def saved_decks() -> dict[str, Path]:
    """By name, with the card sets. One whose stem is taken, by a base deck or another file, goes by its file name."""
    found: dict[str, Path] = {}
    for path in _yaml_files(decks_folder()):
        name = name_of(path)
        found[path.name if name in BASE_DECKS or name in found else name] = path
    return found


def stock_names(own_names: Iterable[str]) -> dict[str, str]:
    """What each stock deck goes by, with its own name. A player's deck may be older than an expansion's, so it wins."""
    taken = {name.lower() for name in own_names}.difference(BASE_DECKS)
    return {STOCK_PREFIX * (name in taken) + name: name for name in stock_files()}


def deck_names() -> list[str]:
    """Those that can be chosen for a game, which card sets cannot."""
    saved = saved_decks()
    return [*stock_names(saved), *(name for name, path in saved.items() if not find_deck(str(path)).is_set)]


def deck_path(name_or_path: str) -> Path | None:
    """The player's own file that this names, which need not exist; None for a stock deck."""
    path = Path(os.path.expanduser(name_or_path))
    if os.path.isfile(path):
        return path
    saved = saved_decks()
    stock = [*stock_names(saved), *(STOCK_PREFIX + name for name in stock_files())]
    named: dict[str, Path | None] = {**dict.fromkeys(stock), **saved}
    loosely = {name.lower(): own for name, own in named.items()}
    loosely |= {own.name.lower(): own for own in saved.values()}
    return named.get(name_or_path, loosely.get(name_or_path.lower(), path))


def stock_name(name: str) -> str:
    """For a name to which `deck_path` gives None."""
    return name.lower().removeprefix(STOCK_PREFIX)


def find_deck(name_or_path: str) -> Loaded:
    if (path := deck_path(name_or_path)) is None:
        name = stock_name(name_or_path)
        return load_deck(stock_files()[name].read_text("utf-8"), name)
    try:
        return load_deck(read_file(path), str(path), includes_beside(path))
    except Unreadable as fault:
        code, params = fault.code, fault.params
        if code == "no-file" and not params["meant"] and not path.suffix and path.name == name_or_path:
            names = deck_names()
            meant = next(iter(get_close_matches(name_or_path.lower(), names, n=1)), "")
            code, params = "no-deck", {"name": name_or_path, "meant": meant, "known": tuple(names[:20])}
        return Loaded(None, (Problem("error", name_or_path, 0, "", code, params),), str(path))


def read_file(path: Path) -> bytes:
    """Enough of a file to load it or to know that it is too big. Raises `Unreadable`."""
    try:
        # A pipe or a device could keep the reader waiting for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise Unreadable("not-a-file", name=str(path))
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        others = [other.name for other in _yaml_files(path.parent)]
        meant = get_close_matches(path.name if path.suffix else f"{path.name}.yaml", others, n=1, cutoff=0.8)
        raise Unreadable("no-file", name=str(path), meant=str(path.parent / meant[0]) if meant else "") from None
    except OSError as error:
        raise Unreadable("unreadable", name=str(path), why=error.strerror or "") from None


def includes_beside(path: Path) -> Include:
    return partial(_read_beside, path.parent)


def _read_beside(folder: Path, name: str) -> bytes:
    if os.path.dirname(os.path.realpath(folder / name)) != os.path.realpath(folder):
        raise Unreadable("include-elsewhere", name=name)
    return read_file(folder / name)


def _yaml_files(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir(), key=lambda path: path.name.lower())
    except (OSError, ValueError):
        return []
    return [p for p in paths if p.suffix.lower() in SUFFIXES and not p.name.startswith(".") and os.path.isfile(p)]
