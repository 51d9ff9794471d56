"""Every message in the source has its Czech, with the same parameters, and no Czech is left over."""

import ast
import io
from collections import defaultdict
from pathlib import Path
from string import Formatter

import click
import pytest
from babel.messages.pofile import read_po

import kostlivec.tui
from kostlivec.tui import locale
from kostlivec.tui.cli import main
from kostlivec.tui.cli.help import paragraphs
from kostlivec.tui.locale import Translator

TUI = Path(kostlivec.tui.__file__).parent
CLICK_CATALOG = TUI / "locale" / "cs" / "click.po"


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def help_texts(command):
    yield from paragraphs(command.help or "")
    yield from (param.help for param in command.params if isinstance(param, click.Option) and param.help)
    for name in command.list_commands(None) if isinstance(command, click.Group) else ():
        yield from help_texts(command.get_command(None, name))


@pytest.fixture(scope="module")
def source_messages():
    found = dict.fromkeys(help_texts(main), "--help")
    for path in TUI.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and node.args:
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                if name in ("tr", "_tr", "later"):
                    assert not isinstance(node.args[0], ast.JoinedStr), f"{path}:{node.lineno}"
                    found |= dict.fromkeys(literals(node.args[0]), path.name)
                elif name == "plural":
                    found[node.args[0].value, node.args[1].value] = path.name
    return found


@pytest.fixture(scope="module")
def czech():
    found = defaultdict(dict)
    for path in set((TUI / "locale" / "cs").glob("*.po")) - {CLICK_CATALOG}:
        for message in read_po(io.BytesIO(path.read_bytes()), locale="cs", abort_invalid=True):
            if message.id:
                found[message.id][path.name] = message.string
    return dict(found)


def parameters(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_message_is_translated(source_messages, czech):
    assert {message: file for message, file in source_messages.items() if message not in czech} == {}


def test_no_translation_is_left_over(source_messages, czech):
    assert {message: list(files) for message, files in czech.items() if message not in source_messages} == {}


def test_no_message_is_in_two_catalogs(czech):
    assert {message: files for message, files in czech.items() if len(files) > 1} == {}


def test_translations_keep_their_parameters(czech):
    for message, files in czech.items():
        for text in files.values():
            if isinstance(message, tuple):
                assert len(text) == 3 and all(text), message
                assert all(parameters(form) | {"n"} == parameters(message[1]) | {"n"} for form in text), message
            else:
                assert text and parameters(text) == parameters(message), message


def test_clicks_own_messages_are_those_of_the_installed_click():
    sources = (ast.parse(path.read_text("utf-8")) for path in Path(click.__file__).parent.glob("*.py"))
    known = {text for source in sources for node in ast.walk(source) for text in literals(node)}
    for message in filter(lambda message: message.id, read_po(io.BytesIO(CLICK_CATALOG.read_bytes()), locale="cs")):
        english, forms = (message.id, message.string) if message.pluralizable else ([message.id], [message.string])
        assert english[0] in known
        assert all(parameters(form) <= parameters(" ".join(english)) for form in forms)


def test_czech_has_three_plural_forms():
    tr = Translator("cs")
    assert [tr.plural("{n} life", "{n} lives", n) for n in (1, 3, 5)] == ["1 život", "3 životy", "5 životů"]


def test_a_damaged_compiled_catalog_is_rebuilt(home):
    locale._catalog.cache_clear()
    Translator("cs")
    cached = home / "cache" / "cs.mo"
    cached.write_bytes(cached.read_bytes().replace("život".encode(), b"xxxxxx"))
    locale._catalog.cache_clear()
    assert Translator("cs").plural("{n} life", "{n} lives", 1) == "1 život"
