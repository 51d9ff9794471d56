"""What the workshop's screens share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol, cast

from textual.content import Content

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.problems import Problem
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.tui.duel.wording import problems as words
from kostlivec.tui.locale import Translator
from kostlivec.tui.play.workers import WorkerFailed
from kostlivec.tui.widgets.content import text
from kostlivec.tui.widgets.dialog import TextDialog
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.workshop.shelf import MAX_NAME, Refused, Shelf


class Tables(Protocol):
    """What the workshop asks of its app, since games are played in a layer above."""

    def play_with(self, name: str, deck: Deck) -> None: ...
    def rehearse(self, game: str, setup: DuelSetup) -> None: ...


class WorkshopScreen(BaseScreen):
    game = "duel"

    def __init__(self, shelf: Shelf) -> None:
        super().__init__()
        self.shelf = shelf

    @property
    def tables(self) -> Tables:
        return cast(Tables, self.app)

    @contextmanager
    def attempting(self) -> Iterator[None]:
        """Says so if the shelf refuses, or its work fails."""
        try:
            yield
        except Refused as fault:
            self.say(fault.text(self.tr))
        except WorkerFailed:
            self.say(self.tr("The deck could not be read."))

    def ask_for_name(
        self, wanted: str, data: Callable[[str], bytes], then: Callable[[str], object], prompt: str = ""
    ) -> None:
        """Saves a new deck under the name, which `data` and then `then` are given."""

        def accept(name: str) -> str | None:
            try:
                self.shelf.create(name, data(name))
            except Refused as fault:
                return fault.text(self.tr)
            self.call_later(then, name)
            return None

        self.open(TextDialog(self.tr("A name for your deck"), self.shelf.free_name(wanted), accept, MAX_NAME, prompt))


def problem_colour(problem: Problem) -> str:
    return "$bad" if problem.severity == "error" else "$accent"


def problem_paragraph(tr: Translator, problem: Problem, own_file: str) -> Content:
    """Its place, cause and remedy. The file is named only if it is an included one."""
    place = tr("Line {line}", line=problem.line) if problem.file == own_file else words.place(problem)
    return Content.assemble(
        text(f"{place}: " if problem.line else "", f"bold {problem_colour(problem)}"),
        text(f"{words.cause(tr, problem)} "),
        text(words.suggestion(tr, problem), "$good"),
    )
