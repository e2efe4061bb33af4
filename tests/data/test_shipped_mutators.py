"""Each shipped mutator does what its description says."""

import pytest

from roguelike.content.catalog import load, load_text
from roguelike.engine.systems.turns.commands import MOVE, WAITING, Command, perform
from roguelike.game.session.fight_setup import FightSetup

DEN = """
creatures:
  ogre: {hp: 100, damage: 3, accuracy: 1000}
  gnat: {hp: 1, state: passive}
heroes:
  knight: {hp: 200, damage: 10, accuracy: 1000}
encounters:
  den: {boss: ogre, hero: knight, arena: {map: "g@O", legend: {O: ogre, g: gnat}}}
"""


@pytest.fixture(scope="module")
def shipped():
    return load(user_mods=False)


def den(mutator, *settings):
    return FightSetup("den", "knight", 1).open(load_text(DEN, settings).with_mutators([mutator]))


def strike(fight, way):
    assert perform(fight, Command(MOVE, fight.hero.position.cell + way)) is None


def ogre(fight):
    return next(each for each in fight.creatures if each.kind.id == "ogre")


def test_thick_hides_spares_the_hero():
    fight = den("thick_hides")
    assert (fight.hero.health.hp, ogre(fight).health.hp) == (200, 150)


def test_high_stakes_doubles_damage_both_ways():
    fight = den("high_stakes")
    strike(fight, 1)
    assert (fight.hero.health.hp, ogre(fight).health.hp) == (194, 80)


def test_blood_price_takes_a_tenth_in_twenty_turns_and_a_kill_gives_it_back():
    fight = den("blood_price", "creatures.ogre.state=passive")
    for _ in range(25):
        perform(fight, WAITING)
    assert fight.hero.health.hp == 180
    strike(fight, -1)
    assert fight.hero.health.hp == 200


def test_short_supplies_halves_the_potions_of_every_hero_at_par(shipped):
    def potions(content, encounter, hero):
        items = FightSetup(encounter, hero, 0).open(content).hero.inventory.items
        return sum(item.count for item in items if item.kind.id == "potion_of_healing")

    short = shipped.with_mutators(["short_supplies"])
    pairs = [
        (each, hero) for each in shipped.ids("encounters") for hero in shipped.heroes_for(each)
    ]
    assert {pair: potions(short, *pair) for pair in pairs} == {
        pair: potions(shipped, *pair) // 2 for pair in pairs
    }


def test_they_can_all_be_on_together(shipped):
    assert shipped.with_mutators(shipped.ids("mutators")).faults() == []
