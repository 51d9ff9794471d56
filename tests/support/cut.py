"""Finding text that a screen has no room for. It measures what the widgets were given, before any cropping."""

from textual.widgets import Static

from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.menu import Menu
from kostlivec.tui.widgets.reading import Reading


def cut_texts(screen):
    """Text that was shortened on purpose, with an ellipsis, is not cut, except in a menu's rows."""
    cut = []
    for widget in _shown(screen):
        width, height = widget.size
        if not any(node.allow_vertical_scroll for node in widget.ancestors[:-1]) and widget.region:
            seen = screen.find_widget(widget).visible_region
            if seen != widget.region:
                cut.append(f"{widget} at {widget.region} shows only {seen}")
        if isinstance(widget, Canvas):
            cut += _beyond(widget.lines, width, height)
        elif isinstance(widget, Menu):
            room = widget.scrollable_content_region.width - 1
            for left, right in map(widget.row, range(len(widget.items))):
                if left.cell_length + bool(right) + right.cell_length > room:
                    cut.append(f"{left.plain} {right.plain}")
        elif isinstance(widget, Static) and isinstance(widget.parent, Reading):
            lines = widget.visual.lines(width)
            cut += _beyond(lines, width, len(lines))
        elif (
            isinstance(widget, Static)
            and str(widget.content)
            and widget.visual.get_height(widget.styles, width) > height
        ):
            cut.append(str(widget.content))
    return cut


def _shown(node):
    for child in node.displayed_children:
        yield child
        yield from _shown(child)


def _beyond(lines, width, height):
    return [line.plain for y, line in enumerate(lines) if line.rstrip().cell_length > (width if y < height else 0)]
