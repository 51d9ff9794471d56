"""Everyone's lives: bars for a few players, and a grid for a crowd."""

from math import ceil

from rich.cells import cell_len
from textual.content import Content

from kostlivec.tui.dice.scene import DiceSight, Scene
from kostlivec.tui.widgets.content import CURSOR, clickable, fit, player_style, restyled, text
from kostlivec.tui.wording.common import signed

_USUAL_CELL, _LEAST_CELL = 14, 10
_MOST_USUAL_ROWS = 8
_CELL_WITH_BAR = 22
_IN_DANGER = 6


def columns_for(players: int, width: int, height: int) -> int:
    """Names give up letters only where that brings a whole crowd into sight."""
    cell = _LEAST_CELL if height > _MOST_USUAL_ROWS else _USUAL_CELL
    return max(1, min(ceil(players / max(1, height)), (width + 1) // (cell + 1)))


def _fit_name(name: str, width: int) -> Content:
    """A number at its end is kept, since it may be all that tells two players apart."""
    stem = name.rstrip("0123456789")
    number = name[len(stem) :][-2:]
    return fit(name, width) if cell_len(name) <= width else Content.assemble(fit(stem, width - len(number)), number)


def lives_scale(sight: DiceSight, scene: Scene) -> int:
    """The lives that fill a bar. It holds still while they drain."""
    before = (scene.lives[seat] - change for seat, change in scene.changes.items() if scene.lives[seat])
    return max(sight.setup.lives, *scene.lives, *before)


def life_bar(scene: Scene, seat: int, scale: int, width: int) -> Content:
    """What was just lost is still to be seen, in red."""
    lives, lost = scene.lives[seat], max(0, -scene.changes.get(seat, 0))
    full, before = (min(width, ceil(count * width / scale)) for count in (lives, lives + lost))
    return Content.assemble(
        ("■" * full, player_style(seat)), ("×" * (before - full), "$bad"), ("·" * (width - before), "$faint")
    )


def lives_lines(sight: DiceSight, scene: Scene, aimed_at: int | None, width: int, height: int) -> list[Content]:
    """Where not all fit, the rows around the target or the roller. `aimed_at` is under the cursor."""
    players = len(scene.lives)
    across = columns_for(players, width, height)
    cell, scale = (width + 1) // across - 1, lives_scale(sight, scene)
    digits = len(str(scale))
    has_bar = cell >= _CELL_WITH_BAR
    name_room = (
        min(max(map(cell_len, sight.names)), max(cell // 3, min(12, cell - 16))) if has_bar else cell - digits - 3
    )
    name_room = min(name_room, max(map(cell_len, sight.names)))

    def entry(seat: int) -> Content:
        lives, change = scene.lives[seat], scene.changes.get(seat, 0)
        mark = "›" if seat == aimed_at else "×" if seat == scene.target else "▶" if seat == scene.roller else " "
        if scene.is_out(seat):
            line = text(Content.assemble(" ", _fit_name(sight.names[seat], name_room), " †"), "$faint")
            return fit(line, cell)
        name = text(Content.assemble(mark, _fit_name(sight.names[seat], name_room)), player_style(seat))
        count = text(f" ♥{lives:<{digits}}", "bold $bad" if lives <= _IN_DANGER else "bold")
        line = Content.assemble(text(name, "bold" if seat == scene.roller else ""), count)
        line = restyled(line, CURSOR) if seat == aimed_at else line
        if has_bar:
            lately = text(f" {signed(change) if change else '':<3} ", "$good" if change > 0 else "$bad")
            line = Content.assemble(line, lately, life_bar(scene, seat, scale, cell - line.cell_length - len(lately)))
        return clickable(fit(line, cell), f"pick_player({seat})")

    focus = next(seat for seat in (aimed_at, scene.target, scene.roller) if seat is not None)
    rows = ceil(players / across)
    top = max(0, min(focus // across // height * height, rows - height))
    seats = range(players)
    return [Content(" ").join(map(entry, seats[row * across :][:across])) for row in range(rows)[top : top + height]]
