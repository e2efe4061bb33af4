"""Each boss's own idea pays, and counts as a trick. Its near miss does neither."""

import pytest

from roguelike.engine.knowledge.view import View
from tests.data.descent.hall import lost, numbers
from tests.scenario import content_of, stage

CREATURES = content_of("").resolved.sections["creatures"]
BLOW = 10


def meet(boss, drawing, keep="", *settings, arena=None, **legend):
    """Put a sturdy hero before a boss `B`, which has only the rules and moves to `keep`."""
    name = f"descent_{boss}"
    changes = [
        f"creatures.{name}.{kind}.{action}.if=false"
        for kind in ("rules", "moves")
        for action, written in CREATURES[name].get(kind, {}).items()
        if written and action not in [*keep.split(), "watch"]
    ]
    scene = stage(
        "\n".join(drawing.split()),
        {"B": name} | {key: f"descent_{kind}" for key, kind in legend.items()},
        hero={"tags": ["descent_blow"]},
        boss=name,
        settings=[*changes, *(f"creatures.descent_{setting}" for setting in settings)],
        arena=arena or {},
        sight=40,
        vars={"tricks": 0, "lit": 0, "pedestals_lost": 0},
    )
    return scene, scene.one(name)


def of(creature, kind, action):
    return numbers(creature, kind, action, section="creatures")


def wait_for(scene, condition):
    for _ in range(30):
        if condition():
            return scene
        scene.wait()
    raise AssertionError("It never came.")


def outcome(scene, boss):
    return lost(boss), scene.variable("tricks")


@pytest.mark.parametrize(("row", "tricks"), [(".x@...B.", 1), ("x.@...B.", 0)])
def test_goo_leaps_onto_a_stake_beside_the_hero(row, tricks):
    scene, goo = meet("goo", f"........ {row} ........ ........", "leap", "goo.speed=0", x="stake")
    leap = of("goo", "moves", "leap")
    wait_for(scene, scene.marked).wait(leap.turns)
    assert outcome(scene, goo) == (tricks * leap.impaled, tricks)
    assert scene.terrain((row.index("x"), 1)) == ("descent_tar" if tricks else "descent_stake")


def test_a_lump_crawls_home_and_heals_goo():
    scene, goo = meet("goo", "@..B...g ........", "", "goo.speed=0", g="lump")
    wait_for(scene.hurt(goo, 20), lambda: not scene.all("descent_lump"))
    assert lost(goo) == 20 - of("lump", "moves", "merge").heals


@pytest.mark.parametrize("tricks", [1, 0])
def test_tengu_falls_if_the_hero_stands_where_he_lands(tricks):
    floor = " ........." * 4
    scene, tengu = meet("tengu", f"{floor} ....@B... {floor}", "jump", "tengu.speed=0")
    jump = of("tengu", "moves", "jump")
    wait_for(scene, lambda: View(scene.fight).places_to_stand())
    (mark,) = View(scene.fight).places_to_stand()
    (landing,) = scene.points(mark.cells)
    if tricks:
        scene.place(scene.hero, landing)
    scene.wait(jump.turns)
    spikes = numbers("spikes", section="terrain").hurt
    assert outcome(scene, tengu) == (tricks * (jump.fall + spikes), tricks)
    assert (scene.at(tengu) == landing) == (not tricks)


@pytest.mark.parametrize("tricks", [1, 0])
def test_an_icicle_breaks_on_the_yeti_king(tricks):
    floor = " ........." * 4
    scene, yeti = meet("yeti", f"{floor} ....@B... {floor}", "roar", "yeti.speed=0")
    roar = of("yeti", "rules", "roar")
    wait_for(scene, scene.marked)
    if tricks:
        scene.place(yeti, min(scene.marked()))
    assert outcome(scene.wait(roar.turns), yeti) == (tricks * roar.crushed, tricks)


