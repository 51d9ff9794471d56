"""The lobby: the games that wait, the tables, the people, and their talk."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, ClassVar

from msgspec.structs import replace
from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical
from textual.content import Content
from textual.screen import Screen

from kostlivec.rules.duel.cards import Deck
from kostlivec.tui.games import DUEL, FACES
from kostlivec.tui.locale import later
from kostlivec.tui.screens import saves_wording as words
from kostlivec.tui.screens.app import GamesApp
from kostlivec.tui.screens.pastimes import PASTIMES
from kostlivec.tui.screens.tutorial import offer_tutorials
from kostlivec.tui.ssh.hall import seats
from kostlivec.tui.ssh.hall.audience import Audience
from kostlivec.tui.ssh.hall.guestbook import Member
from kostlivec.tui.ssh.hall.room import Room
from kostlivec.tui.ssh.screens.account import AccountScreen, show_code
from kostlivec.tui.ssh.screens.decks import ask_for_deck, own_decks
from kostlivec.tui.ssh.screens.past import show_past_games, show_standings
from kostlivec.tui.ssh.screens.people import PeoplePanel, whereabouts
from kostlivec.tui.ssh.screens.talk import TALK_KEYS, ChatPanel, TalkDialog, as_choice, mute_item, taunt
from kostlivec.tui.ssh.screens.visit import (
    Following,
    LiveMenu,
    Offer,
    Visit,
    attempt,
    attempt_slowly,
    grouped,
    tell_news,
)
from kostlivec.tui.ssh.screens.waiting import screen_of
from kostlivec.tui.ssh.screens.wording import doing_text, seated_text, terms_text
from kostlivec.tui.widgets.content import Piece, text
from kostlivec.tui.widgets.dialog import ChoiceDialog
from kostlivec.tui.widgets.footer import Footer, TitleBar
from kostlivec.tui.widgets.menu import About, Item
from kostlivec.tui.widgets.theme import styles_beside

_MOST_SLEEPING = 4
_MOST_TABLES_TO_WATCH = 3
"""The newest. The others are reached through their players."""


class LobbyScreen(Following):
    DEFAULT_CSS = styles_beside(__file__)
    BINDINGS: ClassVar[list[BindingType]] = [*TALK_KEYS, Binding("q", "leave", later("quit"))]

    app = getters.app(GamesApp)

    def __init__(self, visit: Visit, invite_to: str | None = None) -> None:
        """With `invite_to`, it at once opens a table of that game, with a line for a friend."""
        super().__init__()
        self._visit, self._hall, self._guest = visit, visit.hall, visit.guest
        self._invite_to = invite_to
        self._menu = LiveMenu(self._offers)
        self._has_arrived = False

    @property
    def audience(self) -> Audience:
        return self._hall.lobby

    def compose(self) -> ComposeResult:
        yield TitleBar()
        side = Vertical(PeoplePanel(self._visit), ChatPanel(self._visit), id="side")
        yield Container(Vertical(self._menu, About(self._menu), id="choices"), side, id="room")
        yield Footer()

    def on_mount(self) -> None:
        self._guest.on_news = self.nudge
        attempt_slowly(self, self._arrive)

    def on_unmount(self) -> None:
        self._guest.on_news = lambda: None
        self._hall.depart(self._guest)

    async def _arrive(self) -> None:
        """Straight to where a line leads, or to a table at which others wait for them."""
        admission, member = self._guest.admission, self._visit.member
        try:
            if self._invite_to:
                self._open_table(self._invite_to, seats.make_line)
            elif admission.line and (room := await seats.follow_line(self._hall, self._guest, admission.line)):
                self.open(screen_of(self._visit, room))
            elif waits := [
                room for room in self._own_rooms() if room.present and room.seat_of(member) in room.away_since
            ]:
                self._enter(waits[0])
        finally:
            self._has_arrived = True
            if self.is_attached and admission.is_code_new:
                admission.is_code_new = False
                show_code(self, self._visit)
            self.nudge()

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("Kostlivec: the lobby"), self._visit.member.name

    def catch_up(self) -> None:
        if self._has_arrived:
            tell_news(self, self._guest)

    def redraw(self) -> None:
        if self.is_current:
            self.query_one(ChatPanel).border_title = text(self.tr("Chat"))
            super().redraw()

    def _own_rooms(self) -> list[Room]:
        """Those at which it is their move come first."""
        member = self._visit.member
        own = [room for room in self._hall.rooms.values() if room.seat_of(member) is not None]
        return sorted((room for room in own if room.is_playing or not room.table), key=lambda r: not self._is_asked(r))

    def _is_asked(self, room: Room) -> bool:
        return bool(room.table and room.table.asked == room.seat_of(self._visit.member))

    def _offers(self) -> list[Offer]:
        return grouped(
            self._waiting_games(), self._tables_to_join(), self._ways_to_play(), self._tables_to_watch(), self._others()
        )

    def _table_item(self, verb: str, style: str, room: Room, action: Callable[[Room], object]) -> Offer:
        tr = self.tr
        label = Content.assemble((f"{verb}: ", style), text(seated_text(tr, room, self._visit.member) or "…"))
        game = text(tr(FACES[room.plan.game].word), "$muted")
        return room.id, Item(label, partial(action, room), game, about=terms_text(tr, room.plan))

    def _waiting_games(self) -> Iterator[Offer]:
        tr, member = self.tr, self._visit.member
        for room in self._own_rooms():
            verb = tr("Your move") if self._is_asked(room) else tr("Back to your seat")
            yield self._table_item(verb, "bold $accent", room, self._enter)
        for game, seating in self._hall.sleeping_games(member)[:_MOST_SLEEPING]:
            others = [name for name, owner in zip(game.names, seating.owners, strict=True) if owner != member.id]
            label = Content.assemble((f"{tr('Back to your seat')}: ", "bold $accent"), text(", ".join(others[:3])))
            about = f"{words.when_text(game)}, {words.state_text(tr, game)}. {tr('The game is as you left it.')}"
            word = text(words.game_text(tr, game), "$muted")
            yield game.id, Item(label, partial(self._wake, game.id), word, about=about)

    def _tables_to_join(self) -> Iterator[Offer]:
        tr, member = self.tr, self._visit.member
        rooms = [room for room in self._hall.rooms.values() if not room.table and room.seat_of(member) is None]
        places = [(room, place) for room in rooms if (place := room.place_for(member))]
        for room, place in sorted(places, key=lambda each: not each[1].kept_for):
            if place.kept_for:
                yield self._table_item(tr("A challenge"), "bold $bad", room, self._answer_challenge)
            else:
                yield self._table_item(tr("Join"), "bold $good", room, self._join)

    def _ways_to_play(self) -> Iterator[Offer]:
        tr, visit = self.tr, self._visit
        for face in FACES.values():
            label = tr("Open a table: {game}", game=tr(face.word))
            yield face.name, Item(label, partial(self._open_table, face.name), about=tr(face.about))
        about = tr("A draft: take turns to dig up packets of cards, and duel with them.")
        label = tr("Open a table: {game}", game=tr("Grave robbing").lower())
        yield "draft", Item(label, partial(self._open_table, DUEL.name, draft=True), about=about)
        about = tr("Or watch them play, or mute them.")
        yield "people", Item(tr("Challenge someone"), self._offer_people, about=about, key="c")
        if self._hall.door.may_invite(visit.member.id):
            about = tr("One line for a friend elsewhere, who needs only ssh.")
            yield "invite", Item(tr("Invite a friend"), self._offer_invitations, about=about, key="i")
        for pastime in PASTIMES:
            yield pastime, Item(tr(pastime.title), partial(self._open_new, pastime.screen), about=tr(pastime.about))

    def _others(self) -> Iterator[Offer]:
        tr, visit = self.tr, self._visit
        about = tr("Who has beaten whom most.")
        yield "standings", Item(tr("Standings"), partial(show_standings, self, visit), about=about, key="s")
        about = tr("Replay a game, or take it home.")
        yield "past", Item(tr("Past games"), partial(show_past_games, self, visit, self._wake), about=about, key="p")
        about = tr("Make, check and try out decks of your own.")
        yield "workshop", Item(tr("Deck workshop"), lambda: self.open(self.app.workshop()), about=about, key="w")
        about = tr("A few turns against a gentle bot, with luck on your side.")
        yield "tutorial", Item(tr("Tutorial"), self._offer_tutorials, about=about, key="t")
        yield "account", Item(tr("Name, code and settings"), lambda: self.open(AccountScreen(visit)), key="n")
        yield "leave", Item(tr("Leave"), self.action_leave, about=tr("The dead can wait."))

    def _open_new(self, screen: Callable[[], Screen[Any]]) -> None:
        self.open(screen())

    def _tables_to_watch(self) -> Iterator[Offer]:
        own = self._own_rooms()
        rooms = [room for room in self._hall.rooms.values() if room.table and room.present and room not in own]
        for room in rooms[-_MOST_TABLES_TO_WATCH:]:
            is_own = room.seat_of(self._visit.member) is not None
            yield self._table_item(
                self.tr("Back to your seat") if is_own else self.tr("Watch"), "$muted", room, self._enter
            )

    def _sit(self, room: Room, step: Callable[[], object]) -> None:
        def sit() -> None:
            step()
            self._menu.highlighted = 0
            self.open(screen_of(self._visit, room))

        attempt(self, sit)

    def _enter(self, room: Room) -> None:
        self._sit(room, partial(self._hall.enter, room, self._guest))

    def _wake(self, game_id: int) -> None:
        async def wake() -> None:
            room = await self._hall.wake(game_id, self._visit.member)
            if self.is_active:
                self._enter(room)

        attempt_slowly(self, wake)

    def _join(self, room: Room) -> None:
        def sit_down(deck: Deck | None) -> None:
            self._sit(room, partial(seats.join, self._hall, room, self._guest, deck))

        if FACES[room.plan.game].usual_decks and not room.plan.terms.draft:
            ask_for_deck(self, self._visit, terms_text(self.tr, room.plan), sit_down, own=True)
        else:
            sit_down(seats.usual_deck(room.plan.game, self._visit.member))

    def _answer_challenge(self, room: Room) -> None:
        tr, decline = self.tr, partial(seats.decline, self._hall, room, self._visit.member)
        items = [Item(tr("Accept"), partial(self._join, room)), Item(tr("Decline"), decline)]
        self.open(ChoiceDialog(f"{tr('A challenge')}: {seated_text(tr, room)}", terms_text(tr, room.plan), items))

    def _open_table(
        self, game: str, keep: Callable[..., object] | None = None, *arguments: object, draft: bool = False
    ) -> None:
        """`keep` is the step that keeps the second seat for someone. Such a table starts when they sit down."""
        hall, guest = self._hall, self._guest

        async def open_table() -> None:
            has_own = FACES[game].usual_decks and (guest.member.deck or hall.sent_decks)
            deck = (await own_decks(self._visit, self.tr.language)).get(guest.member.deck) if has_own else None
            if not self.is_active:
                return
            room = seats.open_table(hall, guest, game, replace(FACES[game].usual_terms(), draft=draft), deck)
            self._sit(room, lambda: None)
            if keep:
                keep(hall, room, guest, 1, *arguments)
                seats.set_starts_when_full(hall, room, guest, True)

        attempt_slowly(self, open_table)

    def _game_items(self, label: str, *keeping: Any) -> Sequence[Item]:
        return [
            Item(f"{label}: {self.tr(face.word)}", partial(self._open_table, face.name, *keeping))
            for face in FACES.values()
        ]

    def _offer_invitations(self) -> None:
        title = self.tr("Invite a friend")
        self.open(ChoiceDialog(title, "", self._game_items(title, seats.make_line)))

    def _offer_tutorials(self) -> None:
        offer_tutorials(self, self._visit.member.name, self.app.workers_pool, lambda game, _: self._open_table(game))

    def _offer_people(self) -> None:
        tr = self.tr
        items = [
            Item(other.name, partial(self._offer_person, other, room), doing_text(tr, other, room))
            for other, room in whereabouts(self._hall).items()
            if other is not self._visit.member
        ]
        if items:
            self.open(ChoiceDialog(tr("Challenge someone"), "", items))
        else:
            self.say(tr("Nobody else is here. Open a table, and seat a bot."))

    def _offer_person(self, other: Member, room: Room | None) -> None:
        tr = self.tr
        items = [*self._game_items(tr("Challenge"), seats.keep_seat, other)]
        if room and room.table:
            items.append(Item(tr("Watch"), partial(self._enter, room)))
        self.open(ChoiceDialog(other.name, "", [*items, as_choice(mute_item(tr, self._visit, other, tr("Mute")))]))

    def action_talk(self) -> None:
        self.open(TalkDialog(self.tr("Chat"), self._visit))

    def action_taunt(self, number: int) -> None:
        taunt(self, self._visit, number)

    def action_leave(self) -> None:
        self.close()

    def action_back(self) -> None:
        """For a guest, leaving ends the connection, so one Esc too many must not."""
        if self._guest.admission.is_host:
            self.close()
        else:
            self._menu.go_to("leave")
