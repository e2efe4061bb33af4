"""The model of each section of a mod."""

from roguelike.content.declaring.base import Model
from roguelike.content.models import (
    bots,
    campaigns,
    creatures,
    encounters,
    items,
    mutators,
    rules,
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
    "mutators": mutators.Mutator,
}
SECTION_MODELS: dict[str, type[Model]] = {**MODELS, "rules": rules.Rule, "moves": rules.Move}
"""With the sections that are only extended."""

DEFAULT_NUMBERS: dict[str, dict[str, float]] = {
    section: {
        field.alias or key: field.default
        for key, field in model.model_fields.items()
        if type(field.default) in (int, float)
    }
    for section, model in MODELS.items()
}
"""What `value` is in a patch of a key that a definition leaves out."""
