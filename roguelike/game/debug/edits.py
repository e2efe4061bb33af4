"""Changing a fight from outside its rules: for Practice's debug page, and for scenario tests.

An edit can be written down like a command, so that undo, saves and replays repeat it.
"""

from roguelike.engine.core import codes
from roguelike.engine.core.geometry import Point
from roguelike.engine.core.limits import MAX_CREATURES, NOWHERE
from roguelike.engine.model.components import Json
from roguelike.engine.model.definitions import CreatureKind, Move
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Constant, Scope
from roguelike.engine.model.rulebook import look_up
from roguelike.engine.script.effects import variables
from roguelike.engine.storage.snapshot import read_command
from roguelike.engine.systems.movement import corner_over, relocate
from roguelike.engine.systems.roster import end_dormancy
from roguelike.engine.systems.space.marks import interrupt
from roguelike.engine.systems.space.perception import perceive
from roguelike.engine.systems.spawning import create, run_spawn_rules, spawn
from roguelike.engine.systems.turns.commands import WAITING, perform
from roguelike.engine.systems.turns.moves import make_move
from roguelike.engine.systems.turns.scheduler import check_game_over

_EDIT = "debug"
_NO_ROOM = "There is no room for it there."


def hp_edit(creature: Entity, hp: int) -> Json:
    """Write down a change of HP."""
    return {"action": _EDIT, "entity": creature.id, "hp": hp}


def relocation_edit(creature: Entity, cell: Point) -> Json:
    """Write down that a creature is put on another cell."""
    return {"action": _EDIT, "entity": creature.id, "cell": list(cell)}


def creature_edit(kind: str, cell: Point) -> Json:
    """Write down that a new creature is put on a cell."""
    return {"action": _EDIT, "creature": kind, "cell": list(cell)}


def move_edit(creature: Entity, move: Move) -> Json:
    """Write down that a creature makes a move while the hero waits."""
    return {"action": _EDIT, "entity": creature.id, "move": move.path}


def is_edit(written: Json) -> bool:
    """Tell an edit from a command of the hero."""
    return written.get("action") == _EDIT


def perform_written(fight: Fight, written: Json) -> str | None:
    """Carry out a command or an edit that was written down, or say why not."""
    if not is_edit(written):
        return perform(fight, read_command(fight, written))
    if fight.result != codes.ONGOING:
        return "The fight is over."
    fight.effects = 0
    cell = fight.grid.read(written.get("cell"))
    if "creature" in written:
        kind = look_up(fight.book, f"creatures.{written['creature']}", CreatureKind)
        return _add(fight, kind, cell)
    creature = fight.find(int(written["entity"]))
    if creature is None:
        return "That creature is gone."
    if "move" in written:
        force_move(fight, creature, look_up(fight.book, written["move"], Move))
    elif "hp" in written:
        set_hp(fight, creature, int(written["hp"]))
    else:
        return _relocate(fight, creature, cell)
    return None


def end_edit(fight: Fight) -> None:
    """Settle what an edit has set off, and bring the hero's view up to date."""
    check_game_over(fight)
    perceive(fight)


def set_hp(fight: Fight, creature: Entity, hp: int) -> None:
    """Set HP as the effect `set` does, but raise the maximum if need be."""
    creature.health.maximum = max(creature.health.maximum, hp)
    setting = variables.SetOnCreature(codes.SELF, variables.HP, Constant(float(hp)), False)
    setting.run(Scope(fight, creature, None))
    end_edit(fight)


def force_move(fight: Fight, creature: Entity, move: Move) -> None:
    """Let the hero wait a turn, in which a creature makes a move whatever its conditions."""
    interrupt(fight, creature)
    end_dormancy(fight, creature)
    make_move(move, Scope(fight, creature, creature.brain.enemy))
    end_edit(fight)
    perform(fight, WAITING)


def _add(fight: Fight, kind: CreatureKind, cell: int) -> str | None:
    corner = corner_over(fight, kind.phases[0].trait.flags, cell, kind.size, None)
    if corner == NOWHERE or len(fight.creatures) >= MAX_CREATURES:
        return _NO_ROOM
    creature = create(fight, kind, kind.faction or fight.book.monsters, corner, 0)
    spawn(fight, creature, kind.outfit)
    run_spawn_rules(fight, creature)
    end_edit(fight)
    return None


def _relocate(fight: Fight, creature: Entity, cell: int) -> str | None:
    corner = corner_over(fight, creature.flags, cell, creature.size, creature)
    if corner == NOWHERE:
        return _NO_ROOM
    if corner != creature.position.cell:
        relocate(fight, creature, corner, "teleport")
    end_edit(fight)
    return None
