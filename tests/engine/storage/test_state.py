"""Every encounter, driven by random commands: the invariants, and copies that play on alike."""

import json
import random

import pytest

from roguelike.content.catalog import load
from roguelike.engine.core import codes
from roguelike.engine.core.dice import Dice
from roguelike.engine.model.bodies import cells_of, nearest_cell
from roguelike.engine.model.definitions import Named
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.ground import Ground
from roguelike.engine.new_fight import new_fight
from roguelike.engine.observers.events import trace_line
from roguelike.engine.observers.recorder import Recorder
from roguelike.engine.storage.clone import copy_fight, recycle
from roguelike.engine.storage.snapshot import read_fight, write_fight
from roguelike.engine.systems.inventory import recompute_inventory
from roguelike.engine.systems.space.pathing import step_toward
from roguelike.engine.systems.space.perception import perceive
from roguelike.engine.systems.turns import commands
from roguelike.engine.systems.turns.commands import Command, perform
from tests.paths import CHECKOUT

EXAMPLES = [
    CHECKOUT / "examples" / f"{name}.yaml"
    for name in ("giant", "worm", "bullets", "crossfire", "stormcaller")
]
CONTENT = load(EXAMPLES, user_mods=False)
# A second reading of the same content numbers its labels and variables in another order.
ELSEWHERE = load(EXAMPLES, user_mods=False)
MATCHUPS = [(name, hero) for name in CONTENT.ids("encounters") for hero in CONTENT.heroes_for(name)]
TURNS = 60


def random_command(fight, chooser):
    """Mostly go for an enemy, so that the fight gets somewhere; else do anything at all."""
    hero = fight.hero
    other = nearest_cell(fight.grid, chooser.choice(fight.creatures), hero.position.cell)
    roll = chooser.random()
    if roll < 0.55:
        beside = fight.grid.distance(hero.position.cell, other) == 1
        return Command(commands.MOVE, other if beside else step_toward(fight, hero, other, False))
    if roll < 0.7:
        return Command(commands.MOVE, hero.position.cell + chooser.choice(fight.grid.around))
    index, chosen = (chooser.randrange(-1, len(hero.inventory.items)) for _ in range(2))
    abilities = commands.abilities_of(hero, hero.inventory.items[index] if index >= 0 else None)
    if roll < 0.93 and abilities:
        cell = chooser.choice([other, chooser.randrange(fight.grid.size)])
        return Command(commands.USE, cell, index, chooser.choice(abilities), chosen)
    return Command(chooser.randrange(len(commands.ACTION_NAMES)), other, index)


def assert_sound(fight):
    cells = [cell for creature in fight.creatures for cell in cells_of(fight.grid, creature)]
    assert len(set(cells)) == len(cells)
    assert sum(occupant is not None for occupant in fight.occupants) == len(cells)
    for creature in fight.creatures:
        for cell in cells_of(fight.grid, creature):
            assert fight.occupants[cell] is creature
            assert not fight.ground.solid(cell)
        assert 0 < creature.health.hp <= creature.health.maximum
    assert fight.depth == 0
    assert fight.result != codes.ONGOING or fight.hero.brain.next_time <= fight.time


def read_back(fight, book, observer):
    return read_fight(book, json.loads(json.dumps(write_fight(fight))), observer)


def copy_over_a_used_one(fight):
    """Copy a fight into a recycled one, which has been played on and scrambled."""
    used, chooser = copy_fight(fight), random.Random(fight.time)
    for _ in range(chooser.randrange(4)):
        perform(used, random_command(used, chooser))
    used.time += 1
    for creature in used.creatures:
        for part in (creature.health, creature.experience, creature.inventory.items):
            scramble(part, set())
        creature.variables.set(0, 7.0)
    recycle(used)
    copied = copy_fight(fight)
    assert copied is used
    return copied


def in_terms_of(book, command):
    ability = command.ability and book.find(command.ability.path)
    return Command(command.action, command.cell, command.item, ability, command.chosen)


@pytest.mark.parametrize(("encounter", "hero"), MATCHUPS)
def test_random_play_keeps_the_invariants_and_saves_play_on_alike(encounter, hero):
    chooser = random.Random(f"{encounter} {hero}")
    recorder, echo = Recorder(), Recorder()
    fight = new_fight(CONTENT.matchup(encounter, hero), chooser.getrandbits(64), recorder)
    recorder.drain()
    for turn in range(TURNS):
        if turn % 4 == 0:
            saved = read_back(fight, ELSEWHERE.book, echo)
            copied = copy_over_a_used_one(fight) if turn % 8 else copy_fight(fight)
            assert_sound(copied)
        command = random_command(fight, chooser)
        refusal = perform(fight, command)
        assert perform(saved, in_terms_of(saved.book, command)) == refusal
        assert perform(copied, command) == refusal
        assert_sound(fight)
        assert [trace_line(one) for one in echo.drain()] == [
            trace_line(one) for one in recorder.drain()
        ]
        if turn % 4 == 3 or fight.result != codes.ONGOING:
            assert write_fight(saved) == write_fight(fight) == write_fight(copied)
        if fight.result != codes.ONGOING:
            break


