"""The duel, as the rest of `tui` sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from kostlivec.rules.game import Event, Game, Reason, Setup
from kostlivec.tui.duel.wording.manual import HOUSE_RULES, TITLE, manual
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.play.terms import Terms
from kostlivec.tui.widgets.face import Face, UnplayableDeck
from kostlivec.tui.wording.manual import Manual

if TYPE_CHECKING:
    from textual.screen import Screen

    from kostlivec.rules.duel.cards import Deck
    from kostlivec.rules.duel.deckfile.graveyards import Draft
    from kostlivec.rules.match import Match
    from kostlivec.tui.play.table import Sight
    from kostlivec.tui.widgets.game_board import AnyBoard, BoardHost
    from kostlivec.tui.wording.review import Report

_HOUSE_RULE_TITLES = {
    "fair-opening": later("Fair opening"),
    "split-damage": later("Split damage"),
    "pooled": later("Pooled skeletons"),
}


class DuelFace(Face):
    name = "duel"
    title = TITLE
    menu_title = later("Duel: The Lousy Necromancer")
    about = later("Build an absurd skeleton from cards and send it to fight. For two.")
    word = later("duel")
    review_title = later("Review: where was it decided?")
    house_rules = HOUSE_RULES
    house_rule_titles = _HOUSE_RULE_TITLES
    advised_house_rules = ("fair-opening",)
    own_terms = ("draft", "fair_decks")
    usual_decks = ("neighbours", "neighbours")

    def __init__(self, own_draft: "Draft | None" = None) -> None:
        self._own_draft = own_draft

    @property
    def rules(self) -> Game[Any, Any]:
        from kostlivec.rules.duel.game import GAME

        return GAME

    def manual(self, tr: Translator) -> Manual:
        return manual(tr)

    def event_text(self, tr: Translator, event: Event, names: Sequence[str]) -> str | None:
        from kostlivec.tui.duel.wording.events import event_text

        return event_text(tr, event, names)

    def own_refusal(self, tr: Translator, why: Reason) -> str:
        from kostlivec.tui.duel.wording.events import reason_text

        return reason_text(tr, why)

    def board(self, host: "BoardHost", sight: "Sight") -> "AnyBoard":
        from kostlivec.tui.duel.board import DuelBoard
        from kostlivec.tui.duel.draft.board import DraftBoard

        return (DraftBoard if sight.setup.graveyard else DuelBoard)(host, sight)

    def implied_house_rules(self, terms: Terms) -> tuple[str, ...]:
        if not terms.draft:
            return ()
        from kostlivec.rules.duel.graveyard import HOUSE

        return HOUSE

    def setup(
        self, terms: Terms, players: Sequence[str], decks: "Sequence[Deck]" = (), first: int | None = None
    ) -> Setup:
        if not terms.draft:
            return super().setup(terms, players, decks, first)
        from kostlivec.rules.duel.deckfile.graveyards import stock_draft

        basics, graveyard = self._own_draft or stock_draft()
        house = tuple(dict.fromkeys((*self.implied_house_rules(terms), *terms.house)))
        return replace(super().setup(terms, players, (basics, basics), first), graveyard=graveyard, house=house)

    def tutorial_match(self, players: tuple[str, str]) -> "Match":
        from kostlivec.tui.duel.tutorial import tutorial_match

        return tutorial_match(players)

    def review_screen(self, tr: Translator, match: "Match", seat: int) -> "Screen[None]":
        from kostlivec.tui.duel.review.screen import ReviewScreen

        return ReviewScreen(match, seat)

    def review_report(self, tr: Translator, match: "Match", names: Sequence[str]) -> "Report":
        from kostlivec.tui.duel.review.report import report_of

        return report_of(tr, match)

    def decks_named(self, tr: Translator, names: Sequence[str], terms: Terms) -> "tuple[Deck, ...]":
        from kostlivec.rules.duel.deckfile.stock import unfairness
        from kostlivec.tui.duel.deck_files import find_deck
        from kostlivec.tui.duel.wording.problems import problem_lines, unfairness_text

        if terms.draft:
            return ()
        found = {name: find_deck(name) for name in dict.fromkeys(names)}
        decks = {name: loaded.deck for name, loaded in found.items() if loaded.deck}
        if len(decks) < len(found):
            errors = [each for loaded in found.values() for each in loaded.problems if each.severity == "error"]
            raise UnplayableDeck("\n".join(line for error in errors for line in problem_lines(tr, error)))
        for name, deck in decks.items():
            if terms.fair_decks and (why := unfairness(deck)):
                raise UnplayableDeck(f"{name}: {unfairness_text(tr, why)}")
        return tuple(decks[name] for name in names)
