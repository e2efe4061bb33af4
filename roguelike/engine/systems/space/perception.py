"""What the hero sees, and what it remembers of that."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from roguelike.engine.core import codes
from roguelike.engine.core.limits import NOWHERE, whole
from roguelike.engine.model.bodies import gap
from roguelike.engine.model.definitions import Terrain
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems import stats
from roguelike.engine.systems.space.sight import sight_distance, sight_gap

_WAYPOINT_MARGIN: Final = 2
"""How far inside the field of view a waypoint must be for the cells round it to count as seen."""


def reveal(creature: Entity) -> None:
    """Let the hero know where a creature is, though it may be out of sight."""
    sighting = creature.sighting
    sighting.known = True
    sighting.cell = creature.position.cell
    sighting.invisible = creature.flags & codes.INVISIBLE != 0
    if sighting.hp == 0:
        sighting.update(creature.health, creature.phase)
        sighting.hp = creature.health.maximum


def notice_attack(fight: Fight, attacker: Entity, defender: Entity) -> None:
    """Let the hero know of an attack that it makes or suffers."""
    if defender is fight.hero:
        reveal(attacker)
    elif attacker is fight.hero:
        fight.memory.attacked = append(fight.memory.attacked, defender.id)


def perceives(fight: Fight, creature: Entity) -> bool:
    """Tell whether the hero sees or senses a creature at this moment."""
    hero = fight.hero
    lit = sight_gap(fight, hero, creature) <= stats.sight(fight, hero)
    if creature is hero or (lit and not creature.flags & codes.INVISIBLE):
        return True
    return gap(fight.grid, hero, creature) <= _sense(fight)


def _sense(fight: Fight) -> i64:
    return whole(stats.adjusted(fight, fight.hero, codes.SENSE, 0.0))


def _shows(fight: Fight, cell: i64, radius: i64) -> bool:
    """Tell whether a creature would show on a cell that is in the field of view."""
    here = fight.hero.position.cell
    clear = fight.ground.sight.open
    if clear[here] and clear[cell]:
        return True
    return sight_distance(fight.ground, here, cell) <= radius


def perceive(fight: Fight) -> None:
    """Bring the hero's view and memory up to date."""
    hero = fight.hero
    memory = fight.memory
    here = hero.position.cell
    view = fight.ground.sight.view(here)
    radius = stats.sight(fight, hero)
    sense = _sense(fight)
    # The list of those in view mostly stays as it is, which saves making another.
    visible = memory.visible
    count: i64 = 0
    same = True
    only_enemies = True
    progress = False
    for creature in fight.creatures:
        cell = creature.position.cell
        sighting = creature.sighting
        if creature is hero:
            continue
        if creature.large:
            lit = sight_gap(fight, hero, creature) <= radius
        else:
            lit = view[cell] <= radius and _shows(fight, cell, radius)
        sighting.visible = (lit and not creature.flags & codes.INVISIBLE) or (
            sense > 0 and gap(fight.grid, hero, creature) <= sense
        )
        if sighting.visible:
            sighting.known = True
            sighting.cell = cell
            sighting.invisible = creature.flags & codes.INVISIBLE != 0
            same = same and count < len(visible) and visible[count] is creature
            count += 1
            if not fight.hostile(hero, creature):
                only_enemies = False
            elif creature.health.hp < sighting.hp:
                progress = True
            sighting.update(creature.health, creature.phase)
        elif sighting.cell != NOWHERE and view[sighting.cell] <= radius:
            expected = not sighting.invisible and _shows(fight, sighting.cell, radius)
            if expected or sighting.cell == here:
                sighting.cell = NOWHERE
    memory.view = view
    memory.radius = radius
    if not same or count != len(visible):
        visible = memory.visible = [one for one in fight.creatures if one.sighting.visible]
    memory.enemies = (
        visible if only_enemies else [other for other in visible if fight.hostile(hero, other)]
    )
    for item in fight.floor:
        if view[item.cell] <= radius:
            item.seen = True
    for cell in memory.stale:
        if view[cell] <= radius:
            remember_ground(fight, radius)
            break
    if memory.history.cell != here:
        _see_waypoints(fight)
    memory.history.record(
        fight.hero_turns, here, hero.health.hp, memory.attacked, len(memory.enemies) > 0, progress
    )
    if len(memory.attacked) > 0:
        memory.attacked = vec[i64]()


def _see_waypoints(fight: Fight) -> None:
    memory = fight.memory
    # Until the boss has appeared, looking is not enough: it may be waiting for a footstep.
    near: i64 = 1
    if fight.boss_appeared:
        near = max(near, memory.radius - _WAYPOINT_MARGIN)
    view = memory.view
    waypoints = fight.arena.waypoints
    for index in range(len(waypoints)):
        if view[waypoints[index]] <= near:
            memory.scouted[index] = fight.hero_turns + 1


def remember_ground(fight: Fight, radius: i64) -> None:
    """Learn of the changed cells that this sight radius shows. UNSEEN shows them all."""
    memory = fight.memory
    view = fight.ground.sight.view(fight.hero.position.cell)
    learnt: list[tuple[int, Terrain]] = []
    for cell in memory.stale:
        if view[cell] <= radius:
            appearance = fight.ground.at(cell).appearance()
            if appearance is not memory.ground.at(cell):
                learnt.append((cell, appearance))
    stale = memory.stale
    memory.stale = vec[i64]([cell for cell in stale if view[cell] > radius], capacity=len(stale))
    memory.ground = memory.ground.with_changes(learnt)