@pytest.mark.parametrize(
    ("row", "step", "tricks"), [("...@0.....B", "e", 1), ("...0@.....B", "w", 0)]
)
def test_a_pot_that_is_knocked_at_the_trickster_bursts_on_it(row, step, tricks):
    scene, gnoll = meet("gnoll", row, "", "gnoll.speed=0", **{"0": "pot"})
    blast = of("pot", "rules", "roll").blast
    assert outcome(scene.move(step), gnoll) == (tricks * blast, tricks)


@pytest.mark.parametrize(("row", "tricks"), [("x.@...B.", 1), ("..@...B.", 0)])
def test_dm300s_charge_runs_on_into_a_printer(row, tricks):
    drawing = f"{row} ........ ........ ........ x......."
    scene, machine = meet("dm300", drawing, "charge", "dm300.speed=0", x="printer")
    wait_for(scene, scene.marked).wait(of("dm300", "moves", "charge").turns)
    assert outcome(scene, machine) == (tricks * of("printer", "rules", "surge").hurt, tricks)


def test_two_rays_wreck_a_printer_and_the_heros_blows_do_not():
    scene, machine = meet(
        "dm300", "x@..r..B. .........", "", "dm300.speed=0", x="printer", r="robot"
    )
    printer = scene.one("descent_printer")
    assert lost(scene.hurt(printer, 99, "descent_blow").one("descent_printer")) == 0
    wait_for(scene, lambda: not printer.alive)
    assert len(scene.events("damage", target="descent_printer")) == 2
    assert outcome(scene, machine) == (of("printer", "rules", "surge").hurt, 1)


def test_the_tomb_lord_is_scratched_from_the_front_and_torn_from_behind():
    scene, lord = meet("tomb_lord", "@B.. ....", "turn gilding tear", "tomb_lord.speed=0")
    assert outcome(scene.wait().move("e"), lord) == (1, 0)
    scene.place(scene.hero, (3, 0)).move("w")
    assert outcome(scene, lord) == (1 + BLOW + of("tomb_lord", "rules", "tear").hurt, 1)


@pytest.mark.parametrize(("below", "wet"), [("....~~", 2), ("....~.", 1), ("...~..", 0)])
def test_the_surge_hits_the_crab_king_for_each_wet_cell(below, wet):
    scene, king = meet("crab_king", f"@S..B. {below}", "", "crab_king.speed=0", S="shell")
    surge = of("shell", "rules", "surge")
    assert outcome(scene.move("e").wait(surge.turns), king) == (wet * surge.shock, min(1, wet))


@pytest.mark.parametrize(("row", "tricks"), [("@..sB", 1), ("@.s.B", 0)])
def test_a_skeleton_bursts_on_its_king(row, tricks):
    scene, king = meet("skeleton_king", row, "", "skeleton_king.speed=0", s="skeleton")
    burst = of("skeleton", "rules", "burst")
    scene.kill(scene.one("descent_skeleton")).wait(burst.turns + 1)
    assert outcome(scene, king) == (tricks * burst.shards, tricks)


@pytest.mark.parametrize(("steps", "tricks"), [("www", 1), ("", 0)])
def test_the_pedestal_answers_to_whoever_reaches_it_first(steps, tricks):
    drawing = "........... x..@......B ..........."
    scene, king = meet("dwarf_king", drawing, "light", x="cold_pedestal")
    wait_for(scene, lambda: scene.variable("lit")).move(*steps)
    wait_for(scene, lambda: not scene.variable("lit"))
    assert outcome(scene, king) == (tricks * numbers("pedestal", section="terrain").hurt, tricks)
    assert len(scene.all("descent_lich")) == scene.variable("pedestals_lost") == 1 - tricks


def meet_yog(drawing):
    return meet("yog", drawing, "", arena={"regions": {"pupil": [4, 1, 4, 1]}}, F="drowned_fist")


