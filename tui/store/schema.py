"""The store's tables. docs/saves.md explains each column."""

import sqlite3

FORMAT = 1

COLUMNS = {
    "games": "id, token, game, players, decks, lineup, practice, started, played, revision, moves, round, "
    "begun, finished, winner",
    "setups": "id, rules_version, setup, table_rules, notes",
    "moves": "id, number, move",
}

# The set-up has a table of its own, so that a move rewrites one short row and a list reads no decks.
_STATEMENTS = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, token INTEGER NOT NULL,
        game TEXT NOT NULL, players TEXT NOT NULL, decks TEXT NOT NULL, lineup TEXT NOT NULL,
        practice INTEGER NOT NULL, started REAL NOT NULL, played REAL NOT NULL DEFAULT 0,
        revision INTEGER NOT NULL DEFAULT 0, moves INTEGER NOT NULL DEFAULT 0,
        round INTEGER NOT NULL DEFAULT 0, begun INTEGER NOT NULL DEFAULT 0,
        finished INTEGER NOT NULL DEFAULT 0, winner INTEGER)""",
    """CREATE TABLE setups (
        id INTEGER PRIMARY KEY, rules_version INTEGER NOT NULL, setup TEXT NOT NULL,
        table_rules TEXT NOT NULL, notes TEXT NOT NULL DEFAULT 'null')""",
    """CREATE TABLE moves (
        id INTEGER NOT NULL, number INTEGER NOT NULL, move TEXT NOT NULL,
        PRIMARY KEY (id, number)) WITHOUT ROWID""",
    "CREATE INDEX to_continue ON games (begun, played) WHERE NOT finished",
    "CREATE INDEX scores ON games (game, lineup, players, winner) WHERE finished AND NOT practice",
    f"PRAGMA user_version = {FORMAT}",
)


class NotAStore(sqlite3.DatabaseError):
    """A database that SQLite can read, but without the store's tables."""


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_blank(db: sqlite3.Connection) -> bool:
    return not db.execute("SELECT 1 FROM sqlite_master").fetchone()


def create_tables(db: sqlite3.Connection) -> None:
    if is_blank(db):  # Another program may just have made them.
        for statement in _STATEMENTS:
            db.execute(statement)


def check_tables(db: sqlite3.Connection) -> None:
    for table, columns in COLUMNS.items():
        found = {row[1] for row in db.execute(f"PRAGMA table_info({table})")}
        if not found.issuperset(columns.split(", ")):
            raise NotAStore(f"no table {table}")
