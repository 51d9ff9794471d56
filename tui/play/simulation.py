"""Sharing a run of bots' games among processes."""

import asyncio
import os
from collections.abc import Callable, Iterator
from contextlib import closing
from time import monotonic

from kostlivec.rules.game import Setup
from kostlivec.rules.simulate import Tally, play_games
from kostlivec.tui.play.workers import Workers

_BATCH_SECONDS = 0.1


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(
    game_name: str,
    setup: Setup,
    seed: int,
    games: int,
    jobs: int,
    on_progress: Callable[[Tally], object] = lambda so_far: None,
) -> Tally:
    """The same tally for any number of `jobs`. One job plays in this process."""
    total = Tally([0] * len(setup.players))
    handed_out = 0

    def batches() -> Iterator[range]:
        """They grow while they are quick, and shrink towards the end so that all jobs finish together."""
        nonlocal handed_out
        size = 1
        while handed_out < games:
            size = min(size, max(1, (games - handed_out) // jobs))
            handed_out += size
            began = monotonic()
            yield range(handed_out - size, handed_out)
            if monotonic() - began < _BATCH_SECONDS:
                size *= 2

    def count(batch: Tally) -> None:
        nonlocal total
        total += batch
        on_progress(total)

    async def keep_busy(workers: Workers) -> None:
        for numbers in batches():
            count(await workers.run(play_games, game_name, setup, seed, numbers))

    async def keep_all_busy(workers: Workers) -> None:
        await asyncio.gather(*(keep_busy(workers) for _ in range(jobs)))

    if jobs == 1:
        for numbers in batches():
            count(play_games(game_name, setup, seed, numbers))
    else:
        with closing(Workers(jobs)) as workers:
            asyncio.run(keep_all_busy(workers))
    return total
