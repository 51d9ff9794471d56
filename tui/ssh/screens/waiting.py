"""A table before its game: who sits where, on what terms, and the line for a friend."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical
from textual.content import Content

from kostlivec.rules.duel.cards import Deck
from kostlivec.tui.duel.deck_lists import DeckListsScreen
from kostlivec.tui.games import DUEL, FACES
from kostlivec.tui.locale import later
from kostlivec.tui.ssh.hall import seats
from kostlivec.tui.ssh.hall.audience import Audience
from kostlivec.tui.ssh.hall.room import Place, Room
from kostlivec.tui.ssh.screens.decks import ask_for_deck
from kostlivec.tui.ssh.screens.seat_choices import SeatChoices
from kostlivec.tui.ssh.screens.seated import GuestPlayScreen
from kostlivec.tui.ssh.screens.talk import TALK_KEYS, ChatPanel, TalkDialog, taunt
from kostlivec.tui.ssh.screens.visit import Following, LiveMenu, Offer, Visit, attempt, attempt_slowly, grouped
from kostlivec.tui.ssh.screens.wording import clock_text, terms_text
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import BLANK, Piece, player_style, shorten, text, wrap
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import About, Item
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.widgets.terms_form import TermsForm, switch_item
from kostlivec.tui.widgets.theme import styles_beside
from kostlivec.tui.wording.common import player_name

_CLOCKS = (0, 30, 60, 120, 300)
_MOST_LINES_SHOWN = 3


def screen_of(visit: Visit, room: Room) -> BaseScreen:
    return GuestPlayScreen(visit, room) if room.table else WaitingScreen(visit, room)


def open_table_with(screen: BaseScreen, visit: Visit, name: str, deck: Deck) -> None:
    """A duel with a deck from the workshop."""

    def open_table() -> None:
        room = seats.open_table(visit.hall, visit.guest, DUEL.name, DUEL.usual_terms(), deck)
        visit.member.deck = name
        visit.hall.book.save(visit.member)
        screen.open(WaitingScreen(visit, room))

    attempt(screen, open_table)


class _HostedTerms(TermsForm):
    def __init__(self, screen: BaseScreen, room: Room, agree: Callable[..., object]) -> None:
        super().__init__(screen, FACES[room.plan.game], room.plan.terms)
        self._agree = agree

    def agree(self, **changes: object) -> None:
        self._agree(replace(self.terms, **changes))

    def clock(self) -> Item:
        tr, seconds = self._screen.tr, self.terms.clock

        def turn(step: int) -> None:
            self.agree(clock=_CLOCKS[(_CLOCKS.index(seconds) + step) % len(_CLOCKS)])

        about = tr("When it runs out, the turn ends by itself. Three such turns in a row concede.")
        return Item(tr("Clock"), None, clock_text(tr, seconds), turn, about)


class WaitingScreen(Following):
    DEFAULT_CSS = styles_beside(__file__)
    RELEASES_MOUSE = True
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "network", later("network")),
        Binding("c", "copy", later("copy")),
        *TALK_KEYS,
    ]

    def __init__(self, visit: Visit, room: Room) -> None:
        super().__init__()
        self.game, self._visit, self._room = room.plan.game, visit, room
        self._menu = LiveMenu(lambda: grouped(self._next_step(), self._seats(), self._others()))
        self._head = Canvas(lambda width, height: self._head_lines(width), id="head")
        self._stop_awaiting_start: Callable[[], None] = lambda: None
        self._was_told = False

    @property
    def audience(self) -> Audience:
        return self._room.audience

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield self._head
        yield Container(Vertical(self._menu, About(self._menu), id="choices"), ChatPanel(self._visit), id="room")
        yield Footer()

    def on_mount(self) -> None:
        self._stop_awaiting_start = self.audience.watch(self._wake_at_start, lambda: True)

    def on_unmount(self) -> None:
        self._stop_awaiting_start()

    def _wake_at_start(self) -> None:
        if self._room.table and not self._was_told and len(self._room.present) <= 2:
            self.nudge()

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr(FACES[self._room.plan.game].title), self.tr("At the table")

    def catch_up(self) -> None:
        if self._room.table and self.is_active:
            self._was_told = True
            self.replace_with(GuestPlayScreen(self._visit, self._room))
        elif self._room.table and not self._was_told:
            self._was_told = True
            self.say(self.tr("The game has begun. Esc takes you there."))

    def redraw(self) -> None:
        if not self._room.table and self._visit.guest.room is self._room:
            self._head.styles.height = len(self._head_lines(self.app.size.width - 2))
            self.query_one(ChatPanel).border_title = text(self.tr("Chat"))
            super().redraw()
            self.refresh_bindings()

    def on_resize(self) -> None:
        self.redraw()

    @property
    def _is_owner(self) -> bool:
        return self._room.plan.owner == self._visit.member.id and not self._visit.guest.admission.only_seat

    def _lines(self) -> list[str]:
        """Those that are not yet used, for their maker's eyes only."""
        room, book = self._room, self._visit.hall.book
        lines = [book.lines.get(place.line) for place in room.places if not place.name]
        own = [line.id for line in lines if line and line.maker == self._visit.member.id and self._is_owner]
        return [self._visit.listener.command_for(token) for line, token in room.tokens.items() if line in own]

    def _head_lines(self, width: int) -> list[Content]:
        tr, listener, is_tall = self.tr, self._visit.listener, self.app.size.height >= 24
        gap = [BLANK] * is_tall
        if not (lines := self._lines()):
            return [*gap, *wrap(text(terms_text(tr, self._room.plan), "$muted"), width), *gap]
        if not listener.is_loopback:
            reach = text(tr("It is open to your network. The line is for one friend, and lasts a day."), "$muted")
        elif self._visit.guest.admission.is_host:
            reach = text(tr("Only this machine can connect (loopback). Press n to open it to the network."), "$accent")
        else:
            reach = text(tr("Only this machine can connect, or a tunnel to it."), "$muted")
        proof = text(tr("Their ssh will show {fingerprint}", fingerprint=listener.fingerprint), "$muted")
        label = tr("Send your friend this line:") if len(lines) == 1 else tr("Send each friend one of these lines:")
        shown = [row for line in lines[-_MOST_LINES_SHOWN:] for row in wrap(text(line, "bold $good"), width)]
        proofs = [proof] if proof.cell_length <= width else []
        return [*gap, text(label), *gap, *shown, *gap, *wrap(reach, width), *proofs, *gap]

    def _doing(self, step: Callable[..., object], *arguments: object) -> None:
        attempt(self, partial(step, self._visit.hall, self._room, self._visit.guest, *arguments))

    def _next_step(self) -> Iterator[Offer]:
        tr, room, seat = self.tr, self._room, self._room.seat_of(self._visit.member)
        if room.plan.owner == self._visit.member.id and seats.can_start(room):
            label = tr("Start with those who have come") if room.empty_places else tr("Start the game")
            yield "next", Item(text(label, "bold"), partial(self._doing, seats.start))
        elif seat is not None and room.needs_a_look(room.places[seat]):
            about = tr("It is a deck of their own. You can see the decks first.")
            yield (
                "next",
                Item(text(tr("Play against that deck"), "bold"), partial(self._doing, seats.agree), about=about),
            )
        elif room.plan.owner == self._visit.member.id or room.plan.starts_when_full:
            about = tr("The game starts when every seat is taken.") if room.plan.starts_when_full else ""
            yield "next", Item(tr("Waiting for the others"), about=about or tr("Below, you can seat a bot instead."))
        else:
            owner = next((place.name for place in room.places if place.owner == room.plan.owner), "")
            yield "next", Item(tr("{name} says when it starts", name=shorten(owner, 20).plain))

    def _seats(self) -> Iterator[Offer]:
        tr = self.tr
        for seat, place in enumerate(self._room.places):
            has_deck = place.deck and not self._room.plan.terms.draft
            deck = shorten(place.deck.name.in_language(tr.language), 20) if place.deck and has_deck else ""
            label = Content.assemble(("● " if place.name else "○ ", player_style(seat)), self._sitter(seat, place))
            if place.owner == self._visit.member.id and has_deck:
                ask = partial(ask_for_deck, self, self._visit, "", partial(self._set_deck, seat), own=True)
                yield seat, Item(label, ask, deck, about=tr("Enter lets you choose your deck."))
            elif self._is_owner and not place.owner:
                choices = SeatChoices(self, self._visit, self._room, seat)
                turn = choices.turn if place.name or place.is_open else None
                about = tr("Enter keeps it for someone, or seats a bot.")
                yield seat, Item(label, choices.offer, deck or (tr("anyone") if place.is_open else ""), turn, about)
            else:
                yield seat, Item(label, self._show_decks if has_deck else lambda: None, deck)

    def _sitter(self, seat: int, place: Place) -> Content:
        tr, kept_for = self.tr, self._visit.hall.book.members.get(place.kept_for)
        if place.name:
            return text(player_name(tr, place.name), f"bold {player_style(seat)}")
        if kept_for:
            return text(tr("kept for: {name}", name=kept_for.name), "$muted")
        return text(tr("kept for an invited friend") if place.line else tr("a free seat"), "$muted")

    def _others(self) -> Iterator[Offer]:
        tr, room, face = self.tr, self._room, FACES[self._room.plan.game]
        if self._is_owner:
            has_room = len(room.places) < face.rules.max_players
            is_any_open = any(place.is_open for place in room.places)
            if self._visit.hall.door.may_invite(self._visit.member.id) and (has_room or is_any_open):
                about = tr("Makes one line that leads a friend to this seat.")
                yield "invite", Item(tr("Invite a friend"), self._invite, about=about, key="i")
            if has_room:
                yield "add", Item(tr("Add a seat"), partial(self._doing, seats.add_seat), key="a")
            yield from ((("term", number), item) for number, item in enumerate(self._terms()))
        if face.usual_decks and not room.plan.terms.draft:
            yield "decks", Item(tr("See the decks"), self._show_decks, key="d")
        about = tr("Your lines to it stop working. Esc goes to the lobby and keeps them.")
        yield "leave", Item(tr("Leave the table"), self._give_up, about=about if self._lines() else "")

    def _terms(self) -> Sequence[Item]:
        tr, plan = self.tr, self._room.plan
        form = _HostedTerms(self, self._room, partial(self._doing, seats.set_terms))
        switches = [term for term in (*FACES[plan.game].own_terms, "hints") if term != "real_dice"]
        flip = partial(self._doing, seats.set_starts_when_full, not plan.starts_when_full)
        about = tr("With it off, you say when the game starts.")
        start = switch_item(tr, tr("Start when full"), plan.starts_when_full, flip, about)
        return [form.lives(), form.clock(), *form.house_rules(), *map(form.switch, switches), start]

    def _invite(self) -> None:
        if not any(place.is_open for place in self._room.places):
            self._doing(seats.add_seat)
        for seat in [seat for seat, place in enumerate(self._room.places) if place.is_open][:1]:
            self._doing(seats.make_line, seat)

    def _set_deck(self, seat: int, deck: Deck) -> None:
        self._doing(seats.choose_deck, seat, deck)

    def _show_decks(self) -> None:
        seated = [(player_name(self.tr, place.name), place.deck) for place in self._room.places if place.deck]
        self.open(DeckListsScreen([name for name, _ in seated], [deck for _, deck in seated]))

    def _give_up(self) -> None:
        self._doing(seats.give_up_seat)
        self.close()

    def action_back(self) -> None:
        self._visit.hall.step_away(self._visit.guest)
        self.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "network":
            return self._visit.guest.admission.is_host and self._visit.listener.is_loopback and bool(self._lines())
        return action != "copy" or bool(self._lines())

    def action_network(self) -> None:
        async def listen() -> None:
            try:
                await self._visit.listener.open_to_network(True)
            except OSError as error:
                self.say(self.tr("It cannot be opened to the network: {why}.", why=error.strerror or error))

        attempt_slowly(self, listen)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._lines()[-1])
        self.say(self.tr("Copied, if your terminal allows it. If not, select it with the mouse."))

    def action_talk(self) -> None:
        self.open(TalkDialog(self.tr("Chat"), self._visit))

    def action_taunt(self, number: int) -> None:
        taunt(self, self._visit, number)
