"""Setting up a game at this terminal: players, decks, lives and house rules. It remembers the last choice."""

from collections.abc import Mapping
from copy import deepcopy
from functools import partial
from typing import Any

from msgspec.structs import replace

from kostlivec.rules.game import BOT_LEVELS, BOT_PREFIX, MAX_NAME, BadSetup, bot_level, name_fault
from kostlivec.tui.games import FACES
from kostlivec.tui.screens.lineup import deck_title, setup_of, usual_lineup
from kostlivec.tui.screens.local import LocalPage
from kostlivec.tui.screens.terms import TermsRows
from kostlivec.tui.widgets.choices import Choice, Choices
from kostlivec.tui.widgets.dialogs import Question, TextQuestion
from kostlivec.tui.widgets.face import UnplayableDeck
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Piece, Span
from kostlivec.tui.wording import common as words


class SetupScreen(LocalPage):
    game: str

    def __init__(self, game: str, seed: int | None = None, given: Mapping[str, Any] | None = None) -> None:
        """`given` are terms, or `decks`, from the command line."""
        super().__init__()
        self.game = game
        self._face = FACES[game]
        self._rules = self._face.rules
        self._seed = seed
        self._lineup = usual_lineup(self._face, self.tr, deepcopy(self.settings.last_setup.get(game)))
        terms = dict(given or {})
        self._lineup.decks = list(terms.pop("decks", self._lineup.decks))
        self._lineup.terms = replace(self._lineup.terms, **terms)
        self._names = {seat: name for seat, name in enumerate(self._lineup.players) if not bot_level(name)}
        self._terms = TermsRows(self, game, self._lineup)
        self._choices = Choices(self._rows, numbered=False)

    def _rows(self) -> list[Choice]:
        tr, lineup = self.tr, self._lineup
        rows = [Choice(Span(tr("Start the game"), "title"), self._start, about=tr("Or change something below first."))]
        if self._rules.max_players > 2:
            rows.append(Choice(tr("Players"), value=str(len(lineup.players)), turn=self._turn_count))
        for seat in range(len(lineup.players)):
            rows += self._player_rows(seat)
        terms = self._terms
        rows += [terms.lives(), *terms.house_rules()]
        if self._face.usual_decks:
            rows.append(terms.fair_decks())
        else:
            about = tr("Roll your own dice and type what fell. The program keeps the lives.")
            rows.append(terms.switch("real_dice", tr("Real dice"), about))
        people = sum(not bot_level(player) for player in lineup.players)
        if people > 1:
            rows.append(terms.hints())
        elif people:
            about = tr("Undo any of your moves, even after a roll or a draw. The game does not count.")
            rows.append(terms.switch("practice", tr("Practice"), about))
        if self._face.usual_decks:
            about = tr("Both lists, with new and changed cards marked.")
            rows.append(Choice(tr("See both decks"), self._show_decks, about=about))
        return rows

    def _player_rows(self, seat: int) -> list[Choice]:
        tr, player = self.tr, self._lineup.players[seat]
        level = bot_level(player)
        about = tr(words.BOT_LEVELS[level]) if level else tr("A person. Enter changes the name.")
        about += " " + tr("The arrows choose between a person and the bots.")
        label = tr("Player {number}", number=seat + 1)
        rows = [Choice(label, partial(self._type_name, seat), player, partial(self._turn_player, seat), about)]
        if self._face.usual_decks:
            deck = deck_title(tr, self._lineup.decks[seat])
            about = tr("A stock deck or a saved one. Enter lets you type the path of a file.")
            turn = partial(self._turn_deck, seat)
            rows.append(Choice("  " + tr("deck"), partial(self._type_deck, seat), deck, turn, about))
        return rows

    def _person(self, seat: int) -> str:
        tr = self.tr
        usual = (tr("Red"), tr("Blue"))[seat] if seat < 2 else tr("Player {number}", number=seat + 1)
        return self._names.get(seat, usual)

    def _turn_count(self, step: int) -> None:
        players = self._lineup.players
        if step > 0 and len(players) < self._rules.max_players:
            players.append(players[-1] if bot_level(players[-1]) else self._person(len(players)))
        elif step < 0 and len(players) > 2:
            players.pop()

    def _turn_player(self, seat: int, step: int) -> None:
        players = self._lineup.players
        ring = [self._person(seat), *(BOT_PREFIX + level for level in BOT_LEVELS)]
        players[seat] = ring[(ring.index(players[seat]) + step) % len(ring)]

    def _type_name(self, seat: int) -> None:
        def accept(name: str) -> str | None:
            if why := name_fault(name):
                return self._face.refusal(self.tr, why)
            self._lineup.players[seat] = name
            if not bot_level(name):
                self._names[seat] = name
            return None

        self.open(
            TextQuestion(self.tr("Name of player {number}", number=seat + 1), self._person(seat), accept, MAX_NAME)
        )

    def _turn_deck(self, seat: int, step: int) -> None:
        from kostlivec.tui.duel.deck_files import deck_names

        decks = self._lineup.decks
        ring = list(dict.fromkeys([*deck_names(), *decks]))
        decks[seat] = ring[(ring.index(decks[seat]) + step) % len(ring)]

    def _type_deck(self, seat: int) -> None:
        def accept(name: str) -> None:
            self._lineup.decks[seat] = name or self._lineup.decks[seat]

        self.open(TextQuestion(self.tr("A deck's name or path"), self._lineup.decks[seat], accept, 1000))

    def _show_decks(self) -> None:
        from kostlivec.tui.duel.deck_lists import DeckListsScreen

        try:
            self.open(
                DeckListsScreen(
                    self._lineup.players, self._face.decks_named(self.tr, self._lineup.decks, self._face.usual_terms())
                )
            )
        except UnplayableDeck as fault:
            self._complain(str(fault))

    def _start(self) -> None:
        try:
            setup = setup_of(self.tr, self._face, self._lineup)
            page = self.home.new_game(self.game, setup, self._lineup.terms, self._seed)
        except UnplayableDeck as fault:
            self._complain(str(fault))
        except BadSetup as refused:
            self.say(self._face.refusal(self.tr, refused.reason))
        else:
            self.settings.last_setup[self.game] = self._lineup
            self.home.settings_changed()
            self.give_way_to(page)

    def _start_with_bot(self) -> None:
        if not any(map(bot_level, self._lineup.players)):
            self._lineup.players[1:] = [BOT_PREFIX + "normal"]
        self._start()

    def _complain(self, text: str) -> None:
        tr = self.tr
        self.open(Question(tr("That deck cannot be played"), text, [Choice(tr("Back"), lambda: None)]))

    def headline(self) -> tuple[Piece, Piece]:
        return self.tr(self._face.title), self.tr("set-up")

    def keys(self) -> list[Key]:
        tr = self.tr
        with_bot = "" if any(map(bot_level, self._lineup.players)) else tr("against a bot")
        return [*self._choices.keys(tr), Key("s", tr("start"), self._start), Key("b", with_bot, self._start_with_bot)]

    def draw(self, width: int, height: int) -> list[Line]:
        return self._choices.draw_boxed(width, height)
