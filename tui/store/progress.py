"""Which of the stock puzzles a player has solved."""

from msgspec import Struct

from kostlivec.tui.store.home import Home

FORMAT = 1
_KIND, _KEY = "puzzles", "progress"


class Progress(Struct, frozen=True):
    format: int = FORMAT
    solved: tuple[str, ...] = ()


def solved_puzzles(home: Home) -> tuple[str, ...]:
    """Their ids. Raises `StoreError`."""
    return _progress(home).solved


def mark_solved(home: Home, puzzle_id: str) -> None:
    """Raises `StoreError`. What a newer version has kept is not overwritten."""
    progress = _progress(home)
    if progress.format == FORMAT and puzzle_id not in progress.solved:
        home.keep(_KIND, _KEY, Progress(solved=(*progress.solved, puzzle_id)))


def _progress(home: Home) -> Progress:
    return home.record(_KIND, _KEY, Progress) or Progress()
