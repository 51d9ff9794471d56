"""Sharing a deck's trial among the workers, in jobs short enough for the figures to grow before one's eyes."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckcraft.weighing import Record, Weights, try_deck, weigh
from kostlivec.tui.play.workers import Workers

_DEALS_A_JOB = 8
"""For the record, where a deal is a game or two. In weighing it is a game for each card, and so a job by itself."""


class Trial:
    """`weights` and `record` are what is known so far, and in the end depend on the seed alone."""

    def __init__(self, deck: Deck, opponents: Sequence[Deck], seed: int, earlier: Deck | None = None) -> None:
        self.deck, self.opponents, self.seed, self.earlier = deck, opponents, seed, earlier
        self.weights, self.record = Weights(), Record()

    async def run(
        self, workers: Workers, jobs: int, weighed: int, recorded: int, on_progress: Callable[[], object]
    ) -> None:
        """Plays that many deals for each of the two. Raises `WorkerFailed`."""
        waiting = self._steps(weighed, recorded)

        async def keep_busy() -> None:
            for step in waiting:
                await step(workers)
                on_progress()

        tasks = [asyncio.create_task(keep_busy()) for _ in range(jobs)]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()

    def _steps(self, weighed: int, recorded: int) -> Iterator[Callable[[Workers], Awaitable[None]]]:
        batches = range(0, recorded, _DEALS_A_JOB)
        for number in range(max(weighed, len(batches))):
            if number < len(batches):
                yield partial(self._record, range(batches[number], min(recorded, batches[number] + _DEALS_A_JOB)))
            if number < weighed:
                yield partial(self._weigh, number)

    async def _record(self, numbers: range, workers: Workers) -> None:
        batch = await workers.run(try_deck, self.deck, self.earlier, self.opponents, self.seed, numbers)
        self.record += batch

    async def _weigh(self, number: int, workers: Workers) -> None:
        batch = await workers.run(weigh, self.deck, self.opponents, self.seed, [number], set(self.weights.mattered))
        self.weights += batch
