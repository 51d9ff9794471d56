"""The duel's board, with the graves in front of it until the decks are dug up."""

from collections.abc import Iterator, Sequence

from textual.app import ComposeResult
from textual.content import Content

from kostlivec.rules.duel.events import Picked
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.graveyard import ROW, Dig
from kostlivec.rules.duel.moves import Pick
from kostlivec.rules.game import Event, Move
from kostlivec.tui.duel.board import DuelBoard
from kostlivec.tui.duel.draft.picture import Digging, digging_lines
from kostlivec.tui.duel.scene import DuelSight, Scene
from kostlivec.tui.duel.steps.step import Desk, Step, number_keys
from kostlivec.tui.locale import later
from kostlivec.tui.widgets.canvas import Canvas

HELP = later(
    "You both begin with the same 12 cards, and each grave adds 7. Take turns until you have four graves each: "
    "after the first pick, a player picks twice in a row. Whoever picks first plays second in the duel, "
    "which has a fair opening: one card and no attack on the very first turn. "
    "The table at the foot counts both decks, and 3→5 is what the highlighted grave would change."
)
_OWN_PICK_SECONDS, _OTHER_PICK_SECONDS = 0.35, 1.1


class PickStep(Step):
    """Left and right choose a grave, and up and down read its cards. It is also how one waits and watches."""

    topic = "pick"

    def __init__(self, desk: Desk, grave: int) -> None:
        super().__init__(desk)
        assert self.view.turn.dig
        self._dig, self._card = self.view.turn.dig, -1
        self.keys, self.cursor = number_keys(ROW), grave

    @property
    def scene(self) -> Digging:
        row, picks = self._dig.row, self._dig.picks
        if None in row and picks:  # A replay stops between a pick and the next packet.
            before = Dig(tuple(packet or picks[-1] for packet in row), picks[:-1])
            return Digging(self.sight, before, row.index(None), is_taken=True)
        return Digging(self.sight, self._dig, self.cursor, None if self._card < 0 else self._card)

    def fill(self, scene: Scene) -> None:
        """The table is out of sight."""

    def actions(self) -> dict[str, str]:
        taking = {"take": self.tr("dig up")} if self.sight.prompt else {}
        return taking | {"move": self.tr("grave"), "climb": "", "pick": ""}

    def index_of(self, move: Move | None) -> int | None:
        return next((n for n, packet in enumerate(self._dig.row) if packet and Pick(packet.id) == move), None)

    def take(self) -> None:
        if self.sight.prompt:
            self.desk.play(Pick(self.scene.packet.id))

    def move(self, across: int, down: int) -> None:
        self._card = -1 if across else (self._card + 1 + down) % (len(self.scene.packet.entries) + 1) - 1
        super().move(across, 0)

    def pick(self, key: str) -> None:
        """A grave's number first shows its cards."""
        if key in self.keys:
            self.click(self.keys.index(key))

    def click(self, index: int) -> None:
        self._card = -1
        super().click(index)

    def point_at(self, part: int) -> None:
        self._card = part


class DraftBoard(DuelBoard):
    DEFAULT_CSS = """
    DraftBoard > #graves { display: none; }
    DraftBoard.-digging > * { display: none !important; }
    DraftBoard.-digging > #graves { display: block !important; }
    """
    _taken: Digging | None = None

    def compose(self) -> ComposeResult:
        yield Canvas(self._draw_graves, id="graves")
        yield from super().compose()

    @property
    def _is_digging(self) -> bool:
        return self.sight.view.turn.dig is not None and not self.sight.outcome

    def _draw_graves(self, width: int, height: int) -> Sequence[Content]:
        scene = self._taken or (self.step.scene if isinstance(self.step, PickStep) else None)
        return digging_lines(self.tr, scene, width, height) if scene and all(scene.dig.row) else ()

    def start_over(self) -> None:
        self.set_class(self._is_digging, "-digging")
        if not self._is_digging:
            return super().start_over()
        step = PickStep(self, self.step.cursor if isinstance(self.step, PickStep) else 0)
        if self.sight.prompt and self.host.suggests:
            step.cursor = step.index_of(self._wanted) or 0
        return self.go(step)

    def action_hint(self) -> None:
        if not (self._is_digging and self.sight.prompt):
            return super().action_hint()
        self.go(PickStep(self, self.step.index_of(GAME.suggestion(self.sight.view, self.sight.prompt)) or 0))
        return self.host.say(self.tr("A bot would dig here, for its cards and for what your deck lacks."))

    def stage(self, after: DuelSight, events: Sequence[Event]) -> Iterator[float]:
        if not (dig := self.sight.view.turn.dig):
            yield from super().stage(after, events)
        elif isinstance(picked := events[0], Picked) and picked.packet in dig.row:
            self._taken = Digging(self.sight, dig, dig.row.index(picked.packet), is_taken=True)
            try:
                yield _OWN_PICK_SECONDS if self.sight.prompt else _OTHER_PICK_SECONDS
            finally:
                self._taken = None

    def describe_action(self, action: str) -> str | None:
        is_reading = self._is_digging and action.startswith("climb")
        return self.tr("read") if is_reading else super().describe_action(action)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_idle = self._is_digging and action in ("figures", "creatures")
        return not is_idle and super().check_action(action, parameters)

    def help_text(self) -> str:
        return self.tr(HELP) if self._is_digging else super().help_text()
