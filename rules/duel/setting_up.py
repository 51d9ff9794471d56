"""From a set-up to the first state, and what chance brings."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from kostlivec.rules.duel.cards import MAX_DECK, MIN_DECK, Card, Deck, Entry
from kostlivec.rules.duel.digging import unearthings
from kostlivec.rules.duel.effects.auras import with_auras
from kostlivec.rules.duel.graveyard import BASICS, FEWEST_PACKETS, MOST_PACKETS, PACKET_SIZE, Dig, Graveyard
from kostlivec.rules.duel.moves import Roll, Shuffle
from kostlivec.rules.duel.parts import Figures, Part, Skeleton
from kostlivec.rules.duel.placing import facings, placing_refusal, spare_hands
from kostlivec.rules.duel.reasons import reason
from kostlivec.rules.duel.skeleton import assemble
from kostlivec.rules.duel.start import Placed, SideStart, Start
from kostlivec.rules.duel.state import State, cards_left
from kostlivec.rules.duel.view import DIE_FACES, DuelSetup, Phase, Side, Turn
from kostlivec.rules.game import CHANCE, MAX_LIVES, BadSetup, Lot, Move, Reason


def first_state(setup: DuelSetup, rules_version: int) -> State:
    least = 0 if setup.start else MIN_DECK
    if not all(_is_sound(deck, least) for deck in setup.decks):
        raise BadSetup(reason("unsound-deck", least=MIN_DECK, most=MAX_DECK))
    if setup.graveyard and not _is_sound_draft(setup, setup.graveyard):
        raise BadSetup(reason("unsound-graveyard"))
    first, side = setup.first or 0, Side(setup.lives)
    phase: Phase = "lot" if setup.first is None else after_the_lot(setup)
    state = State(
        setup=setup,
        sides=(side, side),
        turn=Turn(first, dig=Dig() if setup.graveyard else None),
        phase=phase,
        actor=CHANCE,
        first=first,
        round=0,
        last_active_round=0,
        next_part=1,
        outcome=None,
        shuffled=0,
        has_limits=rules_version >= 2,
        hands=((), ()),
        piles=((), ()),
    )
    return _laid_out(state, setup.start) if setup.start else state


def after_the_lot(setup: DuelSetup) -> Phase:
    return "unearth" if setup.graveyard else "shuffle"


def _is_sound_draft(setup: DuelSetup, graveyard: Graveyard) -> bool:
    packets = [Deck(packet.name, packet.entries) for packet in graveyard.packets]
    return (
        not setup.start
        and FEWEST_PACKETS <= len(graveyard.by_id) == len(packets) <= MOST_PACKETS
        and all(_is_sound(packet, PACKET_SIZE) and len(packet.card_ids) == PACKET_SIZE for packet in packets)
        and all(len(deck.card_ids) == BASICS for deck in setup.decks)
    )


def _is_sound(deck: Deck, least: int) -> bool:
    """Deck files are checked far more closely; this guards against an edited saved game."""
    return (
        len(deck.cards) == len(deck.entries)
        and least <= sum(entry.count for entry in deck.entries) <= MAX_DECK
        and all(map(_is_sound_card, deck.cards.values()))
    )


def _is_sound_card(card: Card) -> bool:
    return (
        card.is_bone == (card.joints > 0)
        and (card.kind == "spell" or not card.cast)
        and (card.kind == "accessory" or card.played_on == "own")
        and (card.kind == "item" or card.hands == 1)
    )


def owned_cards(start: Start, seat: int, cards: Mapping[str, Card]) -> Counter[str]:
    """What a start takes out of a seat's deck. A part that is played on the enemy lies on the other side."""

    def is_guest(card_id: str) -> bool:
        return card_id in cards and cards[card_id].played_on == "enemy"

    own, other = start.sides[seat], start.sides[1 - seat]
    on_table = [*(card for card in own.table_cards if not is_guest(card)), *filter(is_guest, other.table_cards)]
    return Counter([*on_table, *(own.hand or ()), *own.pile, *own.discard])


