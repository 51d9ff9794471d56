"""Which screen a night is at."""

from kostlivec.tui.play.table import Table
from kostlivec.tui.screens.night.dig import DigScreen
from kostlivec.tui.screens.night.ending import EndScreen
from kostlivec.tui.screens.night.meeting import MeetingScreen, NightDuelScreen
from kostlivec.tui.store.home import Home
from kostlivec.tui.store.nights import KeptNight, Nights
from kostlivec.tui.widgets.screen import BaseScreen

_SCREENS = {"meeting": MeetingScreen, "dig": DigScreen, "dawn": EndScreen, "lost": EndScreen}


def screen_of(kept: KeptNight) -> BaseScreen:
    return _SCREENS[kept.night.phase](kept, screen_of)


def resumed_night(home: Home, table: Table) -> BaseScreen | None:
    """The night's own screen for a saved game, if that is its present duel. Raises `StoreError`."""
    nights = Nights(home)
    if not (kept := nights.present()) or kept.game_id != table.game_id:
        return None
    nights.follow(kept, table)
    return NightDuelScreen(table, screen_of)
