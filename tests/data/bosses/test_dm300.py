import pytest

from roguelike.engine.core import codes
from roguelike.engine.systems import stats
from tests.data.bosses.duels import (
    AFAR,
    BESIDE,
    POND,
    TRAP,
    blows,
    bring,
    figures,
    freeze,
    gaps,
    haul,
    lair,
    meet,
    meetings,
    near,
    stat_line,
    wait_until,
)

WIKI = {
    "dm300": figures(
        hp=500, accuracy=28, evasion=40, speed=1, xp=30,
        resistant={"grim", "psionic"}, immune={"terror", "toxic_gas"},
    ),
    "robot_printer": figures(
        hp=[330, 375], damage=None, accuracy=0, evasion=0, armor=10, speed=0, xp=25,
        resistant={"lightning", "grim", "psionic"}, immune={"confusion_gas", "terror", "toxic_gas"},
    ),
    "broken_robot": figures(
        hp=[127, 180], damage=[10, 27], accuracy=[33, 35], evasion=[26, 27], armor=5,
        attack_delay=3, xp=13, resistant={"grim", "vampiric"}, immune={"terror", "toxic_gas"},
    ),
}  # fmt: skip
WAY_OUT = ("s", "s")


def powered(printers, place):
    scene, machine = meet("dm300", place)
    scene.give_status(scene.hero, "purity")
    freeze(*[bring(scene, "robot_printer", (14, row)) for row in range(printers)])
    return scene, machine


@pytest.mark.parametrize("name", WIKI)
def test_the_stat_line_is_the_wikis(name):
    assert stat_line(name, WIKI[name]) == WIKI[name]


def test_stepping_out_seals_the_door_and_starts_dm300_and_two_printers():
    assert lair("dm300", "s").all("machine") == []
    scene = lair("dm300", *WAY_OUT)
    assert scene.terrain((11, 7)) == "wall"
    assert (len(scene.all("dm300")), len(scene.all("robot_printer"))) == (1, 2)


def test_the_hero_hears_where_the_machines_are_without_seeing_them():
    scene = lair("dm300", *WAY_OUT)
    machine = scene.one("dm300")
    assert not machine.sighting.visible
    assert machine.sighting.cell == scene.cell(machine)


@pytest.mark.parametrize(("printers", "armor"), [(2, 18), (1, 14), (0, 10)])
def test_its_armor_follows_the_printers_standing(printers, armor):
    scene, machine = powered(printers, BESIDE)
    assert stats.armor(scene.fight, machine) == armor


@pytest.mark.parametrize("place", [BESIDE, AFAR])
@pytest.mark.parametrize(("printers", "least", "most"), [(2, 36, 48), (1, 18, 24), (0, 18, 24)])
def test_its_blows_and_lightning_follow_the_printers_standing(place, printers, least, most):
    amounts = powered(printers, place)[0].wait(200).amounts("damage", source="dm300")
    assert (min(amounts), max(amounts)) == (least, most)


def test_from_afar_it_fires_lightning_every_second_turn():
    bolts = blows(powered(0, AFAR)[0].wait(8), "dm300")
    assert gaps(bolts) == {2}
    assert {"lightning", "magic"} <= set(bolts[0]["tags"])


def test_its_lightning_is_half_as_strong_again_in_water_unless_the_hero_floats():
    scene, _ = meet("dm300", (5, 1))
    assert min(scene.place(scene.hero, POND).wait(30).amounts("damage", source="dm300")) >= 27
    scene.give_status(scene.hero, "levitation").forget()
    assert max(scene.wait(30).amounts("damage", source="dm300")) <= 24


def test_its_toxic_gas_chokes_a_neighbour_but_not_itself():
    choked = meet("dm300")[0].wait(4).events("damage", name="choke")
    assert {event["target"] for event in choked} == {"hero"}


def test_it_repairs_itself_while_it_stands_on_a_spent_trap_and_nowhere_else():
    for place, repairs in [(TRAP, 3), (AFAR, 0)]:
        scene, machine = meet("dm300", place)
        assert len(scene.hurt(machine, 499).wait(6).events("heal")) == repairs


def test_it_repairs_itself_as_it_passes_over_a_spent_trap():
    scene, machine = meet("dm300", (0, 8))
    freeze(bring(scene, "robot_printer", (2, 8)), bring(scene, "robot_printer", (1, 7)))
    scene.place(scene.hero, (4, 8)).hurt(machine, 400).wait(2)
    assert scene.events("move", target="dm300")[0]["cells"][1] == list(TRAP)
    assert scene.events("heal", name="repair")


