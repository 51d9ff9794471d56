"""What the pictures and the recording show: the real screens, at positions from bots' games."""

from functools import cache

from camera import save_picture, save_recording
from msgspec.structs import replace
from textual.screen import Screen

from kostlivec.rules.dice.moves import Aim
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import PayPart, Strike
from kostlivec.rules.duel.skeleton import all_parts
from kostlivec.rules.game import CHANCE
from kostlivec.rules.match import Match
from kostlivec.tui.play.table import Table
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.screens.menu import MenuScreen
from support.board import make
from support.creatures import bot_duel
from support.dice import dice_match, keep, roll, whole_turn
from support.draft import drafted
from support.screens import app_at, local_app, running, table_of
from support.workshop import builder

RECORDED_TURNS = 3
MOST_PARTS = 11


@cache
def duels():
    return [bot_duel(seed) for seed in range(400)]


def looks(state):
    """The different parts of the plainer creature, if each side has just one, tidy and with a head and legs."""
    sides = [side.skeletons for side in state.sides]
    if any(len(all_parts(side)) > MOST_PARTS for side in sides):
        return 0
    if not all(len(side) == 1 and side[0].figures.heads and side[0].figures.legs for side in sides):
        return 0
    return min(len({part.card.id for part in all_parts(side)}) for side in sides)


def against_the_bot(duel, length):
    return Match(GAME, replace(duel.setup, players=("Red", "bot:normal")), duel.moves[:length])


def handsome_duel():
    """The start of one of Red's turns, with handsome creatures and a varied hand."""

    def variety(start):
        duel, length = start
        state = duel.states[length]
        return looks(state) * len(set(GAME.view(state, 0).hand))

    return max(((duel, length) for duel in duels() for length, seat in duel.turns if seat == 0), key=variety)


def lively_ending():
    """The last turns of a duel that Red wins, with handsome creatures and many kinds of move."""

    def liveliness(duel):
        if duel.outcome.winner != 0 or len(duel.turns) < RECORDED_TURNS or duel.turns[-1][1] != 0:
            return 0
        length = duel.turns[-RECORDED_TURNS][0]
        moves = list(zip((state.actor for state in duel.states[length:]), duel.moves[length:], strict=False))
        if any(actor == CHANCE or (actor == 0 and isinstance(move, PayPart)) for actor, move in moves):
            return 0
        kinds = {move.kind if isinstance(move, Strike) else type(move) for _, move in moves}
        return looks(duel.states[length]) * len(kinds)

    duel = max(duels(), key=liveliness)
    return duel, duel.turns[-RECORDED_TURNS][0]


class Recording:
    """Plays on a board by its keys, and keeps every frame for as long as the board asks it to be held."""

    def __init__(self, keys, table):
        self.app, self.text, self.frames = keys.app, "", []
        self._keys, self._table, self._board = keys, table, keys.app.screen.board
        self._stage, self._board.stage = self._board.stage, self._staged

    def hold(self, seconds):
        self.frames.append((self._keys.strips, seconds))

    def _staged(self, after, events):
        for seconds in self._stage(after, events):
            yield seconds
            self.hold(seconds)

    async def press(self, key):
        self.hold(0.7)
        await self._keys.press(key)
        await self._keys.until(lambda: self._table.asked in (0, None) and not self._board.is_staging)


async def record_duel():
    duel, length = lively_ending()
    match = against_the_bot(duel, length)
    table = Table(match, Workers(0), bot_move=lambda *_: duel.moves[len(match.moves)])
    async with running(app_at(table, animation=True)) as keys:
        recording = Recording(keys, table)
        recording.hold(1)
        while not match.outcome:
            await make(recording, match, [duel.moves[len(match.moves)]])
        recording.hold(3)
    assert match.moves == duel.moves
    save_recording("duel", recording.frames)


async def picture_of_table(name, match, size=(80, 24)):
    table = table_of(match, hints=False)
    table.start()
    async with running(app_at(table, [table.asked]), size) as keys:
        save_picture(name, keys.strips)


async def take_pictures():
    start = handsome_duel()
    for name, size in (("duel", (80, 24)), ("duel-large", (120, 40)), ("phone", (48, 24))):
        await picture_of_table(name, against_the_bot(*start), size)
    attack = [*whole_turn("high", "666654"), Aim(1), roll("656231"), roll("23345"), roll("154")]
    await picture_of_table("dice", dice_match(*attack, *whole_turn("low", "135412")[:2], keep("11"), roll("2613")))
    draft = drafted(4, first=1)
    await picture_of_table("draft", Match(GAME, draft.setup, draft.moves[:10]))
    async with running(local_app(lambda app: [MenuScreen(host_page=Screen)])) as keys:
        save_picture("menu", keys.strips)
    async with builder("starter") as keys:
        await keys.until("a fair deck")
        await keys.press("tab", "right", "right")
        save_picture("workshop", keys.strips)
    await record_duel()
