"""The end of a game: a podium, the other placings, and the evening's best and worst turns."""

from collections.abc import Iterator, Sequence

from textual.content import Content

from kostlivec.tui.dice import wording as words
from kostlivec.tui.dice.records import Fall, Feat, Records
from kostlivec.tui.dice.scene import DiceSight
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.content import BLANK, beside, centred, fit, flow, player_style, shorten, text, wrap

_WINNER = ("\\^^^/", "\\ (o o) /", "\\_\\H/_/")
_LARGE_WINNER = ("\\^^^^^/", "o  .-----.  o", "\\ ( O   O ) /", "\\ \\  ^  / /", "\\_|HHH|_/", "-=|=-", "_/ \\_")
_FALLEN = (".---.", "( x x )", "\\HHH/")
_PODIUM = 3
_MOST_WIDTH = 96


def finale_lines(tr: Translator, sight: DiceSight, records: Records, width: int, height: int) -> list[Content]:
    inner = min(width - 2, _MOST_WIDTH)
    falls = records.falls[::-1]
    feats = feat_lines(tr, sight.names, records, inner)
    others = flow((_placing(sight, place, fall.seat) for place, fall in enumerate(falls[2:], _PODIUM + 1)), inner)
    room = height - len(feats) - bool(others)
    podium = _podium(tr, sight, falls, inner, room)
    if len(others) > (rows := max(0, height - len(feats) - len(podium))):
        others = [*others[: rows - 1], shorten(Content("  ").join(others[rows - 1 : rows + 1]), inner)] if rows else []
    gap = [BLANK] * (len(podium) + len(others) + len(feats) < height)
    lines = [*podium, *centred(others, inner), *gap, *centred(feats, inner)][:height]
    return centred([fit(line, inner) for line in lines], width, height)


def placing_lines(tr: Translator, sight: DiceSight, falls: Sequence[Fall], width: int) -> Iterator[Content]:
    """The winner, once there is one, and everyone who is out."""
    if sight.outcome and (winner := sight.outcome.winner) is not None:
        yield Content.assemble(_placing(sight, 1, winner), (f"  ♥{sight.view.lives[winner]}", "$good"))
    for place, fall in enumerate(reversed(falls), len(sight.names) - len(falls) + 1):
        fate = text(f"  {_fate(tr, sight, fall)}", "$muted")
        yield from wrap(Content.assemble(_placing(sight, place, fall.seat), fate), width, 4)


def feat_lines(tr: Translator, names: Sequence[str], records: Records, width: int) -> list[Content]:
    feats = [(tr("Best turn"), "bold $good", records.best), (tr("Worst turn"), "bold $bad", records.worst)]
    entries = (
        Content.assemble((f"{title}: ", style), _feat(tr, names, feat, records.game))
        for title, style, feat in feats
        if feat
    )
    return [line for entry in entries for line in wrap(entry, width, 2)]


def _feat(tr: Translator, names: Sequence[str], feat: Feat, game: int) -> Content:
    scored, struck = feat.scored, feat.struck
    when = tr("round {round}", round=feat.round)
    when = tr("game {game}, {round}", game=feat.game, round=when) if game > 1 else when
    what = tr("totals {total} and {change}", total=scored.total, change=words.change_text(tr, scored.change))
    pieces = [_name(names, scored.seat, 16), text(f" {what}")]
    if struck:
        pieces += [text("; "), _name(names, struck.target, 16), text(f" {words.change_text(tr, -struck.damage)}")]
    return Content.assemble(*pieces, (f" ({when})", "$muted"))


def _name(names: Sequence[str], seat: int, width: int) -> Content:
    return shorten(text(names[seat], f"bold {player_style(seat)}"), width)


def _placing(sight: DiceSight, place: int, seat: int) -> Content:
    return Content.assemble((f"{place}. ", "$muted"), _name(sight.names, seat, 20))


def _fate(tr: Translator, sight: DiceSight, fall: Fall) -> str:
    when = tr("round {round}", round=fall.round)
    if fall.by is not None:
        return tr("{round}, knocked out by {name}", round=when, name=sight.names[fall.by])
    return tr("{round}, gave up", round=when) if fall.conceded else tr("{round}, by their own dice", round=when)


def _podium(tr: Translator, sight: DiceSight, falls: Sequence[Fall], width: int, height: int) -> list[Content]:
    """The winner in the middle. A low window loses the steps' height first, and then the figures."""
    assert sight.outcome and sight.outcome.winner is not None
    winner, room = sight.outcome.winner, min(22, width // _PODIUM - 1)
    figure = _LARGE_WINNER if height >= 14 else _WINNER if height >= 6 else ()
    rise = max(0, min(2, (height - len(figure) - 3) // 2))

    def step(place: int, seat: int, picture: Sequence[str], note: str) -> list[Content]:
        style = f"$background on {player_style(seat)}" if place == 1 else "on $panel"
        block = [f"{place}.", note, *[""] * (rise * (min(len(falls), 2) + 1 - place))]
        above = [*(text(row, "bold" if place == 1 else "$muted") for row in picture), _name(sight.names, seat, room)]
        return [
            *(fit(line, room, "center") for line in above),
            *(text(fit(row, room, "center"), style) for row in block),
        ]

    steps = [step(1, winner, figure, f"♥{sight.view.lives[winner]}")]
    for place, fall in enumerate(falls[:2], 2):
        fallen = step(place, fall.seat, _FALLEN[: len(figure)], "† " + tr("round {round}", round=fall.round))
        steps.insert(0 if place == 2 else 2, fallen)
    tallest = max(map(len, steps))
    return centred(beside(*(([*[BLANK] * (tallest - len(lines)), *lines], room) for lines in steps)), width)
