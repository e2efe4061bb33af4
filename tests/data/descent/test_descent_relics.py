from itertools import permutations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from roguelike.content.catalog import load
from roguelike.content.ranks import campaign_of
from roguelike.engine.new_fight import new_fight
from roguelike.game.campaign.camp_hero import grant
from tests.arenas import quick
from tests.data.descent.hall import SMASH, STRIKE, hall, line_up, lost, order
from tests.scenario import content_of, shipped


def dodge(scene, near):
    order(scene, near, SMASH).move("n")


def dodge_and_strike(scene, near):
    dodge(scene, near)
    scene.move("se")


def strike(scene, _):
    scene.move("e")


def strike_twice(scene, _):
    scene.move("e", "e")


def strike_in_water(scene, near):
    scene.place(near, (3, 3)).move("w")


def strike_in_a_windup(scene, near):
    order(scene, near, SMASH).move("e")


def shove(scene, near):
    scene.use(None, "shove", at=near)


def be_struck(scene, near):
    order(scene, near, STRIKE)


def be_smashed_and_strike(scene, near):
    order(scene, near, SMASH).wait().move("e")


def drink(scene, _):
    scene.hurt(scene.hero, 23, by=None).use("descent_flask")


def strike_when_low(scene, _):
    scene.hurt(scene.hero, 23, by=None).move("e")


def kill_another(scene, _):
    scene.kill(scene.place(scene.all("dummy")[1], (6, 3)).all("dummy")[1]).wait()


def stand(scene, _):
    scene.wait(8)


# The Warrior's first blow does 3, and a shove 2.
@pytest.mark.parametrize(
    ("relics", "play", "damage"),
    [
        ("dancers_sash", dodge_and_strike, 6),
        ("mirror_shard", dodge, 2),
        ("hunters_eye", strike_in_a_windup, 7),
        ("powder_keg", shove, 5),
        ("iron_gauntlet powder_keg", strike, 8),
        ("lodestone powder_keg", be_struck, 8),
        ("eel_skin", strike_in_water, 4),
        ("rain_cloud", stand, 2),
        ("winter_fang", strike_twice, 8),
        ("silk_slippers rams_horn", dodge_and_strike, 4),
        ("berserkers_tooth", strike_when_low, 5),
        ("grudge_book", be_smashed_and_strike, 6),
        ("tengu_mask", strike, 5),
        ("conch", drink, 5),
        ("bone_crown", kill_another, 6),
        ("royal_seal", strike_twice, 19),
    ],
)
def test_a_relic_adds_damage(relics, play, damage):
    scene, near, _ = hall("warrior", *relics.split())
    play(scene, near)
    assert lost(near) == damage


@pytest.mark.parametrize(
    ("relic", "play", "status"),
    [
        ("flint_knuckles", shove, "burning"),
        ("undertow_stone", shove, "chilled"),
        ("frost_pearl", strike_in_water, "chilled"),
        ("live_coal", strike, "burning"),
        ("cinder_cloak", be_struck, "burning"),
        ("ash_urn", kill_another, "burning"),
        ("ash_urn", strike, "burning"),
        ("firewater", drink, "burning"),
        ("yeti_pelt", be_struck, "chilled"),
    ],
)
def test_a_relic_gives_a_status(relic, play, status):
    scene, near, _ = hall("warrior", relic)
    play(scene, near)
    assert scene.statuses(near) == [f"descent_{status}"]


@pytest.mark.parametrize(
    ("relic", "play", "block"),
    [
        ("silk_slippers", dodge, 1),
        ("counterweight", shove, 2),
        ("prayer_beads", shove, 1),
        ("trophy_rack", kill_another, 3),
        ("standing_stone", stand, 2),
    ],
)
def test_a_relic_gives_block(relic, play, block):
    scene, near, _ = hall("warrior", relic)
    play(scene, near)
    assert scene.variable("block", scene.hero) == block


def test_block_is_spent_before_hp():
    scene, near, _ = hall("warrior", "trophy_rack")
    kill_another(scene, near)
    order(scene, near, STRIKE)
    assert lost(scene.hero) == 0
    order(scene, near, STRIKE)
    assert lost(scene.hero) == 1


def test_thorns_answer_the_blow_that_spends_the_last_block():
    scene, near, _ = hall("warrior", "thorn_mail", "silk_slippers")
    dodge(scene, near)
    order(scene, near, STRIKE)
    assert (lost(near), scene.variable("block", scene.hero)) == (3, 0)


