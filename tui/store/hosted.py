"""What a server asks of its store: whose games wait, and who has won."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from kostlivec.tui.store.recorder import Seating, seating_of
from kostlivec.tui.store.schema import COUNTED
from kostlivec.tui.store.store import Store
from kostlivec.tui.store.summary import SUMMARY_COLUMNS, Summary, Tally, summary_of

_Answer = TypeVar("_Answer")

_MOST_WAITING = 100
_AMONG_PEOPLE = "(SELECT count(*) FROM seats AS people WHERE people.id = games.id) > 1"


def unfinished_games(store: Store) -> list[tuple[Summary, Seating]]:
    """Last played last. Raises `StoreError`, as all here do."""
    return _seated(store, "WHERE NOT finished ORDER BY played")


def waiting_games(store: Store, owner: str) -> list[tuple[Summary, Seating]]:
    """The newest of a guest's unfinished games at the lobby's tables, last played first."""
    newest = "SELECT id FROM seats JOIN games USING (id) WHERE owner = ? AND NOT finished ORDER BY id DESC LIMIT ?"
    games = _seated(store, f"WHERE id IN ({newest}) ORDER BY played DESC", owner, _MOST_WAITING)
    return [(game, seating) for game, seating in games if not seating.private]


def _seated(store: Store, choice: str, *parameters: object) -> list[tuple[Summary, Seating]]:
    rows = store.select(f"SELECT {SUMMARY_COLUMNS}, notes FROM games JOIN setups USING (id) {choice}", *parameters)
    games = [(summary_of(row[:-1]), row[-1]) for row in rows]
    return [(game, seating) for game, notes in games if (seating := seating_of(notes, len(game.players)))]


def owners(store: Store) -> set[str]:
    """All who have played."""
    return {owner for (owner,) in store.select("SELECT DISTINCT owner FROM seats")}


def games_of(store: Store, owner: str, limit: int | None = None) -> list[Summary]:
    """Newest first."""
    return store.summaries("WHERE id IN (SELECT id FROM seats WHERE owner = ?) ORDER BY id DESC", limit, owner)


def past_games(store: Store, owner: str, limit: int) -> list[Summary]:
    """Newest first: this guest's own, and those that any two people have finished."""
    shared = store.summaries(f"WHERE finished AND {_AMONG_PEOPLE} ORDER BY id DESC", limit)
    own = [game for game in games_of(store, owner, limit) if game.finished]
    return sorted({*shared, *own, *(game for game, _ in waiting_games(store, owner))}, key=lambda game: -game.id)


def standings(store: Store) -> dict[tuple[str, str], Tally]:
    """By game and owner, over the counted games in which at least two people played."""
    rows = store.select(
        f"SELECT game, owner, winner = seat, count(*) FROM games JOIN seats USING (id) WHERE {COUNTED} "
        f"AND {_AMONG_PEOPLE} GROUP BY 1, 2, 3"
    )
    tallies = defaultdict[tuple[str, str], Tally](Tally)
    for game, owner, has_won, times in rows:
        tally = tallies[game, owner]
        if has_won is None:
            tally.draws += times
        elif has_won:
            tally.wins += times
        else:
            tally.losses += times
    return dict(tallies)


def ask(path: Path, question: Callable[..., _Answer], *arguments: object) -> _Answer:
    """Puts one of these questions to the store at `path`, in a worker, since they take longer as it grows."""
    with Store(path) as store:
        return question(store, *arguments)
