"""What import-linter cannot hold: only the list of faces tells the games apart, and every import can be read."""

import ast
from pathlib import Path

import pytest

from kostlivec.rules.games import GAME_NAMES

ROOT = Path(__file__).parent.parent


def names_a_game(node):
    if isinstance(node, ast.Tuple | ast.List | ast.Set):
        return any(map(names_a_game, node.elts))
    return isinstance(node, ast.Constant) and node.value in GAME_NAMES


def compares_with_a_game(node):
    if isinstance(node, ast.Compare):
        return any(map(names_a_game, [node.left, *node.comparators]))
    return isinstance(node, ast.MatchValue) and names_a_game(node.value)


def imports_by_string(node):
    name = getattr(node, "attr", None) or getattr(node, "id", None)
    return name in ("import_module", "__import__")


def lines_where(is_fault, source):
    return [node.lineno for node in ast.walk(ast.parse(source)) if is_fault(node)]


@pytest.mark.parametrize(
    ("is_fault", "folders", "example"),
    [
        (compares_with_a_game, ["tui"], 'if game in ("dice", "chess"): pass'),
        (imports_by_string, ["tui", "rules"], 'importlib.import_module(f"kostlivec.tui.{game}")'),
    ],
)
def test_the_source_is_free_of(is_fault, folders, example):
    assert lines_where(is_fault, example) == [1]
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.py")]
    found = {str(file): lines for file in files if (lines := lines_where(is_fault, file.read_text("utf-8")))}
    assert files
    assert found == {}
