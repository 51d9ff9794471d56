"""Bad neighbours. Each lays out its games in a server's store, and returns what brings its guests to them."""

import asyncio
from itertools import count, cycle
from pathlib import Path
from random import Random

from kostlivec.rules.duel.deckfile.load import load_deck
from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.duel.moves import PASS, Strike
from kostlivec.rules.game import CHANCE
from support.saves import new_match, step
from support.ssh import ESCAPE

DECKS = Path(__file__).parent / "crowded"
TAUNT = "\x1bOQ"
KEY_SECONDS = 0.25
WATCHERS_SIZES = [(48 + 22 * number, 24 + 6 * number) for number in range(10)]


def duel(*players, deck=None, lives=15, rounds=0):
    """After so many rounds of playing every card that can be played, and never attacking."""
    deck = deck or stock_decks()["starter"]
    match, rng = new_match("duel", players, lives, decks=(deck, deck), first=0), Random(1)
    while match.state.actor == CHANCE or match.state.round < rounds:
        if match.state.actor == CHANCE:
            step(match, rng)
        else:
            prompt = match.game.prompt(match.state)
            match.push(PASS if prompt.passable or isinstance(prompt.default, Strike) else prompt.default)
    return match


async def play(server, guests):
    """Enter from whoever was last rung for. When that moves nothing, as at a game's end, from all."""
    moves = None
    for number in count():
        await asyncio.sleep(KEY_SECONDS)
        max(guests, key=lambda guest: guest.rang_at).send("\r")
        if number % 12 == 0 and moves == (moves := server.moves_of(guests[0].name)):
            for guest in guests:
                guest.send("\r")


async def chat(guests):
    """All of them together say something each second, a taunt and a full line by turns."""
    for number, guest in enumerate(cycle(guests)):
        await asyncio.sleep(1)
        guest.send(TAUNT if number // len(guests) % 2 else f"y\x1b[200~{'rattle ' * 28}\x1b[201~\r")


async def look_around(guest):
    for key in cycle("lp"):
        guest.send(key)
        await asyncio.sleep(3)
        guest.send(ESCAPE)
        await asyncio.sleep(0.5)


def lobby_talk(server):
    names = [server.know(f"Talker {number}").name for number in range(4)]

    async def come():
        guests = [await server.arrive(name) for name in names]
        return guests, [chat(guests)]

    return come


def swollen_duel(file, server):
    """From round 16. One player also comes back in a second window, again and again, and looks at all there is."""
    deck = load_deck((DECKS / file).read_bytes(), file).deck
    names = server.keep(duel(f"{file} 1", f"{file} 2", deck=deck, lives=999, rounds=16))

    async def come_back():
        while True:
            guest = await server.arrive(names[0])
            try:
                guest.send("\r")
                await guest.until(lambda guest=guest: b"round " in guest.unread)
                await asyncio.wait_for(look_around(guest), 7)
            except TimeoutError:
                pass
            finally:
                guest.connection.abort()

    async def come():
        guests = await server.seat(names)
        return guests, [play(server, guests), chat(guests), come_back()]

    return come


def six_hard_duels(server):
    tables = [server.keep(duel(f"Hard {number}", "bot:hard", rounds=4)) for number in range(6)]

    async def come():
        seated = [await server.seat(names) for names in tables]
        return [guest for (guest,) in seated], [play(server, guests) for guests in seated]

    return come


def two_reviews(server):
    """The last two of 64 are guests. One concedes, and both review the game, leave, and review it again."""
    match, rng = new_match("dice", ("bot:random",) * 64, 30, first=0), Random(1)
    while sum(map(bool, match.state.lives)) > 2:
        step(match, rng)
    players = tuple(f"Reviewer {seat}" if lives else "bot:random" for seat, lives in enumerate(match.state.lives))
    named = new_match("dice", players, 30, first=0)
    for move in match.moves:
        named.push(move)
    names = server.keep(named)

    async def review(guest):
        while True:
            guest.send("v")
            await guest.until("the chance of winning")
            await asyncio.sleep(6)
            guest.send(ESCAPE)
            await guest.until("Game over")

    async def come():
        guests = await server.seat(names)
        guests[0].send("m")
        await guests[0].choose("Concede", "give up?")
        await guests[0].choose("Concede", "Game over")
        await guests[1].until("Game over")
        return guests, [*map(review, guests)]

    return come


def table_of_64(server):
    names = server.keep(new_match("dice", tuple(f"Guest {seat}" for seat in range(64)), 30, first=0))

    async def come():
        guests = await server.seat(names)
        return guests, [play(server, guests), chat(guests)]

    return come


def ten_watchers(server):
    """Of a duel in its sixth round. Every other one has the log or the portraits open."""
    names = server.keep(duel("Watched 1", "Watched 2", lives=99, rounds=6))
    watchers = [server.know(f"Watcher {number}").name for number in range(len(WATCHERS_SIZES))]

    async def come():
        players, guests = await server.seat(names), []
        for name, size in zip(watchers, WATCHERS_SIZES, strict=True):
            guests.append(await server.arrive(name, size))
            await guests[-1].choose("Watch: Watched", "round ")
        return [*players, *guests], [play(server, players), chat(guests[::2]), *map(look_around, guests[1::2])]

    return come


NEIGHBOURS = {
    "dominoes": lambda server: swollen_duel("dominoes.yaml", server),
    "nines": lambda server: swollen_duel("nines.yaml", server),
    "hard": six_hard_duels,
    "reviews": two_reviews,
    "64-guests": table_of_64,
    "watchers": ten_watchers,
}
