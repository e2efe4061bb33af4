"""Setting a fight up."""

from typing import Any

from roguelike.engine.core import codes
from roguelike.engine.core.dice import seeded
from roguelike.engine.core.field_of_view import UNSEEN
from roguelike.engine.core.limits import MAX_CREATURES, NOWHERE
from roguelike.engine.model.definitions import Outfit, Phase
from roguelike.engine.model.encounter import Matchup, Placement
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.nodes import Scope
from roguelike.engine.model.observer import SILENT, Observer
from roguelike.engine.storage.loadout import apply_loadout
from roguelike.engine.systems.inventory import put_on_floor, roll_loot
from roguelike.engine.systems.resources import start_variables
from roguelike.engine.systems.rules import run_place
from roguelike.engine.systems.space.perception import perceive, remember_ground, reveal
from roguelike.engine.systems.spawning import create, run_spawn_rules, spawn
from roguelike.engine.systems.turns.scheduler import advance, check_game_over


def new_fight(
    matchup: Matchup,
    seed: int,
    observer: Observer = SILENT,
    loadout: dict[str, Any] | None = None,
    phase: Phase | None = None,
) -> Fight:
    """Start a fight, ready for the hero's first command.

    A `loadout` from `loadout.pack` replaces the hero's par. `phase` is one to skip ahead to.
    """
    encounter = matchup.encounter
    dice = seeded(seed)
    arena = encounter.arenas[dice.flat(0, len(encounter.arenas) - 1)]
    hero = Entity(0, matchup.hero, encounter.book.heroes, arena.start)
    hero.brain.state = codes.HUNTING
    hero.brain.aware = True
    fight = Fight(encounter, arena, hero, dice, observer)
    fight.opening_phase = phase
    if loadout is None:
        spawn(fight, hero, matchup.outfit)
    else:
        spawn(fight, hero, Outfit(), int(loadout["level"]))
        apply_loadout(fight, loadout)
    scope = Scope(fight, hero, None)
    start_variables(encounter, fight.variables, scope)
    for placement in arena.placements:
        _place(placement, scope)
    for creature in fight.creatures.copy():
        run_spawn_rules(fight, creature)
    run_place(encounter, codes.ON_START, fight, hero, hero.position.cell)
    _forget_the_invisible(fight)
    remember_ground(fight, UNSEEN)
    if check_game_over(fight):
        perceive(fight)
    else:
        advance(fight)
    return fight


def _place(placement: Placement, scope: Scope) -> None:
    fight = scope.fight
    if placement.creatures and len(fight.creatures) < MAX_CREATURES:
        kind = placement.creatures[fight.dice.flat(0, len(placement.creatures) - 1)]
        faction = fight.book.monsters if kind.faction is None else kind.faction
        creature = create(fight, kind, faction, placement.cell, placement.state)
        spawn(fight, creature, kind.outfit)
        if not creature.flags & codes.INVISIBLE:
            reveal(creature)
    if placement.loot is not None:
        item = roll_loot(placement.loot, scope, 1.0)
        if item is not None:
            put_on_floor(fight, item, placement.cell)


def _forget_the_invisible(fight: Fight) -> None:
    """Forget where the map put a creature that turned invisible as the fight began."""
    for creature in fight.creatures:
        if creature.flags & codes.INVISIBLE and not creature.sighting.invisible:
            creature.sighting.known = fight.is_boss(creature)
            creature.sighting.cell = NOWHERE
