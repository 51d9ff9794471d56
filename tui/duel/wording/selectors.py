"""A selector in words: the parts that it finds, what it counts, and the condition that it sets."""

from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from kostlivec.rules.duel.language import Place, Selector, Shape
from kostlivec.tui.duel.wording import nouns
from kostlivec.tui.duel.wording.labels import Known
from kostlivec.tui.duel.wording.nouns import Form, Noun, form_for, labelled, noun
from kostlivec.tui.locale import Translator, later

_SHAPES: dict[Shape, tuple[str, str]] = {
    "end": (later("end {noun}"), later("{it} is an end bone")),
    "middle": (later("{noun} with two links"), later("{it} has exactly two links")),
    "lone": (later("lone {noun}"), later("{it} stands alone")),
    "fork": (later("{noun} with three or more links"), later("{it} has three or more links")),
    "full": (later("{noun} with every joint filled"), later("{it} has every joint filled")),
    "open": (later("{noun} with a free joint"), later("{it} has a free joint")),
    "bare": (later("bare {noun}"), later("{it} wears and holds nothing")),
    "even": (later("{noun} with equal branches"), later("{it} has equal branches")),
}
"""For a part that has the shape, and for the card's own bone."""
_SIDES = {
    "front": (later("{noun} in front"), later("placed in front")),
    "back": (later("{noun} at the back"), later("placed at the back")),
}
_SORTS_OF_BONE: dict[tuple[str, ...], str] = {("heavy",): later("heavy {noun}"), ("fragile",): later("fragile {noun}")}


