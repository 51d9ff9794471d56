"""The duel's tutorial: a short game, and a lesson for whatever the pupil is asked, so that no move is a wrong one."""

from importlib.resources import files

from kostlivec.rules.duel.deckfile.load import load_deck
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.moves import Cast, Play, Shuffle
from kostlivec.rules.duel.view import DuelSetup
from kostlivec.rules.match import Match
from kostlivec.tui.duel.scene import DuelSight
from kostlivec.tui.locale import Translator, later

_LIVES = 13

# By the board's topic. The first lesson is for the first round, and the last for all rounds after its own.
_LESSONS = {
    "hand": (
        later(
            "Build a skeleton, and take their lives (♥). Each turn, play one heavy bone and one light part "
            "(fragile, worn or item): Enter."
        ),
        later("A head lets a skeleton attack, and legs let it jump. Under it, 1→2 shows what the lit card changes."),
        later("Hands hold weapons. Piercing ignores that much of their defence, so it gets through armour."),
        later("That is the game: build, then attack. Tab looks at any part, h gives a hint, and ? has the rules."),
    ),
    "place": (
        later("A link takes a free joint (○) of both bones. Linked bones fight as one skeleton: press Enter."),
        later("Try the arrows. Links matter: lose a bone, and all that hangs from it falls off."),
        later("Parts that help each other light up in green. With s you swap the card for an old part."),
    ),
    "swap": (later("A swap keeps the links, and puts the old part under your deck."),),
    "spell": (
        later("A spell costs no play, and its card says when to cast it. Try yours, or go on to the attack."),
        later("A part marked ! is a trap, and hits back. The key i lists traps, and all attacks with their sums."),
        later("Too heavy for its legs, a skeleton can neither jump nor get behind. It still fights face to face."),
    ),
    "stuck": (later("No part to play? Attack all the same. Afterwards you may exchange two cards."),),
    "attack": (
        later("One attack a turn. Each card shows its damage, or why it is not allowed. Choose the best."),
        later("A jump counts weight against weight. With more legs than the enemy, you can get behind."),
        later("The sum is your attack, less their defence, plus what you pierce. j, f and b attack at once."),
    ),
    "pay": (
        later("You are hit. Lose that many lives, or that many parts. Some spells can be cast now, too."),
        later("The threat is their best attack, so you can see a blow coming. Armour and weight lessen it."),
        later("Paying in parts saves lives, and weakens your skeleton. If in doubt, h gives a hint."),
    ),
    "parts": (later("Mark the parts with Enter, then pay. The tree shows what would fall off (↓)."),),
    "link": (later("This bone has a free joint, so it can join your skeletons into one. One big one hits harder."),),
    "exchange": (later("You played no card, so you may put two under your deck for fresh ones. Choose one."),),
    "look": (later("The arrows go through both skeletons, part by part. Tab goes back."),),
    "": (later("Now the bot plays. Its cards are turned over on the table. Esc leaves the tutorial."),),
}
_LESSONS["aim"] = _LESSONS["spell"][:1]


def tutorial_match(players: tuple[str, str]) -> Match:
    deck = load_deck((files("kostlivec.decks") / "tutorial.yaml").read_bytes(), "tutorial.yaml").deck
    assert deck
    setup = DuelSetup(players=players, lives=_LIVES, first=0, decks=(deck, deck))
    return Match(GAME, setup, [Shuffle(0, deck.card_ids), Shuffle(1, deck.card_ids[::-1])])


def lesson(tr: Translator, sight: DuelSight, topic: str) -> str:
    moves = sight.prompt.moves if sight.prompt else []
    if topic == "hand" and not any(isinstance(move, Play) for move in moves):
        if not sight.view.turn.played:
            topic = "stuck"
        elif any(isinstance(move, Cast) for move in moves):
            topic = "spell"
    lessons = _LESSONS.get(topic, ())
    return tr(lessons[min(max(1, sight.view.round), len(lessons)) - 1]) if lessons else ""
