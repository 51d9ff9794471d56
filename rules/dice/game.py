"""The dice game, in the shape that both games share."""

from kostlivec.rules.dice.bots import bot
from kostlivec.rules.dice.legal import draw_chance, legal_moves, refusal
from kostlivec.rules.dice.moves import HOT_DICE, NEXT_TARGET, DiceMove
from kostlivec.rules.dice.prompts import DicePreview, prompt
from kostlivec.rules.dice.state import DiceState, advance, first_state, view
from kostlivec.rules.dice.view import DiceSetup, DiceView
from kostlivec.rules.game import Game

GAME: Game[DiceState, DiceView, DiceSetup, DicePreview] = Game(
    name="dice",
    rules_version=1,
    setup_type=DiceSetup,
    move_type=DiceMove,
    house_rules=(NEXT_TARGET, HOT_DICE),
    default_lives=30,
    max_players=64,
    has_secrets=False,
    first_state=lambda setup, rules_version: first_state(setup),
    legal_moves=legal_moves,
    draw_chance=draw_chance,
    refusal=refusal,
    advance=advance,
    view=view,
    prompt=prompt,
    bot=bot,
)
