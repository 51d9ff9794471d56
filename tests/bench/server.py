"""A real `kostlivec serve` on loopback, under 100 guests. Linux only. Run: python tests/bench/server.py"""

import asyncio
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from types import SimpleNamespace

import asyncssh
from report import finish, percentile, report

sys.path.insert(0, str(Path(__file__).parent.parent))
from support.cli import COMMAND
from support.ssh import DOWN, connect

KEY_SECONDS = 5


@contextmanager
def running_server():
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "KOSTLIVEC_HOME": home, "KOSTLIVEC_INVITE": "bones", "LC_ALL": "C.UTF-8"}
        process = subprocess.Popen([*COMMAND, "serve", "--port", "0"], env=environment, stdout=subprocess.PIPE)
        try:
            port = int(re.search(rb"port (\d+)", process.stdout.readline())[1])
            yield SimpleNamespace(port=port, door=SimpleNamespace(invite="bones"), proc=Path(f"/proc/{process.pid}"))
        finally:
            process.terminate()
            process.wait()


def megabytes(server):
    return int(re.search(r"VmRSS:\s+(\d+)", (server.proc / "status").read_text())[1]) / 1024


def cpu_seconds(server):
    return sum(map(int, (server.proc / "stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")


class Guest(asyncssh.SSHClientSession):
    """It emulates no terminal, which would cost more than the server does."""

    def __init__(self):
        self.seen, self.frame, self.is_asked = b"", asyncio.Event(), False

    def data_received(self, data, datatype):
        self.seen = (self.seen + data)[-20_000:]
        # The footer starts with Enter only for a guest who is asked.
        for first_key in re.findall(rb"\x1b\[24;[12]H(?:\x1b\[[\d;]*m| )*(\w)", data):
            self.is_asked = first_key == b"E"
        self.frame.set()

    async def press(self, keys, then):
        self.seen = b""
        self.channel.write(keys.encode())
        await self.until(then)

    async def until(self, text):
        async with asyncio.timeout(60):
            while text.encode() not in self.seen:
                self.frame.clear()
                await self.frame.wait()


async def arrive(server, name):
    connection = await connect(server, name)
    channel, guest = await connection.create_session(
        Guest, term_type="xterm-256color", term_size=(80, 24), encoding=None
    )
    guest.connection, guest.channel = connection, channel
    await guest.until("the lobby")
    return guest


async def seat_a_pair(server):
    red = await arrive(server, "Red")
    await red.press("\r\r", "Waiting for the others")
    blue = await arrive(server, "Blue")
    await blue.press("\r\r", "round 1")
    return [red, blue]


async def play(guest, seconds, pause, seed):
    """Enter when it is asked, so that the game goes on, and otherwise an arrow through the hand."""
    rng, times, end = Random(seed), [], time.perf_counter() + seconds
    await asyncio.sleep(rng.random() * pause)
    while (began := time.perf_counter()) < end:
        guest.frame.clear()
        guest.channel.write(b"\r" if guest.is_asked else DOWN.encode())
        with suppress(TimeoutError):  # A key that changes nothing gets no frame.
            await asyncio.wait_for(guest.frame.wait(), 2)
            times.append(time.perf_counter() - began)
        await asyncio.sleep(pause * (0.5 + rng.random()))
    return times


async def latency(guests, seconds, pause):
    times = await asyncio.gather(*(play(guest, seconds, pause, seed) for seed, guest in enumerate(guests)))
    return percentile([one for own in times for one in own], 0.95), sum(map(len, times))


async def load():
    with running_server() as server:
        first = await arrive(server, "Green")
        alone = megabytes(server)
        first.connection.abort()
        guests = await seat_a_pair(server)
        # Nothing queues at one table, so its keys may come faster, to give enough of them.
        one, _ = await latency(guests, 60, 0.6)
        for _ in range(49):
            guests += await seat_a_pair(server)
        before = cpu_seconds(server)
        fifty, count = await latency(guests, 180, KEY_SECONDS)
        print(f"{count} keys at 50 tables took {(cpu_seconds(server) - before) / 180:.0%} of a core")
        what = f"key to frame, p95: {fifty * 1000:.1f} ms at 50 tables, {one * 1000:.1f} ms at one"
        report(what, f"{fifty / one:.2f}x", "3x or less", fifty <= 3 * one)
        each = (megabytes(server) - alone) / 99
        what = f"a further guest: {each:.2f} MB; the server with one: {alone:.0f} MB"
        report(what, f"{each / alone:.1%}", "10% or less", each <= alone / 10)
        await asyncio.sleep(5)
        before = cpu_seconds(server)
        await asyncio.sleep(30)
        idle = (cpu_seconds(server) - before) / 30
        report("the server with 100 idle guests", f"{idle:.2%}", "under 2%", idle < 0.02)


async def churn():
    with running_server() as server:
        levels = []
        for pairs in (50, 250):
            for _ in range(pairs):
                for guest in await seat_a_pair(server):
                    guest.connection.abort()
            await asyncio.sleep(4)
            levels.append(megabytes(server))
        what = f"500 joins and drops, each in a duel: {levels[0]:.0f} MB to {levels[1]:.0f} MB"
        report(what, f"{levels[1] / levels[0] - 1:+.1%}", "within 5%", levels[1] <= 1.05 * levels[0])


if __name__ == "__main__":
    for part in (load, churn):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            asyncio.run(part())
    finish()
