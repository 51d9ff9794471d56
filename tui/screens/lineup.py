"""From what people choose, at set-up or on the command line, to a game's set-up."""

from typing import TYPE_CHECKING

from kostlivec.rules.game import MAX_LIVES, Setup, bot_level, name_fault
from kostlivec.rules.games import game_named
from kostlivec.tui.locale import Translator
from kostlivec.tui.play.table import TableRules
from kostlivec.tui.store.settings import Lineup

if TYPE_CHECKING:
    from kostlivec.rules.duel.cards import Deck

FIRST_DECK = "starter"
"""As in `deckfile.stock`, which the dice game should not wait to import."""


class LineupFault(Exception):
    """A deck cannot be played. The message is worded for the player, on several lines."""


def usual_lineup(game: str, tr: Translator, remembered: Lineup | None = None) -> Lineup:
    """The remembered one, unless someone has edited it into nonsense."""
    rules = game_named(game)
    decks = [FIRST_DECK] * 2 if game == "duel" else []
    if (
        remembered
        and 2 <= len(remembered.players) <= rules.max_players
        and not any(map(name_fault, remembered.players))
        and 1 <= remembered.lives <= MAX_LIVES
        and set(remembered.house) <= set(rules.house_rules)
        and len(remembered.decks) == len(decks)
    ):
        return remembered
    return Lineup(players=[tr("Red"), "bot:normal"], lives=rules.default_lives, decks=decks)


def deck_title(tr: Translator, name: str) -> str:
    from kostlivec.rules.duel.deckfile.stock import stock_decks

    deck = stock_decks().get(name)
    return deck.name.in_language(tr.language) if deck else name


def decks_of(tr: Translator, lineup: Lineup) -> "tuple[Deck, Deck]":
    from kostlivec.tui.duel.deck_files import find_deck
    from kostlivec.tui.duel.wording.problems import problem_lines

    found = {name: find_deck(name) for name in dict.fromkeys(lineup.decks)}
    errors = [problem for loaded in found.values() for problem in loaded.problems if problem.severity == "error"]
    red, blue = (found[name].deck for name in lineup.decks)
    if not red or not blue:
        raise LineupFault("\n".join(line for problem in errors for line in problem_lines(tr, problem)))
    return red, blue


def setup_of(tr: Translator, game: str, lineup: Lineup, first: int | None = None) -> Setup:
    players, lives, house = tuple(lineup.players), lineup.lives, tuple(dict.fromkeys(lineup.house))
    if game == "dice":
        from kostlivec.rules.dice.view import DiceSetup

        return DiceSetup(players=players, lives=lives, house=house, first=first, real_dice=lineup.real_dice)
    from kostlivec.rules.duel.deckfile.stock import unfairness
    from kostlivec.rules.duel.view import DuelSetup
    from kostlivec.tui.duel.wording.problems import unfairness_text

    decks = decks_of(tr, lineup)
    for name, deck in zip(lineup.decks, decks, strict=True):
        if lineup.fair_decks and (why := unfairness(deck)):
            raise LineupFault(f"{name}: {unfairness_text(tr, why)}")
    return DuelSetup(players=players, lives=lives, house=house, first=first, decks=decks)


def table_rules_of(lineup: Lineup) -> TableRules:
    """Against bots, hints are always there and practice is on offer. Among people, hints are agreed on."""
    alone = sum(not bot_level(player) for player in lineup.players) < 2
    return TableRules(practice=lineup.practice and alone, hints=lineup.hints or alone)
