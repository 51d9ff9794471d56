"""One side's skeletons as trees, with a step's choices standing where they would go."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from textual.content import Content

from kostlivec.rules.duel.insight import traps
from kostlivec.rules.duel.skeleton import Part, Skeleton, Skeletons, all_parts
from kostlivec.rules.duel.view import Side
from kostlivec.tui.duel.portrait.names import creature_name
from kostlivec.tui.duel.scene import Choosing, Marks, Scene, Slot
from kostlivec.tui.duel.widgets.card import joints_mark, kind_colour
from kostlivec.tui.duel.widgets.pane import Pane
from kostlivec.tui.duel.wording.cards import card_name
from kostlivec.tui.duel.wording.figures import all_figures, labelled, shift
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.terminal.internals import Row
from kostlivec.tui.widgets.content import (
    CURSOR,
    clickable,
    fit,
    flow,
    padded,
    player_style,
    restyled,
    shorten,
    spread,
    text,
    wrap,
)

_LEAST_HEIGHT = 4
_SIDES = {"front": later("(front)"), "back": later("(back)")}


class _Row(NamedTuple):
    line: Callable[[], Content]
    """Only the rows in sight are drawn, since a slot's note costs a preview."""
    has_focus: bool = False


class Trees(Pane):
    """One side's, or both above each other. A tree in which a choice is made gets all the room that it needs."""

    def __init__(self, scene: Callable[[], Scene], seats: tuple[int, ...], *, id: str) -> None:
        super().__init__(scene, id=id)
        self._seats = seats

    def sources(self) -> tuple[object, ...]:
        scene = self.scene
        return scene.sight, scene.sides, scene.marks, scene.choosing

    def picture(self, width: int, height: int) -> Sequence[Content]:
        tr, scene = self.tr, self.scene
        if len(self._seats) == 1:
            return framed_tree(tr, scene, self._seats[0], width, height)
        needs = [_height_needed(scene, seat) for seat in (0, 1)]
        upper = max(_LEAST_HEIGHT, min(height - _LEAST_HEIGHT, height * needs[0] // sum(needs)))
        if sum(needs) <= height:
            upper = max(needs[0], min(height // 2, height - needs[1]))
        elif scene.choosing:
            own = max(min(needs[scene.choosing.seat], height - _LEAST_HEIGHT), _LEAST_HEIGHT)
            upper = height - own if scene.choosing.seat else own
        return [*framed_tree(tr, scene, 0, width, upper), *framed_tree(tr, scene, 1, width, height - upper)]


def _height_needed(scene: Scene, seat: int) -> int:
    skeletons = scene.sides[seat].skeletons
    slots = scene.choosing.slots if scene.choosing and scene.choosing.seat == seat else ()
    rows = sum(len(skeleton.parts) + (len(skeletons) > 1) for skeleton in skeletons)
    return max(_LEAST_HEIGHT, 2 + rows + sum(not slot.is_part or slot.part is None for slot in slots))


def plain_tree(tr: Translator, skeletons: Skeletons, width: int) -> list[Content]:
    """Each skeleton's name and figures, and then every part on a row of its own."""
    lines = []
    for skeleton in skeletons:
        rows = _Layout(tr, Side(0, (skeleton,)), Marks(), None, width).rows(folded=False)
        lines += [text(creature_name(tr, skeleton, width)), *flow(all_figures(tr, skeleton.figures), width)]
        lines += [row.line() for row in rows]
    return lines


def in_tree_order(skeletons: Skeletons) -> list[Part]:
    return [part for skeleton in skeletons for bone, _ in skeleton.walk() for part in (bone, *bone.gear)]


def framed_tree(tr: Translator, scene: Scene, seat: int, width: int, height: int) -> list[Content]:
    """Exactly that size. A tree that is too long scrolls to the cursor, and its frame counts what is out of sight."""
    choosing = scene.choosing
    if choosing and choosing.seat != seat:  # Targets may lie on both sides.
        own = {part.id for part in all_parts(scene.sides[seat].skeletons)}
        choosing = Choosing("", seat, tuple(slot for slot in choosing.slots if slot.part in own))
    inner, room = width - 2, height - 2
    layout = _Layout(
        tr, scene.sides[seat], scene.marks, choosing, inner - (margin := int(width > 30)) * 2, player_style(seat)
    )
    rows = layout.rows(folded=False)
    if len(rows) > room:
        rows = layout.rows(folded=True)
    focus = next((y for y, row in enumerate(rows) if row.has_focus), 0)
    top = max(0, min(focus - room // 2, len(rows) - room))
    lines = [row.line() for row in rows[top : top + room]]
    if not rows:
        lines = wrap(text(tr("No skeleton yet. Any bone starts one."), "$muted"), inner - 2 * margin)[:room]
    ink = "$accent" if choosing and choosing.slots and choosing.cursor is not None else "$faint"
    owner = text(scene.sight.names[seat], player_style(seat))
    title = text(choosing.title, "bold") if choosing and choosing.title else owner
    below = len(rows) - top - room
    edge, indent = text("│", ink), Content(" " * margin)
    return [
        _rule("╭╮", title, f"↑{top}" if top else "", width, ink),
        *(Row(edge, indent, fit(line, inner - margin), edge) for line in padded(lines, room)),
        _rule("╰╯", Content(), f"↓{below}" if below > 0 else "", width, ink),
    ]


def _rule(corners: str, title: Content, end: str, width: int, ink: str) -> Content:
    end = f" {end} " if end else ""
    title = shorten(title, width - len(end) - 6).pad(1, 1) if title else title
    line = text("─" * (width - 4 - title.cell_length - len(end)), ink)
    return Content.assemble(text(f"{corners[0]}─", ink), title, line, text(end, "bold"), text(f"─{corners[1]}", ink))


class _Layout:
    def __init__(
        self, tr: Translator, side: Side, marks: Marks, choosing: Choosing | None, width: int, colour: str = ""
    ) -> None:
        self._colour = colour
        self._tr, self._marks, self._width = tr, marks, width
        self._choosing = choosing or Choosing("", 0)
        self._skeletons = side.skeletons
        self._traps = {part.id for part, _ in traps(side)}
        self._slots: dict[int | None, list[Slot]] = defaultdict(list)
        own = {None, *(part.id for part in all_parts(self._skeletons))}
        for slot in self._choosing.slots:
            if slot.part in own:
                self._slots[slot.part].append(slot)

    def rows(self, *, folded: bool) -> list[_Row]:
        """Folded, what a bone wears shares its row, unless it is pointed at."""
        rows = []
        for skeleton in self._skeletons:
            if len(self._skeletons) > 1:
                rows.append(_Row(partial(self._heading, skeleton)))
            rows += self._skeleton(skeleton, folded)
        return rows + [self._slot_row("", slot) for slot in self._slots[None]]

    def _heading(self, skeleton: Skeleton) -> Content:
        figures, tr = skeleton.figures, self._tr
        attack = labelled(tr, "attack", shift(figures.attack, figures.attack))
        end = attack if figures.heads else text(tr("no head"), "$muted")
        name = creature_name(tr, skeleton, self._width - end.cell_length - 3)
        rule = "─" * max(0, self._width - text(name).cell_length - end.cell_length - 2)
        return Content.assemble(text(name, "italic $muted"), text(f" {rule} ", "$faint"), end)

    def _skeleton(self, skeleton: Skeleton, folded: bool) -> Iterator[_Row]:
        children: dict[int, list[Part]] = defaultdict(list)
        depths: dict[int, int] = {}
        for bone, parent in skeleton.walk():
            depths[bone.id] = depths[parent.id] + 1 if parent else 0
            if parent:
                children[parent.id].append(bone)
        gap = " " if 2 * max(depths.values()) <= self._width // 4 else ""
        waiting = [(skeleton.bones[0], "", "")]
        while waiting:
            bone, branch, stem = waiting.pop()
            below, stem = children[bone.id], stem[-(self._width // 3) :]
            apart = [part for part in bone.gear if not folded or self._is_pointed_at(part)]
            yield from self._part_rows(
                branch, stem, bone, [part for part in bone.gear if part not in apart], bool(below)
            )
            for part in apart:
                under = stem + ("│" if below else " ") + gap
                yield from self._part_rows(under, under + " ", part, [], False)
            for child in reversed(below):
                is_last = child is below[-1]
                waiting.append((child, stem + ("└" if is_last else "├") + gap, stem + (" " if is_last else "│") + gap))

    def _is_pointed_at(self, part: Part) -> bool:
        return part.id in self._slots or part.id == self._choosing.part or part.id in self._marks.doomed

    def _part_rows(self, branch: str, stem: str, part: Part, gear: list[Part], goes_on: bool) -> Iterator[_Row]:
        slots = self._slots.get(part.id, [])
        if len(slots) == 1 and slots[0].is_part:
            yield self._slot_row(branch, slots[0], part)
            return
        yield _Row(partial(self._part_line, branch, part, gear), part.id == self._choosing.part)
        for slot in slots:
            yield self._slot_row(stem + ("├" if goes_on or slot is not slots[-1] else "└"), slot)

    def _part_line(self, branch: str, part: Part, gear: list[Part]) -> Content:
        room = self._width - len(branch)
        line = self._label(part, room)
        if gear:
            named = Content(" ").join([line, *(self._label(each, room) for each in gear)])
            line = named if named.cell_length <= room else line + text(f" +{len(gear)}", "$kind-accessory")
        return Row(text(branch, "$faint"), shorten(line, room))

    def _slot_row(self, branch: str, slot: Slot, part: Part | None = None) -> _Row:
        is_chosen = slot.number == self._choosing.cursor

        def line() -> Content:
            room = self._width - len(branch)
            label = self._label(part, room - 4) if part else text(slot.label, "$accent" if slot.part else "")
            start, note = Content.assemble(text(f" {slot.key or '·'} ", "bold $accent"), label), slot.note()
            whole = spread(start, note if start.cell_length + note.cell_length + 2 <= room else "", room - 1)
            whole = restyled(whole.pad_right(1), f"bold {CURSOR}") if is_chosen else whole
            return Content.assemble(text(branch, "$faint"), clickable(whole, f"click({slot.number})"))

        return _Row(line, is_chosen)

    def _label(self, part: Part, room: int) -> Content:
        card, marks = part.card, self._marks
        sign, ink = "" if card.is_bone else "+", f"bold {kind_colour(card)}" if card.is_head else kind_colour(card)
        if card.played_on == "enemy":
            sign = "−"
        if part.id in marks.doomed:
            sign, ink = "×", "bold $bad"
        elif part.id in marks.falling:
            sign, ink = "↓", "$bad"
        elif part.id == self._choosing.part and not self._choosing.slots:
            ink = f"bold {CURSOR}" if self._choosing.cursor is not None else "bold $accent"
        elif part.id in marks.lit:
            ink = "bold $accent"
        elif part.id in marks.linked:
            ink = "underline $good"
        elif part.id in marks.fresh:
            ink = f"bold {self._colour}"
        ends = (
            (self._tr(_SIDES[part.facing]) if part.facing else "", "$muted"),
            (joints_mark(part.free_joints) if card.is_bone else "", "$good"),
            (f"●{part.counters}" if part.counters else "", "$magic"),
            ("*" if card.ability else "", "bold $magic"),
            ("!" if part.id in self._traps else "", "bold $bad"),
        )
        return _marked(part.id, sign + card_name(self._tr, card), ink, ends, room)


@lru_cache(maxsize=512)
def _marked(part: int, name: str, ink: str, ends: tuple[tuple[str, str], ...], room: int) -> Content:
    end = Content().join(text(mark, style).pad_left(1) for mark, style in ends if mark)
    return clickable(shorten(text(name, ink), max(4, room - end.cell_length)) + end, f"point({part})")
