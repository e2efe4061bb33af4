"""Moves, wind-ups, phases and the rules that alter a hit."""

from collections import Counter

import pytest

from roguelike.engine.core import codes
from roguelike.engine.knowledge.view import View
from roguelike.engine.systems import stats
from tests.scenario import stage

ROOM = ".....\n@...F\n....."


def against(keys, drawing=ROOM, hero=None, **more):
    mod = f"creatures: {{foe: {{hp: 100, speed: 0, {keys}}}}}"
    return stage(drawing, {"F": "foe"}, mod=mod, hero=hero, **more)


def acts(scene):
    return [event["name"] for event in scene.events("act")]


def test_the_first_move_that_fits_is_made_and_a_cooldown_counts_from_its_start():
    scene = against("moves: {a: {if: distance < 2}, b: {cooldown: 3}, c: {}}").wait(5)
    assert acts(scene) == ["b", "c", "c", "b", "c"]


def test_priority_comes_before_a_later_phase_and_that_before_the_order_written():
    moves = "moves: {a: {once: true}, b: {once: true, priority: 1}}"
    scene = against(f"{moves}, phases: {{next: {{starts: true, moves: {{c: {{once: true}}}}}}}}")
    assert acts(scene.wait(4)) == ["b", "c", "a"]


def test_weighted_moves_are_drawn_by_weight():
    counts = Counter(acts(against("moves: {a: {weight: 1}, b: {weight: 3}}").wait(800)))
    assert 160 < counts["a"] < 240


def test_a_sequence_repeats_in_order():
    scene = against("sequence: [b, a, a], moves: {a: {}, b: {}}").wait(5)
    assert acts(scene) == ["b", "a", "a", "b", "a"]


SLAM = "moves: {slam: {once: true, windup: 1, area: {around: target}, do: {damage: 7}}}"


def test_a_wind_up_marks_its_cells_and_lands_a_turn_later():
    scene = against(SLAM).wait()
    assert [list(mark.cells) for mark in View(scene.fight).marks()] == [[scene.cell(scene.hero)]]
    assert scene.wait().amounts("damage") == [7]


def test_marked_cells_stay_where_they_were_shown():
    scene = against(SLAM).wait().move("n")
    assert (acts(scene), scene.events("damage")) == (["slam"], [])


def test_paralysis_interrupts_a_wind_up():
    scene = against(SLAM).wait()
    scene.give_status(scene.one("foe"), "paralysis", 1).wait(3)
    assert (len(scene.events("interrupt")), scene.events("damage")) == (1, [])


def test_a_phase_overrides_stats_and_keeps_earlier_rules_but_for_those_it_stops():
    rules = "rules: {a: {when: turn}, b: {when: turn}}"
    phase = "{starts: health <= 90%, damage: 9, without: b, rules: {c: {when: turn}}}"
    scene = against(f"damage: 1, {rules}, phases: {{angry: {phase}}}", "@F").move("e")
    assert [event["name"] for event in scene.events("rule")] == ["a", "c"]
    assert scene.amounts("damage", target="hero") == [9]


def test_a_phase_that_starts_on_death_has_its_own_hp_xp_and_drops():
    life = "phases: {ghost: {starts: death, hp: 20, xp: 3}}"
    hero = {"damage": 100, "next_level": 1000}
    scene = against(f"xp: 7, drops: gold, {life}", "@F", hero, boss="foe").move("e")
    assert (scene.one("foe").health.hp, scene.hero.experience.xp) == (20, 7)
    scene.move("e")
    assert (scene.fight.result, scene.hero.experience.xp) == (codes.WON, 10)
    assert len(scene.events("drop")) == 1


def test_a_rule_can_change_or_cancel_a_blow_by_its_type_and_amount():
    rules = """rules: {
      hide: {when: taking_damage, if: not by(fire), do: {set: {amount: amount / 4}}},
      shrug: {when: taking_damage, if: amount < 3, do: cancel}}"""
    scene = against(rules)
    foe = scene.one("foe")
    scene.hurt(foe, 20).hurt(foe, 20, "fire").hurt(foe, 8)
    assert (scene.amounts("damage"), len(scene.events("block"))) == ([5, 20], 1)


