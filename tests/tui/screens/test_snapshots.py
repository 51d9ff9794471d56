"""Each screen at 80x24, as text with what is highlighted. `docs/code.md` says how to accept a change."""

import pytest

from kostlivec.rules.dice.coach import solver
from kostlivec.rules.dice.moves import Aim
from kostlivec.rules.duel.cards import Deck, Entry, Text
from kostlivec.rules.game import Concede
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.ssh.hall.door import Door
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.hall.limits import Limits
from kostlivec.tui.ssh.hall.room import Guest
from kostlivec.tui.ssh.hosting import HostingScreen
from kostlivec.tui.ssh.screens.guest_decks import PasteScreen
from kostlivec.tui.ssh.screens.lobby import LobbyScreen
from kostlivec.tui.ssh.screens.visit import Visit
from kostlivec.tui.store.store import open_store
from kostlivec.tui.workshop.bench import WorkshopScreen
from kostlivec.tui.workshop.trial import SampleHandScreen, TrialScreen
from support.dice import dice_match, roll, solved, whole_turn
from support.duel import PLAIN_FILE, duel, plain_deck, play
from support.saves import played, save
from support.screens import app_at, local_app, running, table_of

HAND = ["trunk", "rod", "head", "leg", "paw", "hat", "sword", "tonic"]
LIMBS = ("trunk", ("head", "hat"), ("paw", "sword"), "leg")


def building(*moves, seats=(0,), table=None, **options):
    match = duel(table or [("trunk", "head", "leg")], table or [LIMBS, "rod"], HAND, HAND, **options)
    play(match, *moves)
    return lambda language: app_at(table_of(match), seats, language=language)


def rolling(*moves, **options):
    return lambda language: app_at(table_of(dice_match(*moves, **options)), language=language)


def showing(*pages):
    return lambda language: local_app(lambda app: [page() for page in pages], language)


def visit():
    hall = Hall(open_store("server"), Workers(0), Limits())
    return Visit(hall, Guest("Red", "red", "abcde-fghjk"), Door("bones", None, Limits()), Workers(0))


def with_saves(language):
    with open_store() as store:
        save(store, played("duel"))
        save(store, played("dice", 9))
    return local_app(language=language)


ATTACK = [*whole_turn("high", "666654"), Aim(1), roll("656231"), roll("23345"), roll("154")]
SCREENS = {
    "menu": (showing(), ""),
    "duel set-up": (showing(), "1"),
    "dice set-up": (showing(), "2"),
    "settings": (showing(), "6"),
    "help": (building(), "?"),
    "curtain": (building(seats=(0, 1)), ""),
    "table menu": (building(), "m"),
    "deck lists": (building(), "d"),
    "duel over": (building(Concede(0)), ""),
    "call": (rolling(*ATTACK, roll("135432")), ""),
    "keep": (rolling(roll("652324")), "enter"),
    "aim": (rolling(*ATTACK[:3], players=("Red", "Blue", "Green")), ""),
    "real dice": (rolling(real_dice=True), "3 3"),
    "log": (rolling(*ATTACK, roll("135432")), "l"),
    "dice over": (rolling(*ATTACK, lives=9), ""),
    "review": (rolling(*ATTACK, lives=9), "v"),
    "saved games": (with_saves, "5"),
    "history": (with_saves, "5 h"),
    "replay": (with_saves, "5 down enter down down"),
    "shelf": (showing(), "5"),
    "workshop": (showing(lambda: WorkshopScreen(str(PLAIN_FILE))), ""),
    "sample hand": (
        showing(lambda: SampleHandScreen(Deck(Text("Heads"), (Entry(plain_deck().cards["head"], 8),)))),
        "",
    ),
    "trial": (showing(lambda: TrialScreen(plain_deck())), ""),
    "hosting": (showing(HostingScreen), ""),
    "lobby": (showing(lambda: LobbyScreen(visit())), ""),
    "new table": (showing(lambda: LobbyScreen(visit())), "1"),
    "waiting": (showing(lambda: LobbyScreen(visit())), "1 enter"),
    "paste": (showing(lambda: PasteScreen(visit(), print)), ""),
}


@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize("name", SCREENS)
async def test_screen(name, language, snapshot, monkeypatch):
    monkeypatch.setattr(solver, "solve", solved)
    monkeypatch.setattr("kostlivec.tui.screens.saves_wording.when_text", lambda game: "2026-01-01 12:00")
    monkeypatch.setattr("kostlivec.tui.workshop.trial.GAMES_A_DECK", 0)
    make, pressed = SCREENS[name]
    async with running(make(language)) as keys:
        await keys.press(*pressed.split())
        await keys.until(lambda: "…" not in keys.text, tries=600)  # Nothing is cut, and nobody is still thinking.
        assert f"{keys.text}\nhighlighted: {' '.join(keys.highlighted)}" == snapshot
