"""Hosting from the menu or by `kostlivec invite`: the server runs for as long as this screen is open."""

import getpass
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from textual import events, on
from textual.content import Content

from kostlivec.tui.games import FACES
from kostlivec.tui.screens.local import LocalScreen
from kostlivec.tui.ssh.hall.door import Admission
from kostlivec.tui.ssh.hall.limits import EVERYWHERE, LOOPBACK, USUAL_PORT, Limits
from kostlivec.tui.ssh.screens.doorstep import first_screen
from kostlivec.tui.ssh.screens.guests import GuestsScreen
from kostlivec.tui.ssh.screens.visit import Visit
from kostlivec.tui.ssh.server.address import is_loopback
from kostlivec.tui.ssh.server.opening import NotOpened, invitation, open_server
from kostlivec.tui.ssh.server.server import Server
from kostlivec.tui.store.own_hosted import HOST
from kostlivec.tui.widgets.content import Piece, text
from kostlivec.tui.widgets.dialog import ChoiceDialog, TextDialog
from kostlivec.tui.widgets.form import FormScreen
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.terms_form import switch_item
from kostlivec.tui.widgets.typed import typed_number
from kostlivec.tui.workshop.folder import FolderShelf

_LAST_PORT = 65535


class _PasswordDialog(ChoiceDialog):
    RELEASES_MOUSE = True


class HostingScreen(FormScreen, LocalScreen):
    def __init__(
        self, game: str | None = None, host: str = LOOPBACK, port: int = USUAL_PORT, *, guests_invite: bool = False
    ) -> None:
        """With a `game`, it at once starts the server and invites a friend to that."""
        super().__init__()
        self.server: Server | None = None
        self._first_game, self._host, self._port, self._guests_invite = game, host, port, guests_invite
        self._is_busy = False

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("Invite a friend"), self.tr("the server is running") if self.server else ""

    def on_mount(self) -> None:
        if self._first_game:
            self._with_server(partial(self._sit_down, self._first_game))

    @on(events.Unmount)
    async def _stop_server(self) -> None:
        if self.server:
            await self.server.close()

    def items(self) -> list[Item]:
        tr, server = self.tr, self.server

        def served(label: str, step: Callable[[Server], object], about: str) -> Item:
            return Item(label, partial(self._with_server, step), about=about)

        about = tr("You get one line to send. Your friend pastes it into a terminal, and sits at your table.")
        items = [
            served(f"{tr('Invite a friend')}: {tr(face.word)}", partial(self._sit_down, face.name), about)
            for face in FACES.values()
        ]
        is_closed = is_loopback(server.host if server else self._host)
        reach = tr("Only this machine can connect, or a tunnel to it.") if is_closed else ""
        reach = reach or tr("Anyone on your network can connect with a line, a known key or a password.")
        items += [
            served(tr("Go to the lobby"), partial(self._sit_down, None), tr("Your unfinished games wait there.")),
            served(tr("A password for a whole group"), self._show_password, tr("Instead of a line for each.")),
            served(tr("Your guests"), self._show_guests, tr("Give one a new code, or remove one.")),
            Item(tr("Open to"), None, tr("this machine") if is_closed else tr("the network"), self._turn_reach, reach),
            switch_item(
                tr, tr("Guests may invite"), self._guests_invite, self._flip_guests, tr("Lets guests make lines too.")
            ),
        ]
        if server:
            about = tr("Unfinished games wait for its next start.")
            return [*items, Item(tr("Stop the server"), self.action_back, about=about)]
        return [
            *items,
            Item(tr("Port"), self._ask_for_port, str(self._port), about=tr("Enter lets you type a number.")),
        ]

    def _turn_reach(self, step: int) -> None:
        async def listen(server: Server) -> None:
            try:
                await server.open_to_network(server.is_loopback)
            except OSError as error:
                self.say(self.tr("It cannot be opened to the network: {why}.", why=error.strerror or error))
            self._is_busy = False
            self.redraw()

        if not self.server:
            self._host = EVERYWHERE if is_loopback(self._host) else LOOPBACK
        elif not self._is_busy:
            self._is_busy = True
            self.run_worker(listen(self.server))

    def _flip_guests(self) -> None:
        self._guests_invite = not self._guests_invite
        if self.server:
            self.server.hall.door.guests_may_invite = self._guests_invite

    def _ask_for_port(self) -> None:
        def accept(typed: str) -> str | None:
            if (port := typed_number(typed)) is None or port > _LAST_PORT:
                return self.tr("A port is a number up to 65535.")
            self._port = port
            return None

        self.open(TextDialog(self.tr("Port"), str(self._port), accept, 5))

    def _with_server(self, step: Callable[[Server], object], port: int | None = None) -> None:
        """Starts it, if it is not running yet."""
        tr, self._port = self.tr, port or self._port

        async def start() -> None:
            try:
                self.server = await open_server(tr, self._host, self._port, self.app.workers_pool, Limits())
            except NotOpened as fault:
                other = Item(
                    tr("Use port {port}", port=fault.free_port), partial(self._with_server, step, fault.free_port)
                )
                items = [*[other] * bool(fault.free_port), Item(tr("Choose a port"), self._ask_for_port)]
                self.open(ChoiceDialog(tr("The server cannot start"), str(fault), items))
            else:
                self.server.hall.door.guests_may_invite = self._guests_invite
                self.attempt(partial(step, self.server))
            self._is_busy = False

        if self.server:
            self.attempt(partial(step, self.server))
        elif not self._is_busy:
            self._is_busy = True
            self.run_worker(start())

    def _sit_down(self, invite_to: str | None, server: Server) -> None:
        hall = server.hall
        admission = Admission(_own_login() or self.tr("Red"), member=hall.book.members.get(HOST))
        admission.may_join = admission.is_host = True
        hall.door.step_in(admission)

        def arrive() -> Visit:
            return Visit(hall, hall.arrive(admission), server, FolderShelf())

        self.open(first_screen(hall, admission, arrive, invite_to))

    def _show_password(self, server: Server) -> None:
        tr = self.tr
        lines = [line for label, said in invitation(tr, server) for line in (text(label), text(said, "bold $good"))]
        items = [Item(tr("I have it"), lambda: None)]
        self.open(_PasswordDialog(tr("A password for a whole group"), Content("\n").join(lines), items))

    def _show_guests(self, server: Server) -> None:
        self.open(GuestsScreen(server.hall, server.follow_orders))

    def action_back(self) -> None:
        tr = self.tr
        if self.server and (self.server.sessions or any(room.is_promised for room in self.server.hall.rooms.values())):
            words = tr("Guests are connected.") if self.server.sessions else tr("A line works only while it runs.")
            items = [Item(tr("Keep it running"), lambda: None), Item(tr("Stop the server"), self.close)]
            self.open(ChoiceDialog(tr("Stop the server"), words, items))
        else:
            self.close()


def _own_login() -> str:
    with suppress(OSError, KeyError):
        return getpass.getuser()
    return ""
