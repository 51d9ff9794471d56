"""A screen that is one framed menu."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import About, Item, Menu
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.widgets.theme import styles_beside


class FormScreen(BaseScreen):
    DEFAULT_CSS = styles_beside(__file__)
    NUMBERED: ClassVar[bool] = True

    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu(self.items, numbered=self.NUMBERED)

    def items(self) -> Sequence[Item]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield from self.compose_form()
        yield Footer()

    def compose_form(self) -> ComposeResult:
        yield VerticalGroup(self.menu, About(self.menu), id="form")
