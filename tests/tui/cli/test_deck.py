import json

import jsonschema
import pytest
import yaml

from kostlivec.rules.duel.deckfile.stock import stock_cards, stock_decks
from kostlivec.tui.duel.deck_files import find_deck
from support.cli import run, run_json
from support.duel import PLAIN_FILE


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize("model", [*stock_decks(), str(PLAIN_FILE)])
def test_a_new_deck_is_its_model_and_fits_the_schema_that_it_names(tmp_path, model, language):
    run("--lang", language, "deck", "new", "my.yaml", "--from", model)
    loaded, text = find_deck("my.yaml"), (tmp_path / "my.yaml").read_text("utf-8")
    assert not loaded.problems and loaded.deck.cards == find_deck(model).deck.cards
    assert sorted(loaded.deck.card_ids) == sorted(find_deck(model).deck.card_ids)
    with open(text.splitlines()[0].partition("$schema=")[2], encoding="utf-8") as schema:
        jsonschema.validate(yaml.safe_load(text), json.load(schema))


def test_new_never_overwrites(tmp_path):
    (tmp_path / "my.yaml").write_text("mine")
    assert "already exists" in run("deck", "new", "my.yaml", status=1).stderr
    assert (tmp_path / "my.yaml").read_text() == "mine"


def test_a_bare_name_is_a_saved_deck():
    run("deck", "new", "mine")
    listed = {deck["name"]: deck["stock"] for deck in run_json("deck", "list")}
    assert (listed["starter"], listed["mine"]) == (True, False)
    assert "mine" in run("deck", "list").output and run_json("deck", "check", "mine")["fair"]


def test_check_gives_resolved_cards_in_the_current_language():
    report = run_json("deck", "check", "starter", "--lang", "cs")
    assert (report["ok"], report["size"], report["problems"]) == (True, 40, [])
    assert report["cards"]["spine"].items() >= {"name": "Páteř", "kind": "heavy"}.items()


def test_check_reports_every_problem_with_its_place(tmp_path):
    (tmp_path / "bad.yaml").write_text("cards:\n  skul: 4\n  spine: {count: 4, wieght: 2}\n")
    report = run_json("deck", "check", "bad.yaml", status=1)
    assert not report["ok"] and [(p["file"], p["line"]) for p in report["problems"]] == [
        ("bad.yaml", 2),
        ("bad.yaml", 3),
    ]
    for command in (["deck", "check"], ["duel", "Red", "Blue", "--deck"], ["sim", "duel", "--deck"]):
        output = run(*command, "bad.yaml", status=1).output
        assert "bad.yaml:3: error" in output and "wieght: 2" in output and "Did you mean `weight`?" in output


def test_cards_lists_every_id():
    assert [card["id"] for card in run_json("cards")] == list(stock_cards())
    assert set(stock_cards()) <= set(run("cards").output.split())


def test_referee(tmp_path):
    position = "include: [plain.yaml]\nattacker:\n  - {card: trunk, parts: [head, head]}\n"
    position += "defender:\n  - {card: head, parts: [hat]}\n"
    (tmp_path / "plain.yaml").write_text(PLAIN_FILE.read_text())
    (tmp_path / "p.yaml").write_text(position)
    attacks = run_json("referee", "p.yaml")["attacks"]
    assert (attacks["face"]["allowed"], attacks["face"]["damage"], attacks["jump"]["allowed"]) == (True, 2, False)
    assert "leg" in attacks["rear"]["why"] and "attack 4 − front defence 2 = 2" in run("referee", "p.yaml").output
    (tmp_path / "p.yaml").write_text(position.replace("[hat]", "[leg, leg]"))
    assert run_json("referee", "p.yaml", status=1)["problems"][-1]["line"] == 5
    assert not run_json("referee", "none.yaml", status=1)["ok"]
