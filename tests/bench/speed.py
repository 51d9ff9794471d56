"""Decisions, the start and key to frame, each beside its peer on one core; and ten times the usual size.

Needs the `bench` and `test` extras. Run: python tests/bench/speed.py
"""

import compileall
import os
import select
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median

import chess
from report import finish, percentile, report

sys.path.insert(0, str(Path(__file__).parent.parent))
import kostlivec.rules
import kostlivec.tui
from kostlivec.rules.dice.view import DiceSetup
from kostlivec.rules.duel.cards import Deck, Entry
from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.skeleton import all_parts
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.match import Match
from kostlivec.tui.duel.widgets.tree import plain_tree
from kostlivec.tui.locale import Translator
from kostlivec.tui.play.simulation import simulate
from kostlivec.tui.store.settings import Settings, save_settings
from kostlivec.tui.store.store import open_store
from support.creatures import bot_duel
from support.dice import dice_match
from support.duel import duel
from support.saves import save
from support.terminal import Terminal

PEERS = [sys.executable, str(Path(__file__).with_name("peers.py"))]
RANDOM = ("bot:random",) * 2
DOWN, UP, RIGHT = "\x1b[B", "\x1b[A", "\x1b[C"


def chess_decisions():
    rng, decisions = Random(1), 0
    for _ in range(30):
        board = chess.Board()
        while (moves := list(board.legal_moves)) and board.ply() < 300:
            board.push(rng.choice(moves))
            decisions += 1
    return decisions


def duel_decisions(deck=None, games=100):
    setup = DuelSetup(players=RANDOM, lives=15, decks=(deck or stock_decks()["starter"],) * 2)
    return simulate("duel", setup, 1, games, jobs=1).decisions


def dice_decisions():
    return simulate("dice", DiceSetup(players=RANDOM, lives=30), 1, 1500, jobs=1).decisions


def rates(*works):
    """They take turns, and each keeps its best."""
    best = [0.0] * len(works)
    for _ in range(5):
        for index, work in enumerate(works):
            began = time.process_time()
            best[index] = max(best[index], work() / (time.process_time() - began))
    return best


def decisions():
    peer, *own = rates(chess_decisions, duel_decisions, dice_decisions)
    for name, rate, least in zip(("duel", "dice"), own, (1, 4), strict=True):
        what = f"{name}: {rate:,.0f} decisions a second; python-chess {peer:,.0f}"
        report(what, f"{rate / peer:.2f}x", f"{least}x or more", rate >= least * peer)


def seconds_to_start(text, *arguments, **options):
    began, seen = time.perf_counter(), b""
    with Terminal(*arguments, **options) as terminal:
        while text not in seen:
            seen += os.read(terminal.master, 65536)
        return time.perf_counter() - began


def start():
    for package in (kostlivec.rules, kostlivec.tui):  # As an install does, and did for the peer.
        compileall.compile_dir(Path(package.__file__).parent, quiet=1)
    pairs = [
        (seconds_to_start(b"Saved games"), seconds_to_start(b"One line", "line", command=PEERS)) for _ in range(15)
    ]
    own, peer = map(median, zip(*pairs, strict=True))
    what = f"start to the menu: {own * 1000:.0f} ms; a one-line app {peer * 1000:.0f} ms"
    report(what, f"{own / peer:.2f}x", "1.3x or less", own <= 1.3 * peer)


def frame_of(terminal, key):
    """The seconds until the last byte that a key causes, and the bytes. They are not emulated, which takes time."""
    began = last = time.perf_counter()
    terminal.send(key)
    size = 0
    while select.select([terminal.master], [], [], 0.08 if size else 0.5)[0]:
        size += len(os.read(terminal.master, 65536))
        last = time.perf_counter()
    return last - began, size


