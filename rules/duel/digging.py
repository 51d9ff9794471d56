"""The draft before a duel: chance keeps a row of packets open, and the players take turns to pick from it."""

from msgspec import UNSET
from msgspec.structs import replace

from kostlivec.rules.duel import events
from kostlivec.rules.duel.cards import Deck, Text
from kostlivec.rules.duel.graveyard import PICK_ORDER, Dig, picker, with_packet
from kostlivec.rules.duel.moves import Pick, Unearth
from kostlivec.rules.duel.step import Step, with_own
from kostlivec.rules.duel.view import Public, Turn
from kostlivec.rules.game import CHANCE, Move

_JOINER = ", "


def _dig(public: Public) -> Dig:
    assert public.turn.dig
    return public.turn.dig


def unearthings(public: Public) -> list[Move]:
    dig, graveyard = _dig(public), public.setup.graveyard
    assert graveyard
    seen = {packet.id for packet in (*dig.open_packets, *dig.picks)}
    return [Unearth(packet.id) for packet in graveyard.packets if packet.id not in seen]


def pick_moves(public: Public) -> list[Move]:
    return [Pick(packet.id) for packet in _dig(public).open_packets]


def unearth(step: Step, move: Unearth) -> None:
    dig, graveyard = _dig(step.state), step.state.setup.graveyard
    assert graveyard
    row = list(dig.row)
    row[row.index(None)] = graveyard.by_id[move.packet]
    step.set_turn(replace(step.state.turn, dig=replace(dig, row=tuple(row))))
    if all(row):
        step.ask(picker(len(dig.picks), step.state.first), "pick")


def pick(step: Step, move: Pick) -> None:
    state, dig = step.state, _dig(step.state)
    packet = next(packet for packet in dig.open_packets if packet.id == move.packet)
    dig = Dig(tuple(None if each is packet else each for each in dig.row), (*dig.picks, packet))
    decks = with_own(state.setup.decks, state.actor, with_packet(state.setup.decks[state.actor], packet))
    step.events.append(events.Picked(state.actor, packet))
    if len(dig.picks) < len(PICK_ORDER):
        step.state = replace(state, setup=replace(state.setup, decks=decks), turn=replace(state.turn, dig=dig))
        step.ask(CHANCE, "unearth")
    else:
        named = tuple(_described(deck, dig, seat, state.first) for seat, deck in enumerate(decks))
        step.state = replace(state, setup=replace(state.setup, decks=named, graveyard=UNSET), turn=Turn(state.first))
        step.ask(CHANCE, "shuffle")


def _described(deck: Deck, dig: Dig, seat: int, first: int) -> Deck:
    """Named after its first packet, and described by all of them."""
    names = [packet.name for packet in dig.picks_of(seat, first)]
    description = Text(*(_JOINER.join(name.in_language(language) for name in names) for language in ("en", "cs")))
    return replace(deck, name=names[0], description=description)
