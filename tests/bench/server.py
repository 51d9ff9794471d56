"""What a real `kostlivec serve` costs, and what one guest's doings cost another. Linux only.

Run: python tests/bench/server.py [PART]..., with the parts neighbours, length, load and churn, or one neighbour's name.
"""

import asyncio
import sys
import time
from contextlib import suppress
from random import Random

from crowd import new_server
from neighbours import NEIGHBOURS, duel, lobby_talk
from report import finish, percentile, report

from kostlivec.rules.dice.moves import Call, Keep, Roll
from kostlivec.rules.dice.state import dice_to_roll
from kostlivec.rules.game import Lot
from support.saves import new_match

ROUND_SECONDS = 30
KEY_SECONDS = 5
"""Between one guest's keys, under load."""


async def timed_keys(pair, seconds):
    """Each is Enter from the player who is asked. They have animation off, so a frame is always its key's."""
    times, rng, end = [], Random(1), time.perf_counter() + seconds
    while time.perf_counter() < end:
        await asyncio.sleep(0.1 + rng.random() / 5)
        if all("Game over" in guest.text for guest in pair):
            await rematch(pair)
        elif len(asked := [guest for guest in pair if guest.is_asked]) == 1:
            times.append(await asked[0].time_key("\r"))
    return times


async def rematch(guests):
    for guest in guests:
        guest.send("r")
    for guest in guests:
        await guest.until("round 1")


async def waits_for_the_bot(server, guest, seconds):
    """From each stored move to the bot's next."""
    waits, end = [], time.perf_counter() + seconds
    while time.perf_counter() < end:
        moves, began = server.moves_of(guest.name), time.perf_counter()
        await asyncio.sleep(0.2)
        while server.moves_of(guest.name) == moves and not guest.is_asked:
            await asyncio.sleep(0.02)
        if "Game over" in guest.text:
            await rematch([guest])
        elif server.moves_of(guest.name) != moves:
            waits.append(time.perf_counter() - began)
        else:
            await guest.time_key("\r")
    return waits


async def beside(name):
    """On a server of its own: the pair's key to frame, and the longest wait for the bot. None is a quiet server."""
    with new_server() as server:
        pair, easy = (server.keep(duel(*each), animation=False) for each in (("Red", "Blue"), ("Green", "bot:easy")))
        comings = [NEIGHBOURS[name](server), lobby_talk(server)] if name else []
        with server.running():
            pair, (easy,) = await server.seat(pair), await server.seat(easy)
            await asyncio.gather(timed_keys(pair, 3), waits_for_the_bot(server, easy, 3))
            arrived = [await come() for come in comings]
            first = arrived[0][0][0] if name else easy
            moves, used = server.moves_of(first.name), server.cpu_seconds
            async with asyncio.TaskGroup() as group:
                doings = [group.create_task(doing) for _, doings in arrived for doing in doings]
                keys, waits = await asyncio.gather(
                    timed_keys(pair, ROUND_SECONDS), waits_for_the_bot(server, easy, ROUND_SECONDS)
                )
                for doing in doings:
                    doing.cancel()
            moves, share = server.moves_of(first.name) - moves, (server.cpu_seconds - used) / ROUND_SECONDS
    print(f"{name or 'quiet'}: {len(keys)} keys timed, {moves} moves at {first.name}'s table, {share:.0%} of a core")
    assert moves or name == "reviews", "the neighbours did not play"
    return percentile(keys, 0.95), max(waits)


async def neighbours(names=NEIGHBOURS):
    quiet_key, quiet_wait = await beside(None)
    for name in names:
        key, wait = await beside(name)
        what = f"  key to frame, p95: {key * 1000:.0f} ms; quiet, {quiet_key * 1000:.0f} ms"
        report(what, f"{key / quiet_key:.1f}x", "5x or less", key <= 5 * quiet_key)
        what = f"  longest wait for bot:easy: {wait:.2f} s; quiet, {quiet_wait:.2f} s"
        report(what, f"{wait - quiet_wait:+.2f} s", "within 1 s", wait <= quiet_wait + 1)


