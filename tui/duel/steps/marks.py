"""Which parts a move points at, and how they are shown."""

from kostlivec.rules.duel import events
from kostlivec.rules.duel.insight import linked_parts
from kostlivec.rules.duel.moves import Cast, Choose, Link, PayPart, Play, Swap, Use
from kostlivec.rules.duel.preview import Preview
from kostlivec.rules.game import Move, TurnBegan
from kostlivec.tui.duel.changes import coming_loose, gone, parts_on
from kostlivec.tui.duel.scene import DuelSight, Marks, Parts, Scene

_LONGEST_TURN = 60


def part_named_by(move: Move) -> int | None:
    match move:
        case Play(on=part) | Swap(old=part) | Link(to=part) | Cast(target=part) | PayPart(part=part):
            return part
        case Use(target=part) | Choose(part=part):
            return part
    return None


def show_preview(scene: Scene, preview: Preview) -> None:
    """What a move adds is lit on the table after it. What it takes is crossed out on the table before it."""
    view, move = preview.view, preview.moves[-1]
    focus = view.next_part if isinstance(move, Play) else part_named_by(move)
    if isinstance(move, Link) and view.turn.linking:
        focus = view.turn.linking[1]
    lit = frozenset(() if focus is None else (focus,))
    linked = frozenset[int]().union(*(linked_parts(side.skeletons, part) for side in preview.sides for part in lit))
    doomed, falling = (frozenset(part.id for part in each(view.sides, preview.sides)) for each in (gone, coming_loose))
    scene.preview, scene.marks = preview.sides, Marks(lit, linked, doomed, falling, scene.marks.fresh)


def lately_played(sight: DuelSight) -> Parts:
    """The parts that the other player has set down in their latest turn."""
    seat = sight.view.turn.player if sight.seat is None else 1 - sight.seat
    cards = []
    for event in reversed(sight.log[-_LONGEST_TURN:]):
        if isinstance(event, TurnBegan) and event.seat == seat:
            break
        if isinstance(event, events.Played | events.Swapped) and event.seat == seat:
            cards.append(event.card.id)
    parts = sorted(parts_on(sight.view.sides).items())
    newest = {part.card.id: number for number, (table, part) in parts if part.owner(table) == seat}
    return frozenset(newest[card] for card in cards if card in newest)
