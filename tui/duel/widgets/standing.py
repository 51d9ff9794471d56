"""What decides the game: each side's figures, the attacks as they stand, and traps."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len
from textual.content import Content

from kostlivec.rules.duel.combat import Attack, fighters
from kostlivec.rules.duel.insight import traps
from kostlivec.tui.duel.portrait.names import creature_name
from kostlivec.tui.duel.scene import Button, Scene
from kostlivec.tui.duel.widgets.pane import Pane
from kostlivec.tui.duel.widgets.stage import DIVIDER
from kostlivec.tui.duel.wording.cards import card_name, effect_text
from kostlivec.tui.duel.wording.events import ATTACK_NAMES, reason_text
from kostlivec.tui.duel.wording.figures import (
    ATTACK_WORDS,
    BRIEF_ATTACK_WORDS,
    STRIKE_KEYS,
    all_figures,
    attacks_of,
    best_attack,
    burdened,
    equation,
    labelled,
    load_text,
    obstacle,
    shift,
    totals,
)
from kostlivec.tui.locale import Translator
from kostlivec.tui.widgets.content import (
    BLANK,
    CURSOR,
    beside,
    clickable,
    fit,
    flow,
    player_style,
    shorten,
    spread,
    text,
    wrap,
)

_GAP = Content("  ")
_SIDE_BY_SIDE = 64
"""Columns from which each side has its half."""
_MOST_ATTACKERS, _MOST_REPORTED = 3, 20


class Standing(Pane):
    """Two rows, or three in a narrow window, hold the player's attacks and the other's best. Five hold them all."""

    def sources(self) -> tuple[object, ...]:
        scene = self.scene
        return scene.sight, scene.button, *(side.skeletons for side in (*scene.sides, *scene.shown))

    def picture(self, width: int, height: int) -> Sequence[Content]:
        tr, scene, half = self.tr, self.scene, (width - 4) // 2
        if height == 3:
            lines = [*(_named_figures(tr, scene, seat, width - 2) for seat in (0, 1)), _duel_row(tr, scene, width - 2)]
        elif height < 4:
            left, right = (figures_line(tr, scene, seat, half - seat) for seat in (0, 1))
            figures = Content.assemble(fit(left, half), DIVIDER, fit(right, width - half - 5, "right"))
            lines = [figures, _duel_row(tr, scene, width - 2)]
        else:
            columns = (_column(tr, scene, 0, half), _column(tr, scene, 1, width - half - 5))
            lines = [Content.assemble(fit(left, half), DIVIDER, right) for left, right in zip(*columns, strict=True)]
        return [line.pad_left(1) for line in lines]


def _first_within(forms: Iterable[Content], width: int) -> Content:
    form = BLANK
    for form in forms:
        if form.cell_length <= width:
            break
    return shorten(form, width)


def _figures(tr: Translator, scene: Scene, seat: int) -> dict[str, tuple[Content, int]]:
    """Each with how much it matters: zeros least, and most what the highlighted move changes."""
    skeletons = scene.shown[seat].skeletons
    was, now = totals(scene.sides[seat].skeletons, scene.house), totals(skeletons, scene.house)
    pieces = {}
    for stat in ("attack", "pierce", "front", "back", "legs"):
        old, new = getattr(was, stat), getattr(now, stat)
        if old or new or stat != "pierce":
            pieces[stat] = (
                labelled(tr, stat, shift(old, new)),
                2 if old != new else int(bool(new) or stat == "attack"),
            )
    headed = [figures.attack for figures in fighters(skeletons, scene.house) if figures.heads]
    if not headed:
        pieces["attack"] = (text(tr("no head"), "$bad"), 2)
    elif 1 < len(headed) <= _MOST_ATTACKERS and was.attack == now.attack:
        pieces["attack"] = (labelled(tr, "attack", text("+".join(map(str, headed)), "bold")), 1)
    return pieces


def _fitted(figures: Iterable[tuple[Content, int]], width: int) -> Content:
    """What matters least is left out first, from the end."""
    pieces = list(figures)
    while len(pieces) > 1 and sum(piece.cell_length + 1 for piece, _ in pieces) > width + 1:
        del pieces[min(reversed(range(len(pieces))), key=lambda index: pieces[index][1])]
    has_room = sum(piece.cell_length + 2 for piece, _ in pieces) <= width + 2
    return shorten(Content("  " if has_room else " ").join(piece for piece, _ in pieces), width)


def figures_line(tr: Translator, scene: Scene, seat: int, width: int, *, with_load: bool = False) -> Content:
    if not (skeletons := scene.shown[seat].skeletons):
        return shorten(text(tr("nothing dug up yet"), "$muted"), width)
    figures = _figures(tr, scene, seat)
    if with_load and (heaviest := burdened(skeletons, scene.house)).overloaded:
        figures["legs"] = (text(tr("too heavy"), "bold $bad"), 2)
    elif with_load:
        figures["load"] = (text(*load_text(tr, heaviest)), 0)
    return _fitted(figures.values(), width)


def _named_figures(tr: Translator, scene: Scene, seat: int, width: int) -> Content:
    """Names that are too long for it give way to who is who."""
    sight, room = scene.sight, width // 6 + 1
    names = sight.names
    if max(map(cell_len, names)) > room and sight.seat is not None:
        names = tuple(tr("yours") if each == sight.seat else tr("theirs") for each in (0, 1))
    name = fit(text(names[seat], player_style(seat)), min(room, max(map(cell_len, names))))
    return Content.assemble(name, " ", figures_line(tr, scene, seat, width - name.cell_length - 1, with_load=True))


def _attack_pairs(scene: Scene, seat: int) -> list[tuple[Attack, Attack]]:
    """Each as it stands, and as it would after the highlighted move."""
    now = attacks_of(scene.sides, seat, scene.house)
    return list(zip(now, attacks_of(scene.preview, seat, scene.house) if scene.preview else now, strict=True))


def _attack_name(scene: Scene, seat: int, attack: Attack, words: str) -> Content:
    name = text(words, "$muted" if attack.refusal else "")
    if seat != scene.sight.seat:
        return name
    may_strike = scene.sight.prompt and scene.sight.view.phase == "build" and not attack.refusal
    keyed = Content.assemble(text(f"{STRIKE_KEYS[attack.kind]} ", "$accent" if may_strike else "$faint"), name)
    return clickable(keyed, f"strike({attack.kind!r})") if may_strike else keyed


def _own_attacks(tr: Translator, scene: Scene, seat: int) -> Iterator[Content]:
    """From the fullest form to the briefest."""
    pairs = _attack_pairs(scene, seat)
    if all(then.refusal and then.refusal.code == "no-head" for _, then in pairs):
        yield text(tr("no attack without a head"), "$muted")
    for words, reasons in ((ATTACK_WORDS, True), (BRIEF_ATTACK_WORDS, True), (BRIEF_ATTACK_WORDS, False)):
        cells = []
        for now, then in pairs:
            why = text(f": {obstacle(tr, then)}" if reasons else " ×", "$muted")
            end = why if then.refusal else shift(now.damage, then.damage).pad_left(1)
            cells.append(Content.assemble(_attack_name(scene, seat, then, tr(words[then.kind])), end))
        yield _GAP.join(cells)
    yield Content(" ").join(cells)
    yield _GAP.join(cell for cell, (now, then) in zip(cells, pairs, strict=True) if now.damage or then.damage)
    yield Content(" ").join(
        _attack_name(scene, seat, then, tr(BRIEF_ATTACK_WORDS[then.kind]))
        + _outcome(shift(now.damage, then.damage)).pad_left(1)
        for now, then in pairs
        if then.damage
    )


def _outcome(change: Content) -> Content:
    """Of 3→4 only the 4, in its colour."""
    return change[change.plain.find("→") + 1 :]


def _threat(tr: Translator, scene: Scene, seat: int, width: int) -> Content:
    now, then = (best_attack(attacks) for attacks in zip(*_attack_pairs(scene, seat), strict=True))
    damage = shift(now.damage, then.damage, better_low=True)
    label = text(tr("threat"), player_style(seat) if then.damage else "$muted")
    mark = trap_mark(tr, scene, seat)
    forms = [
        *(
            Content.assemble(label, f": {tr(words[then.kind])} ", damage)
            for words in (ATTACK_WORDS, BRIEF_ATTACK_WORDS)
        ),
        Content.assemble(label, " ", damage),
    ][0 if then.damage else 2 :]
    marked = [_GAP.join(filter(None, (form, mark))) for form in forms]
    briefest = (forms[-1], Content.assemble(label, " ", _outcome(damage)))
    return _first_within([*marked, *(form + text(" !" if mark else "", "bold $bad") for form in briefest)], width)


def trap_mark(tr: Translator, scene: Scene, seat: int) -> Content:
    count = len({part.id for part, _ in traps(scene.shown[seat])})
    return text(f"! {tr.plural('{n} trap', '{n} traps', count)}", "$bad") if count else BLANK


def button_line(button: Button) -> Content:
    key, label = text(f" {button.key} ", "bold $accent"), text(f"{button.label} ", "bold")
    line = text(key.plain + label.plain, f"bold {CURSOR}") if button.chosen else text(key + label, "on $panel")
    return clickable(line, f"click({button.number})")


def _duel_row(tr: Translator, scene: Scene, width: int) -> Content:
    """The player's attacks on their side, and the threat on the other's. A watcher sees both threats."""
    seat = scene.sight.seat
    if seat is None:
        return Content.assemble(
            *(fit(_threat(tr, scene, each, width // 2 - 1), width // 2 + 1 - each) for each in (0, 1))
        )
    threat = _threat(tr, scene, 1 - seat, width // 3 + 3 if width >= _SIDE_BY_SIDE else width // 4)
    own = _first_within(_own_attacks(tr, scene, seat), width - threat.cell_length - 2)
    if scene.button:
        own = shorten(button_line(scene.button), width - threat.cell_length - 2)
    left, right = (threat, own) if seat else (own, threat)
    return Content.assemble(fit(left, width - right.cell_length), right)


def attack_lines(tr: Translator, scene: Scene, seat: int, width: int) -> list[Content]:
    """A row for each kind, with its sum or why it is not allowed."""
    lines = []
    for now, then in _attack_pairs(scene, seat):
        name = _attack_name(scene, seat, then, tr(ATTACK_WORDS[then.kind]))
        if then.refusal:
            forms = [text(obstacle(tr, then), "$muted")]
        else:
            result = shift(now.damage, then.damage, better_low=seat != scene.sight.seat)
            sums = (equation(tr, then, words=words).plain.removesuffix(str(then.damage)) for words in (True, False))
            forms = [*(Content.assemble(text(terms, "$muted"), result) for terms in sums), result]
        lines.append(spread(name, _first_within(forms, width - name.cell_length - 2), width))
    return lines


def _column(tr: Translator, scene: Scene, seat: int, width: int) -> list[Content]:
    """The figures, the traps and the three attacks. Figures that need two rows leave the traps only a mark."""
    figures = list(_figures(tr, scene, seat).items()) if scene.shown[seat].skeletons else []
    if sum(piece.cell_length + 1 for _, (piece, _) in figures) > width + 1:
        guard = [figure for stat, figure in figures if stat in ("front", "back")]
        lines = [
            _fitted((figure for stat, figure in figures if stat not in ("front", "back")), width),
            _fitted([*guard, (trap_mark(tr, scene, seat), 2)], width),
        ]
    else:
        names = ", ".join(dict.fromkeys(card_name(tr, part.card) for part, _ in traps(scene.shown[seat])))
        forms = (text(f"! {tr('traps: {cards}', cards=names)}", "$bad"), trap_mark(tr, scene, seat))
        lines = [figures_line(tr, scene, seat, width), _first_within(forms, width) if names else BLANK]
    if scene.button and seat == scene.sight.seat:
        lines[-1] = button_line(scene.button)
    return [*lines, *attack_lines(tr, scene, seat, width)]


def report(tr: Translator, scene: Scene, width: int) -> list[Content]:
    """For each side: its attacks with their sums, each skeleton's figures, and each trap in words."""
    if width < _SIDE_BY_SIDE + 10:
        return [*_report(tr, scene, 0, width), BLANK, *_report(tr, scene, 1, width)]
    half = (width - 3) // 2
    return beside(*((_report(tr, scene, seat, half), half) for seat in (0, 1)), gap="   ")