def test_a_dodge_stuns_with_the_next_blow():
    scene, near, _ = hall("warrior", "thunder_anklet")
    dodge(scene, near)
    near.variables.set(scene.fight.book.slot("order"), float(STRIKE))
    assert lost(scene.move("se").hero) == 0


def test_the_last_candle_saves_once():
    scene, _, _ = hall("warrior", "last_candle")
    assert scene.hurt(scene.hero, 99, by=None).hero.health.hp == 4
    assert not scene.hurt(scene.hero, 99, by=None).hero.alive


def test_a_prize_adds_its_hp_once_whether_it_is_won_or_at_par():
    scene = shipped("descent_goo", "warrior")
    assert scene.hero.health.maximum == 48
    grant(scene.fight, scene.content.item("descent_dynamo"))
    assert scene.hero.health.maximum == 52


def test_no_par_holds_two_upgrades_that_rule_each_other_out():
    content = load(user_mods=False)
    pairs = {
        (item, other)
        for item in content.ids("items")
        for other in content.model("items", item).offer.excludes
    }
    assert ("descent_tripwire", "descent_barbs") in pairs
    for encounter in (one for one in content.ids("encounters") if campaign_of(content, one)):
        for hero in content.heroes_for(encounter):
            items = new_fight(content.matchup(encounter, hero), 0).hero.inventory.items
            held = [item.kind.id for item in items]
            assert pairs.isdisjoint(permutations(held, 2)), (encounter, hero)


def test_thorns_do_not_answer_a_shot():
    shoot = "creatures.dummy.moves.strike.do.0={attack: {ranged: true}}"
    scene = line_up("warrior", "@...D", "thorn_mail", settings=[shoot])
    scene.hero.variables.set(scene.fight.book.slot("block"), 5.0)
    archer = scene.one("dummy")
    order(scene, archer, STRIKE)
    assert (scene.variable("block", scene.hero), lost(archer)) == (3, 0)


def test_a_strike_that_block_takes_is_still_answered():
    scene, near, _ = hall("warrior", "trophy_rack", "lodestone", "yeti_pelt")
    scene.kill(scene.all("dummy")[1])
    order(scene, near, STRIKE)
    assert (lost(scene.hero), lost(near), scene.statuses(near)) == (0, 5, ["descent_chilled"])


def test_what_is_immune_to_fire_does_not_burn():
    scene = line_up("warrior", "@D......B", "ash_urn").move("e")
    assert scene.statuses(scene.one("dummy")) == ["descent_burning"]
    assert scene.statuses(scene.one("descent_burning_fist")) == []


def test_the_royal_seal_is_kept_for_a_boss():
    scene = line_up("warrior", "B@D", "royal_seal").move("w", "e")
    assert scene.amounts("damage", source="hero") == [3, 4 + 12]


def test_the_mirror_shard_does_not_cut_the_hero_for_an_omens_mark():
    rock = {"later": {"turns": 2, "area": {"radius": 0, "around": "hero"}, "do": {"damage": 6}}}
    scene = line_up(
        "warrior", ".@..D", "mirror_shard", rules={"rock": {"when": "start", "do": rock}}
    )
    assert scene.marked() == {(1, 0)}
    assert lost(scene.move("w").hero) == 0


RELICS = [
    name.removeprefix("descent_")
    for name in content_of("").ids("items")
    if name.startswith("descent_") and content_of("").item(name).glyph == "*"
]


def brawl(hero, relics):
    scene, near, _ = hall(hero, *relics)
    scene.hurt(scene.hero, 20, by=None)
    order(scene, near, SMASH).move("e")
    scene.place(near, (3, 3))
    order(scene, near, STRIKE).move("w").wait(2)
    return [(hit["target"], hit["amount"]) for hit in scene.events("damage")]


@settings(quick, max_examples=30)
@given(st.sampled_from(["warrior", "rogue"]), st.permutations(RELICS), st.integers(2, len(RELICS)))
@example("warrior", ["iron_gauntlet", "hunters_eye"], 2)
def test_no_order_of_relics_changes_a_blow(hero, relics, count):
    assert brawl(hero, relics[:count]) == brawl(hero, relics[:count][::-1])


@pytest.mark.parametrize("breaker", ["iron_gauntlet", "thunder_anklet"])
def test_a_blow_that_breaks_a_windup_still_has_the_hunters_eye(breaker):
    def damage(*relics):
        scene, near, _ = hall("warrior", *relics)
        dodge(scene, near)
        order(scene.move("s"), near, SMASH).move("e")
        return lost(near)

    assert damage(breaker, "hunters_eye") == damage(breaker) + 4
