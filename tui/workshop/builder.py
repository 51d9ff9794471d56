"""The builder: the catalogue beside one deck, whose file follows each change."""

from collections.abc import Callable, Sequence
from functools import partial
from random import SystemRandom
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from kostlivec.rules.duel.cards import MIN_DECK, Card, Deck, Entry
from kostlivec.rules.duel.deckcraft.filling import filling
from kostlivec.rules.duel.deckcraft.sandbox import Sandbox
from kostlivec.rules.duel.deckfile.decks import Loaded
from kostlivec.rules.duel.deckfile.editing import Change, Edited, add_card_like, edit_counts
from kostlivec.rules.duel.deckfile.problems import Problem
from kostlivec.rules.duel.deckfile.stock import FAIR_COPIES, FAIR_SIZE
from kostlivec.rules.duel.view import HAND_SIZE
from kostlivec.tui.duel.card_list import by_kind, card_item
from kostlivec.tui.duel.wording import problems as words
from kostlivec.tui.duel.wording.cards import card_name
from kostlivec.tui.locale import later
from kostlivec.tui.widgets.content import Piece, shorten, text
from kostlivec.tui.widgets.dialog import ChoiceDialog, TextDialog
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.workshop.bench import BenchScreen, Row
from kostlivec.tui.workshop.catalogue import Offer, offers
from kostlivec.tui.workshop.editor import run_editor
from kostlivec.tui.workshop.make_up import make_up, verdict
from kostlivec.tui.workshop.new_deck import deck_text
from kostlivec.tui.workshop.open_deck import OpenDeck
from kostlivec.tui.workshop.sample_hand import SampleHandScreen
from kostlivec.tui.workshop.sandbox import SandboxScreen
from kostlivec.tui.workshop.screen import problem_colour, problem_paragraph
from kostlivec.tui.workshop.shelf import MAX_NAME, pack
from kostlivec.tui.workshop.text_screens import EditorScreen
from kostlivec.tui.workshop.trial import TrialScreen

_WATCH_SECONDS = 0.5
_MOST_PROBLEMS = 50
_MORE = (
    (
        "f",
        "fill",
        later("Fill in the rest"),
        later("Up to 40 cards, modelled on the stock deck that is most like this one."),
    ),
    ("g", "game", later("Play a game"), later("A duel with this deck, against a bot or a friend.")),
    ("t", "trial", later("Trial"), later("Bots play it, and tell you what each card is worth.")),
    ("x", "sandbox", later("Sandbox"), later("Try this card at once, with a hand and tables that you choose.")),
    ("s", "sample", later("A sample hand"), later("Deals opening hands, to show how the deck starts.")),
    ("n", "new_card", later("A new card like this one"), later("It opens in the editor, for you to change.")),
    ("e", "edit", later("Edit as text"), later("The file, with the card under the cursor drawn beside it.")),
    ("o", "own_editor", later("Open in your own editor"), ""),
    ("u", "undo", later("Undo the last change"), ""),
    ("c", "copy", later("Make a copy"), later("You go on with the copy, and this deck stays as it is.")),
    ("p", "pack", later("Share"), later("Puts the deck with its own cards on the clipboard, as text.")),
)


