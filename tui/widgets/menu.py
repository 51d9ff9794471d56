"""A list of things to do or to set, with a cursor."""

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar, NamedTuple

from textual import events, getters
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from kostlivec.tui.locale import later
from kostlivec.tui.widgets.app import KostlivecApp
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import Piece, restyled, spread, text, wrap_within
from kostlivec.tui.widgets.theme import styles_beside


class Item(NamedTuple):
    label: Piece
    action: Callable[[], object] | None = None
    """None for one that is shown but cannot be taken."""
    value: Piece = ""
    """Set against the right edge."""
    turn: Callable[[int], object] | None = None
    """Makes it a setting, which the left and right arrows turn by -1 and +1."""
    about: Piece = ""
    """For `About` to show while the cursor is here."""
    key: str = ""
    """A letter that takes it at once. It is shown where there is no value."""
    ends_group: bool = False
    """A rule is drawn below it."""
    verb: str | None = None
    """What the footer says that Enter does, in place of "select". Empty for a row that is only read."""


class Menu(OptionList, inherit_bindings=False):
    """`source` is asked for the items again after each of their actions, and whenever the screen is redrawn."""

    DEFAULT_CSS = styles_beside(__file__)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "select", later("select")),
        Binding("right", "turn(1)", later("change"), key_display="←→"),
        Binding("left", "turn(-1)"),
        Binding("down", "cursor_down", later("move"), key_display="↑↓"),
        Binding("up", "cursor_up"),
        Binding("pagedown", "page_down"),
        Binding("pageup", "page_up"),
        Binding("home", "first"),
        Binding("end", "last"),
    ]

    app = getters.app(KostlivecApp)

    def __init__(
        self, source: Callable[[], Sequence[Item]], *, numbered: bool = True, cursor: int = 0, id: str | None = None
    ) -> None:
        super().__init__(id=id, markup=False, compact=True)
        self.items: Sequence[Item] = ()
        self._source = source
        self._numbered = numbered
        self._first_cursor = cursor

    @property
    def current(self) -> Item | None:
        return None if self.highlighted is None else self.items[self.highlighted]

    def on_mount(self) -> None:
        self.reload()

    def reload(self) -> None:
        """The cursor keeps its row."""
        before, self.items = self.items, list(self._source())
        if [item.ends_group for item in before] == [item.ends_group for item in self.items]:
            for index, (old, new) in enumerate(zip(before, self.items, strict=True)):
                if _look(old) != _look(new):
                    self.replace_option_prompt_at_index(index, _Row(self, index))
        else:
            cursor, scroll = self._first_cursor if self.highlighted is None else self.highlighted, self.scroll_y
            self.set_options(self._options_and_rules())
            self.scroll_y, self.highlighted = scroll, cursor
            self.refresh(layout=True)

    def _options_and_rules(self) -> Iterator[Option | None]:
        for index, item in enumerate(self.items):
            yield Option(_Row(self, index))
            if item.ends_group:
                yield None

    def marks(self, index: int) -> tuple[str, str]:
        """The keys that are shown before a row's label and at its end."""
        return (f"{index + 1} " if index < 9 else "  ") if self._numbered else " ", self.items[index].key

    def redraw(self) -> None:
        if self.is_mounted:
            self.reload()

    def row(self, index: int) -> tuple[Content, Content]:
        """Its left and right ends."""
        item, is_here = self.items[index], index == self.highlighted
        number, key = self.marks(index)
        label = Content.assemble("›" if is_here else " ", (number, "$accent"), text(item.label))
        value = text(item.value) or text(key, "$accent")
        if item.turn:
            value = Content.assemble("‹ " if is_here else "", value, " ›" if is_here else "  ")
        if is_here or not (item.action or item.turn):
            style = "" if is_here else "$muted"
            return restyled(label, style), restyled(value, style)
        return label, value

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.current and self.current.turn) if action == "turn" else bool(self.items)

    def describe_action(self, action: str) -> str | None:
        if action == "select":
            return self.current.verb if self.current and self.current.action else ""
        return "" if action == "cursor_down" and len(self.items) < 2 else None

    def action_select(self) -> None:
        if (item := self.current) and item.action:
            item.action()
            self._after_change()
        else:
            self.action_turn(1)

    def action_turn(self, step: int) -> None:
        if (item := self.current) and item.turn:
            item.turn(step)
            self._after_change()

    def _after_change(self) -> None:
        if self.screen in self.app.screen_stack:
            getattr(self.screen, "redraw", self.redraw)()

    def on_key(self, event: events.Key) -> None:
        for index, item in enumerate(self.items):
            if event.key == item.key or (self._numbered and event.key == str(index + 1)):
                event.stop()
                self.highlighted = index
                return self.action_select()
        return None

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        if self.is_attached:
            self.screen.refresh_bindings()


def _look(item: Item) -> object:
    label, value = text(item.label), text(item.value)
    return label.plain, label.spans, value.plain, value.spans, item.key, bool(item.action), bool(item.turn)


class _Row(Visual):
    """An item's label and value, at the two ends of whatever width the menu has."""

    def __init__(self, menu: Menu, index: int) -> None:
        self._menu, self._index = menu, index

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        return spread(*self._menu.row(self._index), width - 1).render_strips(width, 1, style, options)

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return sum(end.cell_length for end in self._menu.row(self._index)) + 4

    def get_height(self, rules: RulesMap, width: int) -> int:
        return 1


class About(Canvas):
    """What the highlighted item of a menu is about."""

    DEFAULT_CSS = "About { height: 2; padding: 0 1; color: $muted; }"

    def __init__(self, menu: Menu, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._menu = menu

    def on_mount(self) -> None:
        self.watch(self._menu, "highlighted", self.redraw, init=False)

    def draw(self, width: int, height: int) -> Sequence[Content]:
        return wrap_within(self._menu.current.about, width, height) if self._menu.current else ()
