"""The duel's bots. Each knows only its own view, and judges cards by what they do."""

from kostlivec.rules.duel.bots.easy import easy_bot
from kostlivec.rules.duel.bots.hard import hard_bot
from kostlivec.rules.duel.bots.normal import normal_bot
from kostlivec.rules.duel.view import View
from kostlivec.rules.game import Bot, random_bot

__all__: list[str] = []

_BOTS: dict[str, Bot[View]] = {"random": random_bot, "easy": easy_bot, "normal": normal_bot, "hard": hard_bot}


def bot_of_level(level: str) -> Bot[View]:
    return _BOTS[level]
