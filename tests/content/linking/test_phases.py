"""The HP at which a phase starts, however its `starts` is written."""

import pytest

from roguelike.content.catalog import load_text
from roguelike.engine.new_fight import new_fight
from tests.scenario import stage

MOD = """
creatures:
  golem: {hp: 90, phases: {cracked: {starts: STARTS}}}
encounters:
  golem: {boss: golem, arena: {map: "@.G", legend: {G: golem}}}
"""


@pytest.mark.parametrize(
    ("starts", "hp"),
    [
        ("health <= 50%", 45),
        ("health <= 2 / 3", 60),
        ("hp <= 40", 40),
        ("hp <= max_hp / 3", 30),
        ("hp <= 400", 90),
        ("turn > 9", 90),
    ],
)
def test_a_fight_from_a_phase_starts_with_the_hp_that_the_phase_begins_at(starts, hp):
    content = load_text(MOD.replace("STARTS", starts))
    golem = content.creature("golem")
    fight = new_fight(content.matchup("golem"), 1, phase=golem.phases[1])
    assert [one.health.hp for one in fight.creatures if one.kind is golem] == [hp]


@pytest.mark.parametrize(("key", "amount"), [("gate", 99), ("unskippable", 150)])
def test_a_gate_cuts_a_blow_short_and_an_unskippable_phase_takes_all_of_it(key, amount):
    mod = f"creatures: {{foe: {{hp: 100, phases: {{last: {{starts: hp <= 1, {key}: true}}}}}}}}"
    scene = stage("@F", {"F": "foe"}, mod=mod, hero={"damage": 150}, boss="foe").move("e")
    assert [blow["amount"] for blow in scene.events("damage", target="foe")] == [amount]
    assert scene.one("foe").health.hp == 1
