"""What the hero knows of creatures that it does not see."""

from roguelike.engine.knowledge.view import View
from roguelike.engine.systems.commands import MOVE, Command
from tests.scenario import stage

LURKER = "creatures: {lurker: {hp: 90, state: passive, flags: [invisible]}}"


def test_a_creature_that_starts_invisible_is_unknown():
    view = View(stage("#@..L#", {"L": "lurker"}, mod=LURKER).fight)
    assert (view.creatures, view.unseen_enemies()) == ([], [])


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
