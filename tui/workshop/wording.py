"""A trial's figures in words."""

from kostlivec.rules.duel.cards import Deck
from kostlivec.rules.duel.deckcraft.weighing import Difference, IdleEffect, Verdict
from kostlivec.rules.duel.deckfile.stock import stock_cards
from kostlivec.rules.simulate import confidence_interval
from kostlivec.tui.duel.wording.cards import card_name, effect_text
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.wording.common import percent

VERDICTS: dict[Verdict, str] = {"strong": later("strong"), "dead": later("dead")}
COLUMNS = (later("Card"), later("Played"), later("Worth"), later("Range"))
WORTH = later(
    "A card's worth is how many points of winning the deck loses when all its copies are blanks. "
    "Every version gets the same deals, with bot:normal on both sides. Ranges are 95% intervals."
)


def points(share: float) -> str:
    return f"{whole:+}".replace("-", "−") if (whole := round(100 * share)) else "0"


def points_range(difference: Difference) -> str:
    return f"{points(difference.low)}..{points(difference.high)}"


def share_range(tr: Translator, hits: int, games: int) -> str:
    low, high = confidence_interval(hits, games)
    return f"{round(100 * low)}–{percent(tr, high, 0)}"


def idle_text(tr: Translator, idle: IdleEffect, deck: Deck) -> str:
    effect = f"{card_name(tr, idle.card)}: {effect_text(tr, idle.effect, {**stock_cards(), **deck.cards})}"
    if not idle.games:
        return f"{effect} {tr('The card was never played.')}"
    most = percent(tr, confidence_interval(0, idle.games)[1], 0)
    return f"{effect} {tr('Games with the card: {n}, so it matters in under {most} of them.', n=idle.games, most=most)}"
