"""Areas, selectors and the effects that no other test reaches."""

import textwrap

import pytest

from roguelike.content.errors import ContentError
from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.knowledge.view import View
from tests.scenario import stage

ROOM = """
.......
.......
@..F.#.
.......
.......
"""


def after(steps, drawing=ROOM, **more):
    """Let a creature spend its first turn on some steps."""
    mod = f"creatures: {{foe: {{hp: 100, speed: 0, moves: {{act: {{once: true, do: {steps}}}}}}}}}"
    return stage(drawing, {"F": "foe"}, mod=mod, **more).wait()


@pytest.mark.parametrize(
    ("area", "picture"),
    [
        ("{radius: 1, beyond: 0}", "....... ..~~~.. ..~.~#. ..~~~.. ......."),
        ("{radius: 1, around: target}", "....... ~~..... ~~...#. ~~..... ......."),
        ("{ring: 2}", ".~~~~~. .~...~. .~...#. .~...~. .~~~~~."),
        ("{cross: 3}", "...~... ...~... ~~~~~#. ...~... ...~..."),
        ("{star: 2, beyond: 1}", ".~.~.~. ....... .~...#. ....... .~.~.~."),
        ("{line: 2}", "....... ....... .~~..#. ....... ......."),
        ("{line: 9, toward: behind}", "....... ....... ....~#. ....... ......."),
        ("{shot: 9, free: true, last: true}", "....... ....... .~...#. ....... ......."),
        ("{cone: 2}", ".~..... .~~.... .~~..#. .~~.... .~....."),
        ("{anywhere: true, terrain: wall}", "....... ....... .....~. ....... ......."),
        ("{anywhere: true, seen: false}", "....... ....... .....#~ ....... ......."),
        ("{radius: 1, terrain: grass, else: self}", "....... ....... ...~.#. ....... ......."),
    ],
)
def test_an_area_covers_its_cells(area, picture):
    scene = after(f"{{terrain: {{to: water, at: {area}}}}}")
    glyphs = {"floor": ".", "water": "~", "wall": "#"}
    rows = ("".join(glyphs[scene.terrain((x, y))] for x in range(7)) for y in range(5))
    assert " ".join(rows) == picture


@pytest.mark.parametrize(
    ("who", "victims"),
    [
        ("self", [2]),
        ("enemies", [0]),
        ("allies", [1, 3]),
        ("others", [0, 1, 3]),
        ("{group: test_post, prefer: nearest}", [3]),
        ("{group: others, pick: 2, prefer: nearest}", [3, 1]),
        ("{group: others, prefer: oldest}", [0]),
        ("{group: others, within: 2}", [1, 3]),
        ("{group: everyone, if: target.hp < 999}", [2]),
        ("{group: everyone, in: {line: 9}}", [1, 0]),
    ],
)
def test_an_effect_acts_on_whom_it_names(who, victims):
    scene = after(f"{{damage: {{amount: 1, who: {who}}}}}", "@P.FP")
    assert [event["target_entity"] for event in scene.events("damage")] == victims


def test_pick_takes_so_many_at_random():
    steps = "{damage: {amount: 1, who: {group: test_post, pick: 2}}}"
    scenes = [after(steps, "@PPFP", seed=seed) for seed in range(20)]
    pairs = {frozenset(hit["target_entity"] for hit in one.events("damage")) for one in scenes}
    assert pairs == {frozenset(pair) for pair in [(1, 2), (1, 4), (2, 4)]}


def test_reveal_marks_an_unseen_creature_on_the_heros_map():
    for steps, known in (
        ("{summon: test_post}", False),
        ("[{summon: test_post}, {reveal: allies}]", True),
    ):
        scene = after(steps, "@....F.", sight=1)
        assert (scene.one("test_post").sighting.cell != NOWHERE) == known


def test_an_attacks_type_must_exist():
    with pytest.raises(ContentError, match="Did you mean `lightning`"):
        after("{attack: {type: lightening}}")


def test_damage_in_an_area_spares_only_the_owner():
    scene = after("{area: {radius: 1}, damage: 1}", "P@FP")
    assert [event["target"] for event in scene.events("damage")] == ["hero", "test_post"]


def test_a_fuse_goes_off_later_and_spares_nobody():
    scene = after("{later: {turns: 2, area: {radius: 1}, do: {damage: 5}}}", "@F").wait()
    assert scene.events("damage") == []
    assert [event["target"] for event in scene.wait().events("damage")] == ["foe", "hero"]


@pytest.mark.parametrize(
    ("push", "column", "bruises"),
    [("1", 1, []), ("{distance: 5, blocked: {damage: 3}}", 0, [3]), ("{over: true}", 4, [])],
)
def test_a_push_moves_its_victim_until_something_is_in_the_way(push, column, bruises):
    scene = after(f"{{push: {push}}}", "..@F..")
    assert (scene.at(scene.hero)[0], scene.amounts("damage")) == (column, bruises)


def test_a_chain_jumps_between_neighbours_and_weakens():
    chain = "{chain: {value: 8, next: value / 2, do: {damage: value}}}"
    assert after(chain, "P.PP@.F").amounts("damage") == [8, 4, 2]


def test_a_step_has_its_else():
    scene = after("[{if: false, damage: 1, else: {damage: 2}}, {chance: 0, damage: 3}]")
    assert scene.amounts("damage") == [2]


def test_repeat_counts_and_one_of_draws():
    steps = "{repeat: {times: 3, do: {one_of: [{weight: 0, do: {damage: 9}}, {damage: value}]}}}"
    assert after(steps).amounts("damage") == [1, 2, 3]


