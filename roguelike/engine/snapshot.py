"""A fight as JSON data, and back. Definitions are referred to by id or path, cells as [x, y]."""

from typing import Any, Final

from roguelike.engine import codes
from roguelike.engine.commands import ACTION_NAMES, Command
from roguelike.engine.components import Buff, Entity, Pending
from roguelike.engine.definitions import Ability, BuffKind, Cause, CreatureKind, Form, Gas, Terrain
from roguelike.engine.dice import Dice
from roguelike.engine.encounter import Encounter
from roguelike.engine.environment import cloud_of
from roguelike.engine.fight import Fight
from roguelike.engine.geometry import DIRECTIONS, Grid
from roguelike.engine.ground import Ground
from roguelike.engine.inventory import take_stock
from roguelike.engine.limits import NEVER, NOWHERE
from roguelike.engine.loadout import read_item, read_variables, write_item, write_variables
from roguelike.engine.perception import perceive
from roguelike.engine.roster import enlist
from roguelike.engine.rulebook import Rulebook, look_up
from roguelike.engine.sink import SILENT, Sink
from roguelike.engine.statuses import reschedule

Json = dict[str, Any]
_STATES: Final = {name: state for state, name in codes.STATE_NAMES.items()}


def write_cell(grid: Grid, cell: int) -> list[int] | None:
    """Give a cell as [x, y], or None for NOWHERE."""
    return None if cell == NOWHERE else [grid.x(cell), grid.y(cell)]


def read_cell(grid: Grid, point: list[int] | None) -> int:
    """Undo `write_cell`."""
    if point is None:
        return NOWHERE
    if not grid.contains(point[0], point[1]):
        raise ValueError(f"{point} is not on the map")
    return grid.cell(point[0], point[1])


def write_command(grid: Grid, command: Command) -> Json:
    """Describe a command, leaving out what it does not use."""
    data: Json = {"action": ACTION_NAMES[command.action]}
    if grid.holds(command.cell):
        data["cell"] = write_cell(grid, command.cell)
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
        read_cell(fight.grid, data.get("cell")),
        data.get("item", -1),
        look_up(fight.book, data["ability"], Ability) if "ability" in data else None,
        data.get("chosen", -1),
    )


def write_fight(fight: Fight) -> Json:
    """Describe all that can change in a fight, between two commands."""
    grid = fight.grid
    arena = fight.encounter.arena
    dice = fight.dice
    return {
        "encounter": fight.encounter.id,
        "dice": [int(dice.a), int(dice.b), int(dice.c), int(dice.d)],
        "time": fight.time,
        "next_clock": fight.next_clock,
        "hero_turns": fight.hero_turns,
        "last_command": fight.last_command,
        "result": codes.RESULT_NAMES[fight.result],
        "outcome": fight.outcome,
        "boss_appeared": fight.boss_appeared,
        "summon_rewards": fight.summon_rewards,
        "next_id": fight.next_id,
        "timed": fight.timed,
        "opening_phase": None if fight.opening_phase is None else fight.opening_phase.path,
        "vars": write_variables(fight.book, fight.variables),
        "hero": _write_entity(fight, fight.hero),
        "creatures": [
            _write_entity(fight, one) for one in fight.creatures if one is not fight.hero
        ],
        "terrain": _write_changes(arena.ground, fight.ground),
        "gases": {
            cloud.gas.id: [[grid.x(at), grid.y(at), cloud.amounts[at]] for at in cloud.cells]
            for cloud in fight.clouds
            if cloud.cells
        },
        "floor": [
            write_item(fight.book, item) | {"cell": write_cell(grid, item.cell), "seen": item.seen}
            for item in fight.floor
        ],
        "fuses": [_write_pending(grid, fuse) for fuse in fight.fuses],
        "remembered": _write_changes(arena.appearance, fight.memory.ground),
        "stale": [write_cell(grid, cell) for cell in fight.memory.stale],
        "scouted": fight.memory.scouted.copy(),
        "impressions": fight.memory.impressions.write(),
    }


