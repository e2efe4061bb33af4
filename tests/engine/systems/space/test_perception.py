"""What the hero knows of creatures that it does not see."""

import pytest

from roguelike.engine.knowledge.view import View
from roguelike.engine.systems.space.perception import perceives
from roguelike.engine.systems.turns.commands import MOVE, Command
from tests.scenario import stage

LURKER = "creatures: {lurker: {hp: 90, state: passive, flags: [invisible]}}"


def test_a_creature_that_starts_invisible_is_unknown():
    view = View(stage("#@..L#", {"L": "lurker"}, mod=LURKER).fight)
    assert (view.creatures, list(view.unseen_enemies())) == ([], [])


def test_a_refusal_does_not_give_away_an_invisible_creature():
    def answer(drawing):
        scene = stage(drawing, {"L": "lurker"}, mod=LURKER)
        scene.give_status(scene.hero, "roots")
        return View(scene.fight).refusal(Command(MOVE, scene.cell((2, 0))))

    assert answer("#@L.#") == answer("#@.L#") == "You cannot move."


def test_a_phase_entered_out_of_sight_is_not_known():
    mod = "creatures: {foe: {hp: 100, speed: 0, phases: {angry: {starts: health < 50%}}}}"
    scene = stage("#@F.+...#", {"F": "foe"}, mod=mod)
    foe = scene.one("foe")
    scene.place(foe, (7, 0)).hurt(foe, 60, by=None)
    (sighting,) = View(scene.fight).unseen_enemies()
    assert (foe.phase.number, sighting.phase.number, sighting.hp) == (1, 0, 100)


def test_a_creature_in_disguise_shows_the_hp_of_the_one_that_it_copies():
    mod = "creatures: {mage: {hp: 500, speed: 0}, double: {hp: 5, speed: 0, disguise: mage}}"
    scene = stage("#@.MD#", {"M": "mage", "D": "double"}, mod=mod)
    scene.hurt(scene.one("mage"), 100)
    assert View(scene.fight).health(scene.one("double")) == (400, 500)


@pytest.mark.parametrize(("hero", "seen"), [({"sight": 3}, 1), ({"sight": 2}, 0)])
def test_a_creature_is_seen_up_to_the_edge_of_sight(hero, seen):
    scene = stage("#@..P#", hero=hero)
    assert len(View(scene.fight).enemies) == seen == perceives(scene.fight, scene.one("test_post"))


@pytest.mark.parametrize(("sense", "seen"), [(0, 0), (1, 1), (2, 1), (3, 2)])
def test_sense_shows_the_invisible_within_its_range_and_through_walls(sense, seen):
    scene = stage("#@L#L#", {"L": "lurker"}, mod=LURKER, hero={"modify": {"sense": sense}}).wait()
    assert len(View(scene.fight).creatures) == seen
    assert sum(perceives(scene.fight, one) for one in scene.all("lurker")) == seen


def test_an_ally_is_seen_but_is_no_enemy():
    view = View(stage("#@pP#", {"p": "pet"}, mod="creatures: {pet: {hp: 9, faction: hero}}").fight)
    assert (len(view.creatures), [enemy.kind.id for enemy in view.enemies]) == (2, ["test_post"])


def test_an_unseen_attacker_gives_its_place_away():
    summons = {
        "call": {"when": "start", "do": {"summon": {"creature": "ghost", "faction": "monsters"}}}
    }
    mod = "creatures: {ghost: {hp: 9, damage: 1, accuracy: 0, flags: [invisible]}}"
    scene = stage("#@.#", mod=mod, rules=summons, hero={"evasion": 99})
    assert list(View(scene.fight).unseen_enemies()) == []
    (sighting,) = View(scene.wait(3).fight).unseen_enemies()
    assert (sighting.cell, sighting.hp) == (scene.cell((2, 0)), 9)
