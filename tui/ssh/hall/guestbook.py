"""The guests whom a server knows: their names, keys and codes, and the lines that invite them."""

import time
import unicodedata
from typing import Literal

from msgspec import Struct

from kostlivec.rules.game import Reason, Refused, bot_level, name_fault
from kostlivec.tui.ssh.hall.codes import code_digest, holds_token, new_code, new_id, new_token, token_digest
from kostlivec.tui.ssh.hall.limits import Limits
from kostlivec.tui.ssh.hall.reasons import reason
from kostlivec.tui.store import hosted
from kostlivec.tui.store.home import kinds_of
from kostlivec.tui.store.own_hosted import HOST
from kostlivec.tui.store.store import Store

_GUEST, _LINE = "guest", "line"
# The host's commands run in another process, and write only these kinds. So neither overwrites the other.
_CODE, _REMOVED, _STAMP = "code", "removed", "stamp"
_MOST_KEYS = _MOST_USED_LINES = 10


class Key(Struct, frozen=True):
    fingerprint: str
    login: str | None
    """None for the key that used a line, since a line has no login name."""
    standing: Literal["offered", "signed", "listed"]
    """An offered key has proved nothing yet. A listed one opens the door only while the host's file has it."""


class Member(Struct, eq=False):
    id: str
    name: str = ""
    keys: list[Key] = []
    seen: float = 0
    muted: set[str] = set()
    hears_chat: bool = True
    deck: str = ""
    """The name of the one last chosen."""
    news: list[Reason] = []
    """What happened while they were away."""

    @property
    def last_seen(self) -> str:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(self.seen))


class Line(Struct, eq=False):
    """An invitation of one friend to one seat."""

    id: str
    """The digest of its token."""
    room: str
    maker: str
    expires: float
    key: str | None = None
    """From its first use, the friend's fingerprint, or "" if they have no key."""
    guest: str = ""
    """Once the friend has given a name."""

    @property
    def has_expired(self) -> bool:
        return not self.guest and time.time() > self.expires


def name_key(name: str) -> str:
    """The same for names that differ only in case, spacing or invisible marks."""
    seen = (each for each in unicodedata.normalize("NFKC", name) if unicodedata.category(each) != "Cf")
    return " ".join("".join(seen).casefold().split())


