"""The duel, as a `Game`."""

from kostlivec.rules.duel.legal import legal_moves
from kostlivec.rules.duel.moves import DuelMove
from kostlivec.rules.duel.preview import Preview
from kostlivec.rules.duel.prompts import prompt_for
from kostlivec.rules.duel.refusals import refusal
from kostlivec.rules.duel.setting_up import draw_chance, first_state
from kostlivec.rules.duel.state import State, view_of
from kostlivec.rules.duel.turns import advance
from kostlivec.rules.duel.view import DuelSetup, View
from kostlivec.rules.game import Bot, Game


def _bot(level: str) -> Bot[View]:
    from kostlivec.rules.duel.bots import bot_of_level
    from kostlivec.rules.duel.bots.picks import drafting

    return drafting(level, bot_of_level(level))


GAME: Game[State, View, DuelSetup, Preview] = Game(
    name="duel",
    rules_version=2,
    setup_type=DuelSetup,
    move_type=DuelMove,
    house_rules=("fair-opening", "split-damage", "pooled"),
    default_lives=15,
    max_players=2,
    has_secrets=True,
    first_state=first_state,
    legal_moves=legal_moves,
    draw_chance=draw_chance,
    refusal=refusal,
    advance=advance,
    view=view_of,
    prompt=prompt_for,
    bot=_bot,
)