class BuilderScreen(BenchScreen):
    FIRST_KEYS = ("m", "f", "g", "tab")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f", "fill", later("fill")),
        Binding("g", "game", later("game")),
        Binding("m", "more", later("more")),
        Binding("u,ctrl+z", "undo", later("undo")),
        Binding("t", "trial", later("trial")),
        Binding("e", "edit", later("edit")),
        Binding("n", "new_card", later("new card")),
        Binding("x", "sandbox", later("sandbox")),
        Binding("s", "sample", later("sample hand")),
        Binding("o", "own_editor", later("own editor")),
        Binding("c", "copy"),
        Binding("p", "pack"),
        Binding("ctrl+s", "mark"),
    ]

    def __init__(self, deck: OpenDeck) -> None:
        super().__init__(deck.shelf)
        self.deck = deck
        self._shown = deck.loaded
        self._shelved: dict[str, Loaded] = {}
        self._offers: dict[str, Offer] = {}
        self._sandbox: Sandbox | None = None
        self._listed: dict[str, Card] = {}
        """While the cursor is in the list, a card stays there at 0 copies, or one key too many would hit the next."""

    def on_mount(self) -> None:
        self.call_later(self._open_deck)

    async def _open_deck(self) -> None:
        with self.attempting():
            await self.deck.reload()
            self._shelved = await self.shelf.survey()
        self._follow()
        if self.deck.is_stock or not self.deck.loaded.is_editable:
            self.call_after_refresh(partial(self.turn_to, in_list=True))
        if self.shelf.reaches_files:
            self.set_interval(_WATCH_SECONDS, self.catch_up)

    def catch_up(self) -> None:
        self.call_later(self._reload)

    async def _reload(self) -> None:
        with self.attempting():
            if self.app.screen is not self:
                return
            await self.deck.reload()
            if self.deck.loaded is not self._shown:
                self._follow()
                if not self.deck.loaded.is_editable:
                    self.turn_to(in_list=True)
                    self.menu.highlighted = 0

    def _follow(self) -> None:
        self._shown = self.deck.loaded
        others = {name: loaded for name, loaded in self._shelved.items() if name != self.deck.name}
        found = offers(self.tr, others, self.deck.loaded)
        self._offers = {offer.card.id: offer for offer in found}
        self.offer(found)
        self.redraw()
        self.refresh_bindings()

    def heading(self) -> tuple[Piece, Piece]:
        note = verdict(self.tr, self.deck.loaded)
        title = self.deck.loaded.name.in_language(self.tr.language) or self.deck.name
        return shorten(title, self.app.size.width - note.cell_length - 4), note

    def help_text(self) -> str:
        return self.tr(
            "+ and - change the copies of the card under the cursor, and each change is saved at once. "
            "A fair deck has 40 stock cards, at most four of each. "
            "A trial compares the deck with how it was when you opened it, or last pressed Ctrl+S."
        )

    def count_of(self, card: Card) -> int:
        return sum(entry.count for entry in self.deck.loaded.entries if entry.card.id == card.id)

    def rows(self, width: int) -> Sequence[Row]:
        tr, loaded = self.tr, self.deck.loaded
        counts = {entry.card.id: entry.count for entry in loaded.entries}
        kept = self._listed if self.is_in_list and loaded.is_editable else {}
        self._listed = kept | {entry.card.id: entry.card for entry in loaded.entries}
        add = partial(self.call_later, self.action_count, 1)
        cards = [
            Row(card_item(tr, card, count, width)._replace(action=add, verb=tr("add")), card)
            for entry in by_kind(Entry(card, 1) for card in self._listed.values())
            for card, count in [(entry.card, counts.get(entry.card.id, 0))]
        ]
        problems = [self._problem_row(problem, width) for problem in loaded.faults[:_MOST_PROBLEMS]]
        if not cards and not problems:
            about = tr("Enter or + adds the card under the cursor, and f fills in the rest.")
            return [Row(Item(tr("No cards yet"), about=about))]
        return [*cards, *problems] if loaded.is_editable else [*problems, *cards]

    def _problem_row(self, problem: Problem, width: int) -> Row:
        label = text(shorten(f" ! {words.cause(self.tr, problem)}", width - 4), problem_colour(problem))
        about = problem_paragraph(self.tr, problem, self.deck.label)
        return Row(Item(label, partial(self._mend, problem), about=about, verb=self.tr("edit")))

    def _mend(self, problem: Problem) -> None:
        if problem.file == self.deck.label or not (card_set := self.shelf.find(problem.file)):
            self.action_edit(problem.line)
        else:
            self.open(EditorScreen(OpenDeck(self.shelf, card_set), problem.line))

    def draw_summary(self, width: int, height: int) -> Sequence[Content]:
        return make_up(self.tr, self.deck.loaded, width, height) if self.deck.loaded.is_editable else ()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"undo": self.deck.can_undo, "own_editor": self.deck.path is not None}.get(action, True)

    def describe_action(self, action: str) -> str | None:
        loaded = self.deck.loaded
        is_idle = {"fill": loaded.size >= FAIR_SIZE} | dict.fromkeys(("game", "trial", "sample"), not loaded.deck)
        if action == "other_side" and not self.is_in_list:
            return self.tr("deck")
        return "" if is_idle.get(action) else super().describe_action(action)

    def action_more(self) -> None:
        tr = self.tr
        items = [
            Item(tr(label), partial(self.call_later, self.run_action, action), about=about and tr(about), key=key)
            for key, action, label, about in _MORE
            if self.check_action(action, ()) and (action != "fill" or self.deck.loaded.size < FAIR_SIZE)
        ]
        self.open(ChoiceDialog(self.deck.loaded.name.in_language(tr.language), "", items))

    def _copy(self, then: Callable[[], object], prompt: str = "") -> None:
        """Goes on with the copy."""
        tr, loaded = self.tr, self.deck.loaded

        async def take_up(name: str) -> None:
            self.deck = OpenDeck(self.shelf, name)
            with self.attempting():
                await self.deck.reload()
            self._follow()
            self.call_later(then)

        def data(name: str) -> bytes:
            return deck_text(tr, name, Deck(loaded.name, loaded.entries), self.shelf.schema(tr)).encode()

        self.ask_for_name(loaded.name.in_language(tr.language), data, take_up, prompt)

    def _is_copied_first(self, then: Callable[[], object]) -> bool:
        if self.deck.is_stock:
            self._copy(then, self.tr("A stock deck stays as it is, so this makes a copy of your own."))
        return self.deck.is_stock

    def action_copy(self) -> None:
        self._copy(lambda: None)

    async def _edit(self, change: Callable[..., Edited], *arguments: object) -> bool:
        is_done = False
        with self.attempting():
            if refusal := await self.deck.edit(change, *arguments):
                self.say(f"{words.cause(self.tr, refusal)} {words.suggestion(self.tr, refusal)}")
            is_done = not refusal
        self._follow()
        return is_done

    async def action_count(self, copies: int) -> None:
        if not (card := self.card) or (copies < 0 and not self.count_of(card)):
            return
        if self._is_copied_first(partial(self.action_count, copies)):
            return
        own_set = self._offers[card.id].own_set if card.id in self._offers else None
        change = Change(card, copies, own_set and self.shelf.include_name(self.deck.name, own_set))
        if await self._edit(edit_counts, [change]):
            self.point_at(card)
            if copies > 0 and self.count_of(card) == FAIR_COPIES + 1:
                self.say(self.tr("A fair deck has at most four copies of a card."))

    async def action_fill(self) -> None:
        tr = self.tr
        if self.deck.loaded.size >= FAIR_SIZE:
            return self.say(tr("The deck is full. Remove some cards, and f puts others in."))
        with self.attempting():
            model, added = await self.shelf.work(_filling, self.deck.loaded.entries)
            if await self._edit(edit_counts, [Change(entry.card, entry.count) for entry in added]):
                name = model.name.in_language(tr.language)
                self.say(tr("Filled in, modelled on {name}. Press g to play, or u to undo.", name=name))
        return None

    async def action_undo(self) -> None:
        with self.attempting():
            await self.deck.undo()
        self._follow()

    def action_mark(self) -> None:
        self.deck.mark_saved()
        self.say(self.tr("Saved. Trials now compare with this version."))

    def action_new_card(self) -> None:
        if not (model := self.card) or self._is_copied_first(self.action_new_card):
            return

        async def add(name: str) -> None:
            before = set(self.deck.loaded.lines)
            if await self._edit(add_card_like, model, name):
                card = next(card for card in self.deck.loaded.cards if card.id not in before)
                self.point_at(card)
                self.browser.action_clear()
                self.browser.show(card)
                self.action_edit(self.deck.loaded.lines[card.id])

        def accept(name: str) -> str | None:
            if not name:
                return self.tr("A name has 1 to {most} characters.", most=MAX_NAME)
            self.call_later(add, name)
            return None

        prompt = self.tr("It starts as a copy of this card: {card}", card=card_name(self.tr, model))
        self.open(TextDialog(self.tr("A name for the new card"), "", accept, MAX_NAME, prompt))

    def _line(self) -> int:
        lines = self.deck.loaded.lines
        errors = [problem.line for problem in self.deck.loaded.faults if problem.severity == "error"]
        return (
            max(1, errors[0])
            if errors
            else lines.get(self.card.id if self.card else "", min(lines.values(), default=1))
        )

    def action_edit(self, line: int = 0) -> None:
        if not self._is_copied_first(self.action_edit):
            self.open(EditorScreen(self.deck, line or self._line()))

    async def action_own_editor(self) -> None:
        if self.deck.path:
            run_editor(self, self.deck.path, self._line())
            await self._reload()

    async def action_pack(self) -> None:
        with self.attempting():
            self.app.copy_to_clipboard(await self.shelf.work(pack, self.deck.loaded))
            notice = self.tr("The deck is on the clipboard, if your terminal allows that.")
            self.say(notice + (f" {self.tr('As a file:')} kostlivec deck pack" if self.deck.path else ""))

    def _playable(self) -> Deck | None:
        if not self.deck.loaded.is_editable:
            self.say(self.tr("The deck has errors. Press e to mend them."))
        elif not self.deck.loaded.deck:
            self.say(self.tr("A game takes at least {least} cards. Press f to fill in the rest.", least=MIN_DECK))
        return self.deck.loaded.deck

    def action_game(self) -> None:
        if deck := self._playable():
            self.tables.play_with(self.deck.name_for_a_game, deck)

    def action_sample(self) -> None:
        if deck := self._playable():
            self.open(SampleHandScreen(deck))

    def action_sandbox(self) -> None:
        """With the card under the cursor in the hand."""
        loaded = self.deck.loaded
        if not loaded.is_editable:
            return self.say(self.tr("The deck has errors. Press e to mend them."))
        self._sandbox = sandbox = self._sandbox or Sandbox.usual(self.known)
        sandbox.follow(self.known)
        if self.card and self.card not in sandbox.hand:
            sandbox.hand = [*sandbox.hand[1 - HAND_SIZE :], self.card]
        deck = Deck(loaded.name, loaded.entries)
        return self.open(SandboxScreen(self.shelf, sandbox, deck, list(self._offers.values())))

    async def action_trial(self) -> None:
        with self.attempting():
            if deck := self._playable():
                self.open(TrialScreen(deck, await self.deck.earlier()))


def _filling(entries: Sequence[Entry]) -> tuple[Deck, list[Entry]]:
    return filling(entries, SystemRandom())
