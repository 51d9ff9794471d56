"""The rows of set-up that a table at this terminal and one on a server have in common."""

from collections.abc import Callable

from msgspec.structs import replace

from kostlivec.rules.game import MAX_LIVES
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.play.terms import Terms
from kostlivec.tui.widgets.content import text
from kostlivec.tui.widgets.dialog import TextDialog
from kostlivec.tui.widgets.face import Face
from kostlivec.tui.widgets.menu import Item
from kostlivec.tui.widgets.screen import BaseScreen
from kostlivec.tui.widgets.typed import typed_number

_SWITCHES = {
    "fair_decks": (later("Fair decks only"), later("Only decks of 40 unchanged stock cards, at most four of each.")),
    "draft": (later("Grave robbing"), later("A draft: take turns to dig up packets of cards, and duel with them.")),
    "real_dice": (later("Real dice"), later("Roll your own dice and type what fell. The program keeps the lives.")),
    "hints": (later("Hints"), later("Lets everyone at the table ask for the best move, and have suggestions.")),
    "practice": (
        later("Practice"),
        later("Undo any of your moves, even after a roll or a draw. The game does not count."),
    ),
}


def switch_label(tr: Translator, term: str) -> str:
    return tr(_SWITCHES[term][0])


def switch_item(tr: Translator, label: str, is_on: bool, flip: Callable[[], object], about: str = "") -> Item:
    value = text(tr("on"), "bold $good") if is_on else text(tr("off"), "$muted")
    return Item(label, None, value, lambda _: flip(), about)


class TermsForm:
    """Makes items for a `Menu`. They change `terms`."""

    def __init__(self, screen: BaseScreen, face: Face, terms: Terms) -> None:
        self.terms = terms
        self._screen, self._face = screen, face

    def agree(self, **changes: object) -> None:
        self.terms = replace(self.terms, **changes)

    def lives(self) -> Item:
        tr = self._screen.tr
        about = tr("Enter lets you type a number.")
        return Item(tr("Lives"), self._type_lives, str(self.terms.lives), self._turn_lives, about)

    def house_rules(self) -> list[Item]:
        implied = self._face.implied_house_rules(self.terms)
        return [self._house_rule(rule) for rule in self._face.house_rules if rule not in implied]

    def switch(self, term: str) -> Item:
        """One of `draft`, `fair_decks`, `real_dice`, `hints` and `practice`."""
        tr, is_on = self._screen.tr, getattr(self.terms, term)
        label, about = map(tr, _SWITCHES[term])
        return switch_item(tr, label, is_on, lambda: self.agree(**{term: not is_on}), about)

    def _house_rule(self, rule: str) -> Item:
        tr, house, face = self._screen.tr, self.terms.house, self._face
        label, about = face.house_rule_title(tr, rule), tr("House rule: {rule}", rule=tr(face.house_rules[rule]))
        if rule in face.advised_house_rules:
            label = tr("{rule} (recommended)", rule=label)
        flipped = tuple(other for other in house if other != rule) if rule in house else (*house, rule)
        return switch_item(tr, label, rule in house, lambda: self.agree(house=flipped), about)

    def _turn_lives(self, step: int) -> None:
        self.agree(lives=max(1, min(MAX_LIVES, self.terms.lives + step)))

    def _type_lives(self) -> None:
        tr = self._screen.tr

        def accept(typed: str) -> str | None:
            if not 1 <= (lives := typed_number(typed) or 0) <= MAX_LIVES:
                return tr("Lives must be from 1 to {most}.", most=MAX_LIVES)
            self.agree(lives=lives)
            return None

        self._screen.open(TextDialog(tr("Lives"), str(self.terms.lives), accept, most=4))