class Speaker(Struct, frozen=True):
    """Words the selectors of one effect."""

    tr: Translator
    known: Known
    on_table: bool
    is_gear: bool
    on_enemy: bool = False

    def parts(self, selector: Selector | None, form: Form, default: str = nouns.PART) -> Noun:
        """Without their place."""
        tr, selector = self.tr, selector or Selector()
        sort = _SORTS_OF_BONE.get(selector.labels) if selector.shape else None
        labels = () if sort else selector.labels
        if selector.shape or selector.where in ("linked", "chain", "bone") or selector.count in ("distance", "length"):
            default = nouns.BONE
        found = labelled(tr, labels, form, self.known) if labels else noun(tr, default, form)
        found = found.described(_SHAPES[selector.shape][0]) if selector.shape else found
        found = found.within(sort) if sort else found
        found = found.within(later("other {noun}")) if selector.other else found
        found = found.described(_SIDES[selector.side][0]) if selector.side else found
        if selector.without:
            found = found.described(later("{noun} (but not {others})"), others=self._plural(selector.without))
        if selector.within:
            reach = tr.plural("within {n} link", "within {n} links", selector.within)
            found = replace(found, text=f"{found.text} {reach}", tail=f"{found.tail} {reach}")
        return found

    def _plural(self, labels: tuple[str, ...]) -> str:
        return labelled(self.tr, labels, "few", self.known).text

    def one(self, found: Noun) -> str:
        return found.indefinite().text

    def place(self, selector: Selector) -> Place:
        if selector.is_itself:
            return "self"
        return selector.where or ("skeleton" if self.on_table and selector.count != "skeletons" else "yours")

    def placed(self, found: Noun, selector: Selector) -> Noun:
        match place := self.place(selector):
            case "self":
                return found.within(later("{noun} (itself only)"))
            case "bone":
                return found.within(later("{noun} that it is on"))
            case "linked" if self.is_gear:
                return found.within(later("{noun} linked to its bone"))
            case "linked":
                return found.within(later("{noun} linked to it"))
            case "worn":
                return found.within(later("{noun} on its bone") if self.is_gear else later("{noun} on it"))
            case "chain":
                return found.within(later("{noun} in its unbroken chain"))
            case "branch":
                return found.within(later("{noun} in its branch"))
            case "skeleton":
                return found if selector.within else found.within(later("{noun} in its skeleton"))
            case "other-skeletons":
                return found.within(later("{noun} in your other skeletons"))
            case "yours":
                return found.within(later("{noun} of yours"))
            case "enemy":
                return found.within(later("enemy {noun}"))
            case _:
                assert_never(place)

    def things(self, selector: Selector, form: Form) -> Noun:
        """What a selector counts, and where."""
        tr, place = self.tr, self.place(selector)
        match selector.count:
            case "parts":
                return self.placed(self.parts(selector, form), selector)
            case "skeletons":
                return self._skeletons(selector, form, place)
            case "distance":
                nearest = self.parts(selector, "one").within(later("the nearest {noun}")).text
                return noun(tr, nouns.LINK, form).within(later("{noun} between it and {part}"), part=nearest)
            case "length":
                row = self.parts(selector, form).within(later("{noun} of the longest row"))
                return self.placed(row, selector)
            case "free-joints" | "counters":
                found = noun(tr, nouns.COUNTER if selector.count == "counters" else nouns.FREE_JOINT, form)
                if place in ("self", "bone"):
                    return self.placed(found, Selector(where="worn")) if place == "bone" else _on_it(found)
                holders = self.placed(self.parts(selector, "few"), selector).text
                return found.within(later("{noun} on {parts}"), parts=holders)
            case "die":
                return noun(tr, nouns.PIP, form).within(later("{noun} on the die"))
            case "hand":
                return noun(tr, nouns.CARD, form).within(later("{noun} in your hand"))
            case "discard":
                return self.parts(selector, form, nouns.CARD).within(later("{noun} on your discard pile"))
            case _:
                assert_never(selector.count)

    def _skeletons(self, selector: Selector, form: Form, place: Place) -> Noun:
        found = noun(self.tr, nouns.SKELETON, form)
        found = found.within(later("enemy {noun}") if place == "enemy" else later("{noun} of yours"))
        if place == "other-skeletons":
            found = found.within(later("other {noun}"))
        return self.having(found, selector)

    def having(self, skeleton: Noun, selector: Selector | None) -> Noun:
        """A skeleton that has a part that fits, unless any part does."""
        if selector is None or not _narrows(selector):
            return skeleton
        phrase = later("{noun} with {part}") if skeleton.form == "one" else later("{noun} that have {part}")
        return skeleton.within(phrase, part=self.one(self.parts(selector, "one")))

    def each(self, selector: Selector) -> str:
        """`for each leg in its skeleton`."""
        if selector.every == 1:
            return self.things(selector, "one").within(later("for each {noun}")).text
        return (
            self.things(selector, form_for(selector.every)).within(later("for every {n} {noun}"), n=selector.every).text
        )

    def condition(self, selector: Selector, *, is_exception: bool = False) -> tuple[bool, str]:
        """Whether it goes after "unless" rather than "if", and the clause."""
        if selector.at_most == 0 and not selector.at_least:
            selector, is_exception = replace(selector, at_least=None, at_most=None), not is_exception
        return is_exception, self._clause(selector)

    def _clause(self, selector: Selector) -> str:
        tr, place = self.tr, self.place(selector)
        if selector.count == "die":
            return tr("the die shows {number}", number=self._bounds(selector)[0] or "1–6")
        if selector.count == "parts" and place in ("self", "bone") and (own := self._own_shape(selector, place)):
            return own
        number, form = self._bounds(selector)
        if selector.count in ("parts", "length"):
            found = self.parts(selector, form)
            found = found.within(later("{noun} in a row")) if selector.count == "length" else found
            is_near = selector.within and place == "skeleton"
            parts = f"{number} {found.text}" if number else self.one(found)
            return tr("it has {things}", things=parts) if is_near else self._has(place, parts)
        if selector.count == "skeletons":
            found = noun(tr, nouns.SKELETON, form)
            found = self.having(found.within(later("other {noun}")) if place == "other-skeletons" else found, selector)
            return self._has(
                "enemy" if place == "enemy" else "yours", f"{number} {found.text}" if number else self.one(found)
            )
        if place == "self" and selector.count in ("counters", "free-joints"):
            found = noun(tr, nouns.COUNTER if selector.count == "counters" else nouns.FREE_JOINT, form)
        else:
            found = self.things(selector, form)
        things = f"{number} {found.text}" if number else self.one(found)
        if place == "self" or selector.count == "distance":
            return tr("it has {things}", things=things)
        if selector.count in ("hand", "discard"):
            return self._has("yours", things)
        return tr("there is {things}", things=things) if form == "one" else tr("there are {things}", things=things)

    def _own_shape(self, selector: Selector, place: Place) -> str | None:
        if selector == Selector(where=place, shape=selector.shape) and selector.shape:
            subject = self.tr("its bone") if self.is_gear else self.tr("it")
            return self.tr(_SHAPES[selector.shape][1], it=subject)
        if selector == Selector(where=place, side=selector.side) and selector.side:
            return self.tr(_SIDES[selector.side][1])
        return None

    def _bounds(self, selector: Selector) -> tuple[str, Form]:
        """The number in words, empty for "at least one", and the form of the noun after it."""
        least, most = selector.at_least, selector.at_most
        if most is None:
            return ("", "one") if least in (None, 1) else (self.tr("at least {n}", n=least), form_for(least or 0))
        if not least:
            return self.tr("at most {n}", n=most), form_for(most)
        return self.tr("exactly {n}", n=most) if least == most else f"{least}–{most}", form_for(most)

    def _has(self, place: Place, parts: str) -> str:
        tr = self.tr
        match place:
            case "self":
                return tr("it is {parts}", parts=parts)
            case "bone":
                return tr("it is on {parts}", parts=parts)
            case "linked" if self.is_gear:
                return tr("its bone is linked to {parts}", parts=parts)
            case "linked":
                return tr("linked to {parts}", parts=parts)
            case "worn":
                return tr("{it} carries {parts}", it=tr("its bone") if self.is_gear else tr("it"), parts=parts)
            case "chain":
                return tr("its unbroken chain has {parts}", parts=parts)
            case "branch":
                return tr("its branch has {parts}", parts=parts)
            case "skeleton":
                return tr("its skeleton has {parts}", parts=parts)
            case "other-skeletons":
                return tr("your other skeletons have {parts}", parts=parts)
            case "yours":
                return tr("you have {parts}", parts=parts)
            case "enemy":
                return tr("the opponent has {parts}", parts=parts)
            case _:
                assert_never(place)


def _on_it(found: Noun) -> Noun:
    return found.within(later("{noun} on it"))


def _narrows(selector: Selector) -> bool:
    return bool(selector.labels or selector.without or selector.shape or selector.side or selector.other)
