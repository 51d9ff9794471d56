"""The base of the board's widgets."""

from collections.abc import Callable, Sequence

from textual.content import Content

from kostlivec.tui.duel.scene import Scene
from kostlivec.tui.widgets.canvas import Canvas


class Pane(Canvas):
    """Draws its share of whatever scene the board has now."""

    def __init__(self, scene: Callable[[], Scene], *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._scene_now = scene
        self._drawn: tuple[object, Sequence[Content]] = (None, ())

    def picture(self, width: int, height: int) -> Sequence[Content]:
        raise NotImplementedError

    def sources(self) -> tuple[object, ...]:
        """All that the picture is made from. While that stays the same, it is not made again."""
        return (self.scene,)

    def draw(self, width: int, height: int) -> Sequence[Content]:
        if self._drawn[0] != (sources := (width, height, self.tr, *self.sources())):
            self._drawn = (sources, self.picture(width, height))
        return self._drawn[1]

    @property
    def scene(self) -> Scene:
        return self._scene_now()
