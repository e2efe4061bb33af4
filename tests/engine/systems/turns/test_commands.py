"""What the hero's commands do, and when they are refused."""

import itertools

import pytest

from roguelike.engine.core.limits import NOWHERE, TURN
from roguelike.engine.systems.turns import commands
from roguelike.engine.systems.turns.commands import (
    DISCARD,
    EQUIP,
    MOVE,
    UNEQUIP,
    USE,
    Command,
    refusal,
)
from tests.scenario import stage

KIT = """
items:
  hat: {slot: ring, equip_time: 2 + item.level}
  shackle: {slot: ring, binds: true}
  crown: {slot: ring, equip_if: strength > 5}
  rod:
    charges: 3 + item.level
    abilities:
      zap: {aim: creature, range: 2, charges: 2, do: {damage: 4 + item.level}}
      dig: {aim: cell, if: not spot.is(water), refusal: Too wet., do: {terrain: {to: water}}}
      hone:
        aim: item
        accepts: item.is(hat)
        do: {with_item: {item: chosen, do: {add: {item.level: 1}}}}
      blink: {offered: level > 5, do: {heal: 1}}
      hum: {time: 0, cooldown: 5, do: {heal: {amount: 1, who: target}}}
  pill: {stacks: true, abilities: {eat: {consumes: true, do: {heal: 1}}}}
creatures:
  pet: {hp: 9, faction: hero, speed: 0}
  statue: {hp: 9, faction: hero, flags: [anchored], speed: 0}
  stranger: {hp: 9, faction: neutral, speed: 0}
"""
GEAR = {name: {"equipped": False, "level": 1} for name in ("hat", "shackle", "crown", "rod")}
LEGEND = {"p": "pet", "s": "statue", "n": "stranger"}


def kitted(drawing="#@.PP~#", **hero):
    return stage(drawing, LEGEND, mod=KIT, hero={"gear": GEAR | {"pill": 2}} | hero)


def on(scene, action, name):
    return Command(action, NOWHERE, scene.hero.inventory.items.index(scene.item(name)))


@pytest.mark.parametrize(
    ("ability", "aim", "reason"),
    [
        ("zap", {"at": (3, 0)}, None),
        ("zap", {"at": (4, 0)}, "That is 3 cells away, and it reaches 2."),
        ("zap", {"at": (2, 0)}, "You see nobody there."),
        ("zap", {"at": (1, 0)}, "Aim somewhere else."),
        ("zap", {}, "Aim somewhere else."),
        ("dig", {"at": (2, 0)}, None),
        ("dig", {"at": (5, 0)}, "Too wet."),
        ("hone", {"on": "hat"}, None),
        ("hone", {"on": "crown"}, "It does not work on that."),
        ("hone", {"on": "rod"}, "Choose another item."),
        ("hone", {}, "Choose another item."),
        ("blink", {}, "That works only if your level is over 5."),
    ],
)
def test_an_ability_is_refused_for_its_own_reason(ability, aim, reason):
    scene = kitted()
    assert refusal(scene.fight, scene.use_command("rod", ability, **aim)) == reason


def test_an_ability_spends_its_charges_down_to_the_last():
    scene = kitted().use("rod", "zap", at=(3, 0))
    assert (scene.item("rod").charges, scene.amounts("damage")) == (2, [5])
    assert scene.use("rod", "zap", at=(3, 0)).item("rod").charges == 0
    assert "charge" in refusal(scene.fight, scene.use_command("rod", "zap", at=(3, 0)))


def test_an_ability_acts_on_what_was_aimed_at():
    scene = kitted().use("rod", "dig", at=(2, 0)).use("rod", "hone", on="hat")
    assert (scene.terrain((2, 0)), scene.item("hat").level, scene.item("rod").level) == (
        "water",
        2,
        1,
    )


def test_an_ability_without_an_aim_targets_the_hero_and_may_take_no_turn():
    scene = kitted()
    scene.hurt(scene.hero, 5, by=None).use("rod", "hum")
    assert (scene.amounts("heal", target="hero"), scene.fight.hero_turns) == ([1], 0)
    assert (
        refusal(scene.fight, scene.use_command("rod", "hum")) == "That is ready again in 5 turns."
    )
    assert (scene.use("pill").carried("pill"), scene.fight.hero_turns) == (1, 1)


def test_an_ability_must_belong_to_the_item_and_the_item_to_the_hero():
    scene = kitted()
    eat, count = scene.use_command("pill"), len(scene.hero.inventory.items)
    rod = on(scene, USE, "rod").item
    assert refusal(scene.fight, Command(USE, NOWHERE, rod, eat.ability)) == "You cannot do that."
    assert refusal(scene.fight, Command(USE, NOWHERE, -1, eat.ability)) == "You cannot do that."
    for command in (Command(USE, NOWHERE, count, eat.ability), Command(EQUIP, NOWHERE, -1)):
        assert refusal(scene.fight, command) == "You do not have that."


def test_gear_goes_on_and_off_in_its_own_time():
    scene = kitted()
    assert refusal(scene.fight, on(scene, UNEQUIP, "hat")) == "That is not equipped."
    assert (scene.equip("hat").item("hat").equipped, scene.fight.time) == (True, 3 * TURN)
    assert refusal(scene.fight, on(scene, EQUIP, "hat")) == "That is already equipped."
    assert not scene.command(on(scene, UNEQUIP, "hat")).item("hat").equipped
    assert refusal(scene.fight, on(scene, EQUIP, "crown")) == "Your hero cannot equip that."
    assert kitted(strength=6).equip("crown").item("crown").equipped


def test_what_binds_can_be_dropped_only_before_it_is_worn():
    scene = kitted()
    assert refusal(scene.fight, on(scene, DISCARD, "shackle")) is None
    scene.equip("shackle")
    for action in (UNEQUIP, DISCARD):
        assert refusal(scene.fight, on(scene, action, "shackle")) == "It will not come off."


def test_dropping_takes_a_turn_and_leaves_the_whole_stack():
    scene = kitted()
    scene.command(on(scene, DISCARD, "pill"))
    assert (scene.item("pill"), scene.fight.floor[0].count, scene.fight.time) == (None, 2, TURN)


@pytest.mark.parametrize(
    ("east", "reason"),
    [
        ("#", "The way is blocked."),
        (":", "You would fall."),
        ("s", "Someone is in the way."),
        ("n", "Someone is in the way."),
        ("p", None),
    ],
)
def test_a_step_is_refused_for_what_is_there(east, reason):
    scene = kitted(f"#@{east}.#")
    assert refusal(scene.fight, Command(MOVE, scene.cell((2, 0)))) == reason
    assert refusal(scene.fight, Command(MOVE, scene.cell((3, 0)))) == "You cannot go there."


def test_swapping_with_an_ally_takes_the_time_of_a_step():
    scene = kitted("#@p#", speed=2).move("e")
    assert (scene.at(scene.one("pet")), scene.fight.time) == ((1, 0), TURN // 2)


def test_commands_are_the_same_only_if_all_their_parts_are():
    ability = kitted().use_command("pill").ability
    ways = list(itertools.product((USE, commands.WAIT), (1, 2), (0, 1), (ability, None), (0, 1)))
    for one, other in itertools.product(ways, ways):
        assert Command(*one).same_as(Command(*other)) == (one == other)