def read_fight(book: Rulebook, data: Json, sink: Sink = SILENT) -> Fight:
    """Undo `write_fight`. Damaged data raises LookupError, TypeError or ValueError."""
    encounter = look_up(book, f"encounters.{data['encounter']}", Encounter)
    arena = encounter.arena
    grid = arena.ground.grid
    words: list[int] = [int(word) & 0xFFFFFFFF for word in data["dice"]]
    hero = _read_entity(book, grid, data["hero"])
    fight = Fight(encounter, hero, Dice(words[0], words[1], words[2], words[3]), sink)
    fight.time = int(data["time"])
    fight.next_clock = int(data["next_clock"])
    fight.hero_turns = int(data["hero_turns"])
    fight.last_command = int(data["last_command"])
    fight.result = codes.RESULT_NAMES.index(data["result"])
    fight.outcome = str(data["outcome"])
    fight.boss_appeared = bool(data["boss_appeared"])
    fight.summon_rewards = int(data["summon_rewards"])
    fight.next_id = int(data["next_id"])
    fight.timed = bool(data["timed"])
    if data["opening_phase"] is not None:
        fight.opening_phase = look_up(book, data["opening_phase"], Form)
    fight.variables = read_variables(book, data["vars"])
    fight.ground = _read_changes(book, arena.ground, data["terrain"])
    _read_creatures(fight, data)
    for name, points in data["gases"].items():
        cloud = cloud_of(fight, look_up(book, f"gases.{name}", Gas))
        for point in points:
            cloud.cells.append(read_cell(grid, point))
            cloud.amounts[cloud.cells[-1]] = int(point[2])
    for entry in data["floor"]:
        item = read_item(book, entry)
        item.cell = read_cell(grid, entry["cell"])
        item.seen = bool(entry["seen"])
        fight.floor.append(item)
    fight.fuses = [_read_pending(book, grid, entry) for entry in data["fuses"]]
    fight.memory.ground = _read_changes(book, arena.appearance, data["remembered"])
    fight.memory.stale = [read_cell(grid, point) for point in data["stale"]]
    if len(data["scouted"]) == len(arena.lookouts):
        fight.memory.scouted = [int(turn) for turn in data["scouted"]]
    fight.memory.impressions.read([int(number) for number in data["impressions"]])
    perceive(fight)
    return fight


def _read_creatures(fight: Fight, data: Json) -> None:
    entries: list[Json] = [data["hero"], *data["creatures"]]
    creatures = [fight.hero] + [_read_entity(fight.book, fight.grid, one) for one in entries[1:]]
    by_id = {creature.id: creature for creature in creatures}
    for creature, entry in zip(creatures, entries, strict=True):
        take_stock(fight, creature)
        if creature.alive:
            enlist(fight, creature)
        if entry["enemy"] is not None:
            creature.brain.enemy = by_id[entry["enemy"]]


def _write_changes(before: Ground, after: Ground) -> list[list[Any]]:
    if before.cells == after.cells:
        return []
    grid = after.grid
    return [
        [grid.x(cell), grid.y(cell), after.at(cell).id]
        for cell in range(grid.size)
        if before.cells[cell] != after.cells[cell]
    ]


def _read_changes(book: Rulebook, ground: Ground, changes: list[list[Any]]) -> Ground:
    replaced: list[tuple[int, Terrain]] = []
    for change in changes:
        terrain = look_up(book, f"terrain.{change[2]}", Terrain)
        replaced.append((read_cell(ground.grid, change[:2]), terrain))
    return ground.with_changes(replaced)


def _write_pending(grid: Grid, pending: Pending) -> Json:
    return {
        "rule": pending.cause.path,
        "owner": pending.owner,
        "due": pending.due,
        "cells": [write_cell(grid, cell) for cell in pending.cells],
        "aim": write_cell(grid, pending.aim),
        "value": pending.value,
    }


def _read_pending(book: Rulebook, grid: Grid, data: Json) -> Pending:
    cause = look_up(book, data["rule"], Cause)
    cells = [read_cell(grid, point) for point in data["cells"]]
    aim = read_cell(grid, data["aim"])
    pending = Pending(cause, int(data["owner"]), int(data["due"]), cells, aim)
    pending.value = float(data["value"])
    return pending


