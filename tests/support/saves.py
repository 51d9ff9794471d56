"""Games to store, made of cards of their own, and faults that bind root too."""

import os
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from kostlivec.rules.dice.view import DiceSetup
from kostlivec.rules.duel.cards import Card, Deck, Effect, Entry, Text
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.game import CHANCE, Concede
from kostlivec.rules.games import game_named
from kostlivec.rules.match import Match
from kostlivec.tui.play.terms import terms_of

PLAYERS = ("Red", "Blue")


def deck(name, czech=""):
    """Each card's name starts with the deck's, so that a screen shows whose hand it holds."""

    def card(id, kind, **fields):
        return Entry(Card(id, kind, Text(f"{name} {id}"), **fields), 5)

    return Deck(
        Text(name, czech),
        (
            card("spine", "heavy", joints=4, weight=2, attack=1),
            card("skull", "fragile", joints=1, weight=1, attack=2, tags=("head",)),
            card("leg", "heavy", joints=1, weight=1, carries=9, jumps=5, tags=("leg",)),
            card("hat", "accessory", side_defence=1, attaches_to=("head",)),
            card("hex", "spell", cast=("own-turn",), effects=(Effect("cast", "hurt", "opponent", 1),)),
        ),
    )


def new_match(game="dice", players=PLAYERS, lives=10, **fields):
    if game == "duel":
        fields.setdefault("decks", (deck("Bog", "Močál"), deck("Tomb", "Hrobka")))
    setup = {"dice": DiceSetup, "duel": DuelSetup}[game](players=players, lives=lives, **fields)
    return Match(game_named(game), setup)


def step(match, rng):
    game, state = match.game, match.state
    match.push(game.draw_chance(state, rng) if state.actor == CHANCE else rng.choice(game.legal_moves(state)))


def played(game="dice", moves=None, seed=1, **options):
    """A match of so many random moves, or a finished one."""
    match, rng = new_match(game, **options), Random(seed)
    while not match.outcome and len(match.moves) != moves:
        step(match, rng)
    return match


def won_by(winner, game="dice", players=PLAYERS, **options):
    match = played(game, 4, players=players, **options)
    for seat in range(len(players)):
        if seat != winner:
            match.push(Concede(seat))
    return match


def save(store, match, **rules):
    recorder = store.recorder(match, terms_of(match.setup, {"hints": True} | rules))
    recorder.keep(match)
    return recorder


def sql(path, statement, *parameters):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, parameters).fetchall()


@contextmanager
def full_disk():
    """No file of this process can grow, or be written past its first byte."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def reachable_folder():
    """For `read_only`: pytest's own folders are closed to `nobody`."""
    with TemporaryDirectory() as name:
        yield Path(name)


@contextmanager
def read_only(folder):
    """Root ignores permissions, so it acts as `nobody` meanwhile."""
    as_root = os.geteuid() == 0
    modes = {path: path.stat().st_mode for path in (folder, *folder.iterdir())}
    for path in modes:
        path.chmod(0o555 if path.is_dir() else 0o444)
    if as_root:
        os.setresuid(65534, 65534, 0)
    try:
        yield
    finally:
        if as_root:
            os.setresuid(0, 0, 0)
        for path, mode in modes.items():
            path.chmod(mode)
