from random import Random

import pyte
import pytest
from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style

from kostlivec.tui.terminal.pen import Pen

STYLES = ["none", "bold", "reverse", "color(214) on color(234)", "bold color(214) on color(234)", "red on color(234)"]
STYLES += ["underline color(114) on color(239)", "bold italic #dadada on #1c1c1c", "bold reverse"]


def cells(written):
    """What shows: of a plain space, only its background."""
    screen = pyte.Screen(80, 4)
    pyte.Stream(screen).feed(written + "end")
    found = [screen.buffer[y][x] for y in range(4) for x in range(80)]
    return [cell.bg if cell.data == " " and not (cell.reverse or cell.underscore) else cell for cell in found]


@pytest.mark.parametrize("seed", range(10))
def test_a_terminal_shows_the_same_as_with_every_style_in_full_for_fewer_bytes(seed):
    rng, pen, in_full = Random(seed), Pen(), ""
    for y in range(4):
        for x in (0, 24, rng.choice([36, 50])):
            segments = [Segment(rng.choice(["ab", "  ", "ž "]), Style.parse(rng.choice(STYLES))) for _ in range(6)]
            pen.write(x, y, segments, x + 12)
            in_full += f"\x1b[{y + 1};{x + 1}H"
            in_full += "".join(style.render(text, color_system=ColorSystem.EIGHT_BIT) for text, style, _ in segments)
    assert cells(pen.finish()) == cells(in_full) and len(pen.finish()) < len(in_full)
