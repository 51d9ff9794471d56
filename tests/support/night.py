"""Nights for tests: a short one that does not change with the stock cards, and quick ways through any."""

from pathlib import Path

from kostlivec.rules.duel.night.plan_file import load_plan
from kostlivec.rules.duel.night.rivals import PLAYER, RIVAL
from kostlivec.rules.game import Concede

FORMATS = Path(__file__).parent.parent / "formats"
SHORT_NIGHT = FORMATS / "night-1.yaml"


def short_plan():
    plan, problems = load_plan(SHORT_NIGHT.read_bytes(), SHORT_NIGHT.name, lambda name: (FORMATS / name).read_bytes())
    assert not problems
    return plan


def win(table):
    table.play(RIVAL, Concede(RIVAL))


def lose(table):
    table.play(PLAYER, Concede(PLAYER))


async def begun_duel(nights):
    table = await nights.duel(nights.present(), "Red")
    table.start()
    return table


def dig(nights):
    kept = nights.present()
    nights.step(kept, kept.night.dug(kept.night.meeting.finds[0]))
