"""Each relic and prize does what its text says."""

from itertools import permutations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from roguelike.content.catalog import load
from roguelike.content.ranks import campaign_of
from roguelike.engine.core.codes import ON_SPAWN
from roguelike.engine.core.limits import TURN
from roguelike.engine.systems.rules import fire, turns_until_ready
from roguelike.game.builds.pool import with_build
from roguelike.game.session.fight_setup import FightSetup
from tests.arenas import quick
from tests.data.descent.hall import (
    DUMMY,
    SMASH,
    STRIKE,
    give,
    hall,
    line_up,
    lost,
    numbers,
    order,
    set_block,
)
from tests.scenario import content_of, stage

# It has no step of its own, so all that happens is the relic's doing.
PLAIN = """
    heroes:
      plain:
        extends: descent_class
        hp: 100
        damage: 5
        vars: {stamina: {start: 1, max: 2}}
        abilities:
          poke: {aim: creature, do: {damage: 5}}
          nudge: {aim: creature, do: {push: 1}}
          hop: {aim: cell, do: {teleport: spot}}
          toil: {cooldown: 50, do: []}
"""
BLOW, HIT = 5, 2
BURNING = ["descent_burning"]
LUNGE = numbers("warrior", "rules", "lunge", section="heroes").hurt
BURN = numbers("burning", section="buffs").hurt
PRIMED = numbers("primed", section="buffs").more
FLASK = numbers("flask").heals


def wear(relic, drawing):
    """Give the relic's numbers, the scene and its dummies. `W` stands in water."""
    legend = {"D": "dummy", "W": {"creature": "dummy", "terrain": "water"}}
    rows = "\n".join(drawing.split())
    scene = stage(rows, legend, mod=DUMMY + PLAIN, hero="plain", boss="dummy")
    return numbers(relic), give(scene, relic), *scene.all("dummy")


def start_with(relic, drawing="@" + "." * 12 + "D"):
    """Start a fight of Descent with a relic, as after a camp."""
    gear = [f"heroes.plain.gear.descent_{relic}=1"]
    keys = {"boss": "dummy", "extends": "descent_fight", "heroes": [], "settings": gear}
    return stage(drawing, {"D": "dummy"}, mod=DUMMY + PLAIN, hero="plain", **keys)


def lunger(*relics, drawing="@.D......"):
    """Give a scene in which each step east is a lunge at the dummy."""
    scene = line_up("warrior", drawing, *relics)
    return scene, scene.one("dummy")


def poke(scene, dummy):
    """Give the damage of one blow."""
    before = lost(dummy)
    scene.use(None, "poke", at=dummy)
    return lost(dummy) - before


def push(scene, dummy):
    return scene.use(None, "nudge", at=dummy)


def own(scene, name):
    return scene.variable(name, scene.hero)


def cooldown(scene):
    return turns_until_ready(scene.fight, scene.hero, scene.use_command(None, "toil").ability)


def saved(scene, play):
    """Give the turns that some play takes off a cooldown, beyond those that pass."""
    scene.use(None, "toil")
    before = cooldown(scene) + turn(scene)
    play()
    return before - cooldown(scene) - turn(scene)


def turn(scene):
    return scene.fight.time // TURN


def healing(scene):
    scene.hurt(scene.hero, 50, by=None).use("descent_flask")
    return scene.amounts("heal")[-1]


# Steps.


def test_dancers_sash():
    n, scene, dummy = wear("dancers_sash", "@...D .....")
    assert poke(scene.move("se"), dummy) == BLOW + n.more
    assert poke(scene.move("n"), dummy) == BLOW - n.less


def test_thunder_anklet():
    n, scene, near, far = wear("thunder_anklet", "@.... D...D")
    steps = ["e", "w"] * n.steps
    assert lost(scene.move(*steps[: n.steps - 1]).all("dummy")[0]) == 0
    near.variables.set(scene.fight.book.slot("order"), float(STRIKE))
    scene.move(steps[n.steps - 1])
    assert (lost(near), lost(far), lost(scene.hero)) == (n.hurt, 0, 0)
    assert lost(scene.wait().hero) == HIT


def test_wind_chime():
    n, scene, _ = wear("wind_chime", "D@..")
    assert saved(scene, lambda: scene.move("e", "e")) == n.turns


@pytest.mark.parametrize(("drawing", "times"), [("D.@.", 1), ("D@..", 0)])
def test_mirror_shard_answers_a_mark_from_afar(drawing, times):
    n, scene, dummy = wear("mirror_shard", drawing)
    order(scene, dummy, SMASH).move("e")
    assert (lost(dummy), lost(scene.hero)) == (times * n.hurt, 0)


