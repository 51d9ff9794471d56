"""The result of a run of bots' games, as lines of at most 80 cells."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from kostlivec.rules.simulate import Tally, confidence_interval
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.terminal.text import harmless
from kostlivec.tui.wording.common import percent

_BAR_CELLS = 20
_LABEL_CELLS = 26
_CHART_ROWS = 8
_DUEL_ATTACKS = {"jump": later("Jump"), "face": later("Face to face"), "rear": later("From behind")}


def tally_lines(tr: Translator, tally: Tally, labels: Sequence[str], seed: int) -> list[str]:
    games = tally.games
    wins = [(harmless(label), count, games) for label, count in zip(labels, tally.wins, strict=True)]
    wins += [(tr("Draws"), tally.draws, games), (tr("Whoever went first"), tally.first_player_wins, games)]
    lengths = [(label, count, games) for label, count in _lengths(tally)]
    attacks = [(tr(word), tally.attacks[kind], tally.attacks.total()) for kind, word in _DUEL_ATTACKS.items()]
    width = min(_LABEL_CELLS, max(cell_len(label) for label, _, _ in wins + attacks))
    median = f"{tally.median_rounds:g}".replace(".", "," if tr.language == "cs" else ".")
    lines = [
        tr.plural("{n} game, seed {seed}", "{n} games, seed {seed}", games, seed=seed),
        "",
        tr("Wins, with 95% confidence intervals"),
        *(f"{_bar_line(tr, *row, width)}  {_interval(tr, *row[1:])}" for row in wins),
        "",
        tr("Length in rounds (median {median})", median=median),
        *(_bar_line(tr, *row, width, max(count for _, count, _ in lengths)) for row in lengths),
    ]
    if any(count for _, count, _ in attacks):
        lines += ["", tr("Attacks that did damage"), *(_bar_line(tr, *row, width) for row in attacks)]
    return lines


def _bar_line(tr: Translator, label: str, count: int, total: int, width: int, full: int = 0) -> str:
    if cell_len(label) > width:
        label = f"{set_cell_size(label, width // 2)}…{label[-(width // 2 - 1) :]}"
    bar = "█" * round(_BAR_CELLS * count / (full or total))
    share = percent(tr, count / total)
    return f"  {set_cell_size(label, width)} {count:>6} {bar:·<{_BAR_CELLS}} {share:>7}"


def _interval(tr: Translator, count: int, total: int) -> str:
    low, high = confidence_interval(count, total)
    return f"{percent(tr, low).removesuffix('%').rstrip()}–{percent(tr, high)}"


def _lengths(tally: Tally) -> list[tuple[str, int]]:
    """Even steps from the shortest game. The last row takes in the few very long ones."""
    shortest, longest = min(tally.rounds), max(tally.rounds)
    step = (tally.nth_shortest(tally.games - tally.games // 50) - shortest) // _CHART_ROWS + 1
    starts = range(shortest, longest + 1, step)[:_CHART_ROWS]
    ends = [*(start - 1 for start in starts[1:]), longest]
    return [
        (
            str(start) if start == end else f"{start}–{end}",
            sum(count for length, count in tally.rounds.items() if start <= length <= end),
        )
        for start, end in zip(starts, ends, strict=True)
    ]
