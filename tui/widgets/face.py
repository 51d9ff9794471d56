"""What the rest of `tui` needs of a game. `tui/games.py` lists the faces."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Literal

from kostlivec.rules.game import Event, Game, Move, Reason, Setup
from kostlivec.tui.locale import Translator
from kostlivec.tui.play.terms import Terms
from kostlivec.tui.wording.common import common_refusal
from kostlivec.tui.wording.manual import Manual

if TYPE_CHECKING:
    from textual.screen import Screen

    from kostlivec.rules.duel.cards import Deck
    from kostlivec.rules.match import Match
    from kostlivec.tui.play.table import Sight
    from kostlivec.tui.widgets.game_board import AnyBoard, BoardHost
    from kostlivec.tui.wording.review import Report


class UnplayableDeck(Exception):
    """The message is worded for the player, on several lines."""


class Face(ABC):
    """A face imports its rules and screens inside its methods, so that the menu starts without them."""

    name: str
    title: str
    """This and the other words are untranslated."""
    menu_title: str
    about: str
    """One line for the menu."""
    word: str
    """What a list calls one such game."""
    review_title: str
    house_rules: Mapping[str, str]
    """What each does, by id."""
    house_rule_titles: Mapping[str, str]
    advised_house_rules: tuple[str, ...] = ()
    own_terms: tuple[Literal["real_dice", "fair_decks", "draft"], ...]
    """The switches of `Terms` that only this game has."""
    usual_decks: tuple[str, ...] = ()
    """The name of one for each seat; none in a game without decks."""
    tutorial_seed = 5
    """For the tutorial's chance and its bot."""

    @property
    @abstractmethod
    def rules(self) -> Game[Any, Any]: ...

    @abstractmethod
    def manual(self, tr: Translator) -> Manual: ...

    @abstractmethod
    def event_text(self, tr: Translator, event: Event, names: Sequence[str]) -> str | None:
        """A sentence for the log; None for an event that the log leaves out."""

    @abstractmethod
    def own_refusal(self, tr: Translator, why: Reason) -> str: ...

    @abstractmethod
    def board(self, host: "BoardHost", sight: "Sight") -> "AnyBoard": ...

    @abstractmethod
    def tutorial_match(self, players: tuple[str, str]) -> "Match":
        """A short game by the real rules, with the luck arranged. The first player is the pupil, and goes first."""

    @abstractmethod
    def review_screen(self, tr: Translator, match: "Match", seat: int) -> "Screen[None]":
        """Of a finished game, for the player of that seat."""

    @abstractmethod
    def review_report(self, tr: Translator, match: "Match", names: Sequence[str]) -> "Report":
        """Of a finished game. It takes many seconds."""

    def refusal(self, tr: Translator, why: Reason) -> str:
        """Any reason that this game, a match or a table gives."""
        return common_refusal(tr, why) or self.own_refusal(tr, why)

    def house_rule_title(self, tr: Translator, rule: str) -> str:
        return tr(self.house_rule_titles[rule]) if rule in self.house_rule_titles else rule

    def usual_terms(self) -> Terms:
        return Terms(lives=self.rules.default_lives)

    def decks_named(self, tr: Translator, names: Sequence[str], terms: Terms) -> "tuple[Deck, ...]":
        """From this machine's files. Raises `UnplayableDeck`."""
        return ()

    def implied_house_rules(self, terms: Terms) -> tuple[str, ...]:
        """Those that come with the other terms, and so are not asked about."""
        return ()

    def setup(
        self, terms: Terms, players: Sequence[str], decks: "Sequence[Deck]" = (), first: int | None = None
    ) -> Setup:
        setup_type = self.rules.setup_type
        own: dict[str, Any] = {"decks": tuple(decks)} if self.usual_decks else {}
        setup: Setup = setup_type(players=tuple(players), first=first, **terms.within(setup_type), **own)
        return setup

    def bot_move(self, level: str, view: Any, moves: Sequence[Move], rng: Random) -> Move:
        return self.rules.bot(level)(view, moves, rng)
