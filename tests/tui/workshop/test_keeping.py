from kostlivec.rules.duel.deckfile.stock import stock_decks
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.game import Concede
from kostlivec.rules.match import Match
from kostlivec.tui.duel.deck_files import find_deck, saved_decks
from support.deckfiles import load
from support.screens import app_at, running, table_of


async def test_after_a_game_the_others_deck_can_be_kept_once_with_its_own_cards():
    theirs = load("name: ../Bog\ninclude: a.yaml\n8 toad", a="cards: {toad: {like: skull, attack: 5}}").deck
    setup = DuelSetup(players=("Red", "bot:easy"), lives=5, first=0, decks=(stock_decks()["starter"], theirs))
    table = table_of(Match(GAME, setup))
    async with running(app_at(table)) as keys:
        table.play(0, Concede(0))
        await keys.until("Keep the deck ../Bog")
        await keys.press("k", "k")
        (name,) = saved_decks()
        assert find_deck(name).deck == theirs and "among your decks" in keys.text