# Rebuilt on demand, or counted within one action.
TRANSIENT = {"observer", "awake", "awake_stale", "roster_changed", "effects"}
TRANSIENT |= {"count_by_label", "stat_cache", "landing"}
STATE_MODULES = ("components", "buffs", "items", "mark", "entity", "fight", "hero_history", "dice")


def fields(thing):
    names = (name for name in dir(thing) if not name.startswith("_") and name not in TRANSIENT)
    return {name: getattr(thing, name) for name in names if not callable(getattr(thing, name))}


def is_state(thing):
    return type(thing).__module__.rpartition(".")[2] in STATE_MODULES


def scramble(thing, seen):
    """Change every plain field that is stored, so that one which a copy forgets will show."""
    if isinstance(thing, list):
        for member in thing:
            scramble(member, seen)
    if not is_state(thing) or isinstance(thing, Dice) or id(thing) in seen:
        return
    seen.add(id(thing))
    for name, value in fields(thing).items():
        if name in STRUCTURAL and not isinstance(value, list):
            continue
        if isinstance(value, bool):
            setattr(thing, name, not value)
        elif isinstance(value, int | float) and abs(value) < 10**12:
            setattr(thing, name, value + 1)
        elif isinstance(value, str):
            setattr(thing, name, value + "x")
        scramble(value, seen)


# Changing these blindly would make a state that cannot be; the play above covers them.
STRUCTURAL = {"id", "cell", "facing", "state", "alive", "result", "goal", "aim", "depth", "hp"}
STRUCTURAL |= {"triggers", "stats", "flags", "recharges", "due", "equipped", "radius", "turn"}
STRUCTURAL |= {"visible", "active", "volatile", "lent_triggers", "entity", "size", "large", "dx"}


def picture(thing, path=()):
    """Give all of a state as nested plain data, by whatever fields its classes have."""
    if isinstance(thing, list):
        return [picture(member, path) for member in thing]
    if isinstance(thing, Ground):
        return thing.cells
    if isinstance(thing, Named) or not is_state(thing):
        return thing
    if id(thing) in path or (hasattr(thing, "brain") and len(path) > 1):
        return thing.id
    values = fields(thing)
    if set(values) == {"values"}:
        return {slot: value for slot, value in enumerate(thing.values) if value}
    if isinstance(thing, Fight):
        values["clouds"] = [cloud for cloud in thing.clouds if cloud.cells]
    return {name: picture(value, (*path, id(thing))) for name, value in values.items()}


def worm_fight():
    """Give a fight with segments and a projectile in it."""
    for seed in range(50):
        fight = new_fight(CONTENT.matchup("worm"), seed)
        while fight.hero_turns < 12:
            if fight.delayed and fight.creatures[1].position.tail:
                return fight
            perform(fight, commands.WAITING)
    raise AssertionError("the worm never spat")


def busy_fight():
    """Give a fight with a wind-up, a status, a gas and loot in it."""
    for seed in range(200):
        chooser = random.Random(seed)
        fight = new_fight(CONTENT.matchup("goo"), seed)
        while fight.result == codes.ONGOING and fight.hero_turns < 150:
            winding = any(creature.brain.windup for creature in fight.creatures)
            gassy = any(cloud.cells for cloud in fight.clouds)
            if winding and gassy and fight.hero.buffs.active and fight.floor:
                return fight
            perform(fight, random_command(fight, chooser))
    raise AssertionError("no fight got that busy")


@pytest.mark.parametrize(
    "duplicate",
    [copy_fight, copy_over_a_used_one, lambda fight: read_back(fight, fight.book, fight.observer)],
)
@pytest.mark.parametrize("make", [busy_fight, worm_fight])
def test_no_field_is_left_out_of_a_copy_or_a_save(duplicate, make):
    fight = make()
    scramble(fight, set())
    for creature in fight.creatures:
        for item in creature.inventory.items:
            item.seen = False
        recompute_inventory(fight, creature)
        creature.buffs.reschedule()
    perceive(fight)
    assert picture(duplicate(fight)) == picture(fight)


def test_a_recycled_fight_serves_only_its_own_arena_and_hero():
    goo, other = new_fight(CONTENT.matchup("goo"), 0), new_fight(CONTENT.matchup("goo", "mage"), 0)
    used = copy_fight(goo)
    recycle(used)
    assert copy_fight(other) is not used
    assert copy_fight(worm_fight()) is not used
    assert copy_fight(goo) is used
    assert copy_fight(goo) is not used


def test_a_copy_and_its_original_keep_their_variables_apart():
    fight = new_fight(CONTENT.matchup("goo"), 0)
    fight.variables.set(0, 1.0)
    first, second = copy_fight(fight), copy_fight(fight)
    fight.variables.set(0, 2.0)
    first.variables.set(0, 3.0)
    assert [one.variables.get(0) for one in (fight, first, second)] == [2.0, 3.0, 1.0]
