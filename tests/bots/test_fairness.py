"""Changing what is hidden never changes a bot's command."""

import random

import pytest
from librt.vecs import vec
from mypy_extensions import i64

from roguelike.bots.runner import BotRunner
from roguelike.engine.core import codes
from roguelike.engine.core.dice import seeded
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.knowledge.view import View
from roguelike.engine.learning.episode import Episode
from roguelike.engine.learning.numbering import Numbering
from roguelike.engine.new_fight import new_fight
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.storage.snapshot import write_fight
from roguelike.engine.systems.inventory import new_item, put_on_floor
from roguelike.engine.systems.space.environment import release, set_terrain
from roguelike.engine.systems.space.perception import perceive
from roguelike.engine.systems.spawning import create, spawn
from roguelike.engine.systems.stats import adjusted
from roguelike.engine.systems.turns.commands import MOVE, USE, Command, abilities_of
from roguelike.game.frames.capture import picture_of
from tests.bots.playing import choice
from tests.scenario import content_of, stage

SECRETS = """
creatures: {lurker: {hp: 500, damage: 50, accuracy: 100}}
terrain: {pitfall: {hazard: true, disguise: floor, rules: {drop: {when: enter, do: kill}}}}
items: {bauble: {}}
bots: {hasty: {extends: expert, rollouts: {if: true, budget: 60, horizon: 6}}}
"""
NUMBERS = {
    f"{section}.{name}": number
    for section in ("creatures", "heroes", "terrain", "gases", "buffs", "items")
    for number, name in enumerate(content_of(SECRETS).ids(section), 1)
}


def scrambled(content, fight, rng):
    """Copy a fight, and change all that the hero cannot know of."""
    twin = copy_fight(fight)
    view = View(twin)
    twin.dice = seeded(rng.getrandbits(64))
    floor = [cell for cell in twin.arena.cells if twin.ground.walking.open[cell]]
    sense = int(adjusted(twin, twin.hero, codes.SENSE, 0.0))
    sensed = set(twin.grid.square(twin.hero.position.cell, sense))
    hidden = [c for c in floor if not (view.sees(c) or c in sensed or twin.occupants[c])]
    rng.shuffle(hidden)
    for creature in twin.creatures[1:]:
        if not creature.sighting.visible and hidden:
            disturb(twin, creature, hidden.pop(), rng)
    for cell in hidden[:2]:
        lurker = create(twin, content.creature("lurker"), twin.book.monsters, cell, 0)
        spawn(twin, lurker, lurker.kind.outfit, 0)
        release(twin, content.book.find("gases.toxic_gas"), cell, 100)
        put_on_floor(twin, new_item(twin, twin.hero, content.item("bauble"), 1, 0), cell)
    for cell in floor:
        if twin.ground.at(cell).id == "floor" and not twin.occupants[cell] and rng.random() < 0.2:
            set_terrain(twin, vec[i64]([cell]), content.book.find("terrain.pitfall"))
    perceive(twin)
    return twin


def disturb(fight, creature, cell, rng):
    fight.occupants[creature.position.cell] = None
    fight.occupants[cell] = creature
    creature.position.cell = cell
    creature.health.hp = rng.randint(1, creature.health.maximum)
    creature.health.maximum += rng.randrange(9)
    creature.brain.state = rng.choice([codes.HUNTING, codes.FLEEING, codes.SLEEPING])
    creature.brain.next_time += rng.randrange(3000)
    creature.variables.values = vec[float]([rng.random() for _ in creature.variables.values])
    fight.awake_stale = True


@pytest.mark.parametrize("encounter", content_of(SECRETS).ids("encounters"))
def test_what_is_hidden_changes_no_command_and_no_rollout(encounter):
    content = content_of(SECRETS)
    bots = [content.make_bot(name, encounter) for name in ("tactician", "brawler")]
    runner = BotRunner(new_fight(content.matchup(encounter), 1), bots[0])
    rng = random.Random(1)
    for _ in range(6):
        other = View(scrambled(content, runner.fight, rng))
        assert write_fight(other.guess_fight(7)) == write_fight(runner.view.guess_fight(7))
        for bot in bots:
            assert bot.choose(other).same_as(bot.choose(runner.view))
        for _ in range(7):
            runner.step()


