"""The hall's tables and refusals in words."""

from kostlivec.rules.game import Reason
from kostlivec.tui.duel.wording.problems import unfairness_text
from kostlivec.tui.games import FACES
from kostlivec.tui.locale import Translator
from kostlivec.tui.ssh.hall.room import Room
from kostlivec.tui.wording.common import lives_text


def hall_refusal(tr: Translator, why: Reason) -> str:
    if why.code == "hall-full":
        return tr("All {most} tables are in use. Join one, or try again later.", **why.params)
    if why.code == "unfair-deck":
        return tr("This table takes only fair decks: {why}.", why=unfairness_text(tr, why.params["why"]))
    if why.code == "table-gone":
        return tr("That table has filled or closed.")
    # The store's own reasons name the host's files.
    return tr("That game cannot be opened.")


def terms_text(tr: Translator, room: Room) -> str:
    terms = [tr(FACES[room.game].word), lives_text(tr, room.terms.lives), *room.terms.house]
    terms += [tr("fair decks only")] if room.terms.fair_decks else []
    return ", ".join([*terms, tr("hints on")] if room.terms.hints else terms)


def seated_text(room: Room) -> str:
    return ", ".join(place.name for place in room.places if place.name)
