"""What carried items add to their holder, and how they stack, drop and recharge."""

import pytest

from roguelike.engine.core import codes
from roguelike.engine.knowledge.view import View
from roguelike.engine.systems import stats
from tests.scenario import stage

ITEMS = """
items:
  band: {slot: ring, modify: {armor: value + 5}, flags: [flying]}
  amulet: {modify: {evasion: value + turn}, rules: {hum: {when: hit, do: {say: hum}}}}
  club:
    slot: weapon
    damage: 3
    modify: {damage: value + 1, armor: value + 1}
    rules: {thud: {when: hit, do: {say: thud}}}
  coin: {stacks: true, abilities: {spend: {do: {consume: {count: 2}}}}}
  gem: {stacks: true}
  crumb: {rules: {eat: {when: pickup, do: consume}}}
  lamp: {charges: 2, recharge: 4}
  horseshoe: {modify: {luck: value * 3, recharge: value / 2}}
enchantments:
  sturdy: {modify: {armor: value + 20}}
"""


def carrying(gear, drawing="#@P#", legend=None, **hero):
    return stage(drawing, legend, mod=ITEMS, hero={"gear": gear} | hero)


def test_an_item_with_a_slot_works_only_when_equipped_and_one_without_always():
    scene = carrying({"band": {"equipped": False, "enchantment": "sturdy"}, "amulet": 1})
    hero, fight = scene.hero, scene.fight
    assert (stats.armor(fight, hero), hero.flags & codes.FLYING) == (0, 0)
    scene.equip("band")
    assert (stats.armor(fight, hero), bool(hero.flags & codes.FLYING)) == (25, True)
    before = stats.evasion(fight, hero)
    assert stats.evasion(scene.wait(3).fight, hero) == before + 3


def test_a_weapons_rules_and_damage_count_once_and_only_while_it_is_wielded():
    def blow(equipped):
        scene = carrying({"club": {"equipped": equipped}, "amulet": 1}).move("e")
        said = [event["text"] for event in scene.events("say")]
        return scene.amounts("damage"), said, stats.armor(scene.fight, scene.hero)

    assert (blow(True), blow(False)) == (([4], ["thud", "hum"], 1), ([10], ["hum"], 0))


def test_what_is_picked_up_joins_only_a_stack_of_its_own_kind_and_level():
    legend = {"a": "coin", "b": {"item": {"item": "coin", "level": 1}}, "c": "gem", "d": "crumb"}
    scene = carrying({"coin": 1}, "#@abcd.a#", legend).move(*"eeee")
    stacks = [(item.kind.id, item.level, item.count) for item in scene.hero.inventory.items]
    assert (stacks, len(scene.fight.floor)) == ([("coin", 0, 2), ("coin", 1, 1), ("gem", 0, 1)], 1)


def test_a_stack_shrinks_and_is_gone_when_empty():
    scene = carrying({"coin": 3}).use("coin")
    assert (scene.carried("coin"), scene.use("coin").hero.inventory.items) == (1, [])


def test_only_the_hero_picks_things_up_and_only_what_is_in_view_is_known():
    scene = stage(
        "#@..a.R+a#", {"a": "coin", "R": "vole"}, mod=ITEMS + "creatures: {vole: {hp: 9}}"
    )
    assert len(scene.wait(5).fight.floor) == 2
    assert list(View(scene.fight).loot(None)) == [scene.cell((4, 0))]


@pytest.mark.parametrize(("gear", "charges"), [({}, 1.5), ({"horseshoe": 1}, 0.75)])
def test_an_item_recharges_at_its_holders_rate_up_to_its_capacity(gear, charges):
    scene = carrying({"lamp": {"charges": 0}} | gear).wait(7)
    assert scene.item("lamp").charges == pytest.approx(charges, abs=0.26)
    assert scene.wait(30).item("lamp").charges == 2


@pytest.mark.parametrize(("gear", "share"), [({}, 0.2), ({"horseshoe": 1}, 0.6)])
def test_luck_multiplies_the_chance_of_a_drop(gear, share):
    loot = "[{item: [coin, gem], chance: 20%}, {item: lamp, if: false}]"
    vole = f"creatures: {{vole: {{hp: 1, drops: {loot}}}}}"
    scenes = stage("#@R#", {"R": "vole"}, mod=ITEMS + vole, hero={"gear": gear}).seeds(300)
    drops = [item for scene in scenes for item in scene.kill(scene.one("vole")).fight.floor]
    assert len(drops) / 300 == pytest.approx(share, abs=0.07)
    assert {(item.kind.id, item.level) for item in drops} == {("coin", 0), ("gem", 0)}
