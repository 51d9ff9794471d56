"""What a deck is made of, in as much room as there is."""

from collections.abc import Sequence

from textual.content import Content

from kostlivec.rules.duel.cards import MIN_DECK, Deck
from kostlivec.rules.duel.deckfile.advice import chance_of_a_head
from kostlivec.rules.duel.deckfile.decks import Loaded
from kostlivec.rules.duel.deckfile.stock import FAIR_SIZE, unfairness
from kostlivec.tui.duel.wording.decks import KIND_HEADINGS, fairness_text
from kostlivec.tui.duel.wording.gist import KIND_WORDS
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.content import BLANK, flow, spread, text, wrap, wrap_within
from kostlivec.tui.wording.common import percent

_ROWS_FOR_A_TABLE = 14


def verdict(tr: Translator, loaded: Loaded) -> Content:
    """Its size, and whether it is fair."""
    if not loaded.is_editable:
        return text(tr("has errors"), "$bad")
    size = tr.plural("{n} card", "{n} cards", loaded.size)
    if loaded.size < FAIR_SIZE:
        return text(tr("{n} of {all} cards", n=loaded.size, all=FAIR_SIZE))
    if unfairness(Deck(loaded.name, loaded.entries)):
        return text(f"{size}, {tr('not a fair deck')}")
    return text(f"{size}, {tr('a fair deck')}", "$good")


def make_up(
    tr: Translator, loaded: Loaded, width: int, height: int, *, offers_to_fill: bool = True
) -> Sequence[Content]:
    deck = Deck(loaded.name, loaded.entries)
    cards = [deck.cards[card] for card in deck.card_ids]
    kinds = {kind: sum(card.kind == kind for card in cards) for kind in KIND_HEADINGS}
    limbs = {
        tr("Heads"): sum(card.is_head for card in cards),
        tr("Legs"): sum(card.is_leg for card in cards),
        tr("Hands"): sum(card.is_hand for card in cards),
    }
    lines, counted, whole = [BLANK], 0, max(FAIR_SIZE, len(cards))
    for kind, count in kinds.items():
        counted += count
        lines[0] += text("■" * (width * counted // whole - lines[0].cell_length), f"$kind-{kind}")
    lines[0] += text("·" * (width - lines[0].cell_length), "$faint")
    if height >= _ROWS_FOR_A_TABLE:
        lines += [spread(text(tr(KIND_HEADINGS[k]), f"$kind-{k}"), str(count), width) for k, count in kinds.items()]
        lines += [BLANK, *(spread(label, str(count), width) for label, count in limbs.items())]
    else:
        lines += flow((text(f"{tr(KIND_WORDS[k])} {count}", f"$kind-{k}") for k, count in kinds.items()), width)
        lines += flow((f"{label} {count}" for label, count in limbs.items()), width)
    if len(cards) < FAIR_SIZE and offers_to_fill:
        advice = Content.assemble(("f ", "$accent"), (tr("fills in the rest"), "$muted"))
    else:
        advice = text(fairness_text(tr, deck), "$muted" if unfairness(deck) else "$good")
    would_cut_advice = 1 < height - len(lines) <= len(wrap(advice, width))
    if len(cards) >= MIN_DECK and not would_cut_advice:
        lines.append(spread(text(tr("A head at the start"), "$muted"), percent(tr, chance_of_a_head(deck), 0), width))
    if height >= _ROWS_FOR_A_TABLE:
        lines.append(BLANK)
    return [*lines[:height], *wrap_within(advice, width, height - len(lines))]
