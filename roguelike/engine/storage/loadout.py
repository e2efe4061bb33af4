"""What a hero takes from one fight to the next, as plain JSON data."""

from typing import Any

from roguelike.engine.core.limits import NEVER
from roguelike.engine.model.buffs import Status
from roguelike.engine.model.definitions import StatusKind
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.rulebook import look_up
from roguelike.engine.systems.inventory import recompute_inventory
from roguelike.engine.systems.statuses import begin


def write_loadout(fight: Fight) -> dict[str, Any]:
    """Describe the hero's level, gear and lasting statuses. Lost HP is not kept."""
    hero = fight.hero
    return {
        "level": hero.experience.level,
        "xp": hero.experience.xp,
        "strength": hero.experience.strength,
        "max_hp": hero.health.maximum,
        **hero.inventory.write(fight.book),
        "statuses": {
            status.kind.id: status.power for status in hero.buffs.active if status.kind.lasting
        },
    }


def apply_loadout(fight: Fight, loadout: dict[str, Any]) -> None:
    """Give a hero that has just appeared what `write_loadout` described, and any `hp`."""
    hero = fight.hero
    hero.experience.xp = int(loadout["xp"])
    hero.experience.strength = int(loadout["strength"])
    hero.health.maximum = int(loadout["max_hp"])
    hero.health.hp = int(loadout.get("hp", hero.health.maximum))
    hero.inventory.read(loadout, fight.book)
    recompute_inventory(fight, hero)
    for name, power in loadout["statuses"].items():
        kind = look_up(fight.book, f"buffs.{name}", StatusKind)
        begin(fight, hero, Status(kind, NEVER, float(power), -1))