def with_start(setup: DuelSetup, start: Start, cards: Mapping[str, Card]) -> DuelSetup:
    """The start's cards are added to the decks. Where a deck has a card of that id already, it is more of that one."""
    decks = []
    for seat, deck in enumerate(setup.decks):
        known = {**cards, **deck.cards}
        counts = Counter(deck.card_ids) + owned_cards(start, seat, known)
        decks.append(replace(deck, entries=tuple(Entry(known[card], count) for card, count in counts.items())))
    return replace(setup, decks=tuple(decks), start=start)


def _laid_out(state: State, start: Start) -> State:
    decks, next_part, sides = state.setup.decks, 1, []
    guests = [{id: card for id, card in deck.cards.items() if card.played_on == "enemy"} for deck in decks]
    for seat, side in enumerate(start.sides):
        if owned_cards(start, seat, guests[0] | guests[1]) - Counter(decks[seat].card_ids):
            raise BadSetup(reason("unsound-start"))
        if side.lives is not None and not 1 <= side.lives <= MAX_LIVES:
            raise BadSetup(reason("unsound-start"))
    for seat, side in enumerate(start.sides):
        skeletons = []
        for root in side.skeletons:
            skeletons.append(_built(root, decks[seat].cards | guests[1 - seat], next_part))
            next_part += len(skeletons[-1].parts)
        sides.append(Side(side.lives or state.setup.lives, tuple(skeletons), side.discard))
    # The set-up goes into every view, so the hidden cards are taken out of it.
    shown = replace(start, sides=tuple(replace(side, hand=side.hand and (), pile=()) for side in start.sides))
    return with_auras(
        replace(
            state,
            setup=replace(state.setup, start=shown),
            sides=tuple(sides),
            next_part=next_part,
            hands=tuple(tuple(sorted(side.hand or ())) for side in start.sides),
            piles=tuple(side.pile for side in start.sides),
        )
    )


def _built(root: Placed, cards: Mapping[str, Card], first_id: int) -> Skeleton:
    bones: dict[int, Part] = {}
    for part_id, (each, on) in enumerate(root.walk(), first_id):
        card = cards[each.card]
        facing = (each.side or "front") if card.has_side else each.side
        part = Part(part_id, card, facing, counters=each.counters, foreign=card.played_on == "enemy")
        is_part = card.kind != "spell" and facing in facings(card) and (card.is_bone or not each.parts)
        if not is_part or attach(bones, part, None if on is None else first_id + on):
            raise BadSetup(reason("unsound-start"))
    skeleton = assemble(tuple(bones.values()))
    if spare_hands(skeleton) < 0:
        raise BadSetup(reason("unsound-start"))
    return skeleton


def attach(bones: dict[int, Part], part: Part, on: int | None) -> Reason | None:
    """Adds a part to a skeleton's bones, or says why not. Whether it has hands enough is for the whole to tell."""
    bone = None if on is None else bones[on]
    if part.card.is_bone:
        bones[part.id] = part
    # Only the bone itself decides what fits it, and adding up a skeleton for each part would be slow.
    table = (Skeleton((bone,), (), (bone,), Figures()),) if bone else ()
    if (why := placing_refusal(table, part.card, on)) and why.code != "too-few-hands":
        return why
    if bone and part.card.is_bone:
        bones[bone.id], bones[part.id] = bone.with_links((*bone.links, part.id)), part.with_links((bone.id,))
    elif bone:
        bones[bone.id] = bone.with_gear((*bone.gear, part))
    return None


def side_start(state: State, seat: int) -> SideStart:
    return state.setup.start.sides[seat] if state.setup.start else SideStart()


def cards_to_shuffle(state: State) -> list[str]:
    """The next deck, but for what the start has placed."""
    seat = state.shuffled
    return cards_left(state, seat, state.hands[seat] + state.piles[seat])


def draw_chance(state: State, rng: Random) -> Move:
    if state.phase == "lot":
        return Lot(rng.randrange(2))
    if state.phase == "unearth":
        return rng.choice(unearthings(state))
    if state.phase == "roll":
        return Roll(rng.randint(1, DIE_FACES))
    order = cards_to_shuffle(state)
    rng.shuffle(order)
    return Shuffle(state.shuffled, tuple(order))