@pytest.mark.parametrize(("drawing", "tricks"), [("F..B.. ..@...", 1), ("F.@B.. ......", 0)])
def test_the_last_fist_pounds_the_pupil(drawing, tricks):
    scene, eye = meet_yog(f"{drawing} ......")
    pound = of("drowned_fist", "moves", "pound")
    wait_for(scene, lambda: pound.hurt in scene.amounts("damage", source="descent_drowned_fist"))
    assert outcome(scene, eye) == (tricks * pound.gouge, tricks)


def test_the_eye_opens_when_one_fist_is_left_and_nothing_harms_that_one():
    scene, eye = meet_yog("F..B.. @..... F.....")
    first, last = scene.all("descent_fist")
    assert lost(scene.wait().hurt(eye, 5).one("descent_yog")) == 0
    scene.kill(first).wait().hurt(eye, 5).hurt(last, 5)
    assert (lost(eye), lost(last)) == (5, 0)


@pytest.mark.parametrize(("drawing", "tricks"), [("d.@..B ......", 1), ("..@..B d.....", 0)])
def test_zots_lance_runs_on_into_a_double(drawing, tricks):
    scene, zot = meet("zot", drawing, "lance", d="double")
    lance = of("zot", "moves", "lance")
    wait_for(scene, lambda: lost(scene.hero))
    assert outcome(scene, zot) == (tricks * lance.rebound, tricks)
    assert (len(scene.all("descent_double")), lost(scene.hero)) == (1 - tricks, lance.hurt)


def looks(scene, one):
    ahead = scene.cell(one) + one.position.facing
    return scene.fight.grid.distance(ahead, scene.cell(scene.hero)) < scene.distance(one)


def test_only_the_true_zot_looks_at_the_hero():
    floor = " ........." * 4
    scene, zot = meet("zot", f"{floor} ....@B... {floor}", "scatter")
    scene = scene.wait()
    assert looks(scene, zot)
    assert {looks(scene, double) for double in scene.all("descent_double")} == {False}
    assert len({View(scene.fight).health(one) for one in (zot, *scene.all("descent_double"))}) == 1


def test_striking_a_double_heals_zot():
    scene, zot = meet("zot", "d@..B", d="double")
    scene.hurt(zot, 99).move("w")
    assert lost(zot) == 99 - of("double", "rules", "unmask").heals


def test_zots_doubles_go_with_him():
    scene, zot = meet("zot", "@B..d", "fade", d="double")
    scene.hurt(zot, zot.health.hp - 1).move("e")
    assert not zot.alive and scene.all("descent_double") == []


def test_each_boss_has_a_prize_of_its_own():
    content = content_of("")
    route = content.campaign("descent").route
    assert len({prize.id for stop in route.values() for prize in stop.prizes}) == len(route) == 11


def test_zot_scatters_next_exactly_when_he_says_so():
    floor = " ........." * 4
    scene, zot = meet("zot", f"{floor} ....@B... {floor}", "scatter lance arc star")
    for _ in range(3 * of("zot", "moves", "scatter").pace):
        scene.hero.health.hp = scene.hero.health.maximum
        says, doubles = View(scene.fight).intent(zot), set(scene.all("descent_double"))
        assert (says == "scatters in 1") == bool(set(scene.wait().all("descent_double")) - doubles)


def test_the_tell_holds_while_zot_and_his_doubles_walk():
    floor = " ..........." * 4
    scene, zot = meet("zot", f"{floor} .....@B.... {floor}", "scatter lance arc star")
    walked = set()
    for step in "eeewwwwwweee":
        scene.hero.health.hp = scene.hero.health.maximum
        before = {one: scene.cell(one) for one in scene.all("descent_double")}
        scene.move(step)
        doubles = scene.all("descent_double")
        walked |= {one for one in doubles if before.get(one) not in (None, scene.cell(one))}
        assert [one for one in (zot, *doubles) if looks(scene, one)] == [zot]
    assert walked