def _write_buff(buff: Buff) -> Json:
    return {
        "buff": buff.kind.id,
        "until": None if buff.until == NEVER else buff.until,
        "next_tick": None if buff.next_tick == NEVER else buff.next_tick,
        "power": buff.power,
        "source": buff.source,
    }


def _read_buff(book: Rulebook, data: Json) -> Buff:
    kind = look_up(book, f"buffs.{data['buff']}", BuffKind)
    until = NEVER if data["until"] is None else int(data["until"])
    buff = Buff(kind, until, float(data["power"]), int(data["source"]))
    buff.next_tick = NEVER if data["next_tick"] is None else int(data["next_tick"])
    return buff


def _write_entity(fight: Fight, creature: Entity) -> Json:
    grid = fight.grid
    brain = creature.brain
    sighting = creature.sighting
    return {
        "id": creature.id,
        "kind": creature.kind.path,
        "phase": creature.form.number,
        "faction": creature.faction.name,
        "alive": creature.alive,
        "summoner": creature.summoner,
        "rolled": creature.rolled.copy(),
        "hp": creature.health.hp,
        "max_hp": creature.health.maximum,
        "cell": write_cell(grid, creature.position.cell),
        "facing": list(DIRECTIONS[grid.around.index(creature.position.facing)]),
        "level": creature.progress.level,
        "xp": creature.progress.xp,
        "strength": creature.progress.strength,
        "vars": write_variables(fight.book, creature.variables),
        "buffs": [_write_buff(buff) for buff in creature.buffs.active],
        "items": [write_item(fight.book, item) for item in creature.inventory.items],
        "state": codes.STATE_NAMES[brain.state],
        "next_time": brain.next_time,
        "enemy": None if brain.enemy is None else brain.enemy.id,
        "goal": write_cell(grid, brain.goal),
        "aware": brain.aware,
        "noticed": brain.noticed,
        "alarmed": brain.alarmed,
        "windup": None if brain.windup is None else _write_pending(grid, brain.windup),
        "sequence": brain.sequence,
        "known": sighting.known,
        "seen_at": write_cell(grid, sighting.cell),
        "seen_hp": sighting.hp,
    }


def _read_entity(book: Rulebook, grid: Grid, data: Json) -> Entity:
    kind = look_up(book, data["kind"], CreatureKind)
    faction = book.label(data["faction"])
    creature = Entity(int(data["id"]), kind, faction, read_cell(grid, list(data["cell"])))
    creature.take_form(kind.forms[data["phase"]])
    creature.alive = bool(data["alive"])
    creature.summoner = int(data["summoner"])
    creature.rolled = [float(number) for number in data["rolled"]]
    creature.health.hp = int(data["hp"])
    creature.health.maximum = int(data["max_hp"])
    creature.position.facing = grid.around[DIRECTIONS.index(tuple(data["facing"]))]
    creature.progress.level = int(data["level"])
    creature.progress.xp = int(data["xp"])
    creature.progress.strength = int(data["strength"])
    creature.variables = read_variables(book, data["vars"])
    creature.buffs.active = [_read_buff(book, entry) for entry in data["buffs"]]
    reschedule(creature)
    creature.inventory.items = [read_item(book, entry) for entry in data["items"]]
    brain = creature.brain
    brain.state = _STATES[data["state"]]
    brain.next_time = int(data["next_time"])
    brain.goal = read_cell(grid, data["goal"])
    brain.aware = bool(data["aware"])
    brain.noticed = bool(data["noticed"])
    brain.alarmed = bool(data["alarmed"])
    if data["windup"] is not None:
        brain.windup = _read_pending(book, grid, data["windup"])
    brain.sequence = int(data["sequence"])
    creature.sighting.known = bool(data["known"])
    creature.sighting.cell = read_cell(grid, data["seen_at"])
    creature.sighting.hp = int(data["seen_hp"])
    return creature
