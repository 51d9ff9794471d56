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


async def test_a_lone_escape_arrives():
    assert await read(b"\x1b", wait=0.3) == ["escape"]


async def test_a_paste_is_capped_and_one_that_never_ends_is_ended(monkeypatch):
    monkeypatch.setattr(reader, "_PASTE_WAIT", 0)
    (pasted,) = await read(b"\x1b[200~", *[b"x" * 2**19] * 5, wait=0.05)
    assert len(pasted) == MOST_PASTED + 1


@given(
    st.lists(st.binary(max_size=3) | st.sampled_from([b"\x1b", b"\x1b[", b"<", b";", b"99999999", b"u", b"M", b":"]))
)
def test_after_any_bytes_keys_still_arrive(chunks):
    assert asyncio.run(read(*chunks, b"\x1b[201~", b"z" * 40))[-1] == "z"
