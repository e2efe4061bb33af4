import pytest

from roguelike.engine.storage.snapshot import write_fight
from roguelike.engine.systems.inventory import new_item
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.ui.toolkit.text import plain
from tests.scenario import stage

MOD = """
creatures:
  hag:
    name: Bog Hag
    pronoun: she
    hp: 40
    immune: [poison]
    vars: {spite: 0, fury: {max: 4, show: bar}}
    statuses: {haste: {while: health < 50%}}
    rules:
      mend: {when: turn, do: [{heal: max_hp / 4}, {set: {spite: 0}}]}
      brood: {when: hurt, do: {chance: 50%, do: [{add: {spite: 1}}, {say: Hm.}]}}
      secret: {when: death, hidden: true, do: {damage: 77}}
      jab: {when: hit, if: spite > 2 and not target.flying, do: {damage: 2 * hero.level}}
    moves:
      call: {cost: {fury: 2}, do: {summon: hag}}
    phases:
      crone: {starts: health <= 25%, gate: true, armor: 3, description: "She mends {max_hp / 8}."}
buffs:
  rot: {description: "It has {turns_left} turns to go."}
items:
  rod:
    charges: 3
    description: It does {(1 + item.level)..(4 + 2 * item.level)} damage for {item.level} turns.
    abilities:
      hum: {charges: 2, cooldown: 5, do: [{heal: 3 + item.level}, {apply: haste}]}
      bite: {hidden: true, cost: {hp: 3}, do: {heal: 99}}
"""


@pytest.fixture(scope="module")
def scene():
    return stage("@.H", {"H": "hag"}, mod=MOD)


def rod_at(scene, level):
    rod = new_item(scene.fight, scene.hero, scene.content.item("rod"), 1, level)
    return Bestiary(scene.content, scene.fight, rod)


def test_a_creatures_page_is_in_plain_words_with_harm_first_and_resistances_last(scene):
    hag = scene.content.creature("hag")
    page = Bestiary(scene.content, scene.fight, owner=hag).details(hag)
    assert [plain(text).removeprefix("- ") for text in page] == [
        "Jab: On each hit, if spite is over 2 and you are not flying, deals 2 damage to you.",
        "Call: For 2 fury, summons a Bog Hag.",
        "Mend: Each turn, heals 10 HP.",
        f"Haste, while her health is under 50%: {scene.content.status('haste').description}",
        "Crone",
        "This begins when her health is at most 25%, and no blow goes past that point. "
        "She mends 5.",
        "From then on: armor 3.",
        "Defences",
        "Immune to poison.",
    ]


def test_a_statuss_description_reads_the_dose_that_the_hero_has():
    dosed = "patch: {encounters.test.rules.dose: {when: start, do: {apply: {buff: rot, turns: 7}}}}"
    scene = stage("@.H", {"H": "hag"}, mod=MOD + dosed)
    told = Bestiary(scene.content, scene.fight).description(scene.content.status("rot"))
    assert told == ["It has 7 turns to go."]


def test_an_ability_tells_its_cost_even_if_it_is_hidden(scene):
    page = rod_at(scene, 2).details(scene.content.item("rod"))
    assert [plain(text) for text in page] == [
        "- Hum: Heals 5 HP and gains haste. Costs 2 charges. Ready again after 5 turns.",
        "- Bite: Costs 3 HP.",
    ]


@pytest.mark.parametrize(
    ("level", "words"),
    [(1, "It does 2-6 damage for 1 turn."), (3, "It does 4-10 damage for 3 turns.")],
)
def test_a_description_is_worked_out_for_the_item(scene, level, words):
    assert rod_at(scene, level).description(scene.content.item("rod")) == [words]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{10 - (1..4)}", "6-9"),
        ("{max(3, 1~6)}", "3-6"),
        ("{real(1, 1.5)}", "1-1.5"),
        ("{1 / (level - 1)}", "?"),
        ("{item.level}, {turns_left}", "0, 0"),
        ("{amount} {nothing} {", "{amount} {nothing} {"),
    ],
)
def test_a_formula_in_braces_rolls_no_dice_and_raises_nothing(scene, text, words):
    before = write_fight(scene.fight)
    bestiary = Bestiary(scene.content, scene.fight, owner=scene.content.creature("hag"))
    assert bestiary.fill(text) == words
    assert write_fight(scene.fight) == before
    assert scene.content.faults(everything=False) == []