def answers(fight):
    """Give the picture that the screen is drawn from, and all that a view can be asked."""
    view, hero = View(fight), fight.hero
    cells, here = fight.arena.cells, hero.position.cell
    commands = [Command(MOVE, here + offset) for offset in fight.grid.around]
    commands += [
        Command(USE, cell, index, ability)
        for index, item in enumerate(hero.inventory.items)
        for ability in abilities_of(hero, item)
        for cell in cells[::37]
    ]
    episode = Episode(fight, Numbering(NUMBERS))
    episode.observe()
    return {
        "observation": (episode.buffers(), episode.mask),
        "picture": picture_of(fight),
        "creatures": [(one.id, view.health(one), view.hostile(one)) for one in view.creatures],
        "unseen": [one.write(fight.grid) for one in view.unseen_enemies()],
        "cells": [
            (view.sees(cell), view.terrain(cell), view.gases(cell), view.has_harmful_gas(cell))
            for cell in cells
        ],
        "occupied": [view.creature_at(cell) is not None for cell in cells],
        "shots": [view.clear_shot(here, cell) for cell in cells[::5]],
        "refusals": [view.refusal(command) for command in commands],
        "places": (view.loot(None), view.remembered_obstacles(), view.scouted),
        "boss": (view.boss_appeared, view.last_known_cells(fight.encounter.boss)),
    }


@pytest.mark.parametrize("encounter", content_of(SECRETS).ids("encounters"))
def test_what_is_hidden_changes_neither_the_picture_nor_any_answer_of_the_view(encounter):
    content, rng = content_of(SECRETS), random.Random(2)
    fight = new_fight(content.matchup(encounter), 2)
    runner = BotRunner(fight, content.make_bot("tactician", encounter))
    for _ in range(4):
        assert answers(scrambled(content, fight, rng)) == answers(fight)
        for _ in range(9):
            runner.step()


def test_what_is_hidden_changes_no_command_of_the_expert():
    drawing = "#...#.....#\n#@L.+..L..#\n#...#.....#"
    hero = {"hp": 200, "damage": "100..400"}
    first = stage(drawing, {"L": "lurker"}, mod=SECRETS, hero=hero, boss="lurker")
    bot = first.content.make_bot("hasty", "test")
    command = choice(first, "hasty")
    for seed in range(4):
        twin = scrambled(first.content, first.fight, random.Random(seed))
        assert bot.choose(View(twin)).same_as(command)


def test_choosing_leaves_the_fight_as_it_was():
    scene = stage("#@L..#", {"L": "lurker"}, mod=SECRETS, hero={"hp": 200}, boss="lurker").wait(3)
    before = write_fight(scene.fight)
    choice(scene, "hasty")
    assert write_fight(scene.fight) == before


def test_an_imagined_fight_holds_what_is_seen_and_remembered():
    scene = stage("#@P.+..P..#", mod=SECRETS).move("e")
    near, far = scene.all("test_post")
    remembered = far.position.cell
    scene.place(far, (9, 0)).hurt(far, 500, by=None)
    _, seen, recalled = View(scene.fight).guess_fight(1).creatures
    assert (seen.position.cell, seen.health.hp) == (near.position.cell, near.health.maximum - 10)
    assert (recalled.position.cell, recalled.health.hp) == (remembered, far.health.maximum)


def test_a_creature_that_has_vanished_is_imagined_somewhere_out_of_sight():
    scene = stage("#@P.+.....#")
    post = scene.one("test_post")
    scene.place(post, (9, 0))
    assert post.sighting.cell == NOWHERE
    view = View(scene.fight)
    cells = {view.guess_fight(seed).creatures[1].position.cell for seed in range(30)}
    assert cells == {scene.cell((x, 0)) for x in range(5, 10)}
