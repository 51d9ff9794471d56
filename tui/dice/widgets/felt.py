"""The middle of the table: what the roller is after, how far they have come, and the six dice."""

from itertools import groupby

from textual.content import Content

from kostlivec.rules.dice.moves import AIMS, DICE, FACES, margin
from kostlivec.tui.dice import wording as words
from kostlivec.tui.dice.scene import DiceSight, Die, Grave, Scene
from kostlivec.tui.dice.widgets.lives import life_bar, lives_scale
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.content import BLANK, centred, clickable, fit, player_style, shorten, text, wrap_within
from kostlivec.tui.widgets.die import SIZES, DieSize, die_lines

_COLOURS = {"loose": "$foreground", "chosen": "$accent", "hit": "$bad", "missed": "$faint", "unrolled": "$faint"}
_MOST = DICE * max(FACES)
_ROWS_AROUND_DICE = 4
"""The banner, the gauge, room to lift a die, and the labels."""
_STONE = 19


def felt_lines(
    tr: Translator, sight: DiceSight, scene: Scene, cursor: int | None, only_ascii: bool, width: int, height: int
) -> list[Content]:
    """`cursor` is a place among the six dice."""
    if scene.grave:
        return centred(_gravestone(sight.names[scene.grave.seat], scene.grave, height), width, height)
    fitting = (size for size in SIZES if DICE * (size.width + 1) <= width + 1)
    size = next((size for size in fitting if size.height + _ROWS_AROUND_DICE <= height), SIZES[-1])
    gap = min(3, (width - DICE * size.width) // (DICE - 1))
    dice = [_column(tr, scene, place, cursor, size, only_ascii) for place in range(DICE)]
    rows = centred([Content(" " * gap).join(row) for row in zip(*dice, strict=True)], width)
    gauge = _sum_gauge(scene, width) if scene.target is None else _victim(sight, scene, scene.target, width)
    above = [fit(line, width, "center") for line in (_banner(tr, scene), gauge)]
    above += [BLANK] * (height - len(above) - len(rows) > 1)
    lines = [*above[: max(0, height - len(rows))], *rows]
    return [*[BLANK] * ((height - len(lines) + 1) // 2), *lines][-height:]


def _column(
    tr: Translator, scene: Scene, place: int, cursor: int | None, size: DieSize, only_ascii: bool
) -> list[Content]:
    die = scene.dice[place]
    colour = player_style(scene.roller) if die.look == "kept" else _COLOURS[die.look]
    lines, space = die_lines(die.face, die.turning_to, colour, size, only_ascii), Content(" " * size.width)
    label = _label(tr, die, size.width)
    under = (
        text(f"›{label}‹", "bold $accent")
        if place == cursor
        else text(label, "$muted" if die.look == "loose" else colour)
    )
    column = [*lines, space] if die.is_lifted else [space, *lines]
    column.append(fit(under, size.width, "center"))
    return column if cursor is None else [clickable(line, f"pick_die({place})") for line in column]


def _label(tr: Translator, die: Die, width: int) -> str:
    if die.turning_to or not die.face:
        return ""
    if die.look == "hit":
        return f"−{die.face}"
    if die.look == "kept":
        return tr("kept")
    return tr("keep {faces}", faces=die.face) if die.look == "chosen" and width > 10 else str(die.face)


def _banner(tr: Translator, scene: Scene) -> Content:
    if scene.target is not None:
        attack = text(tr("Attack {with_number}", with_number=words.with_number(tr, scene.number)), "bold $bad")
        damage = f": {words.hits_text(tr, scene.hits)} × {scene.number} = {scene.hits * scene.number}"
        return Content.assemble(attack, (damage if scene.hits else "", "bold"))
    if scene.call:
        return text(words.call_text(tr, scene.call), "bold")
    return text(tr("Beat the aim to gain lives and attack."), "$muted")


def _sum_gauge(scene: Scene, width: int) -> Content:
    """The sums from 0 to 36, filled as far as the dice kept and chosen, with the good ones marked."""
    kept = scene.sum_of("kept")
    total, call = scene.typed_total or kept + scene.sum_of("chosen"), scene.call

    def cell(point: int) -> tuple[str, str]:
        if point <= total:
            return "▇", player_style(scene.roller) if point <= kept else "$accent"
        is_good = any(margin(each, point) >= 0 for each in ([call] if call else AIMS))
        return ("▒", "$good") if is_good else ("·", "$faint")

    cells = 1 if width < 80 else 2 if width < 120 else 3
    runs = ((glyph * cells * len(list(run)), style) for (glyph, style), run in groupby(map(cell, range(1, _MOST + 1))))
    return Content.assemble((f"{total:>2} ", "bold"), *runs, "   ")


def _victim(sight: DiceSight, scene: Scene, seat: int, width: int) -> Content:
    name = shorten(text(sight.names[seat], f"bold {player_style(seat)}"), width // 4)
    count = text(f" ♥{scene.lives[seat]:<3} ", "bold")
    room = min(72, width - name.cell_length - count.cell_length - 4)
    return Content.assemble(name, count, life_bar(scene, seat, lives_scale(sight, scene), room))


def _gravestone(name: str, grave: Grave, height: int) -> list[Content]:
    """It rises out of the ground."""
    carved = [
        text("R. I. P.", "$muted"),
        text(name, f"bold {player_style(grave.seat)}"),
        *wrap_within(text(grave.epitaph, "italic"), _STONE, 2),
    ]
    skull = [text(row, "bold") for row in (".---.", "( x x )", "\\HHH/")]
    carved = [*skull, *carved] if height >= len(skull) + len(carved) + 3 else carved
    side = text("│", "$muted")
    stone = [
        text(f".{'-' * (_STONE - 2)}.", "$muted"),
        text(f"/{' ' * _STONE}\\", "$muted"),
        *(Content.assemble(side, fit(line, _STONE + 2, "center"), side) for line in carved),
    ][-(height - 1) :]
    shown = stone[: round(grave.risen * len(stone))]
    ground = text(",.\\|/.,,~~~~~~~~~~~~~~~~~~~~~~~,,.\\|/.,", "$good")
    lines = [*[BLANK] * (len(stone) - len(shown)), *shown, ground]
    return [fit(line, ground.cell_length, "center") for line in lines]