def late_duel():
    """The fullest table of thirty games at which a card can be played, with two people at it."""

    def parts(state):
        can_play = state.phase == "build" and state.turn.heavy_left and state.turn.light_left
        return sum(len(all_parts(side.skeletons)) for side in state.sides) if can_play else 0

    positions = ((match, n) for match in map(bot_duel, range(30)) for n in range(len(match.moves)))
    match, length = max(positions, key=lambda position: parts(position[0].states[position[1]]))
    return Match(GAME, match.setup, match.moves[:length]), parts(match.states[length])


def frames_beside_a_list(what, match, size, keys):
    """The two take turns key by key, so that a busy moment slows both. Animation is off, as it would add frames."""
    save_settings(Settings(animation=False))
    with open_store() as store:
        game_id = save(store, match).game_id
    with Terminal("list", command=PEERS, size=size) as plain, Terminal("resume", game_id, size=size) as terminal:
        plain.until("Option 19")
        terminal.until("? help")
        if match.game.has_secrets:
            terminal.send(" ")
        terminal.read(1)
        pairs = [
            (key, frame_of(terminal, key), frame_of(plain, peer_key))
            for key, peer_key in zip(keys, cycle([DOWN] * 15 + [UP] * 15))
        ]
    own = percentile([seconds for _, (seconds, sent), _ in pairs if sent], 0.95)
    peer = percentile([seconds for _, _, (seconds, _) in pairs], 0.95)
    what = f"{what} at {size[0]}x{size[1]}"
    line = f"key to frame, {what}, p95: {own * 1000:.1f} ms; a list {peer * 1000:.1f} ms"
    report(line, f"{own / peer:.2f}x", "3x or less", own <= 3 * peer)
    own = median(seconds for _, (seconds, sent), _ in pairs if sent)
    peer = median(seconds for _, _, (seconds, _) in pairs)
    print(f"  the median key: {own * 1000:.1f} ms; a list {peer * 1000:.1f} ms; {own / peer:.2f}x")
    most = max(sent for key, (_, sent), _ in pairs if key in (DOWN, UP, RIGHT))
    report(f"the largest cursor key, {what}", f"{most / 1000:.1f} kB", "under 4 kB", most < 4000)


def frames():
    match, parts = late_duel()
    # Through the hand, then through a card's places and back. Then the game goes on, curtain and all.
    keys = [*[RIGHT] * 8, "\r", *[DOWN] * 4, *[UP] * 4, "c"] * 8 + ["\r", "\r", " "] * 8
    for size in ((80, 24), (120, 40)):
        frames_beside_a_list(f"{parts} parts", match, size, keys)
    frames_beside_a_list("dice", dice_match(lives=999), (80, 24), [RIGHT, RIGHT, "\r"] * 40)


def table_work(limbs):
    """A question with its previews, and the trees drawn. The work is the moves times the parts that each adds up."""
    plan = "head"
    for _ in range(limbs):
        plan = ("trunk", plan, ("paw", "sword"))
    state = duel([plan], [plan], hand=["trunk", "leg", "head", "plate"]).state
    skeletons = state.sides[0].skeletons

    def ask():
        return len(GAME.prompt(state).options) * len(all_parts(skeletons))

    def draw():
        for _ in range(20):
            plain_tree(Translator("en"), skeletons, 39)
        return len(all_parts(skeletons))

    return ask, draw


def sizes():
    usual = stock_decks()["starter"]
    large = Deck(usual.name, tuple(Entry(entry.card, 10 * entry.count) for entry in usual.entries))
    works = {"a deck of 400: a decision": (lambda: duel_decisions(usual, 40), lambda: duel_decisions(large, 40))}
    names = ("a table of 133 parts: a preview, per part", "a table of 133 parts: drawing a part")
    works |= dict(zip(names, zip(table_work(4), table_work(44), strict=True), strict=True))
    for what, pair in works.items():
        small, big = rates(*pair)
        report(f"{what} costs", f"{small / big:.2f}x", "1.5x or less", small <= 1.5 * big)


if __name__ == "__main__":
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"KOSTLIVEC_HOME": home, "LC_ALL": "C.UTF-8"}
        for part in (decisions, start, frames, sizes):
            if part.__name__ in (sys.argv[1:] or [part.__name__]):
                part()
    finish()
