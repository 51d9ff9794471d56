"""What a server asks of its store: whose games wait, and who has won."""

from collections import defaultdict

from kostlivec.tui.store.recorder import Seating, seating_of
from kostlivec.tui.store.schema import COUNTED
from kostlivec.tui.store.store import Store
from kostlivec.tui.store.summary import SUMMARY_COLUMNS, Summary, Tally, summary_of


def unfinished_games(store: Store) -> list[tuple[Summary, Seating]]:
    """Last played last. Raises `StoreError`, as all here do."""
    query = f"SELECT {SUMMARY_COLUMNS}, notes FROM games JOIN setups USING (id) WHERE NOT finished ORDER BY played"
    games = [(summary_of(row[:-1]), row[-1]) for row in store.select(query)]
    return [(game, seating) for game, notes in games if (seating := seating_of(notes, len(game.players)))]


def games_of(store: Store, owner: str, limit: int | None = None) -> list[Summary]:
    """Newest first."""
    return store.summaries("WHERE id IN (SELECT id FROM seats WHERE owner = ?) ORDER BY id DESC", limit, owner)


def finished_games(store: Store, limit: int) -> list[Summary]:
    return store.summaries("WHERE finished ORDER BY id DESC", limit)


def standings(store: Store) -> dict[tuple[str, str], Tally]:
    """By game and owner, over the counted games in which at least two people played."""
    rows = store.select(
        f"SELECT game, owner, winner = seat, count(*) FROM games JOIN seats USING (id) WHERE {COUNTED} "
        "AND EXISTS (SELECT 1 FROM seats AS other WHERE other.id = seats.id AND other.seat != seats.seat) "
        "GROUP BY 1, 2, 3"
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
