from roguelike.engine.core import codes
from roguelike.engine.knowledge.view import View
from tests.scenario import stage


def against(drawing, stats="", hero=None, **more):
    mod = f"""
    creatures:
      foe: {{hp: 999, damage: 1, {stats}}}
      friend: {{hp: 999, damage: 1, faction: hero}}
    """
    return stage(drawing, {"F": "foe", "A": "friend"}, mod=mod, hero=hero, **more)


def test_a_hunter_walks_round_a_wall_to_its_enemy():
    scene = against("@#F\n.#.\n...").wait(6)
    assert scene.events("attack", source="foe")


def test_a_hunter_that_loses_its_enemy_goes_to_where_it_was_and_wanders():
    scene = against("@......F")
    scene.give_status(scene.hero, "invisibility").wait(8)
    assert scene.events("attack") == []
    assert scene.one("foe").brain.state == codes.WANDERING


def test_a_sleeper_wakes_with_a_chance_of_one_in_its_distance():
    fights = against("@...F", "state: sleeping").seeds(600)
    woken = sum(bool(scene.wait().events("state")) for scene in fights)
    assert 110 < woken < 190


def test_damage_wakes_a_sleeper():
    scene = against("@#F", "state: sleeping")
    assert scene.hurt(scene.one("foe"), 1).one("foe").brain.state != codes.SLEEPING


def test_a_passive_creature_never_acts_and_is_always_hit():
    scene = against("@F", "state: passive, evasion: 1000", hero={"accuracy": 1})
    scene.move(*"e" * 10)
    assert (len(scene.events("damage", target="foe")), scene.events("attack", source="foe")) == (
        10,
        [],
    )


def test_a_monster_that_follows_through_a_door_is_surprised():
    def first_blow(scene):
        scene.move("w").wait()
        assert scene.terrain((1, 0)) == "open_door"
        return scene.move("e").events("attack", source="hero")[0]["tags"]

    scene = against(".+@.F", "evasion: 1000000", hero={"accuracy": 1}).move("w")
    assert {"surprise", "hit"} <= set(first_blow(scene))


def test_a_fleeing_creature_runs_until_it_is_cornered():
    rule = "rules: {stand: {when: cornered, do: {become: hunting}}}"
    scene = against("@F...", f"state: fleeing, {rule}").wait(4)
    assert scene.at(scene.one("foe")) == (4, 0)
    assert scene.one("foe").brain.state == codes.HUNTING


def test_allies_fight_monsters_and_swap_places_with_the_hero():
    scene = against("@AF").wait(3)
    assert scene.events("damage", source="friend", target="foe")
    scene.move("e")
    assert scene.at(scene.hero) == (1, 0)


def test_neutral_creatures_fight_nobody():
    assert against("@F", "faction: neutral").wait(5).events("attack") == []


def test_monsters_walk_round_traps_and_flyers_over_them():
    def path(stats):
        mod = f"creatures: {{foe: {{hp: 9, {stats}}}}}"
        scene = stage("@.^F\n....", {"F": "foe", "^": "poison_trap"}, mod=mod).wait()
        return scene.at(scene.one("foe")), scene.terrain((2, 0))

    assert path("") == ((2, 1), "poison_trap")
    assert path("flags: [flying]") == ((2, 0), "poison_trap")


def test_creatures_block_a_line_of_fire():
    shoot = "speed: 0, moves: {shoot: {if: clear_shot, do: {attack: {ranged: true}}}}"
    assert len(against("@..F", shoot).wait(3).events("attack")) == 3
    assert against("@P.F", shoot).wait(3).events("attack") == []


def test_the_hero_sees_neither_through_walls_nor_past_its_sight():
    assert len(View(against("@....F", "speed: 0").fight).enemies) == 1
    assert View(against("@.#..F", "speed: 0").fight).enemies == []
    assert View(against("@....F", "speed: 0", sight=3).fight).enemies == []


def test_a_door_changes_what_is_seen_as_it_opens_and_shuts():
    scene = against(".@+..F", "speed: 0")
    view = View(scene.fight)
    assert [len(view.enemies), len(View(scene.move("e").fight).enemies)] == [0, 1]
    assert View(scene.move("w").fight).enemies == []


def test_an_unseen_attacker_gives_away_where_it_is():
    moves = "moves: {shoot: {if: clear_shot, do: {attack: {ranged: true}}}}"
    scene = against("@......F\n........", moves, sight=2)
    scene.place(scene.one("foe"), (6, 1)).wait()
    (known,) = View(scene.fight).unseen_enemies()
    assert (known.visible, known.cell) == (False, scene.cell((6, 1)))
