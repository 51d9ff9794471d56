"""Setting up a game at this terminal: players, decks, lives and house rules. It remembers the last choice."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import partial
from typing import Any, ClassVar

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content

from kostlivec.rules.game import BOT_LEVELS, BOT_PREFIX, MAX_NAME, BadSetup, bot_level, name_fault
from kostlivec.tui.games import FACES
from kostlivec.tui.locale import later
from kostlivec.tui.screens.deck_choice import DeckChoice
from kostlivec.tui.screens.lineup import remember, setup_of, usual_lineup
from kostlivec.tui.screens.local import LocalApp, LocalScreen
from kostlivec.tui.store.settings import Lineup
from kostlivec.tui.widgets.canvas import Canvas
from kostlivec.tui.widgets.content import BLANK, Piece, player_style, shorten, text, wrap
from kostlivec.tui.widgets.dialog import ChoiceDialog, TextDialog
from kostlivec.tui.widgets.face import UnplayableDeck
from kostlivec.tui.widgets.form import FormScreen
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.widgets.terms_form import TermsForm
from kostlivec.tui.widgets.theme import styles_beside
from kostlivec.tui.wording import common as words

_BOT_KINDS = {
    "random": later("random bot"),
    "easy": later("easy bot"),
    "normal": later("normal bot"),
    "hard": later("hard bot"),
}


def _last_lineup(app: LocalApp, game: str) -> Lineup:
    return usual_lineup(FACES[game], app.tr, deepcopy(app.settings.last_setup.get(game)))


def _new_game(app: LocalApp, game: str, lineup: Lineup, seed: int | None = None) -> BaseScreen:
    """Raises `UnplayableDeck` or `BadSetup`."""
    screen = app.new_game(game, setup_of(app.tr, FACES[game], lineup), lineup.terms, seed)
    remember(app.settings, game, lineup)
    app.settings_changed()
    return screen


def start_at_once(app: LocalApp, game: str, players: list[str] | None = None) -> None:
    """A game as it was last set up. If that is no longer possible, set-up opens and says why."""
    lineup = _last_lineup(app, game)
    lineup.players = players or lineup.players
    try:
        app.push_screen(_new_game(app, game, lineup))
    except (UnplayableDeck, BadSetup):
        app.push_screen(setup := SetupScreen(game))
        setup.call_later(setup.action_start)


class SetupScreen(FormScreen, LocalScreen):
    DEFAULT_CSS = styles_beside(__file__)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s", "start", later("start")),
        Binding("b", "start_with_bot", later("against a bot")),
    ]
    NUMBERED = False

    game: str

    def __init__(self, game: str, seed: int | None = None, given: Mapping[str, Any] | None = None) -> None:
        """`given` are terms, or `decks`, from the command line."""
        super().__init__()
        self.game, self._face, self._seed = game, FACES[game], seed
        lineup, terms = _last_lineup(self.app, game), dict(given or {})
        terms.setdefault("draft", False)
        self._players, self._decks = lineup.players, list(terms.pop("decks", lineup.decks))
        self._form = TermsForm(self, self._face, replace(lineup.terms, **terms))
        self._deck_choice = DeckChoice(self, self._decks)
        self._names = {seat: name for seat, name in enumerate(self._players) if not bot_level(name)}

    def compose_form(self) -> ComposeResult:
        yield Horizontal(*super().compose_form(), Canvas(self._outline, id="rules"), id="beside")

    def heading(self) -> tuple[Piece, Piece]:
        return self.tr("Grave robbing") if self._form.terms.draft else self.tr(self._face.title), self.tr("set-up")

    @property
    def _has_decks(self) -> bool:
        return bool(self._decks) and not self._form.terms.draft

    def items(self) -> list[Item]:
        tr, form = self.tr, self._form
        about = tr("Or change the players and rules first.")
        items = [Item(text(tr("Start the game"), "bold $accent"), self.action_start, about=about, ends_group=True)]
        if self._face.rules.max_players > 2:
            about = tr("From 2 to {most}.", most=self._face.rules.max_players)
            items.append(Item(tr("Players"), None, str(len(self._players)), self._turn_count, about))
        for seat in range(len(self._players)):
            items += [self._player_item(seat), *([self._deck_choice.item(seat)] if self._has_decks else [])]
        if self._has_decks:
            about = tr("Both lists, with new and changed cards marked.")
            items.append(Item(tr("See both decks"), self._show_decks, about=about))
        items[-1] = items[-1]._replace(ends_group=True)
        switches = () if form.terms.draft else self._face.own_terms
        items += [form.lives(), *form.house_rules(), *(form.switch(term) for term in switches if term != "draft")]
        if people := sum(not bot_level(player) for player in self._players):
            items.append(form.switch("hints" if people > 1 else "practice"))
        return items

    def _outline(self, width: int, height: int) -> Sequence[Content]:
        """As many whole rules as fit."""
        manual = self._face.manual(self.tr)
        lines = wrap(text(manual.about, "bold"), width)
        for section in manual.sections:
            heading = [BLANK, text(section.title, "$accent")]
            for rule in section.rules:
                more = [*heading, *wrap(text(f"• {rule}", "$muted"), width, indent=2)]
                if len(lines) + len(more) > height - 2:
                    return [*lines, BLANK, text(self.tr("? has all the rules."), "$accent")]
                lines, heading = lines + more, []
        return lines

    def _player_item(self, seat: int) -> Item:
        tr, player = self.tr, self._players[seat]
        level = bot_level(player)
        about = tr(words.BOT_LEVELS[level]) if level else tr("A person. Enter changes the name.")
        about += " " + tr("The arrows choose between a person and the bots.")
        name = shorten(text(words.player_name(tr, player), f"bold {player_style(seat)}"), 26)
        if level:
            name += text(f", {tr(_BOT_KINDS[level])}", "$muted")
        label = tr("Player {number}", number=seat + 1)
        return Item(label, partial(self._type_name, seat), name, partial(self._turn_player, seat), about)

    def _person(self, seat: int) -> str:
        tr = self.tr
        usual = (tr("Red"), tr("Blue"))[seat] if seat < 2 else tr("Player {number}", number=seat + 1)
        return self._names.get(seat, usual)

    def _turn_count(self, step: int) -> None:
        players = self._players
        if step > 0 and len(players) < self._face.rules.max_players:
            players.append(players[-1] if bot_level(players[-1]) else self._person(len(players)))
        elif step < 0 and len(players) > 2:
            players.pop()

    def _turn_player(self, seat: int, step: int) -> None:
        ring = [self._person(seat), *(BOT_PREFIX + level for level in BOT_LEVELS)]
        self._players[seat] = ring[(ring.index(self._players[seat]) + step) % len(ring)]

    def _type_name(self, seat: int) -> None:
        def accept(name: str) -> str | None:
            if why := name_fault(name):
                return self._face.refusal(self.tr, why)
            self._players[seat] = name
            if not bot_level(name):
                self._names[seat] = name
            return None

        self.open(TextDialog(self.tr("Name of player {number}", number=seat + 1), self._person(seat), accept, MAX_NAME))

    def on_paste(self, event: events.Paste) -> None:
        """A file that is dragged in is the second player's deck if the cursor is on their rows, or else the first's."""
        if self._has_decks:
            seat = int(self.menu.highlighted in (3, 4))
            if fault := self._deck_choice.take(seat, event.text[:1000]):
                self.say(fault)
            self.redraw()

    def _show_decks(self) -> None:
        from kostlivec.tui.duel.deck_lists import DeckListsScreen

        try:
            decks = self._face.decks_named(self.tr, self._decks, self._face.usual_terms())
        except UnplayableDeck as fault:
            self._complain(str(fault))
        else:
            self.open(DeckListsScreen(words.player_names(self.tr, self._players), decks))

    def action_start(self) -> None:
        lineup = Lineup(players=self._players, decks=self._decks, terms=self._form.terms)
        try:
            self.replace_with(_new_game(self.app, self.game, lineup, self._seed))
        except UnplayableDeck as fault:
            self._complain(str(fault))
        except BadSetup as refused:
            self.say(self._face.refusal(self.tr, refused.reason))

    def action_start_with_bot(self) -> None:
        if not any(map(bot_level, self._players)):
            self._players[1:] = [BOT_PREFIX + "normal"]
        self.action_start()

    def describe_action(self, action: str) -> str | None:
        return "" if action == "start_with_bot" and any(map(bot_level, self._players)) else None

    def _complain(self, fault: str) -> None:
        self.open(ChoiceDialog(self.tr("That deck cannot be played"), fault, [Item(self.tr("Back"), lambda: None)]))