class Guestbook:
    """Holds all in memory, and writes each change through. Making it and `refresh` raise `StoreError`."""

    def __init__(self, store: Store, limits: Limits) -> None:
        self._store, self._records, self._limits = store, store.records, limits
        self.members = self._records.of_kind(_GUEST, Member)
        self.lines = self._records.of_kind(_LINE, Line)
        self._names = {name_key(member.name): member for member in self.members.values() if member.name}
        self._codes: dict[str, str] = {}
        """The digest of each guest's code, by their id."""
        self._removed: set[str] = set()
        self._stamp: str | None = ""
        self.refresh()
        self._adopt_seats()

    def refresh(self) -> None:
        """Takes up what the host's commands have changed."""
        if (stamp := self._records.one(_STAMP, "", str)) != self._stamp:
            self._codes = self._records.of_kind(_CODE, str)
            self._removed = set(self._records.of_kind(_REMOVED, float))
            for member in [member for member in self.members.values() if member.id in self._removed]:
                self._forget(member)
            self._stamp = stamp

    def _adopt_seats(self) -> None:
        """A store of format 1 knows a seat's owner only by a digest of their code or key, which becomes their id."""
        for game, seating in reversed(hosted.unfinished_games(self._store)):
            for owner, name in zip(seating.owners, game.players, strict=True):
                if owner and owner not in self.members and owner not in self._removed and not seating.room:
                    member = self.members[owner] = Member(owner, seen=game.played)
                    if not self.name_fault(name):
                        member.name, self._names[name_key(name)] = name, member
                    self._records.put(_GUEST, owner, member)

    def knows(self, member: Member) -> bool:
        return self.members.get(member.id) is member

    def named(self, name: str) -> Member | None:
        return self._names.get(name_key(name))

    def with_code(self, code: str) -> Member | None:
        digest = code_digest(code)
        return next((each for each in self.members.values() if self._codes.get(each.id, each.id) == digest), None)

    def with_key(self, fingerprint: str, login: str | None = None) -> list[tuple[Member, Key]]:
        """Under any login name, unless one is given."""
        keys = ((each, key) for each in self.members.values() for key in each.keys if key.fingerprint == fingerprint)
        return [(each, key) for each, key in keys if login is None or key.login in (login, None)]

    def guests(self) -> list[Member]:
        """Without the host, last seen first."""
        return sorted((each for each in self.members.values() if each.name and each.id != HOST), key=lambda m: -m.seen)

    def has_code(self, member: Member) -> bool:
        return member.id in self._codes

    def name_fault(self, name: str, member: Member | None = None) -> Reason | None:
        if why := name_fault(name) or name_fault(name_key(name)[:1]):
            return why
        if bot_level(name_key(name)) is not None:
            return reason("bots-name")
        if holds_token(name):
            return reason("secret-name")
        if (owner := self.named(name)) and owner is not member:
            waits = bool(hosted.waiting_games(self._store, owner.id))
            return reason("name-waits" if waits else "name-taken", name=owner.name)
        return None

    def enrol(self, name: str, member_id: str = "") -> Member:
        """Raises `Refused`, as does `rename`."""
        if why := self.name_fault(name):
            raise Refused(why)
        if len(self.members) >= self._limits.known_guests:
            self._make_room()
        member = Member(member_id or new_id(), seen=time.time())
        self.members[member.id] = member
        self.rename(member, name)
        return member

    def _make_room(self) -> None:
        players = hosted.owners(self._store) | {HOST}
        idle = [member for member in self.members.values() if member.id not in players]
        if not idle:
            raise Refused(reason("book-full", most=self._limits.known_guests))
        self._forget(min(idle, key=lambda member: member.seen))

    def rename(self, member: Member, name: str) -> None:
        if why := self.name_fault(name, member):
            raise Refused(why)
        self._names.pop(name_key(member.name), None)
        member.name, self._names[name_key(name)] = name, member
        self.save(member)

    def save(self, member: Member) -> None:
        if self.knows(member):
            self._write(_GUEST, member.id, member)

    def add_key(self, member: Member, key: Key) -> None:
        others = [each for each in member.keys if (each.fingerprint, each.login) != (key.fingerprint, key.login)]
        member.keys = [*others, key][-_MOST_KEYS:]
        self.save(member)

    def drop_key(self, member: Member, fingerprint: str) -> None:
        member.keys = [key for key in member.keys if key.fingerprint != fingerprint]
        for line in [line for line in self.lines.values() if (line.guest, line.key) == (member.id, fingerprint)]:
            self.withdraw(line.id)
        self.save(member)

    def give_code(self, member: Member) -> str:
        """It replaces their old one."""
        code = new_code()
        self._codes[member.id] = code_digest(code)
        self._write(_CODE, member.id, self._codes[member.id])
        return code

    def remove(self, member: Member) -> None:
        """Their games stay, under the name that they were played with."""
        self._removed.add(member.id)
        self._records.put(_REMOVED, member.id, time.time())
        self._forget(member)

    def announce(self) -> None:
        """Lets a server in another process know of a new code or a removal. Raises `StoreError`."""
        self._records.put(_STAMP, "", new_id())
        self._records.write(lambda db: None)

    def _forget(self, member: Member) -> None:
        self.members.pop(member.id, None)
        self._names.pop(name_key(member.name), None)
        self._codes.pop(member.id, None)
        self._records.put(_GUEST, member.id, None)
        self._records.put(_CODE, member.id, None)
        for line in list(self.lines.values()):
            if line.guest == member.id or (line.maker == member.id and not line.guest):
                self.withdraw(line.id)
        self._records.forget(kinds_of(member.id))
        self._records.flush()

    def make_line(self, maker: Member, room: str) -> tuple[Line, str]:
        """With its token, which is not kept. Raises `Refused`."""
        for line in [line for line in self.lines.values() if line.has_expired]:
            self.withdraw(line.id)
        if sum(line.maker == maker.id and not line.guest for line in self.lines.values()) >= self._limits.unused_lines:
            raise Refused(reason("too-many-lines", most=self._limits.unused_lines))
        token = new_token()
        line = Line(token_digest(token), room, maker.id, time.time() + self._limits.line_seconds)
        self.lines[line.id] = line
        self.save_line(line)
        return line, token

    def save_line(self, line: Line) -> None:
        own = [other for other in self.lines.values() if line.guest and other.guest == line.guest]
        for old in sorted(own, key=lambda other: other.expires)[:-_MOST_USED_LINES]:
            self.withdraw(old.id)
        self._write(_LINE, line.id, self.lines.get(line.id))

    def withdraw(self, line_id: str) -> None:
        if self.lines.pop(line_id, None):
            self._write(_LINE, line_id, None)

    def _write(self, kind: str, key: str, value: object) -> None:
        self._records.put(kind, key, value)
        self._records.flush()
