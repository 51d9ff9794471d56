"""The first screen. It imports the others only when they are opened, to start quickly."""

from collections.abc import Callable
from functools import partial
from typing import cast

from kostlivec.tui.screens.local import LocalApp
from kostlivec.tui.screens.page import Page
from kostlivec.tui.widgets.choices import Choice, Choices
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Piece, Span, beside, centred, fit, padded, wrap

_TITLE = """
█ ▄▀ ▄▀▀▄ ▄▀▀▀ ▀▀█▀▀ █    █ █   █ █▀▀▀ ▄▀▀▀
█▀▄  █  █  ▀▀▄   █   █    █ ▀▄ ▄▀ █▀▀  █
▀  ▀  ▀▀  ▀▀▀    ▀   ▀▀▀▀ ▀   ▀   ▀▀▀▀  ▀▀▀
""".strip("\n").splitlines()

_ASCII_TITLE = r"""
|/  /\  /~~ ~|~ |   | \  / |~~ /~~
|\ |  | `-.  |  |   |  \/  |-  |
| \ \/  __/  |  |__ |      |__ \__
""".strip("\n").splitlines()

_MASCOT = r"""
      .---.
     ( o O )    )
      \_^_/    (_)
       |||     | |
   o--=====--o-|_|
  /   =====
 m     ===
     (_/ \_)
      |    \
      o     |
      |     |
     _|    /|\
""".strip("\n").splitlines()

_LIST_WIDTH = 46


class MenuScreen(Page):
    def __init__(self, host_page: Callable[[], Page] | None = None) -> None:
        """`host_page` makes the screen that hosts games over SSH, which lives a layer above this one."""
        super().__init__()
        self._host_page = host_page
        self._choices = Choices(self._entries)

    @property
    def home(self) -> LocalApp:
        return cast(LocalApp, self.app)

    def _entries(self) -> list[Choice]:
        tr = self.tr
        entries = [
            Choice(
                tr("Duel: The Lousy Necromancer"),
                partial(self._set_up, "duel"),
                about=tr("Build an absurd skeleton from cards and send it to fight. For two."),
            ),
            Choice(
                tr("Dice: Spiteful Dice"),
                partial(self._set_up, "dice"),
                about=tr("Six dice, thirty lives and no mercy. For two or many."),
            ),
            Choice(
                tr("Deck workshop"), self._workshop, about=tr("Make, check and try out decks of your own.")
            ),
        ]
        if host_page := self._host_page:
            about = tr("Play with a friend elsewhere, who needs only ssh.")
            entries.append(Choice(tr("Host over SSH"), lambda: self.open(host_page()), about=about))
        return [
            *entries,
            Choice(tr("Settings"), self._preferences, about=tr("Language, colours and animation.")),
            Choice(tr("Quit"), self.leave, about=tr("The dead can wait.")),
        ]

    def _set_up(self, game: str) -> None:
        from kostlivec.tui.screens.setup import SetupScreen

        self.open(SetupScreen(game))

    def _workshop(self) -> None:
        from kostlivec.tui.screens.workshop import WorkshopScreen

        self.open(WorkshopScreen())

    def _preferences(self) -> None:
        from kostlivec.tui.screens.preferences import SettingsScreen

        self.open(SettingsScreen())

    def _go_to_quit(self) -> None:
        self._choices.cursor = len(self._entries()) - 1

    def headline(self) -> tuple[Piece, Piece]:
        return "Kostlivec", self.tr("two Czech table games")

    def keys(self) -> list[Key]:
        return [
            *self._choices.keys(self.tr),
            Key("q", self.tr("quit"), self.leave),
            Key("escape", "", self._go_to_quit),
        ]

    def draw(self, width: int, height: int) -> list[Line]:
        only_ascii = self.home.terminal.only_ascii or self.settings.ascii
        title = centred([[Span(line, "accent")] for line in (_ASCII_TITLE if only_ascii else _TITLE)], 70)
        current = self._choices.current
        about = padded(wrap(Span(current.about if current else "", "dim"), _LIST_WIDTH - 1), 2)
        choices = [[], *self._choices.draw(_LIST_WIDTH, 10), [], *([Span(" "), *line] for line in about)]
        body = beside(([[Span(line)] for line in _MASCOT], 22), (choices, _LIST_WIDTH), gap="  ")
        return centred([*title, [], [], *(fit(line, 70) for line in body)], width, height)
