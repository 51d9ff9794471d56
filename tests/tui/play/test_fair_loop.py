"""Time here is a count of steps, so nothing depends on how fast the machine is."""

import asyncio

import pytest

from kostlivec.tui.play import fair_loop
from kostlivec.tui.play.fair_loop import Claimant, run_fairly


@pytest.fixture
def steps(monkeypatch):
    """Who took each step. One takes 10 ms."""
    taken = []
    for clock in ("monotonic", "thread_time"):
        monkeypatch.setattr(fair_loop, clock, lambda: len(taken) / 100)
    return taken


def start(steps, party, count, awaits_frame=False):
    async def work():
        for _ in range(count):
            steps.append(party)
            await asyncio.sleep(0)

    claimant = Claimant(lambda: party)
    claimant.awaits_frame = awaits_frame
    return asyncio.create_task(work(), context=claimant.context())


def test_a_table_of_64_has_one_share(steps):
    async def main():
        await asyncio.gather(*(start(steps, "crowd", 5) for _ in range(64)), start(steps, "pair", 20))

    run_fairly(main())
    assert steps[:42].count("pair") == 20 and len(steps) == 340


def test_a_key_after_a_rest_goes_before_a_busy_neighbour_who_is_not_starved(steps):
    async def main():
        busy = start(steps, "busy", 400)
        while len(steps) < 100:
            await asyncio.sleep(0)
        await asyncio.gather(busy, start(steps, "rested", 200))

    run_fairly(main())
    first = steps.index("rested")
    assert steps[first : first + 20] == ["rested"] * 20
    assert 40 <= steps[first + 100 : first + 200].count("busy") <= 60


def test_a_key_is_hurried_but_cannot_take_the_whole_loop(steps):
    async def main():
        await asyncio.gather(start(steps, "watching", 100), start(steps, "typing", 100, awaits_frame=True))

    run_fairly(main())
    assert 15 <= steps[:100].count("watching") <= 25


def test_a_guests_steps_keep_their_order_past_a_failed_and_a_cancelled_one():
    async def main():
        loop, context, done = asyncio.get_running_loop(), Claimant(lambda: "Red").context(), []
        loop.set_exception_handler(lambda loop, fault: done.append(type(fault["exception"])))
        loop.call_soon(done.append, 1, context=context)
        loop.call_soon(divmod, 1, 0, context=context)
        loop.call_soon(done.append, 2, context=context).cancel()
        await asyncio.create_task(asyncio.sleep(0, done), context=context)
        return done

    assert run_fairly(main()) == [1, ZeroDivisionError]
