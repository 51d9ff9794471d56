"""The base of the board's widgets."""

from collections.abc import Callable

from kostlivec.tui.duel.scene import Scene
from kostlivec.tui.widgets.canvas import Canvas


class Pane(Canvas):
    """Draws its share of whatever scene the board has now."""

    def __init__(self, scene: Callable[[], Scene], *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._scene_now = scene

    @property
    def scene(self) -> Scene:
        return self._scene_now()
