from random import Random

import pytest
from msgspec.structs import replace

from kostlivec.rules.duel.cards import MIN_DECK, Entry
from kostlivec.rules.duel.deckfile.stock import stock_cards, stock_decks, unfairness
from kostlivec.rules.duel.game import GAME
from kostlivec.rules.duel.night.course import Burial, begin
from kostlivec.rules.duel.night.plan_file import load_plan, stock_plan
from kostlivec.rules.duel.night.remains import Remains
from kostlivec.rules.duel.night.rival_file import load_rival, stock_rival, stock_rival_files
from kostlivec.rules.duel.night.rivals import PLAYER, RIVAL, Find, opening_sides
from kostlivec.rules.game import Outcome
from kostlivec.rules.simulate import play_out
from kostlivec.tui.duel.wording.problems import problems_text
from kostlivec.tui.locale import Translator
from support.night import short_plan

WON, LOST, DRAWN = Outcome(PLAYER, "lives"), Outcome(RIVAL, "lives"), Outcome(None, "lives")
DECK = "cards: {skull: 4, spine: 4}\n"


def texts_of(rival):
    persona = rival.persona
    yield from (persona.title, rival.deck.name, rival.deck.description)
    for kind in persona.banter.__struct_fields__:
        assert getattr(persona.banter, kind), kind
        yield from getattr(persona.banter, kind)
    for twist in rival.twists:
        yield from (twist.name, twist.text)


def cards_of(side):
    return [part.card.id for skeleton in side.skeletons for part in skeleton.parts]


@pytest.mark.parametrize("name", stock_rival_files())
def test_a_stock_rival_is_whole_in_both_languages_and_each_twist_can_be_played(name):
    rival, problems = load_rival(stock_rival_files()[name].read_bytes(), name)
    assert not problems and rival.persona.portrait
    assert all(text.en and text.cs for text in texts_of(rival))
    assert unfairness(rival.deck) and rival.deck not in stock_decks().values()
    for twist, deck in zip(rival.twists, stock_plan().decks, strict=True):
        setup = rival.duel(twist, "Red", deck, 15)
        assert setup != rival.duel(type(twist)(), "Red", deck, 15)
        assert play_out(GAME, GAME.start(setup), [GAME.bot("random")] * 2, Random(1))[0].outcome


def test_a_seed_repeats_a_night_and_others_differ():
    nights = [begin(stock_plan(), seed) for seed in range(20)]
    assert nights[3] == begin(stock_plan(), 3) and nights[3].chance().random() == nights[3].chance().random()
    assert len({night.meetings for night in nights}) == 20
    for night in nights:
        assert len({meeting.rival.persona for meeting in night.meetings}) == 7
        assert [len(meeting.finds) for meeting in night.meetings] == [3] * 6 + [0]
        assert len({find.card.id for meeting in night.meetings for find in meeting.finds}) == 18


def test_a_win_digs_a_draw_deals_again_and_a_loss_ends_it():
    night = begin(short_plan(), 1)
    again = night.after(DRAWN)
    assert (again.phase, again.wins) == ("meeting", 0) and again.chance().random() != night.chance().random()
    assert night.after(LOST).is_over
    for _ in range(2):
        night = night.after(WON)
        assert night.phase == "dig"
        night = night.dug(night.meeting.finds[0])
    assert night.deck.card_ids.count("molar") == 6 and night.after(WON).phase == "dawn"


def test_a_burial_takes_every_copy_and_leaves_a_deck():
    night = begin(short_plan(), 1).after(WON).dug(Burial("pebble"))
    assert "pebble" not in night.deck.cards and len(night.deck.card_ids) == MIN_DECK + 1
    assert not night.after(WON).burials()


@pytest.mark.parametrize("dig", [Burial("femur"), Find(stock_cards()["scythe"])])
def test_only_what_is_on_offer_can_be_dug(dig):
    with pytest.raises(ValueError, match="not in this grave"):
        begin(short_plan(), 1).after(WON).dug(dig)


def test_a_twist_and_an_heirloom_set_the_table():
    night = replace(begin(short_plan(), 1), heirlooms=(stock_cards()["rex-skull"],))
    setup = night.duel("Red")
    own, other = opening_sides(setup)
    assert (own.lives, other.lives, setup.first) == (9, 2, PLAYER)
    assert setup.house == ("fair-opening", "split-damage") and cards_of(own) == ["rex-skull", "spine", "skull"]


