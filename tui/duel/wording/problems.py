"""Problems in deck and position files: the cause, and what to do about it."""

from collections.abc import Iterable

from kostlivec.rules.duel.cards import Text
from kostlivec.rules.duel.deckfile.codes import Code
from kostlivec.rules.duel.deckfile.problems import Problem
from kostlivec.rules.game import Reason
from kostlivec.tui.locale import Translator, later
from kostlivec.tui.terminal.text import harmless

_SAVE_AS_UTF8 = later("Save the file as plain text in UTF-8.")
_ONE_OF = later("Choose from: {known}.")
_USE_SPACES = later("Indent with spaces, two for each level.")
_QUOTE_IT = later("Put the whole text in straight quotes.")
_WRITE = later("Write: {fixed}")
_REMOVE_IT = later("Remove it.")
_KEEP_ONE = later("Keep one of the two.")
_SHORTEN = later("Shorten it.")
_LIST_UNDER_BONE = later("List it in the `parts` of a bone.")
_SPLIT_LESS = later("Include fewer card sets.")
_CARDS_MISSING = (
    later("The cards are missing."),
    later("Write `cards:`, and under it an indented `id: copies` for each card."),
)

WORDING: dict[Code, tuple[str, str]] = {
    # Finding the file
    "no-deck": (later("There is no deck called `{name}`."), _ONE_OF),
    "no-file": (later("There is no file `{name}`."), later("Check its name and folder.")),
    "not-a-file": (later("`{name}` is not an ordinary file."), later("Name a .yaml file.")),
    "unreadable": (later("`{name}` cannot be read: {why}."), later("Check its name and permissions.")),
    # Bytes and characters
    "too-big": (later("The file is larger than the limit of 1 MB."), later("Remove what it does not need.")),
    "not-text": (later("This is not a plain text file."), _SAVE_AS_UTF8),
    "guessed-encoding": (later("The file is not UTF-8, and was read as {encoding}."), _SAVE_AS_UTF8),
    "garbled": (
        later("`{letters}` looks like a letter that was saved in the wrong encoding."),
        later("Type it again, and save the file in UTF-8."),
    ),
    "control-character": (later("There is a control character ({character}) here."), _REMOVE_IT),
    "tabs": (later("The file is indented with tabs, which YAML does not allow."), _USE_SPACES),
    "tabs-and-spaces": (later("This line is indented with tabs, and others with spaces."), _USE_SPACES),
    # YAML
    "empty-file": (
        later("The file is empty."),
        later("`kostlivec deck new NAME` writes a deck to start from."),
    ),
    "syntax": (later("This is not valid YAML: {detail}."), later("Each line should read `field: value`.")),
    "indentation": (
        later("The indentation does not fit the lines above."),
        later("Start the line in the same column as its neighbours, and check the line before it."),
    ),
    "colon-in-text": (later("Text with a colon needs quotes."), _WRITE),
    "needs-quotes": (later("Text that starts with `{sign}` needs quotes."), _QUOTE_IT),
    "curly-quotes": (later("These are curly quotes, and YAML knows only straight ones."), _WRITE),
    "curly-quotes-kept": (
        later("The curly quotes become part of the text."),
        later("Remove them, or put straight quotes around it all."),
    ),
    "open-quote": (later("This quote is never closed."), later("End the text with the same straight quote.")),
    "open-bracket": (
        later("A bracket here is not closed, or a comma is missing inside it."),
        later("Close it, and put quotes around any text with a colon or a bracket."),
    ),
    "backslash": (later("A backslash is special inside double quotes."), later("Use 'single quotes'.")),
    "no-space": (later("A colon needs a space after it."), _WRITE),
    "no-colon": (later("A colon is missing."), _WRITE),
    "comma-in-braces": (
        later("`{value}` stands alone: inside braces, a comma ends a value."),
        later("Put text with a comma in quotes, and a list in [brackets]. Numbers are whole."),
    ),
    "hash-comment": (later("`{comment}` is read as a comment, not as part of the text."), _QUOTE_IT),
    "swallowed-line": (
        later("This line is read as more of the text above it."),
        later("If it is a field, line it up with the others and put a space after its colon."),
    ),
    "unused-anchor": (later("`&{anchor}` is read as an anchor, not as part of the text."), _QUOTE_IT),
    "unknown-alias": (
        later("`*{anchor}` is read as an alias, but no `&{anchor}` comes before it."),
        _QUOTE_IT,
    ),
    "alias-loop": (later("The alias `*{anchor}` is inside the thing that it repeats."), _REMOVE_IT),
    "second-document": (later("A second document starts here, after `---`."), later("Keep one to a file.")),
    "bad-key": (later("A name is missing before the colon."), later("Each line should read `field: value`.")),
    "too-deep": (later("Nesting goes deeper than the limit of {limit} levels."), later("Flatten it.")),
    "too-many-values": (later("There are more values than the limit of {limit}."), _SHORTEN),
    "too-many-aliases": (
        later("The aliases expand to more than the limit of {limit} values."),
        later("Use fewer aliases."),
    ),
    "too-many-problems": (later("The check stopped after {limit} problems."), later("Mend these first.")),
    # Fields and values
    "wrong-file": (later("The file should be made of `field: value` lines."), later("Its fields: {known}.")),
    "newer-format": (
        later("The file is in format {found}, and this version of Kostlivec reads format {known}."),
        later("Update Kostlivec."),
    ),
    "unknown-field": (later("There is no field `{field}`."), _ONE_OF),
    "field-twice": (later("`{field}` is already given on line {first}."), _KEEP_ONE),
    "no-value": (later("`{field}` has no value."), later("Write one after the colon, or remove the line.")),
    "wants-number": (
        later("`{field}` must be a whole number, not `{value}`."),
        later("Write only digits, such as 2."),
    ),
    "out-of-range": (later("`{field}` cannot be {value}."), later("Write a number from {least} to {most}.")),
    "wants-one-value": (
        later("`{field}` takes a single value here."),
        later("Remove the brackets or dashes."),
    ),
    "wants-list": (later("`{field}` must be a list of words."), later("Write it as [one, another].")),
    "wants-fields": (later("`{field}` must be followed by fields."), later("Name a card's anchor after it.")),
    "unknown-choice": (later("`{field}` cannot be `{value}`."), _ONE_OF),
    "missing-choice": (later("`{field}` is missing."), _ONE_OF),
    "word-too-long": (later("An id or tag has at most {limit} characters."), _SHORTEN),
    "list-too-long": (later("`{field}` has more entries than the limit of {limit}."), _SHORTEN),
    "text-cut": (later("Only the first {limit} characters of `{field}` are kept."), _SHORTEN),
    "wants-picture": (
        later("A picture is a block of text."),
        later("Write `picture: |`, and draw on the indented lines below."),
    ),
    "picture-indent": (
        later("The picture's first row is indented more than a later one."),
        later("Write `picture: |2`: the left edge is then two spaces in from the word `picture`."),
    ),
    "picture-file": (
        later("`{name}` looks like a file, but a picture is drawn in text."),
        later("Write `picture: |`, and draw on the indented lines below."),
    ),
    "picture-too-big": (
        later("A picture has at most {columns} columns and {lines} lines."),
        later("Crop it."),
    ),
    # Includes
    "no-includes": (later("`include` cannot be used here."), later("Copy the cards into the deck itself.")),
    "include-elsewhere": (
        later("`{name}` is not a file beside this one."),
        later("Put the card set in the same folder, and give only its name."),
    ),
    "include-loop": (later("`{name}` ends up including itself."), later("Remove this include.")),
    "too-many-includes": (later("There are more includes than the limit of {limit}."), _SPLIT_LESS),
    "includes-too-big": (later("The included files are larger than the limit of 2 MB in all."), _SPLIT_LESS),
    "card-in-two-sets": (later("`{card}` is already defined in {other} on line {first}."), _KEEP_ONE),
    # Cards
    "wants-cards": _CARDS_MISSING,
    "no-cards": _CARDS_MISSING,
    "cards-as-list": (
        later("`cards` is written as a list."),
        later("Remove the dashes or brackets, and write `id: copies` for each card."),
    ),
    "card-outside-cards": (
        later("The card `{card}` is not under `cards:`."),
        later("Indent it by two spaces."),
    ),
    "field-as-card": (
        later("`{field}` is a field, but stands where a card should."),
        later("Indent it further."),
    ),
    "card-twice": (
        later("`{card}` is already defined on line {first}."),
        later("Give this card another id, or raise the first one's `count`."),
    ),
    "unknown-card": (
        later("There is no card `{card}`."),
        later("`kostlivec cards` lists the stock cards. A new card needs a `kind`."),
    ),
    "ambiguous-card": (later("Several cards are called `{card}`."), later("Write its id: {known}.")),
    "like-below": (later("`{card}` is defined further down."), later("Move it above the cards that are like it.")),
    "not-for-kind": (
        later("`{field}` means nothing on a card of kind `{kind}`."),
        later("It is for: {known}."),
    ),
    "no-joints": (later("A bone needs `joints`, 1 or more."), later("Write `joints: 1` for an end piece.")),
    "deck-size": (
        later("A deck has {least} to {most} cards, and this one has {size}."),
        later("Change the numbers of copies."),
    ),
    "only-for-legs": (later("`{field}` counts only on a leg."), later("A leg is a bone with `tags: [leg]`.")),
    "leg-carries-nothing": (later("This leg carries nothing."), later("Give it `carries` and `jumps`.")),
    "tag-like-role": (later("The tag `{tag}` means nothing to the rules."), later("Check its spelling.")),
    # Typed lists
    "skipped-line": (later("This line names no card, and is skipped."), later("Start a remark with #.")),
    "sideboard": (later("The duel has no sideboard, so these cards are left out."), _REMOVE_IT),
    "numbered-line": (later("This number may be a count, or the line's place in the list."), _WRITE),
    "unclear-count": (
        later("It is unclear which number is the count."),
        later("Write one number, as in `{fixed}`, or head its column `count`."),
    ),
    "line-too-long": (later("A line of a list has at most {limit} characters."), later("Give each card a line.")),
    # Changing a file
    "has-errors": (later("The file has errors, so it was not changed."), later("Mend these first.")),
    "deck-full": (later("A deck has at most {limit} cards."), later("Change the numbers of copies.")),
    "edit-by-hand": (
        later("`{card}` cannot be changed here without rewriting other things."),
        later("Change it in an editor."),
    ),
    # Effects
    "idle-spell": (later("This spell does nothing."), later("Give it `effects`.")),
    "wants-effect": (
        later("An effect is made of fields."),
        later("Write it as `- {{do: heal, amount: 2}}`."),
    ),
    "only-for-spells": (later("Only a spell can `{action}`."), later("Choose another `do`.")),
    "spell-trigger": (
        later("A spell works when it is cast, so `when: {when}` never comes."),
        later("Remove `when`. The card's `cast` says when it may be played."),
    ),
    "part-trigger": (
        later("A part cannot `{action}` with `when: {when}`."),
        later("Set `when` to: {known}."),
    ),
    "wrong-target": (later("`{action}` cannot have the target `{target}` here."), _ONE_OF),
    "wrong-moment": (
        later("`{word}` works only at the moment `{moment}`."),
        later("Write `cast: [{moment}]`."),
    ),
    "if-with-always": (
        later("`if: no-attack` does not go with `when: always`."),
        later("Use `when: turn-end`, or remove `if`."),
    ),
    "two-targets": (
        later("A spell or an ability names one target, and this one already has `{first}`."),
        later("Use the same `target` and `match`, or give this effect a `pick`."),
    ),
    "only-for-parts": (later("Only a part on the table can `{action}`."), later("Choose another `do`.")),
    "not-for-trigger": (later("`{field}` means nothing with `when: {when}`."), _REMOVE_IT),
    "one-selector": (later("`{field}` takes words or one selector."), later("Put the words into its `is`.")),
    "off-the-table": (
        later("`{word}` starts from the card's place on the table, and it is not there when this goes off."),
        later("Use `where: yours` or `where: enemy`, or another `when`."),
    ),
    "looks-too-far": (later("`{action}` can depend only on the card's own skeleton."), later("Change its selector.")),
    "no-roll": (later("No die has been rolled here."), later("Put a `do: roll` with the same `when` before it.")),
    "boost-too-late": (
        later("This boost to `{stat}` wears off at the end of the turn, before any attack in which it would count."),
        later("Use another `when`, `cast` or `stat`. For a boost that lasts, add counters and count them."),
    ),
    "jump-meets-no-defence": (later("A jump meets no defence, so there is none to ignore."), _REMOVE_IT),
    "ability-on-enemy": (later("Nobody can use the ability of a part on an enemy bone."), _REMOVE_IT),
    "stops-itself": (
        later("The card itself fits its `unless`, so this never works."),
        later("For another such part, write `unless: {{is: …, other: true}}`."),
    ),
    "never-met": (later("This card can never meet its `needs`."), later("Check its numbers and joints.")),
    "useless-amount": (later("`{action}` cannot have an amount of {amount}."), later("Write 1 or more.")),
    "needs-and-unless": (later("`{label}` is in both `needs` and `unless`."), _KEEP_ONE),
    "not-for-action": (later("`{field}` means nothing to `{action}`."), _REMOVE_IT),
    "unknown-label": (
        later("No known card has the id, tag or kind `{label}`."),
        later("Check its spelling."),
    ),
    # Positions
    "no-sides": (
        later("A position needs `attacker` and `defender`."),
        later("List each side's skeletons under them."),
    ),
    "side-left-out": (
        later("`{field}` is left out, so that side is empty."),
        later("Write `{field}: []` to say so."),
    ),
    "too-many-parts": (later("A side has more parts than the limit of {limit}."), _SHORTEN),
    "part-without-card": (later("This part names no card."), later("Add `card:` and an id.")),
    "not-admitted": (later("`{bone}` does not let `{card}` link to it."), later("Link it to another bone.")),
    "too-few-hands": (later("This skeleton has too few hands for its items."), later("Give it another hand.")),
    "attack-not-allowed": (
        later("No skeleton of the player whose turn it is can make the attack `{kind}`."),
        _REMOVE_IT,
    ),
    "spell-on-table": (later("`{card}` is a spell, and is never on the table."), _REMOVE_IT),
    "not-a-bone": (later("`{card}` is not a bone, so nothing can go on it."), _LIST_UNDER_BONE),
    "needs-bone": (later("The accessory `{card}` cannot stand alone."), _LIST_UNDER_BONE),
    "needs-hand": (later("The item `{card}` needs a hand to hold it."), _LIST_UNDER_BONE),
    "does-not-fit": (
        later("`{card}` does not go on `{bone}`."),
        later("An item needs a hand, and an accessory a bone that its `attaches_to` names."),
    ),
    "hand-full": (later("`{bone}` already holds an item, so it cannot hold `{card}`."), _KEEP_ONE),
    "no-free-joint": (
        later("`{bone}` has no free joint for `{card}` (joints: {joints})."),
        later("Each link takes a joint of both bones, so the link above this bone counts too."),
    ),
    "side-ignored": (later("`{card}` has no side defence, so `side` changes nothing."), _REMOVE_IT),
    # Graveyards
    "not-a-graveyard": (
        later("A graveyard needs `basics`, and `packets` with an indented `id:` for each."),
        later("`kostlivec draft --example` writes one to start from."),
    ),
    "packet-count": (later("The number of packets is {size}."), later("A graveyard has {least} to {most}.")),
    "packet-size": (
        later("The number of cards in `{name}` is {size}."),
        later("Make it {wanted}, so that every draft gives decks of 40."),
    ),
    "card-in-packet": (
        later("`{card}` can only be counted here."),
        later("Make or change it under the file's own `cards`, so that all packets have the same card."),
    ),
    # Rivals and nights
    "missing-field": (later("`{field}` is missing."), later("Add a line that begins `{field}:`.")),
    "wants-these-fields": (later("`{field}` must be followed by fields."), later("Its fields: {known}.")),
    "no-rival": (later("There is no rival called `{name}`."), later("Name a .yaml file, or one of: {known}.")),
    "too-few-finds": (later("A dig needs at least {least} finds to choose from."), later("Add some to `finds`.")),
    "heirloom-not-a-bone": (later("`{card}` is no bone, and cannot stand alone."), later("List it in `finds`.")),
    # Puzzles
    "no-puzzle": (later("There is no puzzle {name}."), later("They are numbered from 1 to {last}.")),
    "puzzle-too-big": (later("A side of a puzzle has at most {limit} cards in all."), _SHORTEN),
    "search-limit": (
        later("The search stopped undecided at its limit: {tries} moves in all, or {length} in a row."),
        later("Take some cards out of the hands, or some bones off the table."),
    ),
    # Hopeless decks
    "no-head": (
        later("The deck has no head, so it can never attack."),
        later("Add a bone with `tags: [head]`."),
    ),
    "no-hand": (
        later("The deck has no hand to hold the item `{card}`."),
        later("Add a bone with `tags: [hand]`."),
    ),
    "fits-nothing": (
        later("The accessory `{card}` fits no bone in this deck."),
        later("Add a bone that its `attaches_to` names, or name another id or tag there."),
    ),
}

