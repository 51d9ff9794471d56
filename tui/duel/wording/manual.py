"""The duel's rules, rulings and house rules in words."""

from kostlivec.tui.locale import Translator, later
from kostlivec.tui.wording.manual import Manual, Section, manual_of

TITLE = later("The Lousy Necromancer")
ABOUT = later(
    "Kostlivec aneb Mizerný nekromant: a print-and-play game for two by Martin Koláček (martin-kolacek.cz). "
    "This edition and its cards are unofficial."
)
HOUSE_RULES = {
    "fair-opening": later("On the very first turn, play one card and do not attack."),
    "split-damage": later("Damage may be paid partly in lives and partly in parts."),
    "pooled": later("Each side's skeletons are added together before they are compared."),
}
_ASKED_FOR_SPELLS = later(
    "Deck lists and discard piles are public. You are asked for a spell when your deck list has one for "
    "that moment that is not yet discarded, whatever your hand holds."
)
_STALEMATE = later(
    "After ten rounds in a row with no life or part lost and no part added, or after round 200, the "
    "player with more lives wins. Equal lives draw."
)
_LIMITS = later(
    "A side holds at most 60 parts. A turn has at most 30 cards and abilities for each player, and 250 effects."
)
_ON_SCREEN = (_ASKED_FOR_SPELLS, _STALEMATE, _LIMITS)
"""The rulings that only the computer applies."""
SECTIONS = [
    Section(
        later("The game"),
        [
            later(
                "Each player shuffles their own deck and holds a hidden hand of eight. Agree on lives, best 10 to "
                "20. On 0 or fewer you lose. A turn is build, attack, draw."
            )
        ],
        [later("The usual start is 15 lives. The first player is drawn by lot, and a rematch swaps them.")],
    ),
    Section(
        later("Build"),
        [
            later("You may play one heavy bone, and one light part: a fragile bone, an accessory or an item."),
            later(
                "Linking two bones takes one free joint of each. A bone set down with no link starts a new "
                "skeleton, and you may have several."
            ),
            later("An accessory goes on a bone that its card names. An item is held by a hand, one to a hand."),
            later("Some parts defend only the side where you place them: front or back."),
            later("Parts may have special properties, written on the card."),
            later(
                "You may not take your own part off the table, but may swap it for a card from your hand. The old "
                "card goes under your deck."
            ),
        ],
        [
            later("The two cards are played in either order. A bone wears any number of accessories."),
            later(
                "A bone just linked or swapped in may also link to your other skeletons, which makes them one. "
                "Nothing else but a spell joins skeletons, and links never form a loop."
            ),
            later(
                "A swap uses the allowance of the new card's kind, and must leave everything in place and legal. A "
                "bone replaces a bone. An accessory or item replaces one on the same bone, and its side is chosen "
                "anew. The two cards may be alike."
            ),
        ],
    ),
    Section(
        later("Attack"),
        [
            later(
                "Every skeleton with a head may attack. Its weight, attack and defence are the sums over its "
                "parts. Each leg says what weight it carries and what weight it jumps with. Choose one kind:"
            ),
            later("Jump, with a leg and a weight that allows it: your weight − the defender's weight."),
            later("Face to face, always: your attack − the defender's all-round and front defence."),
            later(
                "From behind, with more legs than the defender's most mobile skeleton: your attack − the "
                "defender's all-round and back defence."
            ),
            later("Damage is never below 0. The defender loses that many lives, or removes that many parts."),
        ],
        [
            later("There is one attack a turn, and it may be declined."),
            later(
                "A skeleton's legs add up. One that is heavier than they carry counts as having no legs. One that "
                "is no heavier than they jump with may jump. No total is below 0."
            ),
            later(
                "Each skeleton is scored on its own against the highest such figure among the defender's, headless "
                "ones too, and the damages are added. An empty table has 0 of everything."
            ),
            later(
                "Payment is wholly in lives or wholly in parts, and in parts only with that many on the table. A "
                "bone goes only after what it wears and holds, and what it held together falls apart. Lost parts "
                "are discarded for good. A payment in parts ends if their effects empty the table."
            ),
        ],
    ),
    Section(
        later("Draw cards"),
        [later("Refill your hand to eight. If you played no card, you may first put up to two under your deck.")],
        [
            later(
                "Attacking is not playing a card; casting a spell on your own turn is. A hand is refilled only "
                "here. With an empty deck there is no exchange, and you play on with what you hold."
            )
        ],
    ),
    Section(
        later("Spells"),
        [later("A spell is played at once, on either player's turn. Its card says when and how.")],
        [
            later("Spells are outside the build allowance, and are discarded. The last one cast resolves first."),
            later(
                "There are four moments: on your turn (not while linking, or once you have put a card under); after "
                "the opponent plays a part; when you are attacked (before the first part is paid); in answer to a "
                "spell."
            ),
            later("After a spell an attack is worked out again. If no skeleton can take part, it fails."),
            _ASKED_FOR_SPELLS,
        ],
    ),
    Section(
        later("Special properties"),
        [],
        [
            later(
                "A card's words go before these rulings. Its effects go off in the order written, and what they set"
                " off follows, oldest first. A boost lasts until the turn ends, and counters while the part stays."
            ),
            later(
                "An end bone has one link. A bone hangs from its neighbour on the way to the skeleton's oldest "
                "bone, and its branch is all that hangs from it. A cut parts it from that neighbour, and both "
                "pieces stay."
            ),
            later("An ability is used once a turn, while you build, and is not playing a card."),
            later(
                "A stolen bone brings along what it wears and holds, and may be linked at once. A card that leaves "
                "the table goes to the cards of the player whose deck it is from."
            ),
            later(
                "A part on an enemy bone counts in that skeleton, and the opponent may pay with it or swap it. On "
                "its card, “you” is still whoever played it."
            ),
            later(
                "An item that needs two hands is lost when its skeleton has too few. A fetched card is not shown, "
                "and the deck keeps its order. Effects draw, fetch and take back cards up to a hand of 16."
            ),
            _LIMITS,
        ],
    ),
    Section(
        later("The end"),
        [],
        [
            later("You may concede at any time. Both on 0 at once is a draw."),
            _STALEMATE,
        ],
    ),
]


def manual(tr: Translator, *, on_paper: bool = False) -> Manual:
    left_out = _ON_SCREEN if on_paper else ()
    sections = [one._replace(rulings=[text for text in one.rulings if text not in left_out]) for one in SECTIONS]
    return manual_of(tr, TITLE, ABOUT, sections, HOUSE_RULES)
