"""Setting up a game at this terminal: players, decks, lives and house rules. It remembers the last choice."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import partial

from kostlivec.rules.game import BOT_LEVELS, BOT_PREFIX, MAX_LIVES, MAX_NAME, BadSetup, bot_level, name_fault
from kostlivec.rules.games import game_named
from kostlivec.tui.lineup import LineupFault, deck_title, decks_of, setup_of, table_rules_of, usual_lineup
from kostlivec.tui.screens.dialogs import Question, TextQuestion
from kostlivec.tui.screens.local import LocalPage
from kostlivec.tui.screens.page import Page
from kostlivec.tui.widgets.choices import Choice, Choices
from kostlivec.tui.widgets.keys import Key, key_name
from kostlivec.tui.widgets.lines import Line, Piece, Span, boxed, centred, padded, wrap
from kostlivec.tui.wording import common as words

_WIDTH = 66


class SetupScreen(LocalPage):
    game: str

    def __init__(self, game: str, seed: int | None = None, given: Mapping[str, object] | None = None) -> None:
        """`given` are fields of `Lineup` from the command line."""
        super().__init__()
        self.game = game
        self._rules = game_named(game)
        self._seed = seed
        self._lineup = usual_lineup(game, self.tr, deepcopy(self.settings.last_setup.get(game)))
        for field, value in (given or {}).items():
            setattr(self._lineup, field, value)
        self._names = {seat: name for seat, name in enumerate(self._lineup.players) if not bot_level(name)}
        self._choices = Choices(self._rows, numbered=False)

    def _rows(self) -> list[Choice]:
        tr, lineup = self.tr, self._lineup
        rows = [Choice(Span(tr("Start the game"), "title"), self._start, about=tr("Or change something below first."))]
        if self._rules.max_players > 2:
            rows.append(Choice(tr("Players"), value=str(len(lineup.players)), turn=self._turn_count))
        for seat in range(len(lineup.players)):
            rows += self._player_rows(seat)
        rows.append(
            Choice(
                tr("Lives"),
                self._type_lives,
                str(lineup.lives),
                self._turn_lives,
                tr("Enter lets you type a number."),
            )
        )
        rows += [self._house_row(rule) for rule in self._rules.house_rules]
        if self.game == "duel":
            about = tr("Only decks of 40 unchanged stock cards, at most four of each.")
            rows.append(self._switch("fair_decks", tr("Fair decks only"), about))
        else:
            about = tr("Roll your own dice and type what fell. The program keeps the lives.")
            rows.append(self._switch("real_dice", tr("Real dice"), about))
        people = sum(not bot_level(player) for player in lineup.players)
        if people > 1:
            rows.append(self._switch("hints", tr("Hints"), tr("Lets everyone at the table ask for the best move.")))
        elif people:
            about = tr("Undo any of your moves, even after a roll or a draw. The game does not count.")
            rows.append(self._switch("practice", tr("Practice"), about))
        if self.game == "duel":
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
        if self.game == "duel":
            deck = deck_title(tr, self._lineup.decks[seat])
            about = tr("A stock deck or a saved one. Enter lets you type the path of a file.")
            turn = partial(self._turn_deck, seat)
            rows.append(Choice("  " + tr("deck"), partial(self._type_deck, seat), deck, turn, about))
        return rows

    def _house_row(self, rule: str) -> Choice:
        tr, house = self.tr, self._lineup.house
        about = tr(words.HOUSE_RULES[rule])
        label = tr("House rule: {rule}", rule=rule)
        if rule == "fair-opening":
            label = tr("{rule} (recommended)", rule=label)
            about += " " + tr("As printed, going first is a large advantage.")
        flip = house.remove if rule in house else house.append
        return Choice(label, value=tr("on") if rule in house else tr("off"), turn=lambda _: flip(rule), about=about)

    def _switch(self, field: str, label: str, about: str) -> Choice:
        on = getattr(self._lineup, field)
        value = self.tr("on") if on else self.tr("off")
        return Choice(label, value=value, turn=lambda _: setattr(self._lineup, field, not on), about=about)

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
                return words.refusal_text(self.tr, self.game, why)
            self._lineup.players[seat] = name
            if not bot_level(name):
                self._names[seat] = name
            return None

        self.open(
            TextQuestion(self.tr("Name of player {number}", number=seat + 1), self._person(seat), accept, MAX_NAME)
        )

    def _turn_deck(self, seat: int, step: int) -> None:
        from kostlivec.tui.shelf import deck_names

        decks = self._lineup.decks
        ring = list(dict.fromkeys([*deck_names(), *decks]))
        decks[seat] = ring[(ring.index(decks[seat]) + step) % len(ring)]

    def _type_deck(self, seat: int) -> None:
        def accept(name: str) -> None:
            self._lineup.decks[seat] = name or self._lineup.decks[seat]

        self.open(TextQuestion(self.tr("A deck's name or path"), self._lineup.decks[seat], accept, 1000))

    def _turn_lives(self, step: int) -> None:
        self._lineup.lives = max(1, min(MAX_LIVES, self._lineup.lives + step))

    def _type_lives(self) -> None:
        self.open(ask_for_lives(self, self._lineup.lives, partial(setattr, self._lineup, "lives")))

    def _show_decks(self) -> None:
        from kostlivec.tui.screens.deck_lists import DeckListsScreen

        try:
            self.open(DeckListsScreen(self._lineup.players, decks_of(self.tr, self._lineup)))
        except LineupFault as fault:
            self._complain(str(fault))

    def _start(self) -> None:
        try:
            setup = setup_of(self.tr, self.game, self._lineup)
            page = self.home.new_game(self.game, setup, table_rules_of(self._lineup), self._seed)
        except LineupFault as fault:
            self._complain(str(fault))
        except BadSetup as refused:
            self.say(words.refusal_text(self.tr, self.game, refused.reason))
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
        return self.tr(words.GAME_TITLES[self.game]), self.tr("set-up")

    def keys(self) -> list[Key]:
        tr = self.tr
        with_bot = "" if any(map(bot_level, self._lineup.players)) else tr("against a bot")
        return [*self._choices.keys(tr), Key("s", tr("start"), self._start), Key("b", with_bot, self._start_with_bot)]

    def draw(self, width: int, height: int) -> list[Line]:
        current = self._choices.current
        about = padded(wrap(Span(current.about if current else "", "dim"), _WIDTH - 4), 3)
        return centred(boxed([*self._choices.draw(_WIDTH - 4, height - 6), [], *about], _WIDTH), width, height)


def ask_for_lives(page: Page, lives: int, accept: Callable[[int], object]) -> Page:
    def check(text: str) -> str | None:
        digits = "".join(key_name(character, character) for character in text)
        if not (digits.isascii() and digits.isdigit() and 1 <= int(digits) <= MAX_LIVES):
            return page.tr("Lives must be from 1 to {most}.", most=MAX_LIVES)
        accept(int(digits))
        return None

    return TextQuestion(page.tr("Lives"), str(lives), check, 4)
