"""With real processes. A long job here waits for a file, so nothing depends on how fast the machine is."""

import asyncio
import os
from contextlib import closing
from pathlib import Path

import pytest

from kostlivec.tui.play.workers import WorkerFailed, Workers
from support.jobs import wait_for_file


@pytest.fixture
def workers(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]) + os.pathsep + os.environ.get("PYTHONPATH", ""))
    monkeypatch.setattr("kostlivec.tui.play.workers._EXTRA_PROCESSES", 2)
    with closing(Workers(1)) as pool:
        yield pool


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


def begun(folder):
    return [int(path.stem) for path in folder.glob("*.pid")]


def is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


async def test_one_guests_many_long_jobs_keep_no_short_one_waiting(workers, tmp_path):
    greedy = workers.share()
    jobs = [asyncio.create_task(greedy.run(wait_for_file, tmp_path)) for _ in range(5)]
    await until(lambda: len(begun(tmp_path)) == 2)
    assert await asyncio.wait_for(workers.share().run(abs, -3), 60) == 3
    assert len(begun(tmp_path)) == 2 and not any(job.done() for job in jobs)
    (tmp_path / "go").touch()
    assert len(await asyncio.gather(*jobs)) == 5


async def test_long_jobs_of_many_guests_leave_the_last_process_free_and_all_end(workers, tmp_path):
    jobs = [asyncio.create_task(workers.share().run(wait_for_file, tmp_path)) for _ in range(4)]
    pool = workers._pool
    await until(lambda: len(pool._waiting) == 2 and all(job.share.last_was_long for job in pool._waiting))
    assert await asyncio.wait_for(workers.share().run(abs, -3), 60) == 3
    (tmp_path / "go").touch()
    assert len(await asyncio.gather(*jobs)) == 4


async def test_a_cancelled_job_stops_and_one_still_waiting_never_starts(workers, tmp_path):
    jobs = [asyncio.create_task(workers.run(wait_for_file, tmp_path)) for _ in range(2)]
    await until(lambda: begun(tmp_path))
    for job in jobs:
        job.cancel()
    await until(lambda: not is_alive(begun(tmp_path)[0]))
    assert await workers.run(abs, -3) == 3 and len(begun(tmp_path)) == 1


async def test_a_failed_job_and_a_dead_process_are_reported_and_the_next_job_runs(workers):
    with pytest.raises(WorkerFailed, match="ZeroDivisionError"):
        await workers.run(divmod, 1, 0)
    with pytest.raises(WorkerFailed):
        await workers.run(os._exit, 1)
    assert await workers.run(abs, -3) == 3


async def test_a_long_job_leaves_the_last_ready_process_to_short_ones(workers, tmp_path):
    slow, quick = workers.share(), workers.share()
    jobs = [asyncio.create_task(slow.run(wait_for_file, tmp_path))]
    await until(lambda: begun(tmp_path) and slow._share.last_was_long)
    ready = await quick.run(os.getpid)
    jobs.append(asyncio.create_task(slow.run(wait_for_file, tmp_path)))
    await until(lambda: len(begun(tmp_path)) == 2)
    assert ready not in begun(tmp_path)
    (tmp_path / "go").touch()
    await asyncio.gather(*jobs)
