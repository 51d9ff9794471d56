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
    def pages(app):
        lineup = usual_lineup(FACES[game], app.tr)
        lineup.players = ["bot:normal", "bot:random"]
        return [app.new_game(game, setup_of(app.tr, FACES[game], lineup), lineup.terms)]

    workers = Workers()
    app = LocalApp(pages, Settings(animation=False), Terminal("cs"), workers)
    async with asyncio.timeout(120), app.run_test(size=(80, 24)) as pilot:
        while "Konec hry" not in app.page.text:
            await pilot.pause(0.05)
    workers.close()


for game in ("dice", "duel"):
    asyncio.run(watch_bots(game))
    command = Path(sys.executable).with_name("kostlivec")
    subprocess.run([command, "sim", game, "bot:normal", "bot:random", "--games", "10"], check=True)
    subprocess.run([command, "rules", game], check=True, stdout=subprocess.DEVNULL)
