"""A side's figures and attacks in few words, and what a move would change of them."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from kostlivec.rules.duel.combat import Attack, Blow, all_attacks, fighters
from kostlivec.rules.duel.skeleton import Figures, Skeletons
from kostlivec.rules.duel.view import Side
from kostlivec.tui.duel.wording.gist import SHORT_FIGURES
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.widgets.content import text
from kostlivec.tui.wording.common import signed

STRIKE_KEYS = {"jump": "j", "face": "f", "rear": "b"}
ATTACK_WORDS = {"jump": later("jump"), "face": later("face to face"), "rear": later("from behind")}
BRIEF_ATTACK_WORDS = {"jump": later("jump"), "face": later("face"), "rear": later("behind")}
_OBSTACLES = {
    "no-head": later("no head"),
    "no-leg": later("no leg"),
    "overloaded": later("too heavy"),
    "too-heavy-to-jump": later("too heavy"),
    "too-few-legs": later("too few legs"),
}
_MOST_SUMS = 3


class Totals(NamedTuple):
    """What counts of a side: the attack of all its skeletons that have a head, and otherwise its highest figures."""

    attack: int
    pierce: int
    front: int
    back: int
    legs: int
    jumps: int
    carries: int
    weight: int


def totals(skeletons: Skeletons, house: Sequence[str]) -> Totals:
    figures = fighters(skeletons, house) or [Figures()]
    highest = (max(getattr(each, stat) for each in figures) for stat in Totals._fields[1:])
    return Totals(sum(each.attack for each in figures if each.heads) or max(each.attack for each in figures), *highest)


def attacks_of(sides: tuple[Side, Side], seat: int, house: Sequence[str]) -> tuple[Attack, ...]:
    return all_attacks(sides[seat].skeletons, sides[1 - seat].skeletons, house)


def best_attack(attacks: Sequence[Attack]) -> Attack:
    return max(attacks, key=lambda attack: attack.damage)


def obstacle(tr: Translator, attack: Attack) -> str:
    return tr(_OBSTACLES.get(attack.refusal.code, later("barred"))) if attack.refusal else ""


def shift(before: int, after: int, *, better_low: bool = False) -> Content:
    """`3`, or `3→4` in the colour of its news."""
    if before == after:
        return text(str(after), "bold" if after else "$muted")
    return text(f"{before}→{after}", "bold $good" if (after < before) == better_low else "bold $bad")


def labelled(tr: Translator, stat: str, value: Content) -> Content:
    start, end = tr(SHORT_FIGURES[stat], n="\0").split("\0")
    return Content.assemble(text(start, "$muted"), value, text(end, "$muted"))


def all_figures(tr: Translator, figures: Figures) -> list[Content]:
    return [labelled(tr, stat, text(str(getattr(figures, stat)), "bold")) for stat in Totals._fields]


def load_text(tr: Translator, figures: Figures) -> tuple[str, str]:
    """Its weight against what its legs carry, with a style."""
    if not figures.leg_bones:
        return tr("weight {n}", n=figures.weight), "$muted"
    if figures.overloaded:
        return tr("too heavy: {weight} of {carries}", weight=figures.weight, carries=figures.carries), "bold $bad"
    return tr("weight {weight} of {carries}", weight=figures.weight, carries=figures.carries), "$muted"


def burdened(skeletons: Skeletons, house: Sequence[str]) -> Figures:
    """The skeleton whose weight matters most: one that is too heavy, or else the heaviest."""
    return max(fighters(skeletons, house), key=lambda figures: (figures.overloaded, figures.weight), default=Figures())


def sums(tr: Translator, attack: Attack, *, words: bool = True) -> str:
    """`attack 4 − defence 2 + pierce 1`, or the bare numbers, which several skeletons always get."""
    if len(attack.blows) > _MOST_SUMS:
        return tr.plural("{n} skeleton", "{n} skeletons", len(attack.blows))
    if len(attack.blows) > 1:
        return " + ".join(f"({_sum(tr, attack, blow, words=False)})" for blow in attack.blows)
    return "".join(_sum(tr, attack, blow, words=words) for blow in attack.blows)


def _sum(tr: Translator, attack: Attack, blow: Blow, *, words: bool) -> str:
    power, guard = {"jump": ("weight", "weight"), "face": ("attack", "front"), "rear": ("attack", "back")}[attack.kind]
    terms = [("", power, blow.power), ("−", guard, blow.guard), ("+", "pierce", blow.pierced)]
    shown = [term for number, term in enumerate(terms) if number < 2 or term[2]]
    bonus, extra = signed(blow.bonus)[0], abs(blow.bonus)
    if not words:
        return "".join(f"{sign}{value}" for sign, _, value in shown) + f"{bonus}{extra}" * bool(extra)
    pieces = [f"{sign} {tr(SHORT_FIGURES[stat], n=value)}" for sign, stat, value in shown]
    return " ".join(pieces + [f"{bonus} {tr('extra')} {extra}"] * bool(extra)).lstrip()


def equation(tr: Translator, attack: Attack, *, words: bool = True) -> Content:
    """An arrow stands for the equals sign where a sum below 0 counts as 0."""
    is_exact = all(blow.damage or blow.power + blow.pierced + blow.bonus == blow.guard for blow in attack.blows)
    result = text(str(attack.damage), "bold" if attack.damage else "")
    return Content.assemble(sums(tr, attack, words=words), " = " if is_exact else " → ", result)


def changes(tr: Translator, before: Skeletons, after: Skeletons, house: Sequence[str]) -> list[Content]:
    """What is better or worse for the skeletons' owner, the most telling first."""
    old, new = fighters(before, house), fighters(after, house)
    found = []
    if sum(figures.overloaded for figures in new) > sum(figures.overloaded for figures in old):
        found.append(text(tr("too heavy"), "$bad"))
    if (has_head := any(figures.heads for figures in new)) != any(figures.heads for figures in old):
        found.append(text(tr("can attack"), "$good") if has_head else text(tr("no head"), "$bad"))
    for stat, was, now in zip(Totals._fields, totals(before, house), totals(after, house), strict=True):
        if was != now:
            ink = "$muted" if stat == "weight" else "$good" if now > was else "$bad"
            found.append(text(tr(SHORT_FIGURES[stat], n=signed(now - was)), ink))
    return found
