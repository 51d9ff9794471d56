"""The store's tables, and the way from each format to the next. docs/saves.md explains each column."""

import sqlite3

FORMAT = 2

GAME_COLUMNS = {
    "games": "id, token, game, players, decks, lineup, practice, started, played, revision, moves, round, "
    "begun, finished, winner, stood_in, hosted",
    "setups": "id, rules_version, setup, table_rules, notes",
    "moves": "id, number, move",
    "seats": "id, seat, owner",
}
"""The tables that hold a game, each under its id."""
COLUMNS = GAME_COLUMNS | {"records": "kind, key, value"}

# The set-up has a table of its own, so that a move rewrites one short row and a list reads no decks.
_FORMAT_1 = (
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
    "PRAGMA user_version = 1",
)
_OWNERS_IN_NOTES = """SELECT setups.id AS id, owners.key AS seat, owners.value AS owner
    FROM setups, json_each(iif(json_valid(notes), notes, 'null'), '$.owners') AS owners
    WHERE owners.type = 'text' AND typeof(owners.key) = 'integer'"""
_FORMAT_1_TO_2 = (
    "ALTER TABLE games ADD COLUMN stood_in INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN hosted INTEGER NOT NULL DEFAULT 0",
    """CREATE TABLE seats (
        id INTEGER NOT NULL, seat INTEGER NOT NULL, owner TEXT NOT NULL, PRIMARY KEY (id, seat)) WITHOUT ROWID""",
    f"INSERT INTO seats {_OWNERS_IN_NOTES}",
    "CREATE INDEX seats_of ON seats (owner)",
    "CREATE TABLE records (kind TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (kind, key))",
    "DROP INDEX IF EXISTS scores",
    "CREATE INDEX scores ON games (game, lineup, players, winner) WHERE finished AND NOT practice AND NOT stood_in",
    "PRAGMA user_version = 2",
)
_FORMAT_1_READ_AS_2 = (
    "PRAGMA temp_store = MEMORY",
    "CREATE TEMP VIEW games AS SELECT *, 0 AS stood_in, 0 AS hosted FROM main.games",
    f"CREATE TEMP VIEW seats AS {_OWNERS_IN_NOTES}",
    "CREATE TEMP TABLE records (kind, key, value)",
)

COUNTED = "finished AND NOT practice AND NOT stood_in"


class NotAStore(sqlite3.DatabaseError):
    """A database that SQLite can read, but without the store's tables."""


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _is_blank(db: sqlite3.Connection) -> bool:
    return not db.execute("SELECT 1 FROM sqlite_master").fetchone()


def is_behind(db: sqlite3.Connection) -> bool:
    return _is_blank(db) or format_of(db) == 1


def upgrade(db: sqlite3.Connection) -> None:
    """Makes or migrates the tables, unless another program just has. Call it inside a transaction."""
    if _is_blank(db):
        _run(db, _FORMAT_1)
    if format_of(db) == 1:
        _check(db, {table: GAME_COLUMNS[table].removesuffix(", stood_in, hosted") for table in ("games", "setups")})
        _run(db, _FORMAT_1_TO_2)


def read_as_present(db: sqlite3.Connection) -> None:
    """For a file that cannot be written, and so cannot be migrated."""
    if format_of(db) == 1:
        _run(db, _FORMAT_1_READ_AS_2)


def check_tables(db: sqlite3.Connection) -> None:
    _check(db, COLUMNS)


def _run(db: sqlite3.Connection, statements: tuple[str, ...]) -> None:
    for statement in statements:
        db.execute(statement)


def _check(db: sqlite3.Connection, tables: dict[str, str]) -> None:
    for table, columns in tables.items():
        found = {row[1] for row in db.execute(f"PRAGMA table_info({table})")}
        if not found.issuperset(columns.split(", ")):
            raise NotAStore(f"no table {table}")
