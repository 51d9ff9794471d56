"""The cards that a file may name, and the words that find them."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import lru_cache

from msgspec.structs import replace

from kostlivec.rules.duel.cards import Card, Text


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """Without case, accents, spaces or punctuation: `T. rex skull` is `trexskull`."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name).casefold()) or name


def rules_of(card: Card) -> Card:
    """The card without its words and pictures."""
    return replace(card, name=Text(), text=Text(), picture="", small_picture="", nickname=Text(), restyled=False)


class Catalogue:
    """The stock cards, and over them the player's own. A card with a fault is known as None, and so reported once.

    `later` are the ids that came after the first release. A file may be older than they are, so a card that it
    defines never takes anything from one of them.
    """

    def __init__(self, stock: Mapping[str, Card], later: Collection[str] = ()) -> None:
        self.stock = stock
        self.cards: dict[str, Card | None] = dict(stock)
        self._later = set(later)
        self._own: dict[str, list[str]] = {}
        self._stock: dict[str, list[str]] = {}

    def define(self, card_id: str, card: Card | None) -> None:
        if card is None or card is not self.stock.get(card_id):
            self._later.discard(card_id)
            self.cards[card_id] = card
            _index(self._own, card_id, card)

    def is_older(self, card_id: str) -> bool:
        """Whether a file's author can have known of this card, whenever they wrote."""
        return card_id in self.cards and card_id not in self._later

    def id_to_define(self, word: str) -> str:
        """`frog leg` and `frog_leg` will do for `frog-leg`."""
        hyphenated = word.replace(" ", "-").replace("_", "-")
        return hyphenated if not self.is_older(word) and self.is_older(hyphenated) else word

    def named(self, word: str) -> list[str]:
        """The ids that an id or a shown name may mean. The player's own cards come before stock ones."""
        if self.is_older(card_id := self.id_to_define(word)):
            return [card_id]
        if own := self._own.get(folded(word)):
            return own
        if word in self.cards:
            return [word]
        if not self._stock:
            for stock_id, card in self.stock.items():
                _index(self._stock, stock_id, card)
        return self._stock.get(folded(word), [])

    def spellings(self) -> dict[str, str]:
        """Every id and name in lower case, with the way it is written."""
        names = (name for card in self.cards.values() if card for name in (card.name.en, card.name.cs) if name)
        return {word.lower(): word for word in (*names, *self.cards)}


def _index(index: dict[str, list[str]], card_id: str, card: Card | None) -> None:
    for name in filter(None, (card_id, card.name.en, card.name.cs) if card else (card_id,)):
        if card_id not in (ids := index.setdefault(folded(name), [])) and len(ids) < 6:
            ids.append(card_id)
