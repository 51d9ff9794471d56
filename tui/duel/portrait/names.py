"""A creature's name: a hat's title, a head's first name, another part's epithet and a trunk's home.

Every piece stands in the nominative or brings its own preposition, so Czech needs no agreement between them.
The oldest part of each sort speaks, so that a name grows with its creature and otherwise stays.
"""

from rich.cells import cell_len, set_cell_size

from kostlivec.rules.duel.cards import Card
from kostlivec.rules.duel.skeleton import Skeleton
from kostlivec.tui.duel.portrait.roles import role_of
from kostlivec.tui.locale import Translator
from kostlivec.tui.terminal.text import harmless


def creature_name(tr: Translator, skeleton: Skeleton, width: int | None = None) -> str:
    """With `width`, the fullest form that fits so many cells."""
    forms = _forms(tr, skeleton)
    if width is None:
        return forms[0]
    fitting = next((form for form in forms if cell_len(form) <= width), None)
    return fitting or set_cell_size(forms[-1], max(0, width - 1)).rstrip() + "…"[: max(0, width)]


def _forms(tr: Translator, skeleton: Skeleton) -> list[str]:
    """From the longest to the shortest."""

    def nickname(card: Card) -> str:
        return harmless(card.nickname.in_language(tr.language)).strip()

    def called(card: Card) -> str:
        return nickname(card) or harmless(card.name.in_language(tr.language) or card.id)

    cards = [part.card for part in sorted(skeleton.parts, key=lambda part: part.id)]
    heads = [called(card) for card in cards if card.is_head]
    first = heads[0] if heads else tr("Nobody")
    title = next((nickname(card) for card in cards if role_of(card) == "hat" and nickname(card)), "")
    home = next((nickname(card) for card in cards if role_of(card) == "trunk" and nickname(card)), "")
    rest = [c for c in cards if not c.is_head and not (role_of(c) in ("hat", "trunk") and nickname(c))]
    epithet = (nickname(rest[0]) or tr("alias {name}", name=called(rest[0]))) if rest else ""
    double = f"{first}-{heads[1]}" if len(heads) == 2 else first
    company = tr("& Co.") if len(heads) > 2 else ""
    forms = [
        (title, double, epithet, home, company),
        (title, double, epithet or home, company),
        (title, first, epithet or home),
        (first, epithet or home),
        (title, first),
        (first,),
    ]
    return [" ".join(filter(None, pieces)) for pieces in forms]
