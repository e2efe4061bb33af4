"""`check` warns of what loads but does nothing, and of nothing else."""

import pytest

from roguelike.content.catalog import load_text
from roguelike.content.checking.warnings import all_warnings

PLACE_TO_STAND = "{later: {turns: 2, area: {radius: 1}, stand_here: true, do: %s}}"


def warnings(text):
    return all_warnings(load_text(text), mods_only=True)


def about(keys):
    return [warning.message for warning in warnings(f"creatures: {{imp: {{hp: 9, {keys}}}}}")]


def rule(when, step):
    return f"rules: {{odd: {{when: {when}, do: {step}}}}}"


def windup(keys):
    return f"moves: {{slam: {{windup: 1, {keys}}}}}"


@pytest.mark.parametrize(
    ("idle", "mended", "words"),
    [
        (
            rule("hurt", "{set: {amount: 0}}"),
            rule("taking_damage", "{set: {amount: 0}}"),
            "changes no",
        ),
        (
            rule("kill", "{add: {amount: 2}}"),
            rule("[kill, hit]", "{add: {amount: 2}}"),
            "changes no",
        ),
        (rule("hurt", "cancel"), rule("dying", "cancel"), "too late"),
        (rule("turn", "{attack: {hit: cancel}}"), rule("attack", "cancel"), "attack's `hit`"),
        (rule("turn", "{teleport: spot}"), rule("step", "{teleport: spot}"), "no `spot`"),
        (rule("turn", "{teleport: hero}"), rule("turn", "{teleport: {ring: 1}}"), "is taken"),
        (rule("turn", "{heal: value}"), rule("turn", "{value: 2, heal: value}"), "so it is 0"),
        ("speed: value * 2", "modify: {speed: value * 2}", "so it is 0"),
        ("rules: {odd: {when: turn}}", rule("turn", "{heal: 1}"), "no steps"),
        (windup("do: {damage: 5}"), windup("area: target, do: {damage: 5}"), "marks no cells"),
        (
            windup("area: {radius: 1, toward: target}, do: {damage: 5}"),
            windup("area: {line: 4, toward: target}, do: {damage: 5}"),
            "`toward` points only",
        ),
        (
            windup("area: target, do: {kill: enemies}"),
            windup("area: target, do: {kill: {who: {group: enemies, in: area}}}"),
            "ignores the marked cells",
        ),
        (
            rule("turn", "{later: {turns: 1, area: target, do: {damage: {amount: 1, who: hero}}}}"),
            rule("turn", "{later: {turns: 1, do: {damage: {amount: 1, who: hero}}}}"),
            "ignores the marked cells",
        ),
        (
            "moves: {zap: {do: attack}}, phases: {b: {starts: 1, moves: {zap: {cooldown: 1}}}}",
            "moves: {zap: {do: attack}}, phases: {b: {starts: 1, moves: {rest: {cooldown: 1}}}}",
            "replaces the earlier `zap`",
        ),
        (
            windup("area: {radius: 1, eight_ways: true}, do: {damage: 5}"),
            windup("area: {cone: 2, eight_ways: true}, do: {damage: 5}"),
            "`eight_ways` holds only",
        ),
        (
            rule("turn", "{heal: cell_count}"),
            rule("turn", "{area: {radius: 1}, heal: cell_count}"),
            "`cell_count` is 0",
        ),
        (
            rule("turn", PLACE_TO_STAND % "{damage: 3}"),
            rule("turn", PLACE_TO_STAND % "{if: not caught(hero), damage: {amount: 3, who: hero}}"),
            "on the place to stand",
        ),
        (
            windup("area: target, do: {damage: {amount: 1, who: hero}}"),
            windup("area: target, do: {damage: {amount: 1, who: boss}}"),
            "ignores the marked cells",
        ),
        ("statuses: {haste: count(imp) > 1}", "statuses: {haste: depth > 1}", "read only once"),
        ("resistant: [slow]", "resistant: [poison]", "no damage is by `slow`"),
        ("immune: [poison_trap]", "immune: [slow]", "is by `poison_trap`"),
    ],
)
def test_what_cannot_act_gets_a_warning_and_its_mend_gets_none(idle, mended, words):
    (message,) = about(idle)
    assert words in message
    assert about(mended) == []


def test_a_region_that_this_arena_lacks_is_named_where_it_is_used():
    (warning,) = warnings("""
creatures:
  imp: {hp: 9, rules: {hop: {when: turn, do: {teleport: {region: nest}}}}}
encounters:
  home: {boss: imp, arena: {legend: {I: imp}, regions: {nest: [1, 0, 2, 0]}, map: "#@.I#"}}
  away: {boss: imp, arena: {legend: {I: imp}, map: "#@.I#"}}
""")
    assert warning.location.line == 3 and "`away` has no region `nest`" in warning.message


def test_a_second_terrain_with_a_symbol_is_told_who_has_it():
    (warning,) = warnings('terrain: {tar: {symbol: "~"}, brine: {extends: water}}')
    assert (warning.path, "stands for `water`" in warning.message) == ("terrain.tar.symbol", True)


@pytest.mark.parametrize(
    ("second", "warns"),
    [("creatures.goo.hp: 7", 1), ("creatures.goo: {hp: 7}", 1), ("creatures.goo.hp: value + 1", 0)],
)
def test_a_patch_that_undoes_another_mods_names_both(bossrush, write, second, warns):
    run = bossrush(
        "check",
        write("patch: {creatures.goo.hp: 5}", "a.yaml"),
        write(f"patch: {{{second}}}", "b.yaml"),
    )
    assert (run.status, run.out.count("Warning: ")) == (0, warns)
    assert ("b.yaml:1:" in run.out and "a.yaml:1:" in run.out) == bool(warns)


def test_a_hero_that_announces_is_warned_of():
    (warning,) = warnings("heroes: {crier: {hp: 9, announces: true}}")
    assert "`announces` does nothing" in warning.message