def test_mirror_shard_sends_a_projectile_back():
    throw = "[{launch: {speed: 1, range: 12, do: {damage: 7}}}, {set: {order: 0}}]"
    mod = DUMMY.replace("[attack, {set: {order: 0}}]", throw) + PLAIN
    scene = give(stage("@.....D", {"D": "dummy"}, mod=mod, hero="plain"), "mirror_shard")
    order(scene, scene.one("dummy"), STRIKE).move("e", "e", "e").wait(6)
    assert (lost(scene.one("dummy")), lost(scene.hero)) == (7, 0)


def test_mirror_shard_does_not_cut_the_hero_for_an_omens_mark():
    rock = {"later": {"turns": 2, "area": {"radius": 0, "around": "hero"}, "do": {"damage": 6}}}
    scene = stage(".@..P", mod=PLAIN, hero="plain", rules={"rock": {"when": "start", "do": rock}})
    assert give(scene, "mirror_shard").marked() == {(1, 0)}
    assert lost(scene.move("w").hero) == 0


def test_silk_slippers():
    n, scene, left, ahead = wear("silk_slippers", "D@.D")
    scene.move("e")
    assert (lost(left), lost(ahead)) == (n.hurt, 0)


def test_hunters_eye():
    n, scene, *dummies = wear("hunters_eye", "@DDD")
    assert [poke(scene, one) for one in dummies] == [BLOW - n.less, BLOW, BLOW + n.more]


# Pushes.


def test_powder_keg():
    n, scene, *dummies = wear("powder_keg", "@D.D.D")
    push(scene, dummies[0])
    assert [lost(one) for one in dummies] == [n.hurt, n.hurt, 0]


@pytest.mark.parametrize("relic", ["powder_keg", "undertow_stone", "bellows"])
def test_a_relic_halves_a_step_and_not_an_ability(relic):
    scene, dummy = lunger(relic)
    assert scene.move("e").amounts("damage")[0] == LUNGE / 2
    scene, dummy = lunger(relic, drawing="@D......")
    assert scene.use("descent_shove", at=dummy).amounts("damage")[0] == numbers("shove").hurt


def test_iron_gauntlet():
    n, scene, west, east = wear("iron_gauntlet", ".D@D.")
    assert (poke(scene, east), scene.at(east)) == (BLOW + n.more, (4, 0))
    assert (poke(scene.wait(n.pace - 2), west), scene.at(west)) == (BLOW, (1, 0))
    assert poke(scene, west) == BLOW + n.more


def test_lodestone():
    n, scene, dummy = wear("lodestone", "D@.")
    scene.move("e")
    assert (lost(dummy), scene.at(dummy)) == (n.hurt, (1, 0))


def test_counterweight():
    n, scene, dummy = wear("counterweight", "...... ...... @D...# ...... ......")
    push(push(scene, dummy), dummy)
    assert lost(dummy) == 0
    push(scene, dummy)
    assert (lost(dummy), own(scene, "block")) == (n.hurt, n.gain)


def test_flint_knuckles():
    scene = give(stage("@D.", {"D": "dummy"}, mod=DUMMY + PLAIN, hero="plain"), "flint_knuckles")
    assert push(scene, scene.one("dummy")).statuses(scene.one("dummy")) == BURNING


# Water.

ITEMS = content_of("").resolved.sections["items"]


@pytest.mark.parametrize(
    "relic", [name for name, item in ITEMS.items() if "more puddles" in item.get("description", "")]
)
def test_a_relic_that_promises_puddles_brings_them(relic):
    scene = start_with(relic.removeprefix("descent_"))
    assert "water" in [scene.terrain((x, 0)) for x in range(14)]


def test_undertow_stone():
    n, scene, wet, dry = wear("undertow_stone", "@.WD")
    scene.wait(n.pace)
    assert (lost(wet), lost(dry)) == (n.hurt, 0)
    scene, _ = lunger("undertow_stone")
    assert scene.move("e").terrain((2, 0)) == "water"


def test_eel_skin():
    n, scene, dummy = wear("eel_skin", "@~.D")
    assert [poke(scene, dummy), poke(scene.move("e"), dummy)] == [BLOW, BLOW + n.more]


def test_rain_cloud():
    n, scene, near, far = wear("rain_cloud", ".@DD")
    scene.wait(2 * n.pace)
    assert (lost(near), lost(far), scene.terrain((0, 0))) == (2 * n.hurt, 0, "water")


def test_tide_ring():
    n, scene, dummy = wear("tide_ring", "@~.D")
    scene.move("e")
    assert (own(scene, "block"), own(scene, "stamina")) == (n.gain, 2)
    assert (scene.terrain((1, 0)), poke(scene, dummy)) == ("floor", BLOW + PRIMED)


def test_frost_pearl():
    n, scene, near, far = wear("frost_pearl", "@~.DD")
    assert lost(scene.move("e").one("dummy")) == 0
    scene.move("w")
    assert (lost(near), lost(far), scene.terrain((1, 0))) == (n.hurt, 0, "floor")