def _report(tr: Translator, scene: Scene, seat: int, width: int) -> list[Content]:
    side, view = scene.sides[seat], scene.sight.view
    cards = tr("{held} in hand, {left} in the deck", held=view.hand_sizes[seat], left=view.pile_sizes[seat])
    name = text(f"{scene.sight.names[seat]} ♥{max(0, side.lives)}", f"bold {player_style(seat)}")
    paragraphs = [name, text(cards, "$muted"), BLANK]
    for attack in attacks_of(scene.sides, seat, scene.house):
        sums = text(reason_text(tr, attack.refusal), "$muted") if attack.refusal else equation(tr, attack)
        paragraphs.append(text(f"{tr(ATTACK_NAMES[attack.kind])}: ", "bold") + sums)
    known = scene.sight.view.setup.decks[seat].cards
    for card, effect in dict.fromkeys((part.card, effect) for part, effect in traps(side)):
        paragraphs.append(text(f"! {card_name(tr, card)}: ", "$bad") + text(effect_text(tr, effect, known)))
    for skeleton in side.skeletons[:_MOST_REPORTED]:
        figures = skeleton.figures
        values = all_figures(tr, figures)
        paragraphs += [BLANK, text(creature_name(tr, skeleton, width), player_style(seat)), *flow(values, width)]
        paragraphs += [text(*load_text(tr, figures))] * figures.overloaded
    return [line for paragraph in paragraphs for line in wrap(paragraph, width, 2) or [BLANK]]
