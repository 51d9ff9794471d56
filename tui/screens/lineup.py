"""From what people choose, at set-up or on the command line, to a game's set-up."""

from kostlivec.rules.game import MAX_LIVES, Setup, name_fault
from kostlivec.tui.games import FACES
from kostlivec.tui.locale import Translator
from kostlivec.tui.store.settings import Lineup, Settings
from kostlivec.tui.widgets.face import Face


def usual_players(tr: Translator) -> list[str]:
    return [tr("Red"), "bot:normal"]


def remember(settings: Settings, game: str, lineup: Lineup) -> None:
    """The newest stands last, where `quick_game` finds it."""
    settings.last_setup.pop(game, None)
    settings.last_setup[game] = lineup


def quick_game(settings: Settings) -> tuple[Face, Lineup | None]:
    """The game that was last set up, or else the first."""
    game = next((game for game in reversed(settings.last_setup) if game in FACES), next(iter(FACES)))
    return FACES[game], settings.last_setup.get(game)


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
    return Lineup(players=usual_players(tr), decks=list(face.usual_decks), terms=face.usual_terms())


def setup_of(tr: Translator, face: Face, lineup: Lineup, first: int | None = None) -> Setup:
    """Raises `UnplayableDeck`."""
    return face.setup(lineup.terms, lineup.players, face.decks_named(tr, lineup.decks, lineup.terms), first)