def test_storm_bell():
    n, scene, wet, dry = wear("storm_bell", "~@.WD")
    assert lost(scene.wait(n.pace).hero) == 0
    scene.move("w").wait(n.pace - 1)
    assert (lost(wet), lost(dry), lost(scene.hero)) == (2 * n.hurt, 0, n.price)


def test_winter_fang():
    n, scene, *dummies = wear("winter_fang", "@WDDD")
    scene.give_status(dummies[1], "descent_chilled").give_status(dummies[2], "descent_rooted")
    assert [poke(scene, one) - BLOW for one in dummies] == [n.more, n.more, n.more, 0]


# Fire.


def test_live_coal():
    _, scene, near, far = wear("live_coal", "D@..D")
    scene.move("e")
    assert (scene.statuses(near), scene.statuses(far)) == (BURNING, [])


def test_cinder_cloak():
    scene = stage("@..D\nD...", {"D": "dummy"}, mod=DUMMY + PLAIN, hero="plain")
    give(scene, "cinder_cloak").move("e")
    assert [scene.statuses(one) for one in scene.all("dummy")] == [[], BURNING]
    assert scene.amounts("damage") == [numbers("cinder_cloak").hurt, BURN]


def test_bellows():
    n, (scene, dummy) = numbers("bellows"), lunger("bellows")
    scene.move("e").wait(n.turns + 2)
    assert lost(dummy) == LUNGE / 2 + n.turns * (BURN + n.more)


def test_salamander_scale():
    n, scene, dummy = wear("salamander_scale", "@.D")
    assert own(scene.move("e"), "block") == 0
    scene.give_status(dummy, "descent_burning")
    assert own(scene.move("w"), "block") == 0
    assert own(scene.move("e"), "block") == n.gain
    assert scene.amounts("damage").count(n.hurt) == 1


def test_ash_urn():
    n, scene, near, dead, far = wear("ash_urn", "@D..D...D")
    scene.kill(dead).wait(n.turns + 2)
    assert (lost(near), lost(far)) == (n.turns * BURN, 0)


def test_firewater():
    n, scene, near, far = wear("firewater", "@.DD")
    assert healing(order(scene, near, SMASH)) == FLASK - n.price
    assert (lost(near), lost(far), scene.amounts("damage", target="hero")) == (n.hurt, 0, [50])


# Block.


@pytest.mark.parametrize("relic", ["oak_shield", "thorn_mail", "rams_horn"])
def test_a_relic_gives_block_at_the_start(relic):
    scene = start_with(relic)
    assert own(scene, "block") == numbers(relic).gain
    assert own(scene, "stamina") == (relic != "oak_shield")


def test_prayer_beads():
    n, scene, dummy = wear("prayer_beads", ".@D")
    poke(scene, dummy)
    healing(scene.move("w"))
    assert own(scene, "block") == 0
    assert poke(scene, dummy) + poke(scene, dummy) == 2 * BLOW + PRIMED
    assert own(scene, "block") == n.gain


def test_rams_horn():
    n, scene, dummy = wear("rams_horn", "@D")
    assert [poke(set_block(scene, block), dummy) for block in (1, 0)] == [BLOW + n.more, BLOW]
    assert lost(order(scene, dummy, STRIKE).hero) == HIT + n.price


def test_trophy_rack():
    n, scene, boss, *others = wear("trophy_rack", "@....DDD")
    assert own(scene.kill(others[0]).kill(others[1]), "block") == n.gain
    assert [len(scene.wait(turns).all("descent_rat")) for turns in (9, 1)] == [0, 1]
    assert poke(scene, boss) == BLOW + PRIMED


def test_standing_stone():
    n, scene, dummy = wear("standing_stone", "@..D")
    assert own(scene.move("e"), "block") == 0
    assert own(scene.wait(), "block") == n.gain
    assert poke(scene, dummy) == BLOW + PRIMED


def test_standing_stone_brings_the_fog_sooner():
    plain, stone = (start_with(one).variable("fog_in") for one in ("quick_cork", "standing_stone"))
    assert stone == plain - numbers("standing_stone").price


# Blood.


def test_quick_cork():
    scene = start_with("quick_cork")
    assert (healing(scene), turn(scene), own(scene, "stamina")) == (FLASK, 0, 2)


def test_second_wind():
    n, scene, _, other = wear("second_wind", "@DD")
    assert saved(scene, lambda: scene.kill(other)) == n.turns


def test_berserkers_tooth():
    n, scene, near, _ = wear("berserkers_tooth", ".@DD")
    assert lost(order(scene, near, STRIKE).hero) == HIT + n.price
    assert [poke(scene, near), poke(scene.move("w"), near)] == [BLOW + n.more, BLOW]


