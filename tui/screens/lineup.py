"""From what people choose, at set-up or on the command line, to a game's set-up."""

from kostlivec.rules.game import MAX_LIVES, Setup, name_fault
from kostlivec.tui.locale import Translator
from kostlivec.tui.store.settings import Lineup
from kostlivec.tui.widgets.face import Face


def usual_lineup(face: Face, tr: Translator, remembered: Lineup | None = None) -> Lineup:
    """The remembered one, unless someone has edited it into nonsense."""
    if (
        remembered
        and 2 <= len(remembered.players) <= face.rules.max_players
        and not any(map(name_fault, remembered.players))
        and 1 <= remembered.terms.lives <= MAX_LIVES
        and set(remembered.terms.house) <= set(face.house_rules)
        and len(remembered.decks) == len(face.usual_decks)
    ):
        return remembered
    return Lineup(players=[tr("Red"), "bot:normal"], decks=list(face.usual_decks), terms=face.usual_terms())


def deck_title(tr: Translator, name: str) -> str:
    from kostlivec.rules.duel.deckfile.stock import stock_decks

    deck = stock_decks().get(name)
    return deck.name.in_language(tr.language) if deck else name


def setup_of(tr: Translator, face: Face, lineup: Lineup, first: int | None = None) -> Setup:
    """Raises `UnplayableDeck`."""
    return face.setup(lineup.terms, lineup.players, face.decks_named(tr, lineup.decks, lineup.terms), first)
