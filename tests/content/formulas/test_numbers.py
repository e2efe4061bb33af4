"""Named numbers: one number for the rules and the texts, and what can change it."""

import pytest

from roguelike.bots.runner import play_out
from roguelike.content.catalog import load_text
from roguelike.content.errors import ContentError
from roguelike.content.exporting import export, load_data
from roguelike.content.formulas.numbered import before_modifiers
from roguelike.content.paths import value_at
from roguelike.engine.knowledge import odds
from roguelike.engine.model.nodes import Constant, Scope
from roguelike.engine.storage.snapshot import read_fight, write_fight
from roguelike.lab.experiments.sensitivity import numbers_in
from roguelike.ui.pages.bestiary import Bestiary
from tests.scenario import stage

IMP = """
creatures:
  imp:
    hp: 50
    numbers: {wait: 1, odds: 25%}
    description: It jabs for {jab.hurt}, and is lucky {odds} of the time.
    moves:
      jab:
        numbers: {hurt: 7}
        description: It deals {hurt}, or {2 * hurt} in all, and waits {wait} turns.
        cooldown: wait
        do: {damage: {amount: hurt, who: hero}}
"""
KNIGHT = """
heroes:
  knight:
    hp: 500
    abilities:
      bash:
        numbers: {hurt: 2}
        description: Deal {hurt}.
        aim: creature
        do: {damage: hurt}
  strong_knight: {extends: knight, gear: {cudgel: 1}}
  dull_knight: {extends: knight, gear: {cudgel: 1}, statuses: [dulled]}
items:
  cudgel: {modify: {bash.hurt: value + 3, tacks.hurt: value * 2}}
buffs:
  dulled: {modify: {bash.hurt: value * 2}}
terrain:
  tacks:
    numbers: {hurt: 4}
    rules: {prick: {when: enter, do: {damage: {amount: hurt, who: self}}}}
creatures:
  walker: {hp: 99, damage: 0}
"""
JAB = "creatures.imp.moves.jab"


def jab(content):
    return content.model("creatures", "imp").moves["jab"]


def test_rules_and_texts_share_a_number():
    scene = stage("@I", {"I": "imp"}, mod=IMP).wait()
    assert scene.amounts("damage", target="hero") == [7]
    assert jab(scene.content).description == "It deals 7, or 14 in all, and waits 1 turn."
    imp = scene.content.model("creatures", "imp")
    assert imp.description == "It jabs for 7, and is lucky 25% of the time."


def test_a_number_that_nothing_modifies_is_a_constant_in_the_engine():
    cooldown = load_text(IMP).creature("imp").phases[0].moves[0].cooldown
    assert isinstance(cooldown, Constant)


@pytest.mark.parametrize(
    ("setting", "hurt"),
    [
        (f"{JAB}.numbers.hurt=20", "20"),
        (f"{JAB}.numbers.hurt=2..5", "2-5"),
        (f"{JAB}.do.0.damage.amount=20", "20"),
        (f"{JAB}.do.damage.amount=value * 2", "14"),
        ("creatures.imp.moves.*.do.*.damage.amount=value + 1", "8"),
    ],
)
def test_a_patch_of_the_number_or_of_its_one_use_changes_the_text_too(setting, hurt):
    move = jab(load_text(IMP, [setting]))
    assert move.description.startswith(f"It deals {hurt},")
    assert str(move.do[0].declaration.amount) == hurt


def test_a_patch_that_is_a_mapping_changes_the_number_and_the_other_keys():
    move = jab(load_text(IMP, [f"{JAB}={{cooldown: 4, time: 2}}"]))
    assert (move.cooldown.number, move.time.number) == (4, 2)
    assert move.description.endswith("waits 4 turns.")


def test_a_patch_of_one_of_two_uses_leaves_the_other():
    move = jab(load_text(IMP, [f"{JAB}.time=wait", f"{JAB}.cooldown=4"]))
    assert (move.cooldown.number, move.time.number) == (4, 1)


def test_a_mutator_reaches_another_definitions_text_and_has_numbers_of_its_own():
    mod = f"""{IMP}
items:
  amulet_of_imps: {{description: "Against {{jab.hurt}}."}}
mutators:
  cruel:
    numbers: {{pause: 3}}
    patch: {{{JAB}.numbers.hurt: value + 1}}
    rules: {{drip: {{when: turn, every: pause, do: {{damage: pause}}}}}}
"""
    content = load_text(mod)
    assert content.model("items", "amulet_of_imps").description == "Against 7."
    cruel = content.with_mutators(["cruel"])
    assert cruel.model("items", "amulet_of_imps").description == "Against 8."
    assert cruel.model("encounters", "goo").rules["drip"].every == 3


@pytest.mark.parametrize(
    ("hero", "hurt"), [("knight", 2), ("strong_knight", 5), ("dull_knight", 10)]
)
def test_gear_and_then_statuses_modify_a_number_in_play_and_on_the_page(hero, hurt):
    scene = stage("@P", mod=KNIGHT, hero=hero)
    ability = scene.hero.phase.trait.abilities[0]
    assert Bestiary(scene.content, scene.fight).ability(ability) == [f"Deal {hurt}."]
    assert scene.use(None, "bash", at=scene.one("test_post")).amounts("damage") == [hurt]
    written = scene.content.model("heroes", hero).abilities["bash"].description
    assert before_modifiers(written) == "Deal 2."


