"""Hosting from the menu: the server runs for as long as this screen is open."""

import getpass
from contextlib import suppress

from kostlivec.rules.game import bot_level, name_fault
from kostlivec.tui.duel.deck_files import find_deck, saved_decks
from kostlivec.tui.screens.local import LocalPage
from kostlivec.tui.ssh.hall.limits import EVERYWHERE, LOOPBACK, USUAL_PORT, Limits
from kostlivec.tui.ssh.hall.room import Guest
from kostlivec.tui.ssh.screens.lobby import LobbyScreen
from kostlivec.tui.ssh.screens.visit import Visit
from kostlivec.tui.ssh.server.opening import NotOpened, invitation, open_server
from kostlivec.tui.ssh.server.server import Server
from kostlivec.tui.widgets.choices import Choice, Choices
from kostlivec.tui.widgets.dialogs import Question, TextQuestion
from kostlivec.tui.widgets.keys import Key, typed_number
from kostlivec.tui.widgets.lines import Line, Piece, Span, row

_HOST_IDENTITY = "host"
"""No guest's can be this, since theirs are digests."""


class HostingScreen(LocalPage):
    def __init__(self) -> None:
        super().__init__()
        self._host, self._port = LOOPBACK, USUAL_PORT
        self._server: Server | None = None
        self._is_opening = False
        self._invitation: list[tuple[str, str]] = []
        self._guest: Guest | None = None
        self._choices = Choices(self._rows, numbered=False)

    async def on_unmount(self) -> None:
        if self._server:
            await self._server.close()

    def _rows(self) -> list[Choice]:
        tr = self.tr
        if self._server:
            return [
                Choice(tr("Go to the lobby"), self._sit_down, about=tr("Open a table or join one, as your guests do.")),
                Choice(tr("Stop the server"), self.leave, about=tr("Unfinished games wait for its next start.")),
            ]
        is_closed = self._host == LOOPBACK
        reach = tr("Only this machine can connect, or a tunnel to it.") if is_closed else ""
        reach = reach or tr("Anyone on your network who has the password can connect.")
        return [
            Choice(Span(tr("Start the server"), "title"), self._start, about=reach),
            Choice(
                tr("Open to"), None, tr("this machine") if is_closed else tr("the network"), self._turn_reach, reach
            ),
            Choice(tr("Port"), self._ask_for_port, str(self._port), about=tr("Enter lets you type a number.")),
        ]

    def _turn_reach(self, step: int) -> None:
        self._host = EVERYWHERE if self._host == LOOPBACK else LOOPBACK

    def _ask_for_port(self) -> None:
        def accept(text: str) -> str | None:
            if (port := typed_number(text)) is None or port > 65535:
                return self.tr("A port is a number up to 65535.")
            self._port = port
            return None

        self.open(TextQuestion(self.tr("Port"), str(self._port), accept, 5))

    def _start(self) -> None:
        async def start() -> None:
            try:
                server = await open_server(self.tr, self._host, self._port, self.home.workers_pool, Limits())
            except NotOpened as fault:
                self.say(str(fault))
            else:
                self._server, self._invitation = server, invitation(self.tr, server, self._host)
                self._choices.cursor = 0
            self._is_opening = False

        if not self._is_opening:
            self._is_opening = True
            self.spawn(start())

    def _sit_down(self) -> None:
        assert self._server
        guest = self._guest = self._guest or Guest(self._own_name(), _HOST_IDENTITY)
        guest.decks = [deck for path in saved_decks().values() if (deck := find_deck(str(path)).deck)]
        self.open(LobbyScreen(Visit(self._server.hall, guest, self._server.door, self._server.deck_reader)))

    def _own_name(self) -> str:
        with suppress(OSError, KeyError):
            if not name_fault(name := getpass.getuser()) and not bot_level(name):
                return name
        return self.tr("Red")

    def leave(self) -> None:
        tr = self.tr
        if self._server and self._server.sessions:
            choices = [Choice(tr("Keep it running"), lambda: None), Choice(tr("Stop the server"), super().leave)]
            self.open(Question(tr("Stop the server"), tr("Guests are connected."), choices))
        else:
            super().leave()

    def headline(self) -> tuple[Piece, Piece]:
        return self.tr("Host over SSH"), self.tr("the server is running") if self._server else ""

    def keys(self) -> list[Key]:
        return self._choices.keys(self.tr)

    def draw(self, width: int, height: int) -> list[Line]:
        above = [line for label, text in self._invitation for line in (row(label), row("  ", Span(text, "title")))]
        if self._server and self._host == LOOPBACK:
            above.append([Span(self.tr("Only this machine can connect, or a tunnel to it."), "dim")])
        return self._choices.draw_boxed(width, height, [*above, []] if above else [])