def test_dm300s_death_wins_though_printers_stand():
    scene = lair("dm300", *WAY_OUT)
    assert scene.kill(scene.one("dm300")).fight.result == codes.WON


def first_batch(scene):
    wait_until(scene, lambda: scene.all("broken_robot"))
    return sorted(scene.at(robot) for robot in scene.all("broken_robot"))


def test_a_printer_puts_a_robot_on_each_free_cell_of_its_cross():
    assert first_batch(meet("robot_printer", AFAR)[0]) == [(10, 4), (11, 3), (11, 5), (12, 4)]
    assert first_batch(meet("robot_printer", BESIDE)[0]) == [(8, 3), (8, 5), (9, 4)]
    assert first_batch(meet("robot_printer", (14, 4))[0]) == [(13, 4), (14, 3), (14, 5)]


def test_a_printer_works_a_turn_in_four():
    scenes = (scene.wait() for scene, _ in meetings(300, "robot_printer", AFAR))
    assert near(sum(bool(scene.all("broken_robot")) for scene in scenes), 300, 0.25)


def test_a_printer_works_however_many_are_about():
    scene, _ = meet("robot_printer", AFAR)
    freeze(*[bring(scene, "broken_robot", (x, y)) for x in range(15) for y in (6, 7)])
    assert scene.forget().wait(40).events("spawn")


@pytest.mark.parametrize(("status", "taken"), [("poison", True), ("slow", True), ("terror", False)])
def test_a_printer_takes_any_status_that_it_is_not_immune_to(status, taken):
    scene, printer = meet("robot_printer", AFAR)
    assert scene.give_status(printer, status).statuses(printer) == [status] * taken


def test_a_frozen_printer_builds_nothing():
    scene, printer = meet("robot_printer", AFAR)
    assert scene.give_status(printer, "frost").wait(40).all("broken_robot") == []


def test_a_hit_on_a_printer_calls_every_machine_to_it():
    scene = lair("dm300", *WAY_OUT)
    machine, printer = scene.one("dm300"), scene.one("robot_printer")
    scene.hurt(printer, 1)
    assert machine.brain.goal == scene.cell(printer)


def test_the_log_tells_of_a_printers_alarm_once_and_of_what_its_loss_does():
    scene = lair("dm300", *WAY_OUT).forget()
    printer = scene.one("robot_printer")
    siren, falter = scene.hurt(printer, 1).hurt(printer, 1).kill(printer).events("say")
    assert "siren" in siren["text"]
    assert "DM-300" in falter["text"]


def test_a_robot_fires_a_ray_every_three_turns_that_ignores_armor():
    scene, _ = meet("broken_robot", AFAR)
    scene.give_status(scene.hero, "barkskin", power=5000).wait(60)
    assert gaps(blows(scene, "broken_robot")) == {3}
    assert min(scene.amounts("damage", name="death_ray")) >= 10


def test_a_ray_goes_through_allies_and_the_hero_and_grows_with_each():
    amounts = []
    for scene, _ in meetings(40, "broken_robot", AFAR):
        freeze(bring(scene, "robot_printer", (9, 4)), bring(scene, "robot_printer", (3, 4)))
        rays = scene.wait().events("damage", name="death_ray")
        assert [ray["target"] for ray in rays] == ["robot_printer", "hero", "robot_printer"]
        amounts += [ray["amount"] for ray in rays]
    assert 15 <= min(amounts) < 20
    assert 35 < max(amounts) <= 40


def test_a_robot_sometimes_explodes_and_hurts_itself_and_its_neighbours():
    scenes = [scene.wait(30) for scene, _ in meetings(100, "broken_robot")]
    blasts = [scene.events("damage", name="self_destruct") for scene in scenes]
    assert near(sum(map(len, blasts)) // 2, 1000, 0.02)
    assert {blow["target"] for blow in next(filter(None, blasts))} == {"hero", "broken_robot"}


def test_the_drops_come_at_the_wikis_chances():
    counts = haul("dm300", 400)
    assert counts["skeleton_key"] == counts["sokoban_page_3"] == 400
    assert near(counts["cape_of_thorns"], 400, 0.33)
    assert haul("robot_printer", 20) == {"red_dew": 20}
    counts = haul("broken_robot", 400)
    assert near(counts["red_dew"], 400, 0.5)
    assert near(counts["scroll_of_recharging"], 400, 0.5)
