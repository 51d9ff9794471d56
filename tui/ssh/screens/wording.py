"""The hall's tables, people, talk and refusals in words."""

from zlib import crc32

from textual.content import Content

from kostlivec.rules.game import Reason
from kostlivec.tui.duel.wording.problems import unfairness_text
from kostlivec.tui.games import FACES
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.ssh.hall.chat import Remark
from kostlivec.tui.ssh.hall.guestbook import Member
from kostlivec.tui.ssh.hall.reasons import HallCode
from kostlivec.tui.ssh.hall.room import Plan, Room
from kostlivec.tui.terminal.text import harmless
from kostlivec.tui.widgets.content import player_style, shorten, text
from kostlivec.tui.widgets.terms_form import switch_label
from kostlivec.tui.wording.common import common_refusal, lives_text, player_name

TAUNTS = (
    later("I have a bone to pick with you."),
    later("I feel it in my bones: you are done for."),
    later("Not bad, for someone with a pulse."),
    later("Take your time. I am already dead."),
)

_REASONS: dict[HallCode, str] = {
    "barred": later("Too many wrong tries. Wait a minute."),
    "wrong-code": later("That is neither the invite nor anyone's code."),
    "no-line": later("This line has expired, or was not copied whole. Ask for a new one."),
    "line-taken": later("This line has been used by someone else. Ask for one of your own."),
    "line-seat-taken": later("Someone is in this line's seat. If your connection has just dropped, try in a minute."),
    "line-seat-gone": later("This line's game is over. Connect under your name, with your code as the password."),
    "removed": later("The host has removed you from this server."),
    "book-full": later("This server knows {most} guests, and takes no more."),
    "bots-name": later("That name is a bot's."),
    "secret-name": later("That looks like an invitation, which nobody else should see. Give a name."),
    "name-taken": later("The name {name} belongs to another guest. If that is you, type your code."),
    "name-waits": later(
        "A game waits under the name {name}. To reach it, type your code, or connect with the key that you used. "
        "The host can give you a new code."
    ),
    "too-many-lines": later("You have {most} unused lines already."),
    "host-invites": later("Only the host can invite newcomers here."),
    "hall-full": later("All {most} tables are in use. Join one, or try again later."),
    "table-gone": later("That table has filled or closed."),
    "unfair-deck": later("This table takes only fair decks: {why}."),
    "too-soon": later("{name} has {seconds} s more to come back."),
    "slow-down": later("Slow down a little."),
    "nudged-already": later("They have just been nudged."),
    "challenged": later("{name} challenges you: {game}. A seat is kept for you in the lobby."),
    "declined": later("{name} declines."),
    "came": later("{name} sits down at your table."),
    "nudged": later("{name} rattles their bones at you: it is your move."),
    "stood-in": later("{name} put a bot in your seat. That game counts for nobody."),
    "timed-out": later("{name} is out of time. Turns in a row: {n} of {most}."),
}


def hall_text(tr: Translator, why: Reason) -> str:
    params = dict(why.params)
    if why.code == "taunt":
        return tr(TAUNTS[params["number"]])
    if why.code == "unfair-deck":
        params["why"] = unfairness_text(tr, params["why"])
    elif why.code == "challenged":
        params["game"] = tr(FACES[params["game"]].word)
    if why.code in _REASONS:
        return harmless(tr(_REASONS[why.code], **params))
    # The store's own reasons name the host's files.
    return common_refusal(tr, why) or tr("The server's store cannot give that now.")


def clock_text(tr: Translator, seconds: int) -> str:
    return tr("{seconds} s a turn", seconds=seconds) if seconds else tr("off")


def terms_text(tr: Translator, plan: Plan) -> str:
    face, terms = FACES[plan.game], plan.terms
    words = [tr(face.word), lives_text(tr, terms.lives), *(face.house_rule_title(tr, rule) for rule in terms.house)]
    words += [switch_label(tr, term) for term in (*face.own_terms, "hints") if getattr(terms, term)]
    return " · ".join([*words, clock_text(tr, terms.clock)] if terms.clock else words)


def seated_text(tr: Translator, room: Room, but: Member | None = None) -> str:
    names = [place.name for place in room.places if place.name and not (but and place.owner == but.id)]
    return ", ".join(player_name(tr, name) for name in names[:3]) + (f" +{len(names) - 3}" if len(names) > 3 else "")


def name_of(member: Member, width: int = 16, room: Room | None = None) -> Content:
    """In the colour of their seat in that room, or else in one that stays theirs."""
    seat = room.seat_of(member) if room else None
    colour = player_style(crc32(member.name.encode()) if seat is None else seat)
    return shorten(text(member.name, f"bold {colour}"), width)


def doing_text(tr: Translator, member: Member, room: Room | None) -> str:
    if not room:
        return tr("free")
    game = tr(FACES[room.plan.game].word)
    if room.seat_of(member) is None:
        return tr("watches: {game}", game=game)
    return f"{game}: {seated_text(tr, room, member)}" if room.table else tr("waits: {game}", game=game)


def remark_line(tr: Translator, remark: Remark, room: Room | None) -> Content:
    said = text(remark.said) if isinstance(remark.said, str) else text(hall_text(tr, remark.said), "italic")
    if not remark.speaker:
        return text(said, "$muted")
    return Content.assemble(name_of(remark.speaker, room=room), (" » ", "$muted"), said)
