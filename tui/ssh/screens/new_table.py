"""Opening a table on a server."""

from functools import partial

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckfile.stock import FIRST_DECK, stock_decks
from kostlivec.rules.game import BOT_LEVELS, BOT_PREFIX, Refused
from kostlivec.rules.games import game_named
from kostlivec.tui.games import FACES
from kostlivec.tui.screens.terms import TermsRows
from kostlivec.tui.ssh.hall.room import Place, Room
from kostlivec.tui.ssh.screens.guest_decks import ask_for_deck, decks_on_offer
from kostlivec.tui.ssh.screens.seated import screen_of
from kostlivec.tui.ssh.screens.visit import HallPage, Visit
from kostlivec.tui.ssh.screens.wording import hall_refusal
from kostlivec.tui.store.settings import Lineup
from kostlivec.tui.widgets.choices import Choice, Choices
from kostlivec.tui.widgets.keys import Key
from kostlivec.tui.widgets.lines import Line, Piece, Span

_A_GUEST = ""


class NewTableScreen(HallPage):
    game: str

    def __init__(self, visit: Visit, game: str) -> None:
        super().__init__(visit)
        self.game, self._rules = game, game_named(game)
        self._lineup = Lineup(players=[_A_GUEST, _A_GUEST], terms=FACES[game].usual_terms())
        self._decks = [decks_on_offer(visit)[0], stock_decks()[FIRST_DECK]]
        self._terms = TermsRows(self, game, self._lineup)
        self._choices = Choices(self._rows, numbered=False)

    def _rows(self) -> list[Choice]:
        tr, players, terms = self.tr, self._lineup.players, self._terms
        rows = [Choice(Span(tr("Open the table"), "title"), self._open, about=tr("Or change something below first."))]
        if FACES[self.game].usual_decks:
            rows.append(self._deck_row(0, tr("Your deck")))
        else:
            about = tr("You can also start with those who have come.")
            rows.append(Choice(tr("Players"), value=str(len(players)), turn=self._turn_count, about=about))
        for seat in range(1, len(players)):
            label, about = (
                tr("Player {number}", number=seat + 1),
                tr("The arrows choose between a person and the bots."),
            )
            rows.append(Choice(label, None, players[seat] or tr("a guest"), partial(self._turn_player, seat), about))
        if FACES[self.game].usual_decks and players[1]:
            rows.append(self._deck_row(1, tr("The bot's deck")))
        rows += [terms.lives(), *terms.house_rules()]
        return [*rows, *([terms.fair_decks()] if FACES[self.game].usual_decks else []), terms.hints()]

    def _deck_row(self, seat: int, label: str) -> Choice:
        choose = partial(ask_for_deck, self, "", partial(self._set_deck, seat))
        name, about = self._decks[seat].name.in_language(self.tr.language), self.tr("Enter lets you paste your own.")
        return Choice(label, choose, name, partial(self._turn_deck, seat), about)

    def _set_deck(self, seat: int, deck: Deck) -> None:
        self._decks[seat] = deck

    def _turn_deck(self, seat: int, step: int) -> None:
        ring = decks_on_offer(self.visit)
        here = next((n for n, deck in enumerate(ring) if deck is self._decks[seat]), 0)
        self._decks[seat] = ring[(here + step) % len(ring)]

    def _turn_count(self, step: int) -> None:
        players = self._lineup.players
        if step > 0 and len(players) < self._rules.max_players:
            players.append(players[-1])
        elif step < 0 and len(players) > 2:
            players.pop()

    def _turn_player(self, seat: int, step: int) -> None:
        players, ring = self._lineup.players, [_A_GUEST, *(BOT_PREFIX + level for level in BOT_LEVELS)]
        players[seat] = ring[(ring.index(players[seat]) + step) % len(ring)]

    def _open(self) -> None:
        lineup, is_duel = self._lineup, FACES[self.game].usual_decks
        places = [Place(name, deck=self._decks[1] if name and is_duel else None) for name in lineup.players]
        room = Room(self.game, lineup.terms, places)
        try:
            self.hall.open(room, self.guest, self._decks[0] if is_duel else None)
        except Refused as refusal:
            self.say(hall_refusal(self.tr, refusal.reason))
        else:
            self.give_way_to(screen_of(self.visit, room))

    def headline(self) -> tuple[Piece, Piece]:
        return self.tr(FACES[self.game].title), self.tr("set-up")

    def keys(self) -> list[Key]:
        return [*self._choices.keys(self.tr), Key("s", self.tr("start"), self._open)]

    def draw(self, width: int, height: int) -> list[Line]:
        return self._choices.draw_boxed(width, height)
