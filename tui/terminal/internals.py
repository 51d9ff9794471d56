"""All that touches Textual's private parts. `pyproject.toml` bounds its version, and each has a test."""

import asyncio
import logging
import sys
from typing import Any

from rich.color import ColorSystem
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App


def new_parser() -> XTermParser:
    return XTermParser(False)


def forget_departed() -> None:
    """Caches on these classes hold on to the parsers and painted lines of apps that have ended."""
    XTermParser._parse_extended_key.cache_clear()
    StylesCache.get_inner_outer.cache_clear()


def use_256_colours(app: App[Any]) -> None:
    """Styles cache their codes for the whole process, so all apps need one depth. The palette does the rest."""
    app.console._color_system = ColorSystem.EIGHT_BIT


class PatientApp(App[None], inherit_bindings=False):
    """On Python 3.12 and later, Textual makes all tasks of the loop start eagerly. The SSH server cannot bear that."""

    async def _process_messages(self, *arguments: Any, **options: Any) -> None:
        asyncio.get_running_loop().set_task_factory(None)
        await super()._process_messages(*arguments, **options)


class SharingApp(PatientApp, inherit_bindings=False):
    """An app that shares its process with others: it leaves the standard streams alone, and crashes quietly."""

    async def _process_messages(self, *arguments: Any, **options: Any) -> None:
        # Apps end in any order, so one that redirected the streams could leave them redirected for good.
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]
        await super()._process_messages(*arguments, **options)

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own report prints local variables, and with them hidden cards.
        logging.getLogger("kostlivec").error("A guest's app has crashed", exc_info=error)
        self.exit(return_code=1)