_UNFAIR = {
    "new-card": later("{card} is not a stock card"),
    "changed-card": later("{card} differs from the stock card"),
    "too-many-copies": later("{count} copies of {card}, and {most} is the most"),
    "unfair-size": later("the number of cards is {size}, not {wanted}"),
}


def _shown(tr: Translator, params: dict[str, object]) -> dict[str, str]:
    def show(value: object) -> str:
        if isinstance(value, Text):
            return value.in_language(tr.language)
        return ", ".join(value) if isinstance(value, tuple | list) else str(value)

    return {name: harmless(show(value)) for name, value in params.items()}


def cause(tr: Translator, problem: Problem) -> str:
    return tr(WORDING[problem.code][0], **_shown(tr, problem.params))


def suggestion(tr: Translator, problem: Problem) -> str:
    params = _shown(tr, problem.params)
    if params.get("meant"):
        return tr("Did you mean `{meant}`?", meant=params["meant"])
    return tr(WORDING[problem.code][1], **params)


def place(problem: Problem) -> str:
    return harmless(f"{problem.file}:{problem.line}" if problem.line else problem.file)


def severity_word(tr: Translator, problem: Problem) -> str:
    return tr("error") if problem.severity == "error" else tr("warning")


def quoted_line(problem: Problem) -> str:
    return harmless(problem.text.replace("\t", " ").strip())


def problem_lines(tr: Translator, problem: Problem) -> list[str]:
    """Place and cause as compilers write them, then the line's text and a suggestion."""
    quote = [f"  {problem.line} | {quoted_line(problem)}"] if quoted_line(problem) else []
    heading = f"{place(problem)}: {severity_word(tr, problem)}: {cause(tr, problem)}"
    return [heading, *quote, f"  {suggestion(tr, problem)}"]


def problems_text(tr: Translator, problems: Iterable[Problem]) -> str:
    return "\n".join(line for problem in problems for line in problem_lines(tr, problem))


def problem_json(tr: Translator, problem: Problem) -> dict[str, object]:
    return {
        "severity": problem.severity,
        "file": problem.file,
        "line": problem.line,
        "message": f"{cause(tr, problem)} {suggestion(tr, problem)}",
        "code": problem.code,
        "text": quoted_line(problem),
    }


def unfairness_text(tr: Translator, reason: Reason) -> str:
    """A clause without a full stop, to follow words such as "not fair:"."""
    return tr(_UNFAIR[reason.code], **_shown(tr, reason.params))
