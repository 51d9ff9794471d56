"""Words that both games need: reasons, outcomes and the log."""

from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest

from kostlivec.rules.game import MAX_NAME, Alias, Event, GameEnded, Outcome, Reason, TurnBegan, bot_level
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.play.seats import shown_names
from kostlivec.tui.terminal.text import harmless

_BOT_NAMES = {
    "random": later("Dizzy Dan"),
    "easy": later("Little Pepík"),
    "normal": later("Uncle Morty"),
    "hard": later("Baba Yaga"),
}
BOT_LEVELS = {
    "random": later("The random bot: makes any legal move."),
    "easy": later("The easy bot: makes a beginner's mistakes."),
    "normal": later("The normal bot: follows a good rule of thumb."),
    "hard": later("The hard bot: thinks it through."),
}

_REASONS = {
    "game-over": later("The game is over."),
    "not-your-turn": later("It is not your turn."),
    "not-now": later("That cannot be done now."),
    "no-such-seat": later("There is no such player."),
    "no-undo": later("There is no move that you can take back."),
    "overtaken": later("This game has gone on in another window. Open it again from the menu."),
    "player-count": later("This game takes at least 2 players and at most {most}, not {given}."),
    "lives-range": later("Lives must be from 1 to {most}."),
    "unknown-house-rule": later("There is no house rule '{rule}'. This game has: {known}."),
    "name-twice": later("Two players are called '{name}'."),
    "name-control": later("A name cannot hold control characters."),
    "name-length": later("A name has 1 to {most} characters."),
    "unknown-bot": later("There is no '{name}'. The bots are: {known}."),
}


def common_refusal(tr: Translator, why: Reason) -> str | None:
    """A reason that any game, a name or a table may give; None for a game's own."""
    if why.code == "player-count" and why.params["most"] == 2:
        return tr("This game takes 2 players, not {given}.", **why.params)
    return tr(_REASONS[why.code], **why.params) if why.code in _REASONS else None


def player_name(tr: Translator, player: str, alias: Alias | None = None) -> str:
    """What the screens call a player. A bot's id, such as `bot:normal`, is for commands and files."""
    level = bot_level(player)
    if level and alias:
        return harmless(alias.in_language(tr.language)[:MAX_NAME])
    return tr(_BOT_NAMES[level]) if level in _BOT_NAMES else player


def player_names(tr: Translator, players: Sequence[str], aliases: Sequence[Alias | None] = ()) -> tuple[str, ...]:
    """Those who would be called the same get numbers."""
    return shown_names([player_name(tr, *seat) for seat in zip_longest(players, aliases[: len(players)])])


def decimal(tr: Translator, number: float, places: int = 1, *, sign: bool = False) -> str:
    figure = round(number, places) + 0.0  # Never "-0.0".
    digits = f"{figure:{'+' if sign and figure else ''}.{places}f}".replace("-", "−")
    return digits.replace(".", ",") if tr.language == "cs" else digits


def percent(tr: Translator, chance: float, places: int = 1, *, sign: bool = False) -> str:
    return tr("{number}%", number=decimal(tr, 100 * chance, places, sign=sign))


def lives_text(tr: Translator, lives: int) -> str:
    return tr.plural("{n} life", "{n} lives", lives)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def outcome_text(tr: Translator, outcome: Outcome, names: Sequence[str]) -> str:
    return tr("Draw") if outcome.winner is None else tr("{name} wins", name=names[outcome.winner])


def cause_text(tr: Translator, outcome: Outcome) -> str:
    """Empty for the usual end, by lives."""
    if outcome.cause == "stalemate":
        return tr("Nothing has happened for ten rounds, so lives decide.")
    if outcome.cause == "round-limit":
        return tr("That was the last round, so lives decide.")
    return tr("Both fell at once.") if outcome.winner is None else ""


def log_turns(
    tr: Translator, events: Iterable[Event], names: Sequence[str], event_text: Callable[[Event], str | None]
) -> list[tuple[str, list[str]]]:
    """The log by turns: a heading, which is empty before the first turn, and its sentences."""
    turns: list[tuple[str, list[str]]] = [("", [])]
    for event in events:
        if isinstance(event, TurnBegan):
            turns.append((tr("Round {round}: {name}", round=event.round, name=names[event.seat]), []))
        elif isinstance(event, GameEnded):
            ending = tr("Game over. {outcome}.", outcome=outcome_text(tr, event.outcome, names))
            turns[-1][1].extend(filter(None, (cause_text(tr, event.outcome), ending)))
        elif text := event_text(event):
            turns[-1][1].append(text)
    return turns if turns[0][1] else turns[1:]
