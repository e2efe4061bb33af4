"""How creatures wake, notice and choose their enemy."""

import pytest

from roguelike.engine.core import codes
from tests.scenario import stage


def watcher(drawing, state, hero=None, **keys):
    foe = {"hp": 99, "damage": 1, "speed": 0, "state": state} | keys
    mod = f"creatures: {{foe: {foe}, pet: {{hp: 99, speed: 0, faction: hero}}}}"
    return stage(drawing, {"F": "foe", "p": "pet"}, mod=mod, hero=hero)


@pytest.mark.parametrize(("flags", "chance"), [([], 1 / 2), (["flying"], 1 / 4)])
def test_a_sleeper_wakes_once_in_so_many_steps_and_two_more_for_a_flier(flags, chance):
    scenes = watcher("#@.F#", "sleeping", {"flags": flags}).seeds(600)
    woken = [scene.wait().one("foe").brain.state == codes.HUNTING for scene in scenes]
    assert sum(woken) / 600 == pytest.approx(chance, abs=0.04)


def test_a_wanderer_notices_once_in_half_as_many_steps_and_at_once_if_hurt():
    start = watcher("#@.....F#", "wandering")
    noticed = [scene.wait().one("foe").brain.state == codes.HUNTING for scene in start.seeds(400)]
    assert sum(noticed) / 400 == pytest.approx(1 / 3, abs=0.06)
    for scene in start.seeds(10):
        assert scene.hurt(scene.one("foe"), 1).wait().one("foe").brain.state == codes.HUNTING


def test_waking_takes_one_turn():
    scene = watcher("#@F#", "sleeping")
    assert [len(scene.wait().events("attack")) for _ in range(3)] == [0, 1, 2]


def test_a_creature_notices_once_and_is_surprised_only_before():
    rules = {"shout": {"when": "notice", "do": {"say": "There!"}}}
    scene = watcher("#@F#", "hunting", rules=rules).wait(3)
    assert (len(scene.events("say")), scene.one("foe").brain.aware) == (1, True)
    scene.give_status(scene.one("foe"), "paralysis", 5).wait()
    assert not scene.one("foe").brain.aware


def test_a_creature_strikes_only_what_is_next_to_it():
    assert watcher("#@.F#", "hunting").wait(3).events("attack") == []


def test_one_that_is_afraid_runs_from_its_enemy():
    scene = watcher("#@F...#", "hunting", speed=1, flags=["afraid"]).wait(2)
    assert (scene.at(scene.one("foe")), scene.events("attack")) == ((4, 0), [])


def test_one_that_is_berserk_turns_on_its_own_side_first():
    mod = "creatures: {mad: {hp: 9, damage: 1, flags: [berserk]}, mate: {hp: 99, speed: 0}}"
    scene = stage("#m.M@#", {"M": "mad", "m": "mate"}, mod=mod).wait(3)
    assert {event["target"] for event in scene.events("attack", source="mad")} == {"mate"}


def test_a_monster_that_cannot_see_the_hero_fights_an_ally_of_the_heros():
    scene = watcher("#@#Fp#", "hunting").wait(2)
    assert scene.events("attack", source="foe", target="pet")


@pytest.mark.parametrize(
    ("state", "after"), [("sleeping", codes.HUNTING), ("passive", codes.PASSIVE)]
)
def test_an_alert_rouses_a_sleeper_but_not_what_is_passive(state, after):
    hero = {"abilities": {"shout": {"do": {"alert": {"who": "foe", "to": "hero"}}}}}
    for scene in watcher("#@......F#", state, hero).seeds(5):
        assert scene.use(None).one("foe").brain.state == after
