"""Who may come in, and as whom."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic

from kostlivec.rules.game import MAX_NAME, Refused
from kostlivec.tui.ssh.hall.codes import is_same_secret, key_digest, may_be_secret, tidy, token_digest
from kostlivec.tui.ssh.hall.guestbook import Guestbook, Key, Line, Member
from kostlivec.tui.ssh.hall.limits import Limits
from kostlivec.tui.ssh.hall.reasons import reason
from kostlivec.tui.store.own_hosted import HOST

_MINUTE = 60


@dataclass(eq=False)
class Admission:
    """What one connection has proved."""

    login: str = ""
    """Empty if it is, or could be, a secret."""
    address: str = ""
    member: Member | None = None
    candidates: list[Member] = field(default_factory=list)
    """The guests whose key has signed, though not yet under this login name."""
    may_join: bool = False
    """As a newcomer."""
    key: Key | None = None
    code: str | None = None
    """Known only if it was typed or made on this connection."""
    is_code_new: bool = False
    line: Line | None = None
    only_seat: bool = False
    """They came back by a line with no key, and may reach nothing but its seat."""
    is_host: bool = False

    @property
    def wished_name(self) -> str:
        return self.login[:MAX_NAME].strip()


class Door:
    def __init__(self, book: Guestbook, invite: str | None, limits: Limits) -> None:
        """With no `invite`, only listed keys open it."""
        self.book, self.invite, self._limits = book, invite, limits
        self.guests_may_invite = False
        self._wrong: deque[tuple[float, str]] = deque(maxlen=10_000)

    def may_invite(self, member_id: str) -> bool:
        return self.invite is not None and (member_id == HOST or self.guests_may_invite)

    def _check_not_barred(self, address: str) -> None:
        while self._wrong and self._wrong[0][0] < monotonic() - _MINUTE:
            self._wrong.popleft()
        if sum(other == address for _, other in self._wrong) >= self._limits.wrong_a_minute:
            raise Refused(reason("barred"))

    def by_key(self, login: str, address: str, fingerprint: str, *, is_listed: bool | None) -> Admission | None:
        """What this key would open, once it has signed. `is_listed` is None if the host has no file of keys."""
        if not is_listed and self.invite is None:
            return None
        own_key = Key(fingerprint, login, "listed" if is_listed else "signed")
        admission = Admission(_shown(login), address, may_join=bool(is_listed), key=own_key)
        known = self.book.with_key(fingerprint, login)
        known = [(member, key) for member, key in known if is_listed or key.standing != "listed"]
        admission.member = next((member for member, key in known if key.login and key.standing != "offered"), None)
        if not admission.member and is_listed is not False:
            admission.member = self.book.members.get(key_digest(fingerprint, login))
        if not admission.member:
            admission.candidates = list(dict.fromkeys(member for member, _ in known))
        return admission if is_listed or admission.member or admission.candidates else None

    def by_password(self, admission: Admission, password: str) -> None:
        """The invite, or a guest's code. Raises `Refused`."""
        self._check_not_barred(admission.address)
        if self.invite is not None and is_same_secret(password, self.invite):
            admission.may_join = True
        elif self.invite is not None and (member := self.book.with_code(password)):
            admission.member, admission.candidates, admission.code = member, [], tidy(password)
        else:
            if password.strip():
                self._wrong.append((monotonic(), admission.address))
            raise Refused(reason("wrong-code"))

    def newcomer(self, login: str, address: str, offered: str | None) -> Admission:
        """One that has proved nothing yet. `offered` is the fingerprint of the first key that their ssh tried."""
        return Admission(_shown(login), address, key=Key(offered, login, "offered") if offered else None)

    def line_of(self, token: str, address: str) -> Line:
        """Raises `Refused`."""
        self._check_not_barred(address)
        line = self.book.lines.get(token_digest(token))
        if not line or not self._holds(line):
            self._wrong.append((monotonic(), address))
            raise Refused(reason("no-line"))
        return line

    def _holds(self, line: Line) -> bool:
        is_allowed = self.invite is not None if line.guest else self.may_invite(line.maker)
        return is_allowed and line.id in self.book.lines and not line.has_expired

    def by_line(self, line: Line, address: str, fingerprint: str) -> Admission | None:
        """With a key, or with "" for none. None if the line is bound to another."""
        if line.key not in (None, fingerprint):
            return None
        return Admission(address=address, line=line, key=Key(fingerprint, None, "signed") if fingerprint else None)

    def step_in(self, admission: Admission) -> None:
        """At the start of each visit with screens. This is what uses a line. Raises `Refused`."""
        if line := admission.line:
            fingerprint = admission.key.fingerprint if admission.key else ""
            self._check_line(line, fingerprint)
            line.key = fingerprint
            self.book.save_line(line)
            self.recognise(admission)
            if not line.guest:
                admission.may_join = True
                known = self.book.with_key(fingerprint)
                admission.candidates = list(dict.fromkeys(each for each, key in known if key.standing == "signed"))
        elif admission.member:
            if not any(key.standing != "offered" for key in admission.member.keys) and admission.code:
                self._remember_key(admission, admission.member)
        elif admission.may_join and not admission.candidates:
            with suppress(Refused):
                self.take_name(admission, admission.wished_name)

    def recognise(self, admission: Admission) -> None:
        """Whom a used line stands for. Raises `Refused`."""
        if (line := admission.line) and line.guest and not admission.member:
            self._check_line(line, admission.key.fingerprint if admission.key else "")
            admission.member, admission.only_seat = self.book.members.get(line.guest), not line.key

    def _check_line(self, line: Line, fingerprint: str) -> None:
        if not self._holds(line):
            raise Refused(reason("no-line"))
        if line.key not in (None, fingerprint):
            raise Refused(reason("line-taken"))

    def take_name(self, admission: Admission, name: str) -> None:
        """Raises `Refused`, as does `come_as`."""
        if admission.member:
            return self.book.rename(admission.member, name)
        assert admission.may_join
        self._check_unclaimed(admission)
        member = self.book.enrol(name, HOST if admission.is_host else "")
        self.come_as(admission, member)
        if not admission.is_host and (not admission.key or admission.key.standing == "offered"):
            admission.code, admission.is_code_new = self.book.give_code(member), True
        return None

    def come_as(self, admission: Admission, member: Member) -> None:
        """A candidate, a newcomer, or the guest whose code was typed."""
        if not self.book.knows(member):
            raise Refused(reason("removed"))
        self._check_unclaimed(admission)
        admission.member, admission.candidates = member, []
        self._remember_key(admission, member)
        if line := admission.line:
            line.guest = member.id
            self.book.save_line(line)

    def type_code(self, admission: Admission, password: str) -> None:
        """As `by_password`, for someone who is already at the doorstep. Raises `Refused`."""
        trial = Admission(address=admission.address)
        self.by_password(trial, password)
        if trial.member:
            self.come_as(admission, trial.member)
            admission.code = trial.code
        admission.may_join |= trial.may_join

    def disown(self, admission: Admission) -> None:
        """None of the candidates is this person. Whoever only offered their key loses it."""
        for member in admission.candidates if admission.key else ():
            assert admission.key
            offered = Key(admission.key.fingerprint, admission.key.login, "offered")
            member.keys = [key for key in member.keys if key != offered]
            self.book.save(member)
        admission.candidates = []

    def _check_unclaimed(self, admission: Admission) -> None:
        if line := admission.line:
            self._check_line(line, admission.key.fingerprint if admission.key else "")
            if line.guest:
                raise Refused(reason("line-taken"))

    def _remember_key(self, admission: Admission, member: Member) -> None:
        if admission.key:
            self.book.add_key(member, admission.key)


def _shown(login: str) -> str:
    return "" if may_be_secret(login) else login
