"""`kostlivec referee`."""

import sys
from pathlib import Path

import click
from msgspec.structs import asdict

from kostlivec.rules.duel.combat import Attack, all_attacks
from kostlivec.rules.duel.deckfile.problems import Problem, Unreadable
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.parts import Figures
from kostlivec.rules.duel.position import Position, load_position
from kostlivec.tui.cli.common import display_options, echo, echo_json, house_option, json_option, translator
from kostlivec.tui.duel.deck_files import includes_beside, read_file
from kostlivec.tui.duel.widgets.tree import plain_tree
from kostlivec.tui.duel.wording.events import ATTACK_NAMES, attack_sums
from kostlivec.tui.duel.wording.problems import problem_json, problems_text
from kostlivec.tui.locale import Translator
from kostlivec.tui.terminal.text import harmless


def _load(file: str) -> tuple[Position | None, tuple[Problem, ...]]:
    try:
        return load_position(read_file(Path(file)), file, includes_beside(Path(file)))
    except Unreadable as fault:
        return None, (Problem("error", file, 0, "", fault.code, fault.params),)


def _attack_json(tr: Translator, attack: Attack) -> dict[str, object]:
    if attack.refusal:
        return {"allowed": False, "why": attack_sums(tr, attack)}
    return {"allowed": True, "damage": attack.damage, "sum": attack_sums(tr, attack)}


def _figures_json(figures: Figures) -> dict[str, object]:
    """Its traits show in the attacks."""
    return {name: value for name, value in asdict(figures).items() if name != "traits"}


@click.command()
@click.argument("file")
@house_option(GAME.house_rules)
@json_option
@display_options
def referee(file: str, house: tuple[str, ...], as_json: bool) -> None:
    """Check a position's joints, and work out the three attacks."""
    tr = translator()
    position, problems = _load(file)
    attacks = all_attacks(position.attacker, position.defender, house) if position else ()
    if as_json:
        report: dict[str, object] = {"ok": position is not None}
        if position:
            report["attacks"] = {attack.kind: _attack_json(tr, attack) for attack in attacks}
            sides = {"attacker": position.attacker, "defender": position.defender}
            report |= {side: [_figures_json(one.figures) for one in built] for side, built in sides.items()}
        echo_json(report | {"problems": [problem_json(tr, problem) for problem in problems]})
    else:
        if problems:
            echo(problems_text(tr, problems), err=True)
        if position:
            for title, skeletons in ((tr("Attacker"), position.attacker), (tr("Defender"), position.defender)):
                trees = plain_tree(tr, skeletons, 60)
                lines = [harmless(line.plain).rstrip() for line in trees] or [tr("an empty table")]
                echo("\n  ".join([title, *lines]) + "\n")
        for attack in attacks:
            verdict = tr("not allowed") if attack.refusal else tr("{n} damage", n=attack.damage)
            echo(f"{tr(ATTACK_NAMES[attack.kind])}: {verdict}\n  {attack_sums(tr, attack)}")
    sys.exit(0 if position else 1)
