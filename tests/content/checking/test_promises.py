"""`check` holds a campaign's bosses to a prize, and to its promise that all harm is marked."""

import pytest

from roguelike.content.catalog import load_text
from roguelike.content.checking.warnings import all_warnings

TRIP = """
buffs: {ache: {rules: {throb: {when: turn, do: {damage: 1}}}}}
items: {crown: {}}
creatures:
  imp: {hp: 9, %(imp)s}
  mite: {hp: 1, %(mite)s}
mutators: {hail: {%(omen)s}}
encounters:
  hut: {boss: imp, arena: {map: "@Im", legend: {I: imp, m: mite}}, %(hut)s}
  cave: {extends: hut}
campaigns:
  trip: {stages: [{bosses: [hut, cave], omens: hail}, {bosses: hut}], %(trip)s}
"""


def warnings(**keys):
    keys = {"imp": "", "mite": "", "omen": "", "hut": "", "trip": "announced: true"} | keys
    return all_warnings(load_text(TRIP % keys), mods_only=True)


def rule(step, when="turn"):
    return f"rules: {{it: {{when: {when}, do: {step}}}}}"


def move(keys):
    return f"moves: {{it: {{{keys}}}}}"


def each(who):
    return rule(f"{{each: {{who: {who}, do: {{damage: 1}}}}}}")


LATER = "{later: {turns: 1, area: hero, do: {damage: 1}}}"
TO_HERO = "{damage: {amount: 1, who: hero}}"


@pytest.mark.parametrize(
    ("holder", "broken", "kept"),
    [
        ("imp", "damage: 3", "damage: 3, announces: true"),
        ("mite", "damage: 3", "damage: 3, faction: hero"),
        ("imp", move("do: attack"), move("windup: 1, area: target, do: attack")),
        ("imp", move("do: {damage: 1}"), move("do: {launch: {do: {damage: 1}}}")),
        ("imp", move("windup: 1, area: target, warn: kill, do: []"), move("do: {kill: self}")),
        ("imp", move("do: {apply: ache}"), move("do: {apply: slow}")),
        ("imp", rule("{damage: 1}", "hurt"), rule("{damage: 1}", "hit")),
        ("imp", rule("{area: {radius: 1}, damage: 1}", "death"), rule(LATER, "death")),
        ("imp", each("enemies"), each("mite")),
        ("imp", each("others"), each("{group: others, if: not target.is(hero)}")),
        ("hut", rule(TO_HERO), rule("{damage: {amount: 1, who: enemies}}")),
        ("omen", rule(TO_HERO), rule(LATER)),
    ],
)
def test_harm_with_no_mark_is_warned_of_only_where_it_can_reach_the_hero(holder, broken, kept):
    (warning,) = warnings(**{holder: broken})
    assert "`trip` promises that all harm is marked first" in warning.message
    assert warning.location is not None
    assert warnings(**{holder: kept}) == []


def test_a_campaign_that_promises_nothing_is_held_to_nothing():
    assert warnings(imp="damage: 3", trip="") == []


def test_a_boss_with_no_prize_is_warned_of_if_another_has_one():
    (warning,) = warnings(trip="briefings: {hut: {prize: crown}}")
    assert warning.path == "encounters.cave"
    assert "`campaigns.trip.briefings.cave.prize`" in warning.message
    assert warnings(trip="briefings: {hut: {prize: crown}, cave: {prize: crown}}") == []
