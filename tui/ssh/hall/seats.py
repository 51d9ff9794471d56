"""What a guest can do about a table and its seats. All of it raises `Refused`."""

from time import monotonic

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.game import Refused
from kostlivec.tui.games import FACES
from kostlivec.tui.play.terms import Terms
from kostlivec.tui.ssh.hall.guestbook import Line, Member
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.hall.reasons import reason
from kostlivec.tui.ssh.hall.room import Guest, Place, Plan, Room, check_deck


def usual_deck(game: str, member: Member | None = None) -> Deck | None:
    """The stock deck that they last chose, or the game's first."""
    names = FACES[game].usual_decks
    return stock_decks().get(member.deck if member else "", stock_decks()[names[0]]) if names else None


def open_table(hall: Hall, guest: Guest, game: str, terms: Terms, deck: Deck | None = None) -> Room:
    """For two, with its owner in the first seat."""
    if sum(bool(room.present) for room in hall.rooms.values()) >= hall.limits.tables:
        raise Refused(reason("hall-full", most=hall.limits.tables))
    member = guest.member
    own = Place(member.name, member.id, deck or usual_deck(game, member))
    room = hall.add_room(Plan(game, terms, [own, Place()], member.id))
    hall.enter(room, guest)
    return room


def join(hall: Hall, room: Room, guest: Guest, deck: Deck | None, line: str = "") -> None:
    member = guest.member
    if hall.rooms.get(room.id) is not room:
        raise Refused(reason("table-gone"))
    if room.seat_of(member) is None:
        if not (place := room.place_for(member, line)):
            raise Refused(reason("table-gone"))
        check_deck(room.plan.terms, deck)
        if any(other.name == member.name for other in room.places):
            raise Refused(reason("name-taken", name=member.name))  # Its last owner sat down before giving it up.
        place.name, place.owner, place.kept_for = member.name, member.id, ""
        _set_deck(room, place, deck)
        hall.tell(room.plan.owner, reason("came", name=member.name))
    hall.enter(room, guest)


async def follow_line(hall: Hall, guest: Guest, line: Line) -> Room | None:
    """Seats the guest where their line leads. None if that table is no more."""
    member, room = guest.member, hall.rooms.get(line.room)
    if not room and (games := [game for game, seating in hall.sleeping_games(member) if seating.room == line.room]):
        room = await hall.wake(games[0].id, member)
    if not room or (room.seat_of(member) is None and not _is_kept_by(room, line)):
        return None
    if guest.admission.only_seat:
        check_line_seat(hall, member, line)
    join(hall, room, guest, usual_deck(room.plan.game, member), line.id)
    return room


def _is_kept_by(room: Room, line: Line) -> bool:
    return not room.table and any(place.line == line.id and not place.name for place in room.places)


def check_line_seat(hall: Hall, member: Member, line: Line) -> None:
    """Without a key, a line leads back only to its seat, and only while that is empty."""
    room = hall.rooms.get(line.room)
    if room and any(other.member is member for other in room.present):
        raise Refused(reason("line-seat-taken"))
    is_asleep = any(seating.room == line.room for _, seating in hall.sleeping_games(member))
    if not is_asleep and not (room and (room.seat_of(member) is not None or _is_kept_by(room, line))):
        raise Refused(reason("line-seat-gone"))


def give_up_seat(hall: Hall, room: Room, guest: Guest) -> None:
    """Before the game starts. An owner takes their lines along."""
    if not room.table and (own := room.seat_of(guest.member)) is not None:
        for seat, place in enumerate(room.places):
            if seat == own or (room.plan.owner == guest.member.id and not place.name):
                hall.vacate(room, seat)
    hall.step_away(guest)


def decline(hall: Hall, room: Room, member: Member) -> None:
    if (place := room.place_for(member)) and place.kept_for:
        place.kept_for, room.plan.starts_when_full = "", False
        hall.tell(room.plan.owner, reason("declined", name=member.name))
        hall.settle(room)


def choose_deck(hall: Hall, room: Room, guest: Guest, seat: int, deck: Deck) -> None:
    """Their own, or as the table's owner a bot's."""
    if room.table or seat >= len(room.places) or not room.places[seat].name:
        raise Refused(reason("table-gone"))
    if (room.places[seat].owner or room.plan.owner) != guest.member.id:
        raise Refused(reason("table-gone"))
    check_deck(room.plan.terms, deck)
    _set_deck(room, room.places[seat], deck)
    hall.settle(room)


def _set_deck(room: Room, place: Place, deck: Deck | None) -> None:
    place.deck = deck
    for other in room.places:
        other.ready = other.ready and other is place


def agree(hall: Hall, room: Room, guest: Guest) -> None:
    if (seat := room.seat_of(guest.member)) is not None:
        room.places[seat].ready = True
        hall.settle(room)


