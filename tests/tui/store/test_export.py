import json
from random import Random

import pytest

from kostlivec.tui.play.terms import terms_of
from kostlivec.tui.store import export
from kostlivec.tui.store.export import export_text, parse_export, read_export
from kostlivec.tui.store.rebuild import BadRecord
from support.saves import played, won_by


def text_of(match):
    return export_text(match, terms_of(match.setup, {}))


def fault_of(content):
    with pytest.raises(BadRecord) as caught:
        parse_export(content.encode() if isinstance(content, str) else content)
    return caught.value.reason


def edited(match, **changes):
    return json.dumps(json.loads(text_of(match)) | changes)


@pytest.mark.parametrize("game", ["dice", "duel"])
@pytest.mark.parametrize("moves", [0, 9, None])
def test_an_export_reads_back(game, moves):
    match = played(game, moves, players=("Žluťoučký", "💀"))
    text = export_text(match, terms_of(match.setup, {"practice": True}))
    again, rules = parse_export(text.encode("ascii"))
    assert (again.setup, again.moves, rules) == (match.setup, match.moves, terms_of(match.setup, {"practice": True}))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_an_export_that_windows_or_an_editor_saved_again_reads_back(encoding):
    match = played("duel", 9)
    text = json.dumps(json.loads(text_of(match)), indent="\t", sort_keys=True, ensure_ascii=False)
    assert parse_export(text.replace("\n", "\r\n").encode(encoding))[0].state == match.state


def test_a_file_cut_anywhere_names_where_it_ends():
    text = text_of(won_by(0))
    for length in range(len(text) - 1):
        why, lines = fault_of(text[:length]), text[:length].rstrip().split("\n")
        assert why.code in ("cut-short", "bad-json")
        assert why.params["line"] == len(lines)


def test_a_slip_in_the_json_is_given_its_line_and_column():
    why = fault_of('{\n  "format": 1,\n  "ž": oops\n}')
    assert (why.code, why.params) == ("bad-json", {"line": 3, "column": 8})
    why = fault_of(b'{\n  "game": "\xe8"}')
    assert (why.code, why.params) == ("bad-encoding", {"line": 2, "column": 12})


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ({"move": "roll", "faces": [6] * 6}, "illegal-move"),
        ({"move": "concede", "seat": -1}, "illegal-move"),
        ({"move": "cheat"}, "malformed-move"),
        ({"move": "call", "call": "high", "extra": 1}, "malformed-move"),
        (None, "malformed-move"),
    ],
)
def test_an_edited_move_is_given_its_number(move, code):
    match = played(moves=6)
    moves = json.loads(text_of(match))["moves"]
    why = fault_of(edited(match, moves=[*moves[:2], move, *moves[3:]]))
    assert (why.code, why.params["number"]) == (code, 3)


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"format": 2, "moves": "of another kind"}, "newer-export"),
        ({"format": 0}, "unknown-export"),
        ({"format": "1"}, "not-an-export"),
        ({"surprise": 1}, "not-an-export"),
        ({"rules_version": 99}, "newer-rules"),
        ({"rules_version": 0}, "older-rules"),
        ({"game": "../os"}, "unknown-game"),
        ({"moves": []}, "moves-missing"),
        ({"outcome": {"winner": 1, "cause": "conceded"}}, "other-outcome"),
        ({"setup": {"players": ["Red"], "lives": 5}}, "illegal-setup"),
        ({"setup": {"players": ["Red", "\x1b[2J"], "lives": 5}}, "illegal-setup"),
        ({"setup": {"players": ["Red", "Blue"]}}, "malformed-setup"),
    ],
)
def test_an_edited_heading_is_refused(changes, code):
    assert fault_of(edited(won_by(0), **changes)).code == code


@pytest.mark.parametrize("content", ["[]", "7", '{"format": 1, "setup": ' + "[" * 100_000])
def test_other_json_is_refused(content):
    assert fault_of(content).code == "not-an-export"


def test_limits(tmp_path, monkeypatch):
    with (tmp_path / "big.json").open("wb") as file:
        file.truncate(export.MOST_MEGABYTES * 2**20 + 1)
    with pytest.raises(BadRecord, match="file-too-big"):
        read_export(tmp_path / "big.json")
    content = text_of(played(moves=5))
    monkeypatch.setattr(export, "MOST_MOVES", 4)
    assert fault_of(content).code == "too-many-moves"
    with pytest.raises(BadRecord, match="too-long-to-export"):
        text_of(played(moves=5))


def places_in(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from places_in(value[key])


@pytest.mark.parametrize("game", ["dice", "duel"])
def test_any_edit_gives_a_game_or_a_reason(game):
    text, rng, refused = text_of(played(game, 40)), Random(1), 0
    for _ in range(300):
        document = json.loads(text)
        places = list(places_in(document))
        (holder, key), (donor, donor_key) = rng.sample(places, 2)
        holder[key] = rng.choice([json.loads(json.dumps(donor[donor_key])), -1, 0, 10**30, "", [], None])
        try:
            parse_export(json.dumps(document).encode())
        except BadRecord:
            refused += 1
    assert 150 < refused < 300
