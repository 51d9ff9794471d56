"""The first screen. It imports the others only when they are opened, to start quickly."""

from collections.abc import Callable
from functools import partial

from textual.screen import Screen

from kostlivec.tui.screens import saves_wording as words
from kostlivec.tui.screens.local import LocalPage
from kostlivec.tui.store.summary import Summary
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


class MenuScreen(LocalPage):
    def __init__(self, host_page: Callable[[], Screen[None]] | None = None) -> None:
        """`host_page` makes the screen that hosts games over SSH, which lives a layer above this one."""
        super().__init__()
        self._host_page = host_page
        self._choices = Choices(self._entries)
        self._unfinished: Summary | None = None
        self._is_read = False

    def catch_up(self) -> None:
        before, self._is_read = self._unfinished, True
        self.attempt(lambda: setattr(self, "_unfinished", self.home.store.to_continue()))
        if self._unfinished != before:
            self._choices.cursor = 0
        for notice in self.home.store.take_notices():
            self.say(words.store_text(self.tr, notice))

    def _entries(self) -> list[Choice]:
        if not self._is_read:
            self.catch_up()
        tr, entries = self.tr, []
        if game := self._unfinished:
            about = f"{words.players_text(game)}: {words.game_text(tr, game)}, {words.state_text(tr, game)}."
            entries.append(Choice(tr("Continue"), partial(self._continue, game.id), about=about))
        is_new = not (self.settings.tutorial_offered or self.settings.last_setup or game)
        entries += [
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
                tr("Tutorial"),
                self._offer_tutorials,
                Span(tr("← new here? Press t"), "title") if is_new else "",
                about=tr("Learn either game in a minute, by playing it."),
            ),
            Choice(tr("Saved games"), self._saves, about=tr("Continue or replay any game, and see who has won most.")),
            Choice(tr("Deck workshop"), self._workshop, about=tr("Make, check and try out decks of your own.")),
        ]
        if host_page := self._host_page:
            about = tr("Play with a friend elsewhere, who needs only ssh.")
            entries.append(Choice(tr("Host over SSH"), lambda: self.open(host_page()), about=about))
        return [
            *entries,
            Choice(tr("Settings"), self._preferences, about=tr("Language, colours and animation.")),
            Choice(tr("Quit"), self.leave, about=tr("The dead can wait.")),
        ]

    def _continue(self, game_id: int) -> None:
        self.attempt(lambda: self.open(self.home.resume(game_id)))

    def _offer_tutorials(self) -> None:
        from kostlivec.tui.widgets.dialogs import Question

        tr = self.tr
        choices = [
            Choice(tr("Duel: The Lousy Necromancer"), partial(self._teach, "duel")),
            Choice(tr("Dice: Spiteful Dice"), partial(self._teach, "dice")),
        ]
        self.open(Question(tr("Tutorial"), tr("A few turns against a gentle bot, with luck on your side."), choices))

    def _teach(self, game: str) -> None:
        from kostlivec.tui.screens.tutorial import TutorialScreen, tutorial_table

        self.settings.tutorial_offered = True
        self.home.settings_changed()
        self.open(
            TutorialScreen(tutorial_table(game, self.tr("Red"), self.home.workers_pool), partial(self._set_up, game))
        )

    def _saves(self) -> None:
        from kostlivec.tui.screens.saves import SavesScreen

        self.open(SavesScreen())

    def _set_up(self, game: str) -> None:
        from kostlivec.tui.screens.setup import SetupScreen

        self.open(SetupScreen(game))

    def _workshop(self) -> None:
        from kostlivec.tui.workshop.door import ShelfScreen

        self.open(ShelfScreen())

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
            Key("t", self.tr("tutorial"), self._offer_tutorials),
            Key("q", self.tr("quit"), self.leave),
            Key("escape", "", self._go_to_quit),
        ]

    def draw(self, width: int, height: int) -> list[Line]:
        only_ascii = self.home.terminal.only_ascii or self.settings.ascii
        title = centred([[Span(line, "accent")] for line in (_ASCII_TITLE if only_ascii else _TITLE)], 70)
        current = self._choices.current
        about = padded(wrap(Span(current.about if current else "", "dim"), _LIST_WIDTH - 1), 2)
        choices = [[], *self._choices.draw(_LIST_WIDTH, 9), [], *([Span(" "), *line] for line in about)]
        body = beside(([[Span(line)] for line in _MASCOT], 22), (choices, _LIST_WIDTH), gap="  ")
        return centred([*title, [], [], *(fit(line, 70) for line in body)], width, height)
