"""A guest's choice of deck, and pasting one of their own."""

from collections.abc import Callable
from functools import partial

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.decks import Loaded
from kostlivec.rules.duel.deckfile.decoding import MAX_BYTES
from kostlivec.rules.duel.deckfile.load import load_deck
from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.tui.duel.wording.decks import fairness_text, size_text
from kostlivec.tui.duel.wording.problems import problem_lines
from kostlivec.tui.play.workers import WorkerFailed
from kostlivec.tui.ssh.screens.visit import HallPage, Visit
from kostlivec.tui.widgets.choices import Choice, Scroll
from kostlivec.tui.widgets.dialogs import Question
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Piece, Span, row, wrap

_MOST_OWN_DECKS = 5
_MOST_PROBLEMS = 30


def decks_on_offer(visit: Visit) -> list[Deck]:
    return [*visit.hall.own_decks(visit.guest), *stock_decks().values()]


def ask_for_deck(page: HallPage, text: str, then: Callable[[Deck], object]) -> None:
    tr = page.tr
    choices = [
        Choice(deck.name.in_language(tr.language), partial(then, deck), size_text(tr, deck))
        for deck in decks_on_offer(page.visit)
    ]
    paste = Choice(tr("Paste a deck of your own"), lambda: page.open(PasteScreen(page.visit, then)))
    page.open(Question(tr("Your deck"), text, [*choices, paste]))


class PasteScreen(HallPage):
    """A terminal that does not mark its pastes sends one in pieces, so these add up until it is cleared."""

    takes_pasted_files = True

    def __init__(self, visit: Visit, then: Callable[[Deck], object]) -> None:
        super().__init__(visit)
        self._then = then
        self._pasted = ""
        self._loaded: Loaded | None = None
        self._is_reading = False
        self._scroll = Scroll()

    def pasted(self, text: str) -> None:
        self._pasted, self._loaded = (self._pasted + text)[: MAX_BYTES + 1], None
        if not self._is_reading:
            self._is_reading = True
            self.spawn(self._read())

    async def _read(self) -> None:
        while self._pasted and self._loaded is None:
            text = self._pasted
            content = text.replace("\r\n", "\n").replace("\r", "\n") if len(text) <= MAX_BYTES else text
            try:
                loaded = await self.visit.deck_reader.run(load_deck, content.encode(), self.tr("pasted"))
            except WorkerFailed:
                self._clear()
                self.say(self.tr("The deck could not be read."))
                break
            if text is self._pasted:
                self._loaded = loaded
        self._is_reading = False

    def _clear(self) -> None:
        self._pasted, self._loaded = "", None

    def _use(self, deck: Deck) -> None:
        self.guest.decks = [deck, *self.guest.decks][:_MOST_OWN_DECKS]
        self.leave()
        self._then(deck)

    def headline(self) -> tuple[Piece, Piece]:
        return self.tr("Paste a deck of your own"), ""

    def keys(self) -> list[Key]:
        tr, deck = self.tr, self._loaded and self._loaded.deck
        keys = [Key("enter", tr("use this deck"), partial(self._use, deck))] if deck else []
        clear = Key("backspace ctrl+h ctrl+u delete", tr("clear") if self._pasted else "", self._clear)
        return [*keys, clear, *self._scroll.keys(tr)]

    def draw(self, width: int, height: int) -> list[Line]:
        tr, loaded = self.tr, self._loaded
        paragraphs: list[Piece] = []
        if not self._pasted:
            paragraphs = [
                tr("Copy the whole text of your deck file, and paste it here."),
                "",
                Span(tr("Or send the file from another window, and it will be on the list of decks:"), "dim"),
                Span("ssh HOST deck < my.yaml", "accent"),
            ]
        elif not loaded:
            paragraphs = [tr("Reading…")]
        else:
            if deck := loaded.deck:
                title = f"{deck.name.in_language(tr.language)}: {size_text(tr, deck)}."
                paragraphs = [Span(title, "good"), fairness_text(tr, deck), ""]
            else:
                paragraphs = [Span(tr("Mend these, press Backspace, and paste the deck again."), "bad"), ""]
            paragraphs += [line for problem in loaded.problems[:_MOST_PROBLEMS] for line in problem_lines(tr, problem)]
        lines = [row(" ", line) for paragraph in ["", *paragraphs] for line in wrap(paragraph, width - 3, indent=2)]
        return self._scroll.draw(lines, width, height)
