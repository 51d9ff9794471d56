"""`--help` and click's own errors, in the caller's language.

A command's docstring and its options' `help` are messages like any other, a paragraph each.
"""

import inspect
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from copy import copy
from itertools import pairwise, takewhile
from typing import TypeVar

import click

from kostlivec.tui.cli.common import translator
from kostlivec.tui.locale import LANGUAGES, later
from kostlivec.tui.terminal.text import locale_is_ascii, to_ascii

_Command = TypeVar("_Command", bound=click.Command)

_PLACEHOLDERS = (
    later("OPTIONS"),
    later("COMMAND"),
    later("ARGS"),
    later("INTEGER RANGE"),
    later("INTEGER"),
    later("PATH"),
    later("ID-OR-FILE"),
    later("FILE"),
    later("FACES"),
    later("PLAYER"),
    later("DECK"),
    later("CARD"),
    later("COUNT"),
    later("NAME"),
    later("GAME"),
)
_CLICK_MODULES = (click.core, click.decorators, click.exceptions, click.formatting, click.parser, click.types)


def paragraphs(docstring: str) -> list[str]:
    return [" ".join(paragraph.split()) for paragraph in inspect.cleandoc(docstring).split("\n\n") if paragraph]


class Help:
    """Finds `--lang` and `--ascii` by itself, since help and errors come before click has read them."""

    def __init__(self, arguments: Sequence[str]) -> None:
        words = [word for argument in takewhile("--".__ne__, arguments) for word in argument.split("=", 1)]
        asked = [value for option, value in pairwise(words) if option == "--lang" and value in LANGUAGES]
        self.tr = translator(asked[-1] if asked else None)
        self._only_ascii = "--ascii" in words or locale_is_ascii()

    def fitted(self, text: str) -> str:
        return "\n".join(map(to_ascii, text.split("\n"))) if self._only_ascii else text

    def _gettext(self, message: str) -> str:
        return self.fitted(self.tr.catalog.gettext(message))

    def _ngettext(self, one: str, many: str, n: int) -> str:
        return self.fitted(self.tr.catalog.ngettext(one, many, n))

    def _placeholders(self, text: str) -> str:
        return re.sub("|".join(_PLACEHOLDERS), lambda found: self._gettext(found[0]), text)

    def translated(self, command: _Command) -> _Command:
        """A copy, with its subcommands."""
        twin = copy(command)
        if self.tr.language == "en":
            return twin
        twin.help = "\n\n".join(map(self._gettext, paragraphs(command.help or "")))
        twin.options_metavar = self._placeholders(command.options_metavar or "")
        twin.params = list(map(copy, command.params))
        for param in twin.params:
            param.metavar = self._placeholders(param.make_metavar(click.Context(command)))
            if isinstance(param, click.Option) and param.help:
                param.help = self._gettext(param.help)
        if isinstance(twin, click.Group):
            twin.subcommand_metavar = self._placeholders(twin.subcommand_metavar)
            twin.commands = {name: self.translated(below) for name, below in twin.commands.items()}
        return twin

    @contextmanager
    def translating_click(self) -> Iterator[None]:
        """Click asks the process-wide gettext, which knows neither `--lang` nor our catalogs."""
        with ExitStack() as restore:
            for names in map(vars, _CLICK_MODULES):
                for name, ours in (("_", self._gettext), ("ngettext", self._ngettext)):
                    if name in names:
                        restore.callback(names.__setitem__, name, names[name])
                        names[name] = ours
            yield
