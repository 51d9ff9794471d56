"""One card's picture: for the hand, for a close-up and for printing."""

from functools import lru_cache

from kostlivec.rules.duel.cards import Card
from kostlivec.tui.duel.portrait.pictures import BOXES, Size, pictures_of

SMALL_COLUMNS, SMALL_LINES = BOXES[Size.SMALL]


def card_picture(card: Card) -> str:
    """The large one. Never empty; at most 16 columns by 8 lines."""
    return str(pictures_of(card)[Size.LARGE])


@lru_cache(maxsize=512)
def small_picture(card: Card) -> tuple[str, ...]:
    """Exactly 3 lines of 9 cells, with the picture in the middle."""
    sprite = pictures_of(card)[Size.SMALL]
    spare = SMALL_COLUMNS - sprite.width
    lines = [" " * (spare // 2) + line + " " * (spare - spare // 2) for line in sprite.lines]
    blank = [" " * SMALL_COLUMNS]
    return tuple((blank * (len(lines) < SMALL_LINES) + lines + blank)[:SMALL_LINES])
