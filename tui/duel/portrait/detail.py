"""The steps by which a creature's pictures shrink when room is short. The face is the last to give way."""

from typing import NamedTuple

from kostlivec.tui.duel.portrait.anatomy import Member
from kostlivec.tui.duel.portrait.outfit import Outfit
from kostlivec.tui.duel.portrait.pictures import Size


class Detail(NamedTuple):
    face: Size
    heads: Size
    chest: Size
    trunks: Size
    legs: Size
    limbs: Size
    gear: Size

    def size(self, member: Member) -> Size:
        match member.role:
            case "head":
                return self.face if member.is_eldest else self.heads
            case "trunk":
                return self.chest if member.is_eldest else self.trunks
            case "leg":
                return self.legs
        return self.limbs if member.part.card.is_bone else self.gear

    def outfit(self, member: Member, *, shrunk: int = 0, turned: bool = False) -> Outfit:
        """`shrunk` makes it so many steps smaller: first its gear, and then the bone."""
        key = (self, shrunk, turned)
        if key not in member.outfits:
            member.outfits[key] = self._dressed(member, shrunk, turned)
        return member.outfits[key]

    def _dressed(self, member: Member, shrunk: int, turned: bool) -> Outfit:
        size = self.size(member)
        gear_size = max(size, self.gear if member.role != "head" else min(self.gear, size + 1))
        if member.snug and shrunk:
            gear_size, shrunk = gear_size + shrunk, shrunk - 1
        return member.outfit(_SIZES[size + shrunk], _SIZES[gear_size], turned=turned)

    def area(self, members: list[Member]) -> int:
        """The cells that they take, with a margin."""
        return sum(len(whole.cells) + whole.height for whole in (self.outfit(member).whole for member in members))


_SIZES = (*Size, *[Size.SPECK] * len(Size))
_L, _S, _T, _P = Size

DETAILS = (
    Detail(_L, _L, _L, _L, _L, _L, _L),
    Detail(_L, _L, _L, _S, _L, _S, _S),
    Detail(_L, _S, _S, _S, _L, _S, _S),
    Detail(_S, _S, _S, _S, _S, _S, _T),
    Detail(_S, _S, _S, _T, _S, _T, _T),
    Detail(_S, _S, _T, _T, _S, _T, _T),
    Detail(_S, _T, _T, _T, _S, _T, _T),
    Detail(_S, _T, _T, _T, _T, _T, _T),
    Detail(_S, _T, _T, _P, _T, _P, _T),
    Detail(_S, _T, _P, _P, _T, _P, _P),
    Detail(_S, _P, _P, _P, _T, _P, _P),
    Detail(_T, _P, _P, _P, _T, _P, _P),
    Detail(_T, _P, _P, _P, _P, _P, _P),
    Detail(_P, _P, _P, _P, _P, _P, _P),
)