def test_a_range_is_modified_after_its_roll_and_shown_as_a_range():
    settings = ["heroes.knight.abilities.bash.numbers.hurt=1..2"]
    scene = stage("@P", mod=KNIGHT, hero="strong_knight", settings=settings)
    ability = scene.hero.phase.trait.abilities[0]
    assert Bestiary(scene.content, scene.fight).ability(ability) == ["Deal 4-5."]
    for _ in range(20):
        scene.use(None, "bash", at=scene.one("test_post"))
    assert set(scene.amounts("damage")) == {4, 5}


def test_the_odds_and_a_saved_fight_have_the_modified_number():
    scene = stage("@P", mod=KNIGHT, hero="dull_knight")
    content = load_data(export(scene.content, []))
    fight = read_fight(content.book, write_fight(scene.fight))
    bash = fight.hero.phase.trait.abilities[0]
    post = fight.find(scene.one("test_post").id)
    assert odds.of_move(fight, fight.hero, post, bash).damage.chances == {10: 1.0}


def test_a_bots_advice_has_the_modified_number():
    advice = ["heroes.knight.abilities.bash.advice={attack: hurt > 4}", "heroes.knight.damage=1"]
    for hero, dealt in (("knight", 1), ("strong_knight", 5)):
        scene = stage("@W", {"W": "walker"}, mod=KNIGHT, hero=hero, settings=advice, boss="walker")
        play_out(scene.fight, scene.content.make_bot("tactician", "test"))
        assert set(scene.amounts("damage", target="walker")) == {dealt}


def test_an_offer_is_for_some_heroes_and_exclusion_goes_both_ways():
    offers = ["items.cudgel.offer={for: knight}", "items.sword.offer={excludes: cudgel}"]

    def offered(hero, *settings):
        scene = stage("@P", mod=KNIGHT, hero=hero, settings=[*offers, *settings])
        content, scope = scene.content, Scope(scene.fight, scene.hero, None)
        return [
            name
            for name in ("cudgel", "sword")
            if content.model("items", name)
            .offer.whole_condition(name, content.names)
            .build(content.context("items", name))
            .holds(scope)
        ]

    assert offered("knight") == ["cudgel", "sword"]
    assert offered(None) == ["sword"]
    assert offered("knight", "heroes.knight.gear.cudgel=1") == ["cudgel"]
    assert offered("knight", "heroes.knight.gear.sword=1") == ["sword"]
    assert offered("knight", "items.cudgel.offer.if=level > 1") == ["sword"]


def test_the_hero_modifies_the_numbers_of_terrain():
    scene = stage("@.xW", {"x": "tacks", "W": "walker"}, mod=KNIGHT, hero="strong_knight").wait()
    assert scene.amounts("damage", target="walker") == [8]


def test_a_phase_modifies_a_number_and_a_later_phase_replaces_that():
    phases = """
    phases:
      angry: {starts: hp <= 40, modify: {jab.hurt: value + 1}}
      calm: {starts: hp <= 30}
      wild: {starts: hp <= 20, modify: {jab.hurt: value * 2}}
"""
    scene = stage("@I", {"I": "imp"}, mod=IMP + phases).wait()
    for _ in range(3):
        scene.hurt(scene.one("imp"), 10)
        scene.wait()
    assert scene.amounts("damage", target="hero") == [7, 8, 8, 14]


def test_a_number_does_not_take_the_place_of_an_id():
    content = load_text(IMP, [f"{JAB}.numbers.poison=3", f"{JAB}.if=has(poison) * poison > 0"])
    assert jab(content).condition.tree.operands[0].operands[0].operands[0].name == "poison"


def test_the_lab_sees_a_number_once_and_by_its_value():
    content = load_text(IMP)
    assert value_at(content, f"{JAB}.do.0.damage.amount") == 7
    assert list(numbers_in(value_at(content, "creatures.imp"), "imp")) == [
        ("imp.hp", 50),
        ("imp.numbers.wait", 1),
        ("imp.numbers.odds", "25%"),
        ("imp.moves.jab.numbers.hurt", 7),
    ]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ([f"{JAB}.time=hrut"], "Did you mean `hurt`?"),
        (
            [f"{JAB}.time=jabs.hurt"],
            "There is no named number `jabs.hurt`. Did you mean `jab.hurt`?",
        ),
        (["creatures.imp.speed=hurt"], "`hurt` is not a word of formulas"),
        (["creatures.imp.modify={jab.hrut: 1}"], "There is no named number `jab.hrut`"),
        (["creatures.imp.modify={jab.hurt: 1..2}"], "cannot be random"),
        ([f"{JAB}.numbers.hurt=wait + 1"], "cannot use another"),
        ([f"{JAB}.numbers.hurt=hurt"], "cannot use another"),
        ([f"{JAB}.numbers.hurt={{a: 1}}"], "This takes a number"),
        ([f"{JAB}.numbers.not=1"], "part of the grammar"),
        (["creatures.imp.numbers.wait=-1"], "cannot be negative"),
        (["creatures.imp.numbers=3"], "takes keys with values"),
        (
            ["creatures.goo.moves.jab={numbers: {hurt: 1}}", "items.sword.strength=jab.hurt"],
            "`jab.hurt` has different values in",
        ),
    ],
)
def test_a_mistake_is_named(settings, message):
    with pytest.raises(ContentError) as failure:
        load_text(IMP, settings)
    assert message in str(failure.value)
