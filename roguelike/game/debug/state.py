"""The true state of a fight as text: its map, and each creature's variables and cooldowns."""

from collections import Counter
from collections.abc import Iterable, Iterator

from roguelike.content.catalog import Content
from roguelike.engine.core import codes
from roguelike.engine.core.limits import MAX_NUMBER, NEVER, TURN
from roguelike.engine.model.bodies import cells_of
from roguelike.engine.model.components import Variables
from roguelike.engine.model.definitions import Kind, Rule, Trait
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.systems.space.marks import marks_against
from roguelike.engine.systems.statuses import turns_left

_MARKED = "!"
_TO_STAND = "O"


def figure(number: float) -> str:
    """Write a number with up to three decimals."""
    return f"{number + 0.0:.3f}".rstrip("0").rstrip(".")


def called(kind: str, entity: int) -> str:
    """Name a creature by its id and its number."""
    return kind if kind == "hero" else f"{kind}#{entity}"


def name_of(fight: Fight, creature: Entity) -> str:
    """Name a creature as its events do."""
    return called("hero" if creature is fight.hero else creature.kind.id, creature.id)


def place_of(fight: Fight, cell: int) -> str:
    """Write a cell as its column and row, from 0."""
    return f"{fight.grid.x(cell)},{fight.grid.y(cell)}"


def map_lines(content: Content, fight: Fight) -> list[str]:
    """Draw the arena with all that is on it, and then say what the signs stand for."""
    grid = fight.grid
    signs: dict[int, tuple[str, str]] = {}
    for item in fight.floor:
        signs[item.cell] = item.kind.glyph, item.kind.id
    for cloud in fight.clouds:
        signs |= dict.fromkeys(cloud.cells, (cloud.gas.glyph, cloud.gas.id))
    for mark in (mark for mark in fight.delayed if mark.cause.stand_here):
        signs |= dict.fromkeys(mark.cells, (_TO_STAND, "place to stand"))
    for mark in marks_against(fight, fight.hero):
        signs |= dict.fromkeys(mark.cells, (_MARKED, "marked"))
    for flight in (mark.flight for mark in fight.delayed if mark.flight is not None):
        signs[flight.cell] = flight.kind.glyph, "projectile"
    for creature in fight.creatures:
        name = "hero" if creature is fight.hero else creature.kind.id
        signs |= dict.fromkeys(creature.position.tail, (creature.kind.segment_glyph, name))
        head = [creature.position.cell] if creature.position.tail else cells_of(grid, creature)
        signs |= dict.fromkeys(head, (creature.phase.glyph, name))
    symbols = {name: symbol for symbol, name in content.names.terrain_symbols.items()}

    def sign(cell: int) -> str:
        terrain = fight.ground.at(cell)
        symbol = symbols.get(terrain.id, "")
        return signs[cell][0] if cell in signs else symbol if len(symbol) == 1 else terrain.glyph

    rows = ["".join(sign(grid.cell(x, y)) for x in range(grid.width)) for y in range(grid.height)]
    return [*rows, "  ".join(" ".join(each) for each in dict.fromkeys(reversed(signs.values())))]


def heading_of(fight: Fight, creature: Entity) -> str:
    """Say who a creature is, where it is and how it is doing."""
    health, place = creature.health, place_of(fight, creature.position.cell)
    parts = [f"{name_of(fight, creature)} at {place}", f"{health.hp}/{health.maximum} HP"]
    if creature is not fight.hero:
        parts.append(codes.STATE_NAMES[creature.brain.state])
    if creature.phase.number:
        parts.append(f"phase {creature.phase.id}")
    if creature.brain.windup is not None:
        parts.append(f"winding up {creature.brain.windup.cause.id}")
    return ", ".join(parts)


def creature_facts(fight: Fight, creature: Entity) -> dict[str, str]:
    """Give a creature's variables, cooldowns and statuses. What it has none of is left out."""
    items = creature.inventory.items
    held = [creature.phase.trait, *(status.kind.trait for status in creature.buffs.active)]
    held += [kind.trait for item in items for kind in (item.kind, item.enchantment) if kind]
    actions = [*creature.phase.moves, *(rule for trait in held for rule in _actions(trait))]
    statuses = [
        status.kind.id
        if status.until == NEVER
        else f"{status.kind.id} for {turns_left(fight, status)}"
        for status in creature.buffs.active
    ]
    of_items = [
        each for item in items for each in _values(fight, item.kind, item.variables, item.kind.id)
    ]
    return _stated(
        vars=[*_values(fight, creature.kind, creature.variables), *of_items],
        cooldowns=_cooldowns(fight, actions, creature.variables),
        statuses=statuses,
    )


def fight_facts(fight: Fight) -> dict[str, str]:
    """Give the encounter's variables and cooldowns, and the effects that are on their way."""
    waiting = Counter(mark.cause.id for mark in fight.delayed if mark.flight is None)
    flying = Counter(mark.cause.name for mark in fight.delayed if mark.flight is not None)
    layouts = fight.encounter.arenas
    return _stated(
        layout=[f"{layouts.index(fight.arena) + 1} of {len(layouts)}"] if len(layouts) > 1 else [],
        vars=_values(fight, fight.encounter, fight.variables),
        cooldowns=_cooldowns(fight, _actions(fight.encounter.trait), fight.variables),
        delayed=[f"{count} of {name}" for name, count in waiting.items()],
        projectiles=[f"{count} of {name}" for name, count in flying.items()],
    )


def _stated(**facts: Iterable[str]) -> dict[str, str]:
    return {name: text for name, parts in facts.items() if (text := ", ".join(parts))}


def _actions(trait: Trait) -> list[Rule]:
    return [*(rule for rules in trait.rules for rule in rules), *trait.abilities]


def _values(fight: Fight, kind: Kind, variables: Variables, holder: str = "") -> Iterator[str]:
    for declared in kind.variables:
        name = ".".join(filter(None, [holder, fight.book.slot_names[declared.slot]]))
        yield f"{name} = {figure(variables.get(declared.slot))}"


def _cooldowns(fight: Fight, actions: Iterable[Rule], timers: Variables) -> Iterator[str]:
    for action in (each for each in dict.fromkeys(actions) if each.timer >= 0):
        ready = timers.get(action.timer)
        left = ready - fight.time / TURN
        if ready >= MAX_NUMBER:
            yield f"{action.id} used up"
        elif left > 0:
            yield f"{action.id} in {figure(left)} turn{'' if left == 1 else 's'}"
        else:
            yield f"{action.id} ready"
