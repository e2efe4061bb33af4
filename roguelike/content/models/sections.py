"""The model of each section of a mod."""

from roguelike.content.declaring.base import Model
from roguelike.content.models import (
    bots,
    campaigns,
    creatures,
    encounters,
    items,
    statuses,
    terrain,
)

MODELS: dict[str, type[Model]] = {
    "creatures": creatures.Creature,
    "heroes": creatures.Creature,
    "items": items.Item,
    "enchantments": items.Enchantment,
    "buffs": statuses.Status,
    "gases": terrain.Gas,
    "terrain": terrain.Terrain,
    "damage_types": statuses.DamageType,
    "encounters": encounters.Encounter,
    "bots": bots.BotModel,
    "campaigns": campaigns.Campaign,
}