def test_a_twist_keeps_its_own_card_when_the_deck_means_another_by_that_id():
    night = begin(short_plan(), 1)
    spell = replace(stock_cards()["milk"], id="spine")
    night = replace(night, deck=replace(night.deck, entries=(Entry(spell, 8),)))
    setup = night.duel("Red")
    assert opening_sides(setup)[PLAYER].skeletons[0].bones[0].card.name == stock_cards()["spine"].name
    assert setup.decks[PLAYER].cards["spine"] == spell


@pytest.mark.parametrize("seed", range(4))
def test_remains_give_back_the_creature(seed):
    setup = stock_rival("granny").duel(stock_rival("granny").twists[0], "Red", stock_decks()["starter"], 15)
    for side in play_out(GAME, GAME.start(setup), [GAME.bot("easy")] * 2, Random(seed))[0].sides:
        again = Remains.of(side.skeletons).skeletons()
        assert Remains.of(again).roots == Remains.of(side.skeletons).roots
        assert [len(each.parts) for each in again] == [len(each.parts) for each in side.skeletons]


def test_a_name_and_cards_make_a_rival_and_a_name_makes_a_night():
    rival, problems = load_rival(f"name: Blue\n{DECK}", "blue.yaml")
    assert not problems and opening_sides(rival.duel(rival.twists[0], "Red", rival.deck, 7))[RIVAL].lives == 7
    plan, problems = load_plan("name: Mine", "mine.yaml")
    assert not problems and (plan.ranks, plan.finds) == (stock_plan().ranks, stock_plan().finds)


@pytest.mark.parametrize(
    ("load", "text", "line", "words"),
    [
        (load_rival, DECK, 1, "`name` is missing"),
        (load_rival, "name: Blue\n", 1, "cards are missing"),
        (load_rival, f"name: Blue\n{DECK}bot: clever\n", 3, "clever"),
        (load_rival, f"name: Blue\n{DECK}banter: Hello\n", 3, "greets"),
        (load_rival, f"name: Blue\n{DECK}banter:\n  greats: Hello\n", 4, "greets"),
        (load_rival, f'name: Blue\n{DECK}banter:\n  greets: "\\e[31m"\n', 4, "control"),
        (load_rival, f"name: Blue\n{DECK}portrait: {'x' * 27}\n", 3, "26"),
        (load_rival, f"name: Blue\n{DECK}twists:\n  - you: [skul]\n", 4, "skull"),
        (load_rival, f"name: Blue\n{DECK}twists:\n  - rival: {{lives: 0}}\n", 4, "lives"),
        (load_rival, f"name: Blue\n{DECK}twists:\n  - house: [hot-dice]\n", 4, "hot-dice"),
        (load_rival, f"name: Blue\n{DECK}twists: [{'{name: x}, ' * 21}]\n", 3, "20"),
        (load_rival, f"name: Blue\n{DECK}trophies: {{skull: 11}}\n", 3, "10"),
        (load_plan, "name: Mine\nrivals: [igor, grany]\n", 2, "granny"),
        (load_plan, "name: Mine\nrivals: [../blue.yaml]\n", 2, "../blue.yaml"),
        (load_plan, "name: Mine\nfinds: {skull: 2}\n", 2, "at least 3"),
        (load_plan, "name: Mine\nheirlooms: {club: 1}\n", 2, "no bone"),
        (load_plan, "name: Mine\ndecks:\n  - cards: {skull: 2}\n", 3, "8"),
        (load_plan, "name: Mine\ndecks: [starter]\n", 2, "cards"),
    ],
)
def test_an_error_names_its_cause_and_line(load, text, line, words):
    loaded, problems = load(text, "mine.yaml", lambda name: b"")
    assert loaded is None and problems[0].line == line
    assert words in problems_text(Translator("en"), problems[:1])


def test_an_error_in_a_nights_rival_names_that_file():
    plan, (problem,) = load_plan("name: Mine\nrivals: [blue.yaml]", "mine.yaml", lambda name: DECK.encode())
    assert plan is None and (problem.file, problem.code) == ("blue.yaml", "missing-field")
