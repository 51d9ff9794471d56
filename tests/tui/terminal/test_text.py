import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from kostlivec.tui.terminal.text import steady_width


@pytest.mark.parametrize(
    ("text", "shown"),
    [("👍🏽 Spine", "👍 Spine"), ("👨‍👩‍👧!", "👨!"), ("☠️!", "☠ !"), ("Pa\u0301ter\u030c 骨", "Pa\u0301ter\u030c 骨")],
)
def test_composed_emoji_become_one_that_all_terminals_measure_alike(text, shown):
    assert steady_width(text) == shown


@given(st.text("a☠👍骨\u0301\u200d\ufe0f\U0001f3fd"))
def test_no_column_moves(text):
    assert cell_len(steady_width(text)) == cell_len(text)
