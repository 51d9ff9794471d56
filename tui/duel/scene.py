"""What the duel's board shows at one moment. A step or the staging makes it, and the widgets only draw it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from textual.content import Content

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.preview import Preview
from kostlivec.rules.duel.view import DuelSetup, Side, View
from kostlivec.tui.duel.portrait.stage import Act
from kostlivec.tui.play.table import Sight
from kostlivec.tui.widgets.canvas import Draw

DuelSight = Sight[DuelSetup, View, Preview]
Sides = tuple[Side, Side]
Parts = frozenset[int]


class Marks(NamedTuple):
    """Parts to point out, by id."""

    lit: Parts = frozenset()
    linked: Parts = frozenset()
    """Those that the lit part's effects count, or whose effects count it."""
    doomed: Parts = frozenset()
    falling: Parts = frozenset()
    """They would stay on the table, but come loose."""
    fresh: Parts = frozenset()
    """Those that the other player has just set down."""


class Slot(NamedTuple):
    """One of a step's choices, as it stands in a tree."""

    number: int
    key: str
    label: str
    part: int | None = None
    """The part that it stands under, or None for the foot of the tree."""
    is_part: bool = False
    """The choice is that part itself."""
    note: Callable[[], Content] = Content
    """What it would change. Only the slots in sight are asked."""


class Choosing(NamedTuple):
    """A step that goes through the trees."""

    title: str
    seat: int
    """Whose tree the cursor is in."""
    slots: tuple[Slot, ...] = ()
    cursor: int | None = None
    """The number of the slot that Enter takes."""
    part: int | None = None
    """The part to keep in sight, where no slot does."""


class Button(NamedTuple):
    number: int
    key: str
    label: str
    chosen: bool


class Turned(NamedTuple):
    """A card that is held up between the creatures."""

    card: Card
    seat: int
    face: Literal["back", "edge", "front", "crossed"] = "front"
    band: str = ""
    """What is done with it, unless it is played."""


@dataclass(eq=False)
class Scene:
    sight: DuelSight
    sides: Sides
    preview: Sides | None = None
    """The table after the highlighted move."""
    marks: Marks = field(default_factory=Marks)
    acts: tuple[Act | None, Act | None] = (None, None)
    turned: Sequence[Turned] = ()
    die: int = 0
    """The face of one that lies beside those cards."""
    choosing: Choosing | None = None
    question: str = ""
    score: tuple[int, ...] | None = None
    caption: Sequence[Content] = ()
    """Paragraphs, the most urgent first."""
    card: Card | None = None
    """The highlighted one, which a key shows in full."""
    repeated: Content | None = None
    """The paragraph that a large card in the tray shows anyway."""
    aside: Content | None = None
    """One more, for a window with room to spare."""
    allowance: Content | None = None
    """What may still be played, for a window whose log does not want the last row."""
    tray: Draw | None = None
    """What lies in the hand's place."""
    instead_of_tray: Content | None = None
    """Its gist, for a window in which a tree takes that place."""
    button: Button | None = None
    """For a full hand, which leaves it no room in the tray."""
    foremost: Literal["tray", "tree", "creatures"] = "creatures"
    """What a window shows that has room for one thing only."""

    @property
    def shown(self) -> Sides:
        return self.preview or self.sides

    @property
    def drawn(self) -> Sides:
        """What would be lost or fall off is drawn where it still stands."""
        return self.sides if self.marks.doomed or self.marks.falling else self.shown

    @property
    def house(self) -> tuple[str, ...]:
        return self.sight.setup.house
