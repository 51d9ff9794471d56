"""What a release has stored must open in every later one. The files in `formats` are never edited."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from kostlivec.rules.duel.deckfile.graveyards import load_graveyard
from kostlivec.rules.duel.deckfile.load import load_deck
from kostlivec.rules.duel.deckfile.stock import origin, stock_decks
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import PAY_LIVES, Cast, Play, Strike
from kostlivec.rules.duel.position import load_position
from kostlivec.rules.duel.puzzles.files import load_puzzle
from kostlivec.rules.duel.puzzles.solver import Solver
from kostlivec.rules.game import Concede, IllegalMove, Outcome
from kostlivec.rules.match import Match
from kostlivec.tui.play.seats import rules_bot_move
from kostlivec.tui.play.terms import Terms
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.ssh.hall.guest_shelf import GuestShelf
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.hall.limits import Limits
from kostlivec.tui.store import export, schema
from kostlivec.tui.store.export import read_export
from kostlivec.tui.store.home import Home
from kostlivec.tui.store.progress import solved_puzzles
from kostlivec.tui.store.settings import Settings, load_settings, save_settings
from kostlivec.tui.store.store import Store
from support.corpus import recorded_games, replay
from support.screens import table_of

FORMATS = Path(__file__).with_name("formats")
ENDS = {
    "duel": (141, (-1, 3), Outcome(winner=1, cause="lives")),
    "dice": (41, (0, 0, 5), Outcome(winner=2, cause="lives")),
}


def end_of(match):
    state = match.state
    lives = state.lives if match.game.name == "dice" else tuple(side.lives for side in state.sides)
    return len(match.moves), lives, match.outcome


def contents(graveyard):
    return [(each.name, each.worth, [(e.card.id, e.count) for e in each.entries]) for each in graveyard.packets]


@pytest.mark.parametrize("game", ENDS)
def test_export_1(game):
    assert end_of(read_export(FORMATS / f"export-{game}-1.json")[0]) == ENDS[game]


def test_export_1_under_rules_2():
    match, _ = read_export(FORMATS / "export-duel-1-rules-2.json")
    assert match.setup.start and {"Use", "Choose", "Roll"} <= {type(move).__name__ for move in match.moves}
    assert end_of(match) == (82, (-7, 11), Outcome(winner=1, cause="lives"))


def test_a_game_under_rules_1_goes_on_past_the_limits_and_its_rematch_has_them():
    match, _ = read_export(FORMATS / "export-duel-1-crowded.json")
    assert end_of(match) == (101, (1455, 15), None)
    with pytest.raises(IllegalMove, match="part-limit"):
        Match(GAME, match.setup, match.moves)
    match.push(Play("pebble"))
    match.push(Concede(1))
    table = table_of(match)
    table.ask_rematch([0, 1])
    assert table.game.rules_version == GAME.rules_version


def test_a_saved_games_cards_are_stock_ones_whatever_their_pictures_were():
    setups = (replay(record).setup for record in recorded_games() if record["game"] == "duel")
    saved = next(deck for setup in setups for deck in setup.decks if deck.name == stock_decks()["turtle"].name)
    assert {origin(replace(card, picture="old")) for card in saved.cards.values()} == {"stock"}
    assert {origin(replace(card, attack=99)) for card in saved.cards.values()} == {"changed"}


def test_a_deck_and_a_position_that_see_shape():
    deck = load_deck((FORMATS / "deck-1-shapes.yaml").read_bytes(), "deck").deck
    position, _ = load_position(
        (FORMATS / "position-1-start.yaml").read_bytes(), "position", lambda name: (FORMATS / name).read_bytes()
    )
    stored = read_export(FORMATS / "export-duel-1-rules-2.json")[0].setup
    assert position.setup(stored.players, (deck, deck)) == stored


def test_graveyard_1_and_a_game_drafted_in_it():
    (basics, graveyard), problems = load_graveyard((FORMATS / "graveyard-1.yaml").read_bytes(), "graveyard")
    match, _ = read_export(FORMATS / "export-duel-1-draft.json")
    assert not problems and basics.card_ids == match.setup.decks[0].card_ids
    assert contents(graveyard) == contents(match.setup.graveyard)
    assert end_of(match) == (120, (0, 10), Outcome(winner=1, cause="lives"))


def test_puzzle_1():
    puzzle, problems = load_puzzle((FORMATS / "puzzle-1.yaml").read_bytes(), "puzzle")
    assert (problems, puzzle.goal, puzzle.level, puzzle.teaches) == ((), "win", 2, ("spells",))
    line = Solver(puzzle).line(puzzle.match().state)
    assert [move for _, move in line] == [Cast("play-dead"), Play("big-club", 3), Strike("face"), PAY_LIVES]


def test_puzzle_progress_1(tmp_path):
    with Store(tmp_path / "games.sqlite3") as store:
        home = Home(store, Workers(0), rules_bot_move)
        home.keep("puzzles", "progress", json.loads((FORMATS / "puzzle-progress-1.json").read_text()))
        assert solved_puzzles(home) == ("1", "12")


def test_store_1(tmp_path):
    with Store(Path(shutil.copy(FORMATS / "store-1.sqlite3", tmp_path))) as store:
        assert [end_of(store.load(game).match) for game in (1, 2)] == list(ENDS.values())
        unfinished = store.load(store.to_continue().id)
        assert (len(unfinished.match.moves), unfinished.terms.practice) == (20, True)
        hall = Hall(store, Workers(0), Limits())
        assert hall.has_waiting_game(hall.book.with_code("abcde-fghjk"))


def test_store_2(tmp_path):
    with Store(Path(shutil.copy(FORMATS / "store-2.sqlite3", tmp_path))) as store:
        assert store.load(1).match.outcome.winner == 1
        unfinished = store.load(2)
        assert (len(unfinished.match.moves), unfinished.terms.clock) == (14, 60)
        hall = Hall(store, Workers(0), Limits(), "bones")
        red, blue = hall.book.named("Red"), hall.book.with_code("abcde-fghjk")
        assert (blue.name, blue.muted, blue.deck, hall.book.named("Green")) == ("Blue", {red.id}, "Spines", None)
        assert hall.door.by_key("blue", "", "SHA256:blue", is_listed=None).member is blue
        assert hall.has_waiting_game(blue)
        assert hall.home_of(blue).record("settings", "", Settings).language == "cs"
        assert GuestShelf(hall.home_of(blue), Workers(0)).read("Spines") == b"name: Spines\ncards: {spine: 8}\n"
        line = hall.door.line_of("abcde-fghjk-mnprs", "")
        assert [(place.name, place.line) for place in hall.rooms[line.room].places] == [("Red", ""), ("", line.id)]


@pytest.mark.parametrize(
    ("name", "newest"),
    [("store", schema.FORMAT), ("settings", Settings().format), ("export-dice", export.FORMAT)],
)
def test_each_version_has_its_file(name, newest):
    assert all(list(FORMATS.glob(f"{name}-{version}.*")) for version in range(1, newest + 1))


@pytest.mark.parametrize("version", [1, 2])
def test_settings(home, version):
    home.mkdir()
    shutil.copy(FORMATS / f"settings-{version}.json", home / "settings.json")
    settings = load_settings()
    assert (settings.language, settings.theme, settings.bell) == ("cs", "light", False)
    assert settings.last_setup["duel"].decks == ["turtle", "starter"]
    assert settings.last_setup["duel"].terms == Terms(lives=12, house=("fair-opening",))


@pytest.mark.parametrize(("content", "kept_as"), [('{"format": 3}', "settings.json"), ("{", "settings.damaged.json")])
def test_newer_or_damaged_settings_are_not_overwritten(home, content, kept_as):
    home.mkdir()
    (home / "settings.json").write_text(content)
    save_settings(load_settings())
    assert (home / kept_as).read_text() == content
