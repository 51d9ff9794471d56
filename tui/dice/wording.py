"""The dice game in words."""

from collections.abc import Sequence

from kostlivec.rules.dice import events
from kostlivec.rules.dice.moves import AIMS, Aim, Call, Direction, Keep, Spare
from kostlivec.rules.dice.prompts import Outlook
from kostlivec.rules.game import Concede, Event, Move, Reason
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.wording.common import signed

_CALLS = {"high": later("high"), "low": later("low")}
_QUESTIONS = {
    "call": later("call high or low"),
    "keep": later("keep at least one die"),
    "aim": later("choose whom to attack"),
    "roll": later("roll your dice"),
    "attack": later("roll the attack"),
}
_REASONS = {
    "dice-first-agreed": later("Another player was agreed to go first."),
    "dice-bad-face": later("A die shows a number from 1 to 6."),
    "dice-count": later("Dice to roll: {wanted}. Faces given: {given}."),
    "dice-bad-call": later("The call is high or low."),
    "dice-already-out": later("That player is already out."),
    "dice-keep-one": later("Keep at least one die."),
    "dice-not-rolled": later("Only dice of this roll can be kept."),
    "dice-keep-order": later("Kept dice are written highest first."),
    "dice-own-target": later("You cannot attack yourself."),
    "dice-next-target": later("By the house rule, only the next player can be attacked."),
    "dice-not-real": later("Totals and hits are typed only in a game with real dice."),
    "dice-call-binds": later("The call is binding."),
    "dice-hits-range": later("The hits must be from {least} to {most}."),
    "dice-total-range": later("The total must be from {least} to {most}."),
}
_DUE = {
    "lot": later("The first player must be drawn first."),
    "roll": later("The dice must be rolled first."),
    "call": later("High or low must be called first."),
    "keep": later("A die must be kept first."),
    "aim": later("The attack must be aimed or declined first."),
    "attack": later("The attack must be rolled first."),
    "over": later("The game has ended."),
}
_NUMBERS = {
    1: later("with ones"),
    2: later("with twos"),
    3: later("with threes"),
    4: later("with fours"),
    5: later("with fives"),
    6: later("with sixes"),
}
_CRIES = (later("A miss."), later("Hit!"), later("Two hits! Ouch."), later("Three hits! That was a rib."))
_OWN_EPITAPHS = (later("Just one more roll."), later("It looked like a good call."), later("Needed no enemies."))
_VICTIMS_EPITAPHS = (later("Those dice were loaded."), later("I thought we were friends."), later("Why always me?"))


def call_word(tr: Translator, call: Direction) -> str:
    return tr(_CALLS[call])


def aim_text(tr: Translator, call: Direction) -> str:
    aim = AIMS[call]
    return tr("{aim} or more", aim=aim) if call == "high" else tr("{aim} or less", aim=aim)


def call_text(tr: Translator, call: Direction, *, short: bool = False) -> str:
    word = (tr("High") if call == "high" else tr("Low")) if short else call_word(tr, call).capitalize()
    return f"{word}: {aim_text(tr, call)}"


def with_number(tr: Translator, number: int) -> str:
    return tr(_NUMBERS[number])


def faces_text(faces: Sequence[int]) -> str:
    return " ".join(map(str, faces))


def hits_text(tr: Translator, hits: int) -> str:
    return tr.plural("{n} hit", "{n} hits", hits) if hits else tr("no hit")


def change_text(tr: Translator, change: int) -> str:
    if change > 0:
        return tr.plural("gains {n} life", "gains {n} lives", change)
    return tr.plural("loses {n} life", "loses {n} lives", -change) if change else tr("nothing changes")


def move_text(tr: Translator, move: Move, names: Sequence[str]) -> str:
    """A decision, as the coach names it."""
    match move:
        case Call(call):
            return tr("call {call}", call=call_word(tr, call))
        case Keep(faces):
            return tr("keep {faces}", faces=faces_text(faces))
        case Aim(target):
            return tr("attack {name}", name=names[target])
        case Spare():
            return tr("no attack")
        case Concede():
            return tr("give up")
    raise ValueError(move)


def question_text(tr: Translator, question: str) -> str:
    return tr(_QUESTIONS[question])


def doing_text(tr: Translator, is_attack: bool) -> str:
    """To follow the roller's name."""
    return tr("attacks") if is_attack else tr("has the dice")


