import re

import pytest

from kostlivec.rules.duel.cards import Text
from kostlivec.rules.duel.deckfile.stock import stock_cards
from kostlivec.rules.duel.deckfile.writing import packed
from kostlivec.tui.duel.wording.cards import rule_texts
from kostlivec.tui.duel.wording.effects import effect_texts
from kostlivec.tui.locale import LANGUAGES, Translator
from support.deckfiles import load
from support.duel import bone, plain_deck
from support.random_cards import random_cards


@pytest.mark.parametrize(
    ("effects", "english", "czech"),
    [
        (
            "{do: boost, stat: attack, needs: {is: trunk, where: linked}}",
            "+1 attack if linked to a trunk.",
            "+1 k útoku, pokud má za souseda trup.",
        ),
        (
            "{do: boost, stat: attack, needs: leg}, {do: boost, stat: front, amount: 2, needs: leg}",
            "+1 attack and +2 front defence if its skeleton has a leg.",
            "+1 k útoku a +2 k přední obraně, pokud má tento kostlivec nohu.",
        ),
        (
            "{when: turn, do: heal, per: {where: yours, shape: full}}",
            "At the start of your turn: gain 1 life for each bone of yours with every joint filled.",
            "Na začátku tvého tahu: získáš 1 život za každou vlastní kost bez volného kloubu.",
        ),
        (
            "{do: boost, target: own-skeleton, stat: weight, match: head}",
            "Each skeleton of yours with a head has +1 weight.",
            "Každý tvůj kostlivec, který má hlavu, má +1 k váze.",
        ),
        (
            "{do: protect, against: enemy, match: {within: 1}}",
            "The opponent's effects cannot touch any part within 1 link.",
            "Soupeřovy účinky neplatí na žádný prvek do 1 spoje.",
        ),
        (
            "{when: lost, do: hurt}, {when: lost, do: hurt, needs: {count: hand, at_least: 5}}",
            "When lost: the opponent loses 1 life; the same again if you have at least 5 cards in your hand.",
            "Při ztrátě: soupeř ztratí 1 život; totéž ještě jednou, pokud máš aspoň 5 karet v ruce.",
        ),
    ],
)
def test_effects_read_naturally(effects, english, czech):
    card = plain_deck(bone(effects)).cards["x"]
    assert [" ".join(effect_texts(Translator(language), card)) for language in ("en", "cs")] == [english, czech]


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_card_reads_as_whole_sentences(language):
    for card in (*stock_cards().values(), *random_cards()):
        for text in rule_texts(Translator(language), card):
            assert text.endswith(".") and not re.search(r"[{}~^*|]|,[.,;]|  |\bNone\b|\ban other", text)


def test_any_card_is_written_as_it_loads():
    written = packed(Text("any"), [(card, 1) for card in random_cards()], Text())
    assert list(load(written).deck.cards.values()) == random_cards()
