"""The two panes at the player's edge of the table: the hand's place, and the words below it."""

from collections.abc import Callable, Sequence

from textual.content import Content

from kostlivec.tui.duel.scene import Scene
from kostlivec.tui.duel.widgets.pane import Pane
from kostlivec.tui.duel.widgets.stage import Stage, creature_lines, figure_of, stage_lines
from kostlivec.tui.duel.widgets.tree import framed_tree
from kostlivec.tui.widgets.content import beside, padded, shorten, text, wrap, wrap_within
from kostlivec.tui.widgets.game_board import AnyBoard
from kostlivec.tui.widgets.log import GameLog, log_tail

_GUTTER = text("▌ ", "$panel")
_TREE_WIDTH = 34
_SMALLEST_CREATURE = (20, 5)
_LOWEST_STAGE = 6


class Tray(Pane):
    """In a window too small for a stage, it shows what matters now, and the creatures in any rows that are left."""

    def picture(self, width: int, height: int) -> Sequence[Content]:
        scene = self.scene
        has_stage = self.screen.query_one(Stage).display
        if scene.tray and (scene.foremost == "tray" or has_stage):
            lines = scene.tray(width, height)
            if has_stage or (spare := height - len(lines)) < _LOWEST_STAGE:
                return lines
            return [*stage_lines(self.tr, scene, width, spare, self.app.look.only_ascii), *lines]
        if has_stage:
            trees = [(framed_tree(self.tr, scene, seat, width // 2, height), width // 2) for seat in (0, 1)]
            return beside(*trees, gap="")
        if scene.choosing:
            return self._tree_and_creature(scene.choosing.seat, width, height)
        return stage_lines(self.tr, scene, width, height, self.app.look.only_ascii)

    def _tree_and_creature(self, seat: int, width: int, height: int) -> Sequence[Content]:
        tr, scene = self.tr, self.scene
        figure = figure_of(tr, scene, seat, 0)
        if (spare := width - _TREE_WIDTH) >= _SMALLEST_CREATURE[0]:
            creature = creature_lines(tr, [figure], spare, height)
            return beside((framed_tree(tr, scene, seat, _TREE_WIDTH, height), _TREE_WIDTH), (creature, spare), gap="")
        spare = height * 3 // 7 if height * 3 // 7 >= _SMALLEST_CREATURE[1] else 0
        return [*creature_lines(tr, [figure], width, spare), *framed_tree(tr, scene, seat, width, height - spare)]


class Caption(Pane):
    """What is highlighted, in words. Where the log has no place of its own, it gets the rows that are left."""

    def __init__(self, scene: Callable[[], Scene], board: AnyBoard) -> None:
        super().__init__(scene)
        self._board = board

    def picture(self, width: int, height: int) -> Sequence[Content]:
        scene, has_log = self.scene, not self._board.query_one(GameLog).display
        lines: list[Content] = []
        gist = None if self.screen.query_one(Stage).display else scene.instead_of_tray
        left_out = scene.repeated if self._board.has_class("-large-cards") else None
        for paragraph in (gist, *scene.caption):
            lines += wrap(paragraph, width) if paragraph and paragraph is not left_out else ()
        if len(lines) > height:
            more = Content.assemble(text(" v", "bold $accent"), text(f" {self.tr('whole card')}", "$muted"))
            last = lines[height - 1].rstrip() + " " + lines[height].rstrip() + "…"
            lines[height - 1 :] = [
                shorten(last, width - more.cell_length) + more if scene.card else shorten(last, width)
            ]
        if height > 5 or not has_log:
            lines += wrap_within(scene.aside or "", width, height - len(lines))
        if not has_log:
            lines += wrap_within(scene.allowance or "", width, height - len(lines))
        if has_log and (rows := height - len(lines)):
            tail = [_GUTTER + line for line in log_tail(self._board, width - len(_GUTTER), rows) if line]
            lines = [*padded(lines, height - len(tail)), *tail]
        return lines
