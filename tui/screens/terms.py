"""The rows of set-up that a table at this terminal and one on a server have in common."""

from msgspec.structs import replace

from kostlivec.rules.game import MAX_LIVES
from kostlivec.tui.games import FACES
from kostlivec.tui.store.settings import Lineup
from kostlivec.tui.widgets.choices import Choice
from kostlivec.tui.widgets.dialogs import TextQuestion
from kostlivec.tui.widgets.keys import typed_number
from kostlivec.tui.widgets.page import Page


class TermsRows:
    """Each row changes `lineup` in place."""

    def __init__(self, page: Page, game: str, lineup: Lineup) -> None:
        self._page, self._game, self._lineup = page, game, lineup

    def _agree(self, **changes: object) -> None:
        self._lineup.terms = replace(self._lineup.terms, **changes)

    def lives(self) -> Choice:
        tr = self._page.tr
        about = tr("Enter lets you type a number.")
        return Choice(tr("Lives"), self._type_lives, str(self._lineup.terms.lives), self._turn_lives, about)

    def house_rules(self) -> list[Choice]:
        return [self._house_row(rule) for rule in FACES[self._game].house_rules]

    def fair_decks(self) -> Choice:
        tr = self._page.tr
        about = tr("Only decks of 40 unchanged stock cards, at most four of each.")
        return self.switch("fair_decks", tr("Fair decks only"), about)

    def hints(self) -> Choice:
        tr = self._page.tr
        return self.switch("hints", tr("Hints"), tr("Lets everyone at the table ask for the best move."))

    def switch(self, field: str, label: str, about: str) -> Choice:
        tr, on = self._page.tr, getattr(self._lineup.terms, field)
        return Choice(label, None, tr("on") if on else tr("off"), lambda _: self._agree(**{field: not on}), about)

    def _house_row(self, rule: str) -> Choice:
        tr, house = self._page.tr, self._lineup.terms.house
        label, about = tr("House rule: {rule}", rule=rule), tr(FACES[self._game].house_rules[rule])
        if rule == "fair-opening":
            label = tr("{rule} (recommended)", rule=label)
            about += " " + tr("As printed, going first is a large advantage.")
        flipped = tuple(other for other in house if other != rule) if rule in house else (*house, rule)
        return Choice(
            label, None, tr("on") if rule in house else tr("off"), lambda _: self._agree(house=flipped), about
        )

    def _turn_lives(self, step: int) -> None:
        self._agree(lives=max(1, min(MAX_LIVES, self._lineup.terms.lives + step)))

    def _type_lives(self) -> None:
        def accept(text: str) -> str | None:
            if not 1 <= (lives := typed_number(text) or 0) <= MAX_LIVES:
                return self._page.tr("Lives must be from 1 to {most}.", most=MAX_LIVES)
            self._agree(lives=lives)
            return None

        self._page.open(TextQuestion(self._page.tr("Lives"), str(self._lineup.terms.lives), accept, 4))