def test_a_dying_rule_can_save_its_owner_once():
    scene = against("rules: {cling: {when: dying, once: true, do: cancel}}")
    assert scene.kill(scene.one("foe")).one("foe").health.hp == 1
    assert scene.kill(scene.one("foe")).all("foe") == []


def test_on_hit_rules_run_when_armor_stops_all_the_damage():
    scene = against("damage: 0, rules: {sting: {when: hit, do: {apply: slow}}}", "@F").wait()
    assert scene.statuses() == ["slow"]


def test_a_range_in_a_stat_is_rolled_once_for_each_creature():
    armor = "armor: 0..1000, vars: {a: 0, b: 0}"
    note = "rules: {note: {when: spawn, do: {set: {a: armor, b: armor}}}}"
    scenes = list(against(f"{armor}, {note}").seeds(5))
    seen = [[scene.variable(name, scene.one("foe")) for name in "ab"] for scene in scenes]
    assert all(a == b for a, b in seen)
    assert len({a for a, _ in seen}) == 5


def test_only_so_many_summons_pay_their_rewards():
    call = "rules: {call: {when: spawn, if: not summoned, do: {summon: {creature: foe, count: 5}}}}"
    scene = against(f"drops: gold, {call}", summon_rewards=2)
    for summoned in scene.all("foe")[1:]:
        scene.kill(summoned)
    assert len(scene.events("drop")) == 2


@pytest.mark.parametrize(
    ("armor", "change"),
    [
        ("100 - hp", "{set: {hp: 95}}"),
        ("5 * count(foe) - 5", "{summon: foe}"),
        ("shell", "{set: {shell: 5}}"),
        ("5 * has(slow)", "{apply: {buff: slow, who: self}}"),
        ("strength", "{add: {strength: 5}}"),
        ("5 * (level - 1)", "{add: {xp: 1}}"),
    ],
)
def test_a_stat_follows_whatever_its_formula_reads(armor, change):
    keys = f"armor: {armor}, vars: {{shell: 0}}, next_level: 1"
    scene = against(f"{keys}, moves: {{harden: {{do: {change}}}}}")
    foe = scene.one("foe")
    assert [stats.armor(scene.fight, foe), stats.armor(scene.wait().fight, foe)] == [0, 5]


def test_rules_moves_and_phases_can_have_any_name_without_a_dot():
    phases = "phases: {2: {starts: true, moves: {big-slam: {}}, rules: {on turn: {when: turn}}}}"
    scene = against(phases).wait(2)
    named = [scene.events(kind)[0]["name"] for kind in ("phase", "act", "rule")]
    assert named == ["2", "big-slam", "on turn"]


def words_of(turns, **keys):
    foe = {"hp": 9, "speed": 0} | keys
    scene = stage("#@..F#", {"F": "foe"}, mod=f"creatures: {{foe: {foe}}}")
    return "".join(event["text"] for event in scene.wait(turns).events("say"))


def test_a_sequence_of_three_goes_round_in_order():
    moves = {name: {"do": {"say": name}} for name in "abc"}
    assert words_of(6, moves=moves, sequence=list("cab")) == "cabcab"


def test_a_move_waits_for_its_state_and_its_chance():
    moves = {
        "a": {"while": "fleeing", "do": {"say": "a"}},
        "b": {"chance": 0, "do": {"say": "b"}},
        "c": {"chance": 1, "do": {"say": "c"}},
    }
    assert words_of(3, moves=moves) == "ccc"


def test_a_wind_up_remembers_the_cell_that_it_was_aimed_at():
    move = {"once": True, "windup": 2, "do": {"terrain": {"to": "water", "at": "spot"}}}
    mod = f"creatures: {{foe: {{hp: 9, speed: 0, moves: {{flood: {move}}}}}}}"
    scene = stage("#@...F#", {"F": "foe"}, mod=mod).wait().move("e").wait(2)
    assert (scene.terrain((1, 0)), scene.terrain((2, 0))) == ("water", "floor")
