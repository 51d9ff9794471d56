"""Opening the screens at this terminal. Textual is imported here, and only when they open."""

import gc
import os
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from kostlivec.tui.cli.common import InputError, asked_language, echo, translator, wants_ascii
from kostlivec.tui.locale import system_language
from kostlivec.tui.store.settings import load_settings

if TYPE_CHECKING:
    from textual.screen import Screen

    from kostlivec.tui.screens.local import LocalApp


def open_app(above_menu: "Callable[[LocalApp], Sequence[Screen[None]]]" = lambda app: ()) -> None:
    """Runs the app until it is left. `above_menu` makes the screens that it opens with."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty()):
        tr = translator()
        raise InputError(tr("Kostlivec needs a terminal to play in. Over SSH, ask for one with ssh -t."))
    gc.set_threshold(20_000, 10, 100)  # Collecting as often as Python would slows the start, and stalls a key.
    from kostlivec.tui.play.fair_loop import run_fairly
    from kostlivec.tui.play.workers import Workers
    from kostlivec.tui.screens.local import LocalApp
    from kostlivec.tui.screens.menu import MenuScreen
    from kostlivec.tui.screens.saves_wording import store_text
    from kostlivec.tui.widgets.app import Terminal
    from kostlivec.tui.widgets.theme import colours_of

    terminal = Terminal(system_language(), only_ascii=wants_ascii(), colours=colours_of(os.environ))
    terminal.forced_language = asked_language()
    workers = Workers()
    driver = None
    if os.name == "posix":
        from kostlivec.tui.terminal.local import LocalDriver

        driver = LocalDriver
    app = LocalApp(
        lambda app: [MenuScreen(_host_page), *above_menu(app)], load_settings(), terminal, workers, driver_class=driver
    )
    try:
        run_fairly(app.run_async())  # The menu can start a server.
    finally:
        workers.close()
    for notice in filter(None, (*app.store.take_notices(), app.store.fault)):
        echo(store_text(app.tr, notice), err=True)
    sys.exit(app.return_code or 0)


def _host_page() -> "Screen[None]":
    from kostlivec.tui.ssh.hosting import HostingScreen

    return HostingScreen()
