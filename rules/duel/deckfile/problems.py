"""What is wrong with a file, and where."""

import re
from collections.abc import Collection
from typing import Any, Literal

from msgspec import Struct

from kostlivec.rules.duel.deckfile.codes import Code

MAX_PROBLEMS = 500
_MAX_QUOTE = 160
_CARD_LINES, _LONG_LINE = 200, 1000
_MAX_COMPARISONS = 50_000

Severity = Literal["error", "warning"]


class Problem(Struct, frozen=True):
    """`line` counts from 1, and is 0 when the file could not be read. `text` is that line."""

    severity: Severity
    file: str
    line: int
    text: str
    code: Code
    params: dict[str, Any] = {}


class GivenUp(Exception):
    """Reading cannot go on. The report already says why."""


class Unreadable(Exception):
    """A file cannot be had, for the reason that a problem's code and parameters give."""

    def __init__(self, code: Code, **params: object) -> None:
        super().__init__(code)
        self.code, self.params = code, params


class Report:
    """The problems of one file and all that it includes."""

    def __init__(self) -> None:
        self.errors = 0
        self._problems: dict[str, Problem] = {}
        self._comparisons = 0

    def add(self, problem: Problem) -> None:
        self.errors += problem.severity == "error"
        # An alias repeats a fault without making a new one.
        if len(self._problems) < MAX_PROBLEMS or (problem.severity == "error" and self.errors == 1):
            self._problems[repr(problem)] = problem
        elif problem.severity == "error":
            self._problems[""] = Problem(
                "error", problem.file, problem.line, "", "too-many-problems", {"limit": MAX_PROBLEMS}
            )
            raise GivenUp

    def problems(self) -> tuple[Problem, ...]:
        files = {file: n for n, file in enumerate({p.file: None for p in self._problems.values()})}
        return tuple(sorted(self._problems.values(), key=lambda p: (files[p.file], p.line)))

    @property
    def is_full(self) -> bool:
        return len(self._problems) >= MAX_PROBLEMS

    @property
    def may_suggest(self) -> bool:
        return self._comparisons <= _MAX_COMPARISONS

    def nearest(self, word: str, known: Collection[str]) -> str:
        """What a misspelt word was meant to be, if anything. Guessing stops before it can slow a check."""
        from difflib import get_close_matches

        self._comparisons += len(known) * (1 + len(word) // 8) ** 2
        if not self.may_suggest:
            return ""
        return next(iter(get_close_matches(word, known, n=1, cutoff=0.7)), "")


class Source:
    """One file being read."""

    def __init__(self, file: str, report: Report) -> None:
        self.file = file
        self.report = report
        self.lines: list[str] = []
        """As they were typed."""
        self.parsed: list[str] = []
        """As the parser saw them: a node's column counts in these."""

    def line_text(self, line: int) -> str:
        return self.lines[line - 1] if 0 < line <= len(self.lines) else ""

    def line_with(self, word: str, start: int) -> int:
        """The first line from `start` that holds this word, within the length of a card."""
        pattern = re.compile(rf"(?<![\w-]){re.escape(word)}(?![\w-])", re.IGNORECASE)
        lines = enumerate(self.lines[start - 1 : start + _CARD_LINES], start)
        return next((n for n, text in lines if pattern.search(text[:_LONG_LINE].partition(" #")[0])), start)

    def error(self, line: int, code: Code, /, **params: object) -> None:
        self._add("error", line, code, params)

    def warn(self, line: int, code: Code, /, **params: object) -> None:
        self._add("warning", line, code, params)

    def give_up(self, line: int, code: Code, /, **params: object) -> GivenUp:
        self.error(line, code, **params)
        return GivenUp()

    def _add(self, severity: Severity, line: int, code: Code, params: dict[str, object]) -> None:
        short = {name: _cut(value) if isinstance(value, str) else value for name, value in params.items()}
        self.report.add(Problem(severity, self.file, line, _cut(self.line_text(line)), code, short))


def _cut(text: str) -> str:
    return text if len(text) <= _MAX_QUOTE else text[: _MAX_QUOTE - 1] + "…"
