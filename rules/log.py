"""A game's events so far, as a value that costs the same to extend and to hand out at any length."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import overload

from kostlivec.rules.game import Event

_PAGE = 256


class Log(Sequence[Event]):
    """Immutable. Logs of one game share their full pages, so only a slice or a walk costs what it covers."""

    __slots__ = ("_last", "_pages")

    def __init__(self, events: Iterable[Event] = (), pages: tuple[tuple[Event, ...], ...] = ()) -> None:
        last = tuple(events)
        if full := len(last) - len(last) % _PAGE:
            pages += tuple(last[start : start + _PAGE] for start in range(0, full, _PAGE))
        self._pages, self._last = pages, last[full:]

    def __len__(self) -> int:
        return len(self._pages) * _PAGE + len(self._last)

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Event, ...]: ...
    def __getitem__(self, index: int | slice) -> Event | tuple[Event, ...]:
        if isinstance(index, slice):
            return tuple(map(self._at, range(len(self))[index]))
        return self._at(range(len(self))[index])

    def __iter__(self) -> Iterator[Event]:
        return chain(chain.from_iterable(self._pages), self._last)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log) and (self._last, self._pages) == (other._last, other._pages)

    def __repr__(self) -> str:
        return f"Log({list(self)})"

    def extended(self, events: Sequence[Event]) -> "Log":
        return Log((*self._last, *events), self._pages) if events else self

    def first(self, count: int) -> "Log":
        page, rest = divmod(count, _PAGE)
        return self if count >= len(self) else Log(self._page(page)[:rest], self._pages[:page])

    def since(self, earlier: "Log") -> tuple[Event, ...] | None:
        """What has happened since `earlier`; None if this does not go on from it, as after an undo or a rematch."""
        count = len(earlier)
        if count > len(self) or (count and self._at(count - 1) is not earlier[-1]):
            return None
        return self[count:]

    def _page(self, number: int) -> tuple[Event, ...]:
        return self._pages[number] if number < len(self._pages) else self._last

    def _at(self, index: int) -> Event:
        return self._page(index // _PAGE)[index % _PAGE]