def endless_dice(players, moves):
    """Six fives make exactly 30, which changes nothing."""
    match = new_match("dice", players, 999, first=0)
    match.push(Lot(0))
    while len(match.moves) < moves:
        turn = match.state.turn
        match.push({"roll": Roll((5,) * dice_to_roll(turn)), "call": Call("high"), "keep": Keep((5,))}[turn.phase])
    return match


async def length():
    with new_server() as server:
        tables = [server.keep(endless_dice((f"Red {n}", f"Blue {n}"), n), animation=False) for n in (300, 300_000)]
        with server.running():
            pairs, short, long = [await server.seat(names) for names in tables], [], []
            for _ in range(5):
                short += await timed_keys(pairs[0], ROUND_SECONDS / 5)
                long += await timed_keys(pairs[1], ROUND_SECONDS / 5)
    for share in (0.5, 0.95):
        early, late = percentile(short, share), percentile(long, share)
        what = f"a key, p{share * 100:.0f}: {late * 1000:.0f} ms at move 300,000, {early * 1000:.0f} ms at 300"
        report(what, f"{late / early:.2f}x", "2x or less", late <= 2 * early)


async def slow_keys(pair, seconds, pause, seed):
    """Enter from whoever was last rung for, so that the game goes on."""
    rng, times, end = Random(seed), [], time.perf_counter() + seconds
    while (wait := pause * (0.5 + rng.random())) < end - time.perf_counter():
        await asyncio.sleep(wait if times else wait * rng.random())
        with suppress(TimeoutError):  # A key that changes nothing gets no frame.
            times.append(await max(pair, key=lambda guest: guest.rang_at).time_key("\r", 2))
    return times


async def load():
    with new_server() as server:
        tables = [server.keep(duel(f"Red {number}", f"Blue {number}", lives=99)) for number in range(50)]
        with server.running():
            pairs = [await server.seat(tables[0])]
            # Nothing queues at one table, so its keys may come faster, to give enough of them.
            one = percentile(await slow_keys(pairs[0], 60, 1, 0), 0.95)
            alone = server.megabytes
            pairs += [await server.seat(names) for names in tables[1:]]
            used = server.cpu_seconds
            times = await asyncio.gather(*(slow_keys(pair, 90, KEY_SECONDS, n) for n, pair in enumerate(pairs)))
            times = [each for own in times for each in own]
            print(f"{len(times)} moves at 50 tables took {(server.cpu_seconds - used) / 90:.0%} of a core")
            fifty = percentile(times, 0.95)
            what = f"key to frame, p95: {fifty * 1000:.1f} ms at 50 tables, {one * 1000:.1f} ms at one"
            report(what, f"{fifty / one:.2f}x", "3x or less", fifty <= 3 * one)
            each = (server.megabytes - alone) / 98
            what = f"a further guest: {each:.2f} MB; the server with two: {alone:.0f} MB"
            report(what, f"{each / alone:.1%}", "10% or less", each <= alone / 10)
            await asyncio.sleep(5)
            used = server.cpu_seconds
            await asyncio.sleep(20)
            idle = (server.cpu_seconds - used) / 20
            report("the server with 100 idle guests", f"{idle:.2%}", "under 2%", idle < 0.02)


async def churn():
    with new_server() as server:
        tables = [server.keep(duel(f"Red {number}", f"Blue {number}")) for number in range(50)]
        with server.running():
            levels = []
            for visits in (tables, tables * 5):
                for names in visits:
                    for guest in await server.seat(names):
                        guest.connection.abort()
                await asyncio.sleep(4)
                levels.append(server.megabytes)
    what = f"500 joins and drops, each in a duel: {levels[0]:.0f} MB to {levels[1]:.0f} MB"
    report(what, f"{levels[1] / levels[0] - 1:+.1%}", "within 5%", levels[1] <= 1.05 * levels[0])


if __name__ == "__main__":
    parts = {part.__name__: part for part in (neighbours, length, load, churn)}
    chosen = sys.argv[1:] or list(parts)
    if unknown := set(chosen) - {*parts, *NEIGHBOURS}:
        sys.exit(f"No part {unknown.pop()}. There are: {', '.join([*parts, *NEIGHBOURS])}.")
    if some := [name for name in chosen if name in NEIGHBOURS]:
        asyncio.run(neighbours(some))
    for name in chosen:
        if name in parts:
            asyncio.run(parts[name]())
    finish()
