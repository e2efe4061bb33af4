"""A fight as JSON data, and back. Definitions are referred to by id or path, cells as [x, y]."""

from roguelike.engine.core.dice import Dice
from roguelike.engine.core.geometry import Grid
from roguelike.engine.model.components import Json
from roguelike.engine.model.definitions import (
    Ability,
    Gas,
)
from roguelike.engine.model.encounter import Encounter
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.observer import SILENT, Observer
from roguelike.engine.model.rulebook import Rulebook, look_up
from roguelike.engine.systems.inventory import recompute_inventory
from roguelike.engine.systems.roster import add_creature
from roguelike.engine.systems.space.environment import cloud_of
from roguelike.engine.systems.space.perception import perceive
from roguelike.engine.systems.turns.commands import ACTION_NAMES, Command


def write_command(grid: Grid, command: Command) -> Json:
    """Describe a command, leaving out what it does not use."""
    data: Json = {"action": ACTION_NAMES[command.action]}
    if grid.holds(command.cell):
        data["cell"] = grid.write(command.cell)
    if command.item >= 0:
        data["item"] = command.item
    if command.ability is not None:
        data["ability"] = command.ability.path
    if command.chosen >= 0:
        data["chosen"] = command.chosen
    return data


def read_command(fight: Fight, data: Json) -> Command:
    """Undo `write_command`."""
    return Command(
        ACTION_NAMES.index(data["action"]),
        fight.grid.read(data.get("cell")),
        data.get("item", -1),
        look_up(fight.book, data["ability"], Ability) if "ability" in data else None,
        data.get("chosen", -1),
    )


def write_fight(fight: Fight) -> Json:
    """Describe all that can change in a fight, between two commands."""
    book = fight.book
    grid = fight.grid
    dice = fight.dice
    return {
        "encounter": fight.encounter.id,
        "layout": fight.encounter.arenas.index(fight.arena),
        "dice": [int(dice.a), int(dice.b), int(dice.c), int(dice.d)],
        **fight.write(),
        "hero": fight.hero.write(book, grid),
        "creatures": [one.write(book, grid) for one in fight.creatures if one is not fight.hero],
        "gases": {
            cloud.gas.id: cloud.write(grid) for cloud in fight.clouds if len(cloud.cells) > 0
        },
        "floor": [
            item.write(book) | {"cell": grid.write(item.cell), "seen": item.seen}
            for item in fight.floor
        ],
    }


def read_fight(book: Rulebook, data: Json, observer: Observer = SILENT) -> Fight:
    """Undo `write_fight`. Damaged data raises LookupError, TypeError or ValueError."""
    encounter = look_up(book, f"encounters.{data['encounter']}", Encounter)
    arena = encounter.arenas[int(data["layout"])]
    grid = arena.ground.grid
    words: list[int] = [int(word) & 0xFFFFFFFF for word in data["dice"]]
    hero = Entity.read(data["hero"], book, grid)
    fight = Fight(encounter, arena, hero, Dice(words[0], words[1], words[2], words[3]), observer)
    fight.read(data)
    _read_creatures(fight, data)
    for owner in fight.departed:
        recompute_inventory(fight, owner)
    for name, points in data["gases"].items():
        cloud_of(fight, look_up(book, f"gases.{name}", Gas)).read(points, grid)
    for entry in data["floor"]:
        item = Item.read(entry, book)
        item.cell = grid.read(entry["cell"])
        item.seen = bool(entry["seen"])
        fight.floor.append(item)
    perceive(fight)
    return fight


def _read_creatures(fight: Fight, data: Json) -> None:
    entries: list[Json] = [data["hero"], *data["creatures"]]
    creatures = [fight.hero] + [Entity.read(one, fight.book, fight.grid) for one in entries[1:]]
    by_id = {creature.id: creature for creature in creatures}
    for creature, entry in zip(creatures, entries, strict=True):
        recompute_inventory(fight, creature)
        if creature.alive:
            add_creature(fight, creature)
        if entry["enemy"] is not None:
            creature.brain.enemy = by_id[entry["enemy"]]