def test_last_candle():
    n, scene, _ = wear("last_candle", "@D")
    assert scene.kill(scene.hero).hero.health.hp == n.heals
    assert not scene.kill(scene.hero).hero.alive


def test_heart_stone_adds_its_hp_whether_it_is_won_or_at_par():
    n, won, _ = wear("heart_stone", "@D")
    for scene in (won, start_with("heart_stone")):
        assert (scene.hero.health.maximum, lost(scene.hero)) == (100 + n.gain, 0)
        assert healing(scene) == FLASK - n.price


def test_grudge_book():
    pages = numbers("grudge_book").pages
    scene, dummy = lunger("grudge_book", drawing="@.D" + "." * 16)
    scene.move(*["e"] * (pages + 1))
    assert scene.amounts("damage") == pages * [LUNGE] + [2 * LUNGE]
    assert own(scene, "stamina") == 2
    assert scene.hurt(scene.hero, 1, by=dummy).move("e").amounts("damage")[-1] == LUNGE


# Prizes.


def test_goo_heart():
    scene = start_with("goo_heart")
    fire(scene.hurt(scene.hero, 50, by=None).fight, ON_SPAWN, scene.hero, None)
    assert lost(scene.hero) == 50 - numbers("goo_heart").heals


def test_tengu_mask():
    n, scene, in_row, aside = wear("tengu_mask", "@...D ...D.")
    scene.use(None, "hop", at=(1, 0)).use(None, "hop", at=(2, 0))
    assert (lost(in_row), lost(aside)) == (n.hurt, 0)


def test_yeti_pelt():
    n, scene, *dummies = wear("yeti_pelt", "@DDD")
    scene.wait(n.pace)
    assert [lost(one) for one in dummies] == [0, n.hurt, 0]


def test_trick_darts():
    n, scene, dummy = wear("trick_darts", "@D")
    assert [poke(scene, dummy) - BLOW for _ in range(12)] == 2 * [0, 0, 0, 0, 0, n.more]


@pytest.mark.parametrize(("steps", "turns"), [("e w", 1), ("se nw", 0)])
def test_dynamo(steps, turns):
    _, scene, _ = wear("dynamo", "@..D ....")
    assert saved(scene, lambda: scene.move(*steps.split())) == turns


def test_gilded_wrap():
    n, scene, dummy = wear("gilded_wrap", "@D.")
    assert poke(scene.wait(), dummy) == BLOW
    assert poke(scene.place(scene.hero, (2, 0)), dummy) == BLOW + n.more


def test_conch():
    n, scene, far, near = wear("conch", "D.@D...")
    scene.wait(n.pace)
    assert (lost(near), scene.at(near), lost(far)) == (n.hurt, (5, 0), 0)


def test_bone_crown():
    n, scene, near, dead, far = wear("bone_crown", "@DD.D")
    scene.kill(dead)
    assert (lost(near), lost(far)) == (n.hurt, 0)


def test_royal_seal():
    scene = start_with("royal_seal").wait()
    assert own(scene, "block") == 0
    scene.fight.variables.set(scene.fight.book.slot("tricks"), 1.0)
    scene.wait(3)
    assert (own(scene, "block"), own(scene, "stamina")) == (numbers("royal_seal").gain, 2)


# All of them.


def test_no_build_holds_two_upgrades_that_rule_each_other_out(quick_descent):
    content = load(user_mods=False)
    pairs = {
        (item, other)
        for item in content.ids("items")
        for other in content.model("items", item).offer.excludes
    }
    assert ("descent_tripwire", "descent_barbs") in pairs
    for encounter in (one for one in content.ids("encounters") if campaign_of(content, one)):
        for hero in content.heroes_for(encounter):
            setup = with_build(content, FightSetup(encounter, hero, 0))
            items = setup.open(content).hero.inventory.items
            held = [item.kind.id for item in items]
            assert pairs.isdisjoint(permutations(held, 2)), (encounter, hero)


RELICS = [
    name.removeprefix("descent_")
    for name in content_of("").ids("items")
    if name.startswith("descent_") and content_of("").item(name).glyph == "*"
]


def brawl(hero, relics):
    scene, near, _ = hall(hero, *relics)
    scene.hero.health.maximum, scene.hero.health.hp = 200, 100
    order(scene, near, SMASH).move("e")
    scene.place(near, (3, 3))
    order(scene, near, STRIKE).move("w").wait(2)
    return [(hit["target"], hit["amount"]) for hit in scene.events("damage")]


@settings(quick, max_examples=30)
@given(st.sampled_from(["warrior", "rogue"]), st.permutations(RELICS), st.integers(2, len(RELICS)))
@example("warrior", ["iron_gauntlet", "hunters_eye"], 2)
def test_no_order_of_relics_changes_a_blow(hero, relics, count):
    assert brawl(hero, relics[:count]) == brawl(hero, relics[:count][::-1])