def _check_owner(room: Room, guest: Guest, seat: int | None = None) -> None:
    """And that no person has the seat."""
    is_taken = seat is not None and (seat >= len(room.places) or room.places[seat].owner)
    if room.table or room.plan.owner != guest.member.id or is_taken:
        raise Refused(reason("table-gone"))


def can_start(room: Room) -> bool:
    """By starting, the owner agrees to the decks."""
    others = [place for place in room.places if place.name and place.owner != room.plan.owner]
    return bool(others) and not any(map(room.needs_a_look, others))


def start(hall: Hall, room: Room, guest: Guest) -> None:
    _check_owner(room, guest)
    if can_start(room):
        hall.start(room)


def set_terms(hall: Hall, room: Room, guest: Guest, terms: Terms) -> None:
    _check_owner(room, guest)
    for place in room.places:
        check_deck(terms, place.deck)
    room.plan.terms = terms
    hall.settle(room)


def set_starts_when_full(hall: Hall, room: Room, guest: Guest, is_so: bool) -> None:
    _check_owner(room, guest)
    room.plan.starts_when_full = is_so
    hall.settle(room)


def add_seat(hall: Hall, room: Room, guest: Guest) -> None:
    _check_owner(room, guest)
    if len(room.places) < FACES[room.plan.game].rules.max_players:
        room.places.append(Place())
        hall.settle(room)


def clear_seat(hall: Hall, room: Room, guest: Guest, seat: int, *, remove: bool = False) -> None:
    _check_owner(room, guest, seat)
    hall.vacate(room, seat)
    if remove and len(room.places) > 2:
        del room.places[seat]
    hall.settle(room)


def seat_bot(hall: Hall, room: Room, guest: Guest, seat: int, bot: str) -> None:
    _check_owner(room, guest, seat)
    hall.vacate(room, seat)
    room.places[seat] = Place(bot, deck=usual_deck(room.plan.game))
    hall.settle(room)


def keep_seat(hall: Hall, room: Room, guest: Guest, seat: int, other: Member) -> None:
    """It waits for them even if they are not here, as long as the table does."""
    _check_owner(room, guest, seat)
    hall.allowance.spend(guest.member)
    hall.vacate(room, seat)
    room.places[seat].kept_for = other.id
    if guest.member.id not in other.muted:
        hall.tell(other.id, reason("challenged", name=guest.member.name, game=room.plan.game))
    hall.settle(room)


def make_line(hall: Hall, room: Room, guest: Guest, seat: int) -> None:
    """Its token is in `room.tokens`."""
    _check_owner(room, guest, seat)
    if not hall.door.may_invite(guest.member.id) or guest.admission.only_seat:
        raise Refused(reason("host-invites"))
    line, token = hall.book.make_line(guest.member, room.id)
    hall.vacate(room, seat)
    room.places[seat].line, room.tokens[line.id] = line.id, token
    hall.settle(room)


def grace_left(hall: Hall, room: Room, seat: int) -> float:
    """Seconds until a bot may take the seat of someone who is away."""
    return max(0.0, room.away_since.get(seat, monotonic()) + hall.limits.grace_seconds - monotonic())


def let_bot_play(hall: Hall, room: Room, guest: Guest, seat: int) -> None:
    """Until the seat's owner is back. The game then counts for nobody."""
    if not (room.table and room.is_playing and seat in room.away_since) or room.seat_of(guest.member) is None:
        return
    if seconds := grace_left(hall, room, seat):
        raise Refused(reason("too-soon", name=room.places[seat].name, seconds=int(seconds) + 1))
    room.stood_in = True
    room.note_seating()
    hall.tell(room.places[seat].owner, reason("stood-in", name=guest.member.name), even_later=True)
    room.table.change_seat(seat, bot="normal")


def nudge(hall: Hall, room: Room, guest: Guest) -> None:
    """Rings for whoever is asked, wherever on the server they are."""
    own, asked = room.seat_of(guest.member), room.table.asked if room.table else None
    if own is None or asked in (None, own):
        return
    if monotonic() - room.nudged_at < hall.limits.nudge_seconds:
        raise Refused(reason("nudged-already"))
    assert asked is not None
    room.nudged_at = monotonic()
    if (other := hall.book.members.get(room.places[asked].owner or "")) and guest.member.id not in other.muted:
        hall.tell(other.id, reason("nudged", name=guest.member.name))


def idle_since(guest: Guest) -> float | None:
    """The moment from which their silence counts. None while they wait for others in a game."""
    room = guest.room
    if not room or not room.table or (seat := room.seat_of(guest.member)) is None:
        return float("-inf")
    return room.asked_since if room.table.outcome or room.table.asked == seat else None
