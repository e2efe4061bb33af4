"""Setting a fight up."""

from typing import Any

from roguelike.engine import codes
from roguelike.engine.atlas import UNSEEN
from roguelike.engine.components import Entity
from roguelike.engine.definitions import Form, Outfit
from roguelike.engine.dice import seeded
from roguelike.engine.encounter import Matchup, Placement
from roguelike.engine.fight import Fight
from roguelike.engine.inventory import lay, roll_loot
from roguelike.engine.limits import MAX_CREATURES
from roguelike.engine.loadout import dress
from roguelike.engine.nodes import Scope
from roguelike.engine.perception import perceive, remember_ground, reveal
from roguelike.engine.rules import run_place
from roguelike.engine.scheduler import advance, settle
from roguelike.engine.sink import SILENT, Sink
from roguelike.engine.spawning import create, greet, introduce


def new_fight(
    matchup: Matchup,
    seed: int,
    sink: Sink = SILENT,
    loadout: dict[str, Any] | None = None,
    phase: Form | None = None,
) -> Fight:
    """Start a fight, ready for the hero's first command.

    A `loadout` from `loadout.pack` replaces the hero's par. `phase` is one to skip ahead to.
    """
    encounter = matchup.encounter
    hero = Entity(0, matchup.hero, encounter.book.heroes, encounter.arena.start)
    hero.brain.state = codes.HUNTING
    hero.brain.aware = True
    fight = Fight(encounter, hero, seeded(seed), sink)
    fight.opening_phase = phase
    if loadout is None:
        introduce(fight, hero, matchup.outfit)
    else:
        introduce(fight, hero, Outfit(), int(loadout["level"]))
        dress(fight, loadout)
    scope = Scope(fight, hero, None)
    for initial in encounter.variables:
        fight.variables.set(initial.slot, initial.formula.value(scope))
    for placement in encounter.arena.placements:
        _place(placement, scope)
    for creature in fight.creatures.copy():
        greet(fight, creature)
    run_place(encounter, codes.ON_START, fight, hero, hero.position.cell)
    remember_ground(fight, UNSEEN)
    if settle(fight):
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
        introduce(fight, creature, kind.outfit)
        reveal(creature)
    if placement.loot is not None:
        item = roll_loot(placement.loot, scope, 1.0)
        if item is not None:
            lay(fight, item, placement.cell)
