"""The dice game's rules, rulings and house rules in words."""

from kostlivec.tui.locale import Translator, later
from kostlivec.tui.wording.manual import Manual, Section, manual_of

TITLE = later("Spiteful Dice")
ABOUT = later("Škodící kostky: a folk game for six dice and 2 to 64 players.")
HOUSE_RULES = {
    "next-target": later("An attack always goes to the next player."),
    "hot-dice": later("After six hits, roll all six dice again."),
}
SECTIONS = [
    Section(
        later("A turn"),
        [
            later("Everyone starts on 30 lives. On 0 or fewer you are out at once. The last player left wins."),
            later("Roll all six dice, then call high (aim: 30 or more) or low (aim: 12 or less)."),
            later("Keep at least one die of each roll, and roll the rest, until all six are kept."),
            later("Add them up. If you missed the aim, you lose the difference in lives."),
            later("If you beat it, you gain the difference, and may attack one opponent with that number."),
            later(
                "To attack, name the target and roll all six. Set aside each die that shows the number, and roll "
                "the rest, until a roll shows none. The target loses the sum of the dice set aside."
            ),
        ],
        [
            later("Exactly 30 or 12 changes nothing and gives no attack."),
            later("The call is binding, and kept dice stay kept."),
            later("Lives have no upper limit. Six hits end the attack. The first player is drawn by lot."),
        ],
    )
]


def manual(tr: Translator) -> Manual:
    whole = manual_of(tr, TITLE, ABOUT, SECTIONS, HOUSE_RULES)
    return whole._replace(house_rules=[*whole.house_rules, tr("Other starting lives.")])
