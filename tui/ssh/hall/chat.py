"""What is said in the lobby or at a table. It is kept in memory only."""

from collections import deque
from time import monotonic
from typing import NamedTuple

from kostlivec.rules.game import Reason, Refused
from kostlivec.tui.ssh.hall.guestbook import Member
from kostlivec.tui.ssh.hall.limits import Limits
from kostlivec.tui.ssh.hall.reasons import reason

_MOST_KEPT = 50


class Remark(NamedTuple):
    speaker: Member | None
    """None for what the table itself announces."""
    said: str | Reason
    """A taunt or an announcement is a reason, so that each guest reads it in their own language."""
    log_length: int = 0


class Chat:
    def __init__(self) -> None:
        self.remarks: deque[Remark] = deque(maxlen=_MOST_KEPT)

    def heard_by(self, member: Member) -> list[Remark]:
        return [remark for remark in self.remarks if _hears(member, remark.speaker)]

    def start_log_again(self) -> None:
        self.remarks = deque((remark._replace(log_length=0) for remark in self.remarks), _MOST_KEPT)


def _hears(member: Member, speaker: Member | None) -> bool:
    return speaker in (None, member) or (member.hears_chat and speaker is not None and speaker.id not in member.muted)


class Allowance:
    """How fast each guest may speak, over all their windows and tables."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._busy_until: dict[str, float] = {}

    def spend(self, member: Member) -> None:
        """Raises `Refused`."""
        now, each = monotonic(), self._limits.remark_seconds
        self._busy_until = {other: until for other, until in self._busy_until.items() if until > now}
        until = self._busy_until.get(member.id, now)
        if until - now > each * (self._limits.remarks_in_a_row - 1):
            raise Refused(reason("slow-down"))
        self._busy_until[member.id] = until + each
