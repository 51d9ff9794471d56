import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kostlivec.tui.terminal import reader
from kostlivec.tui.terminal.reader import MOST_PASTED, Reader


async def read(*chunks, wait=0.0):
    seen = []
    keys = Reader(lambda event: seen.append(getattr(event, "key", None) or getattr(event, "text", "mouse")))
    for chunk in chunks:
        keys.feed(chunk)
    await asyncio.sleep(wait)
    keys.close()
    return seen


@pytest.mark.parametrize("noise", [b"\xff", b"\xc4", b"\xe2\x82", b"\x1b[48;9;9;0;0t", b"\x1b[<35;1;1M"])
async def test_noise_does_not_stop_the_keyboard(noise):
    assert await read(noise, b"a") == ["a"]


async def test_a_character_and_a_paste_may_come_in_any_pieces():
    data = "č\x1b[200~a: ž\r\x1b[201~\x1b[A".encode()
    for cut in range(len(data)):
        assert await read(data[:cut], data[cut:]) == ["č", "a: ž\r", "up"]


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        (b"\n", "enter"),
        (b"\r\n", "enter"),
        (b"\r\0", "enter"),
        (b"\r\r\n\n", "enter enter enter"),
        (b"\x1b\x1b1", "escape escape 1"),
        (b"\x1b2", "escape 2"),
        (b"\x1bq\x1b\r", "escape q escape enter"),
        (b"\x1b\x1b[A", "escape up"),
        (b"\x1bOB\x1b[1;5C\x1b[3~\x1b[[A\x1b[Z", "down ctrl+right delete f1 shift+tab"),
        (b"\x1b[<0;3;4M\x1b[<0;3;4m", "mouse"),
    ],
)
async def test_each_key_arrives_as_typed_wherever_the_stream_is_cut(data, keys):
    for cut in range(len(data)):
        assert await read(data[:cut], data[cut:]) == keys.split()


@pytest.mark.parametrize(
    ("start", "delay", "rest", "keys"),
    [
        (b"\x1b", 0.08, b"[A", ["up"]),
        (b"\x1b[", 0.5, b"A", ["up"]),
        (b"\x1b", 0.3, b"", ["escape"]),
        (b"\x1b\x1b", 0.3, b"", ["escape", "escape"]),
        (b"\x1b[1;", 2, b"a", ["a"]),
    ],
)
async def test_a_slow_link_splits_no_key(monkeypatch, start, delay, rest, keys):
    seen, loop = [], asyncio.get_running_loop()
    now = loop.time()
    monkeypatch.setattr(loop, "time", lambda: now)
    slow = Reader(lambda event: seen.append(event.key))
    slow.feed(start)
    now += delay
    for _ in range(2):
        await asyncio.sleep(0)
    slow.feed(rest)
    assert seen == keys


async def test_a_paste_is_capped_and_one_that_never_ends_is_ended(monkeypatch):
    monkeypatch.setattr(reader, "_PASTE_WAIT", 0)
    (pasted,) = await read(b"\x1b[200~", *[b"x" * 2**19] * 5, wait=0.05)
    assert len(pasted) == MOST_PASTED + 1


@given(
    st.lists(st.binary(max_size=3) | st.sampled_from([b"\x1b", b"\x1b[", b"<", b";", b"99999999", b"u", b"M", b":"]))
)
def test_after_any_bytes_keys_still_arrive(chunks):
    assert asyncio.run(read(*chunks, b"\x1b[201~", b"z" * 40))[-1] == "z"