def sum_text(tr: Translator, total: int, change: int) -> str:
    if change > 0:
        return tr.plural("Sum {total}: you gain {n} life.", "Sum {total}: you gain {n} lives.", change, total=total)
    if change < 0:
        return tr.plural("Sum {total}: you lose {n} life.", "Sum {total}: you lose {n} lives.", -change, total=total)
    return tr("Sum {total}: nothing changes.", total=total)


def outlook_text(tr: Translator, call: Direction, outlook: Outlook) -> str:
    total, needed = outlook.total, outlook.needed
    if not outlook.left:
        return sum_text(tr, total, outlook.best)
    if outlook.best < 0:
        return tr("Sum {total}. The aim is out of reach: you lose at least {n}.", total=total, n=-outlook.best)
    if outlook.worst >= 0:
        return tr("Sum {total}. The aim is safe.", total=total)
    need = tr("{aim} or more", aim=needed) if call == "high" else tr("{aim} or less", aim=needed)
    return tr.plural(
        "Sum {total}. The last die must show {need}.",
        "Sum {total}. The other {n} dice must make {need}.",
        outlook.left,
        total=total,
        need=need,
    )


def cry_text(tr: Translator, hits: int) -> str:
    return tr(_CRIES[hits]) if hits < len(_CRIES) else tr("Bones everywhere! Hits: {n}.", n=hits)


def epitaph(tr: Translator, event: events.WentOut, roller: int, round_: int) -> str:
    """The same for everyone at the table."""
    if event.conceded:
        return tr("Had a bus to catch.")
    epitaphs = _OWN_EPITAPHS if event.seat == roller else _VICTIMS_EPITAPHS
    return tr(epitaphs[(event.seat + round_) % len(epitaphs)])


def reason_text(tr: Translator, why: Reason) -> str:
    if why.code == "dice-not-now":
        return tr(_DUE[why.params["phase"]])
    return tr(_REASONS[why.code], **why.params)


def event_text(tr: Translator, event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.LotDrawn(seat):
            return tr("The lot falls on {name}, who goes first.", name=names[seat])
        case events.Rolled(seat, faces):
            return tr("{name} rolls {faces}.", name=names[seat], faces=faces_text(faces))
        case events.Called(seat, call):
            words = {"call": call_word(tr, call), "aim": aim_text(tr, call)}
            return tr("{name} calls {call}: {aim}.", name=names[seat], **words)
        case events.Kept(seat, faces, total):
            return tr("{name} keeps {faces}: sum {total}.", name=names[seat], faces=faces_text(faces), total=total)
        case events.Scored():
            return tr("{news} Lives: {lives}.", news=score_text(tr, event, names[event.seat]), lives=event.lives)
        case events.Aimed(seat, target, number):
            words = {"name": names[seat], "target": names[target], "with_number": with_number(tr, number)}
            return tr("{name} attacks {target} {with_number}.", **words)
        case events.Spared(seat):
            return spared_text(tr, names[seat])
        case events.AttackRolled(seat, faces, _, hits):
            words = {"faces": faces_text(faces), "hits": hits_text(tr, hits)}
            return tr("{name} rolls {faces}: {hits}.", name=names[seat], **words)
        case events.Struck():
            news = f"{names[event.seat]}: {strike_text(tr, event, names[event.target])}"
            return tr("{news} Lives: {lives}.", news=news, lives=event.lives) if event.hits else news
        case events.WentOut(seat):
            return out_text(tr, event, names[seat])
    return None


def spared_text(tr: Translator, name: str) -> str:
    return tr("{name} attacks nobody.", name=name)


def out_text(tr: Translator, event: events.WentOut, name: str) -> str:
    return tr("{name} gives up.", name=name) if event.conceded else tr("{name} is out.", name=name)


def score_text(tr: Translator, event: events.Scored, name: str) -> str:
    aim = AIMS[event.call]
    more, less = (event.total, aim) if event.call == "high" else (aim, event.total)
    return tr(
        "{name} totals {total} on {call}: {sum}, {change}.",
        name=name,
        total=event.total,
        call=call_word(tr, event.call),
        sum=f"{more} − {less} = {signed(event.change)}",
        change=change_text(tr, event.change),
    )


def strike_text(tr: Translator, event: events.Struck, target: str) -> str:
    if not event.hits:
        return tr("0 hits, so {name} is unharmed.", name=target)
    sum_ = f"{hits_text(tr, event.hits)} × {event.number} = {event.damage}"
    return tr("{sum}, so {name} {change}.", sum=sum_, name=target, change=change_text(tr, -event.damage))