def test_a_boss_that_leaves_is_beaten_with_a_named_outcome_and_no_death():
    scene = after("[{outcome: escaped}, leave]", boss="foe")
    assert (scene.fight.result, scene.fight.outcome) == (codes.WON, "escaped")
    assert scene.events("death") == []


def test_a_rule_can_end_the_fight():
    assert after("{finish: loss}").fight.result == codes.LOST


def test_an_encounter_hears_the_hero_leave_a_region_and_brings_in_its_boss():
    enter = {"when": "step", "once": True, "if": "not inside(porch)", "do": {"summon": "foe"}}
    scene = stage(
        "@....",
        mod="creatures: {foe: {hp: 1}}",
        boss="foe",
        rules={"enter": enter},
        arena={"regions": {"porch": [0, 0, 1, 0]}},
    )
    assert (scene.move("e").all("foe"), scene.fight.result) == ([], codes.ONGOING)
    assert scene.kill(scene.move("e").one("foe")).fight.result == codes.WON


def test_a_hidden_trap_looks_like_floor_until_it_is_revealed():
    mod = textwrap.dedent("""
    terrain:
      snare: {extends: poison_trap, disguise: floor, revealed: poison_trap}
    """)
    search = {"abilities": {"search": {"do": {"reveal": {"at": {"radius": 2}}}}}}
    scene = stage("@.^", {"^": "snare"}, mod=mod, hero=search)
    assert scene.fight.memory.ground.at(scene.cell((2, 0))).id == "floor"
    assert scene.use(None).fight.memory.ground.at(scene.cell((2, 0))).id == "poison_trap"


@pytest.mark.parametrize(("held", "wielded"), [("sword", "mace"), ("chainsaw_hand",) * 2])
def test_equip_changes_weapons_unless_the_one_held_binds(held, wielded):
    draw = {"when": "turn", "do": {"with_item": {"item": "mace", "do": "equip"}}}
    scene = stage("@.", hero={"gear": {held: 1, "mace": 1}, "rules": {"draw": draw}}).wait()
    assert scene.hero.inventory.weapon.kind.id == wielded


def test_formulas_read_resistance_and_sight():
    foe = "{hp: 9, sight: 5, resistant: fire, rules: {r: {when: spawn, do: {damage: %s}}}}"
    mod = "creatures: {foe: %s}" % (foe % "sight + 10 * resists(fire) + 100 * resists(poison)")
    assert stage("@.F", {"F": "foe"}, mod=mod).amounts("damage") == [15]


def test_an_enchantment_named_by_its_id_is_never_one_that_has_that_as_a_tag():
    mod = "enchantments: {keen: {}, keener: {tags: [keen], weight: 1000}}"
    scene = stage("@.", mod=mod, hero={"gear": {"sword": {"enchantment": "keen"}}})
    assert scene.item("sword").enchantment.id == "keen"


TIMED = """
items:
  horn: {abilities: {blow: {cooldown: 5, do: {heal: 1}}}}
buffs:
  trance: {abilities: {chant: {cooldown: 5, do: {heal: 1}}}}
"""


def cooldowns_after(step):
    """Give the turns left to a used ability, an item's, and a status's that was not used."""
    abilities = {"dash": {"cooldown": 5, "time": 0}, "it": {"time": 0, "do": step}}
    hero = {"abilities": abilities, "gear": {"horn": 1}, "statuses": ["trance"]}
    scene = stage("@.", mod=TIMED, hero=hero).use("horn").use(None, "dash").use(None, "it")
    uses = [(None, "dash"), ("horn",), (None, "chant")]
    return [View(scene.fight).cooldown(scene.use_command(*use).ability) for use in uses]


@pytest.mark.parametrize(
    ("step", "turns"),
    [
        ({"ready": 2}, [3, 2, 0]),
        ({"ready": {"turns": 9, "only": "blow"}}, [5, 0, 0]),
        ({"unready": 2}, [7, 6, 2]),
        ({"unready": {"turns": 2, "only": ["dash", "chant"]}}, [7, 4, 2]),
    ],
)
def test_ready_and_unready_change_the_cooldowns_of_all_that_a_creature_can_use(step, turns):
    assert cooldowns_after(step) == turns


def test_unready_holds_back_an_enemys_move():
    mod = "creatures: {imp: {hp: 9, speed: 0, moves: {zap: {cooldown: 1, do: {damage: 1}}}}}"
    hero = {"abilities": {"hush": {"aim": "creature", "do": {"unready": 3}}}}
    scene = stage("@.I", {"I": "imp"}, mod=mod, hero=hero).use(None, at=(2, 0)).wait(4)
    assert [event["time"] for event in scene.events("damage")] == [3, 4]


@pytest.mark.parametrize(
    ("cured", "left"), [("hex", ["ache", "glow"]), ("harmful", ["glow", "ward"])]
)
def test_cure_ends_statuses_by_tag_or_all_that_are_harmful(cured, left):
    mod = """
    buffs:
      ache: {harmful: true}
      jinx: {harmful: true, tags: [hex]}
      glow: {}
      ward: {tags: [hex]}
    """
    scene = stage("@.", mod=mod, hero={"abilities": {"it": {"do": {"cure": cured}}}})
    for name in ("ache", "jinx", "glow", "ward"):
        scene.give_status(scene.hero, name, 9)
    assert scene.use(None).statuses() == left
