"""The three attacks side by side, each with its sum and what may come of it."""

from functools import partial

from textual.content import Content

from kostlivec.rules.duel.combat import ATTACK_KINDS, Attack
from kostlivec.rules.duel.moves import PASS, Strike
from kostlivec.rules.duel.risks import Prospect, prospect
from kostlivec.rules.game import Move
from kostlivec.tui.duel.changes import known_cards
from kostlivec.tui.duel.portrait.card import card_picture, small_picture
from kostlivec.tui.duel.scene import Scene
from kostlivec.tui.duel.steps.pictures import ATTACKS, REST
from kostlivec.tui.duel.steps.step import Desk, Step, number_keys
from kostlivec.tui.duel.widgets.card import Look, card_text
from kostlivec.tui.duel.widgets.hand import Panel, panel_lines
from kostlivec.tui.duel.wording.cards import card_name
from kostlivec.tui.duel.wording.events import ATTACK_NAMES, reason_text
from kostlivec.tui.duel.wording.figures import STRIKE_KEYS, attacks_of, equation
from kostlivec.tui.widgets.content import text


class AttackStep(Step):
    """An ability that can be used lies beside them, since the attack ends the turn."""

    topic = "attack"

    def __init__(self, desk: Desk, wanted: Move | None) -> None:
        super().__init__(desk)
        self._moves: list[Move] = [*map(Strike, ATTACK_KINDS), PASS]
        self._refusals = {answer.move: answer.refusal for answer in self.answers if answer.refusal}
        self._attacks = attacks_of(self.view.sides, self.view.actor, self.view.setup.house)
        self._prospects: dict[int, Prospect | None] = {}
        self._usable = self.usable
        self.keys = number_keys(len(self._moves)) + ["e"] * bool(self._usable)
        hurting = (n for n, attack in enumerate(self._attacks) if attack.damage and not self._is_refused(n))
        index = self.index_of(wanted)
        self.cursor = next(hurting, len(ATTACK_KINDS)) if index is None else index

    def _is_refused(self, index: int) -> bool:
        return index < len(self._moves) and self._moves[index] in self._refusals

    def _prospect(self, index: int) -> Prospect | None:
        if index not in self._prospects:
            is_open = index < len(ATTACK_KINDS) and not self._is_refused(index)
            self._prospects[index] = prospect(self.view, self._moves[index]) if is_open else None
        return self._prospects[index]

    def index_of(self, move: Move | None) -> int | None:
        return self._moves.index(move) if move in self._moves else None

    def is_risky(self, index: int) -> bool:
        return bool((found := self._prospect(index)) and found.may_lose)

    def take(self) -> None:
        if self.cursor == len(self._moves):
            self.desk.choose_ability()
        elif not self._is_refused(self.cursor):
            self.desk.play(self._moves[self.cursor])

    def back(self) -> None:
        self.desk.show_hand()

    def actions(self) -> dict[str, str]:
        tr = self.tr
        take = {} if self._is_refused(self.cursor) else {"take": tr("select")}
        others = {"move": tr("move"), "pick": "", "strike": "", "decline": "", "cards": "", "back": tr("cards")}
        return take | others | dict.fromkeys(self.ability_action(), "")

    def fill(self, scene: Scene) -> None:
        tr, last = self.tr, len(ATTACK_KINDS)
        panels = [self._panel(index, attack) for index, attack in enumerate(self._attacks)]
        panels.append(Panel(tr("No attack"), "$muted", Look("n", chosen=self.cursor == last), REST[0], (), REST[1]))
        if self._usable:
            card, look = self._usable[0], Look("e", chosen=self.cursor > last)
            names = text(", ".join(card_name(tr, each) for each in self._usable))
            panels.append(
                Panel(tr("Ability"), "$magic", look, small_picture(card), [names], card_picture(card).splitlines())
            )
        scene.tray, scene.foremost = partial(panel_lines, panels, self.cursor), "tray"
        scene.question = tr("choose an attack")
        if self.cursor > last:
            scene.caption = [card_text(tr, card, known_cards(self.view)) for card in self._usable]
        elif refusal := self._refusals.get(self._moves[self.cursor]):
            scene.caption = [text(f"× {reason_text(tr, refusal)}", "$bad")]
        elif found := self._prospect(self.cursor):
            attack = self._attacks[self.cursor]
            sums = Content.assemble(text(f"{tr(ATTACK_NAMES[attack.kind])}: ", "bold"), equation(tr, attack), ". ")
            scene.caption = [*self._warning(found), sums + text(self._result(attack, found))]
            scene.marks = scene.marks._replace(doomed=frozenset(part.id for part in found.traps))

    def _panel(self, index: int, attack: Attack) -> Panel:
        tr, refusal = self.tr, self._refusals.get(self._moves[index])
        look = Look(STRIKE_KEYS[attack.kind], chosen=index == self.cursor, dimmed=bool(refusal))
        title, (picture, large) = tr(ATTACK_NAMES[attack.kind]), ATTACKS[attack.kind]
        if refusal:
            return Panel(title, "$muted", look, picture, [text(reason_text(tr, refusal))], large)
        found = self._prospect(index)
        words = [
            text(tr("{n} damage", n=attack.damage), "bold $good" if attack.damage else "$muted"),
            text(equation(tr, attack, words=False), "$muted"),
        ]
        if found and found.traps:
            words.append(text(tr("! deadly trap") if found.may_lose else tr("! trap"), "bold $bad"))
        elif found and found.wins:
            words.append(text(tr("wins the game"), "bold $good"))
        return Panel(title, "$kind-heavy", look, picture, words, large)

    def _warning(self, found: Prospect) -> list[Content]:
        tr = self.tr
        cards = ", ".join(dict.fromkeys(card_name(tr, part.card) for part in found.traps))
        if found.may_lose:
            return [text(tr("! This can lose you the game. The trap: {cards}.", cards=cards), "bold $bad")]
        if not found.traps:
            return []
        cost = tr.plural(
            "! This can cost you {n} life. The trap: {cards}.",
            "! This can cost you {n} lives. The trap: {cards}.",
            found.lives_at_risk,
            cards=cards,
        )
        return [text(cost, "$bad")]

    def _result(self, attack: Attack, found: Prospect) -> str:
        tr, name = self.tr, self.sight.names[1 - self.view.actor]
        if not attack.damage:
            return tr("It does not get through.")
        if found.wins:
            return tr("Only a spell can save them now.")
        if found.only_lives:
            return tr("{name} has too few parts, and pays in lives.", name=name)
        return tr("{name} pays in lives or in parts.", name=name)
