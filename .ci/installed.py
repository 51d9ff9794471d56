"""Plays both games with an installed copy, on its screens and through `sim`. Run it outside the checkout."""

import asyncio
import subprocess
import sys
from pathlib import Path

from kostlivec.tui.games import FACES
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.screens.lineup import setup_of, usual_lineup
from kostlivec.tui.screens.local import LocalApp
from kostlivec.tui.store.settings import Settings
from kostlivec.tui.widgets.app import Terminal


async def watch_bots(game):
    def screens(app):
        lineup = usual_lineup(FACES[game], app.tr)
        lineup.players = ["bot:normal", "bot:random"]
        return [app.new_game(game, setup_of(app.tr, FACES[game], lineup), lineup.terms)]

    workers = Workers()
    app = LocalApp(screens, Settings(animation=False), Terminal("cs"), workers)
    async with asyncio.timeout(120), app.run_test(size=(80, 24)) as pilot:
        while "Konec&#160;hry" not in app.export_screenshot():
            await pilot.pause(0.2)
    workers.close()


def run(*arguments):
    subprocess.run([Path(sys.executable).with_name("kostlivec"), *arguments], check=True, stdout=subprocess.DEVNULL)


for game in FACES:
    asyncio.run(watch_bots(game))
    run("sim", game, "bot:normal", "bot:random", "--games", "10")
    run("rules", game)
run("puzzle", "solve", "1")
run("deck", "print", "neighbours", "-o", "sheets.html")
