"""Statuses, gases, fire, webs and terrain, as the shipped rules define them."""

import pytest

from roguelike.engine.systems.turns.commands import MOVE, Command, perform
from tests.scenario import stage


def with_gas(drawing, gas, amount, at="hero", **more):
    release = {"release": {"gas": gas, "amount": amount, "at": at}}
    legend = {"x": {"region": "source"}, "g": {"region": "source", "terrain": "grass"}}
    return stage(drawing, legend, rules={"leak": {"when": "start", "do": release}}, **more)


def afflicted(status, *turns, drawing="@.", **more):
    scene = stage(drawing, **more)
    return scene.give_status(scene.hero, status, *turns)


def test_poison_deals_half_its_turns_left_plus_one():
    assert afflicted("poison", 9).wait(12).amounts("damage") == [5, 5, 4, 4, 3, 3, 2, 2, 1]


@pytest.mark.parametrize(("status", "turns"), [("dazzle", 3), ("slow", 11), ("cripple", 8)])
def test_a_second_dose_resets_adds_or_keeps_the_longer(status, turns):
    scene = stage("#@#", mod="buffs: {dazzle: {stacking: reset}}")
    scene.give_status(scene.hero, status, 8).give_status(scene.hero, status, 3)
    assert scene.hero.buffs.active[0].until == turns * 1200


def test_immunity_stops_a_status_and_its_kind_of_damage():
    scene = afflicted("burning", 8, hero={"immune": ["fire"]})
    assert scene.hurt(scene.hero, 5, "fire", by=None).events("damage") == []
    assert scene.statuses() == []


def test_ooze_lasts_until_water_washes_it_off():
    scene = afflicted("caustic_ooze", drawing="@~", depth=10).wait(30)
    assert scene.amounts("damage") == [2] * 30
    assert scene.move("e").statuses() == []


def test_water_puts_out_burning_unless_the_bearer_flies():
    assert afflicted("burning", 8, drawing="@~").move("e").statuses() == []
    flyer = afflicted("burning", 8, drawing="@~", hero={"flags": ["flying"]})
    assert flyer.move("e").statuses() == ["burning"]


def test_paralysis_costs_turns():
    assert afflicted("paralysis", 5).wait().fight.time >= 5 * 1200


def test_heavy_damage_breaks_paralysis_and_light_damage_seldom_does():
    def broken(amount):
        fights = stage("@.", hero={"hp": 100}).seeds(200)
        scenes = (scene.give_status(scene.hero, "paralysis", 9) for scene in fights)
        return sum(not scene.hurt(scene.hero, amount, by=None).statuses() for scene in scenes)

    assert broken(1) < 10 < 75 < broken(99)


def test_roots_stop_steps_but_not_attacks():
    scene = afflicted("roots", 5, drawing=".@P")
    assert (
        perform(scene.fight, Command(MOVE, scene.cell((0, 0))))
        == "You cannot move while you are rooted."
    )
    assert scene.move("e").amounts("damage") == [10]


def test_vertigo_sends_steps_astray():
    room = "...\n.@.\n..."
    scenes = (scene.give_status(scene.hero, "vertigo") for scene in stage(room).seeds(80))
    assert len({scene.at(scene.move("e").hero) for scene in scenes}) == 8


def test_gas_becomes_the_mean_of_each_cell_and_its_open_neighbours_less_one():
    scene = with_gas(".x..@", "confusion_gas", 90, {"region": "source"}).wait()
    assert [scene.gas("confusion_gas", (x, 0)) for x in range(5)] == [44, 29, 29, 0, 0]


def test_gas_does_not_pass_a_shut_door_and_thins_to_nothing():
    scene = with_gas("x+@", "toxic_gas", 20, {"region": "source"}).wait(25)
    assert (scene.events("damage"), scene.gas("toxic_gas", (0, 0))) == ([], 0)


def test_toxic_gas_hurts_by_maximum_hp_and_depth():
    scene = with_gas("@", "toxic_gas", 500, hero={"hp": 1000}, depth=3).wait(30)
    assert set(scene.amounts("damage")) == {25, 26}


def test_fire_runs_through_grass_and_shrubs_and_leaves_embers():
    scene = with_gas("g,%.,@", "fire", 2, {"region": "source"}).wait(12)
    terrain = [scene.terrain((x, 0)) for x in range(5)]
    assert terrain == ["embers", "embers", "embers", "floor", "grass"]


def test_a_burnt_shrub_no_longer_blocks_sight():
    scene = with_gas("Pg%.@", "fire", 2, {"region": "source"})
    assert not scene.one("test_post").sighting.visible
    assert scene.wait(8).one("test_post").sighting.visible


def test_a_web_holds_whoever_is_in_it_until_it_is_gone():
    scene = with_gas("@x.", "web", 5, {"region": "source"}).move("e")
    held = 0
    while perform(scene.fight, Command(MOVE, scene.cell((2, 0)))):
        held += 1
        scene.wait()
    assert 3 <= held <= 5


def test_a_trap_goes_off_once():
    scene = stage("@^", {"^": "poison_trap"}, depth=10).move("e").wait(12).move("w", "e")
    assert (sum(scene.amounts("damage")), scene.terrain((1, 0))) == (29, "spent_trap")


def test_a_flight_that_ends_over_a_chasm_is_a_fall():
    scene = afflicted("levitation", 2, drawing="@:", hero={"hp": 90}).move("e").wait(2)
    assert (scene.hero.health.hp, scene.at(scene.hero)) == (60, (0, 0))


def collapse(to):
    move = {"once": True, "do": {"terrain": {"to": to, "at": {"radius": 1, "around": "hero"}}}}
    mod = f"creatures: {{breaker: {{hp: 50, speed: 0, moves: {{collapse: {move}}}}}}}"
    return stage("#..@...B#", {"B": "breaker"}, mod=mod)


def test_a_floor_that_collapses_drops_whoever_stands_on_it_unless_they_fly():
    assert collapse("chasm").wait(2).events("damage", name="fall")
    flier = collapse("chasm")
    assert not flier.give_status(flier.hero, "levitation").wait(2).events("damage")


def test_a_trap_that_appears_under_a_creature_goes_off():
    assert "poison" in collapse("poison_trap").wait(2).statuses()


def test_a_web_spun_on_a_web_keeps_the_stronger_and_does_not_add():
    def spun(*amounts):
        steps = [{"release": {"gas": "web", "amount": n, "at": {"region": "a"}}} for n in amounts]
        rules = {"spin": {"when": "start", "do": steps}}
        return stage("#@..#", rules=rules, arena={"regions": {"a": [3, 0, 3, 0]}}).gas(
            "web", (3, 0)
        )

    assert spun(7, 5) == spun(5, 7) == spun(7) == 7
