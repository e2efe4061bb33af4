"""Small integers for triggers, stats, flags and states.

Plain constants rather than enums, because compiled code inlines them as indexes and bits.
`content/keywords.py` gives each its name and meaning.
"""

from typing import Final

ON_SPAWN: Final = 0
ON_TURN: Final = 1
ON_CLOCK: Final = 2
ON_NOTICE: Final = 3
ON_STEP: Final = 4
ON_TELEPORT: Final = 5
ON_CORNERED: Final = 6
ON_ATTACK: Final = 7
ON_HIT: Final = 8
ON_AFTER_HIT: Final = 9
ON_MISS: Final = 10
ON_ATTACKED: Final = 11
ON_STRUCK: Final = 12
ON_DEALING_DAMAGE: Final = 13
ON_TAKING_DAMAGE: Final = 14
ON_HURT: Final = 15
ON_DYING: Final = 16
ON_DEATH: Final = 17
ON_KILL: Final = 18
ON_GAINING: Final = 19
ON_USE: Final = 20
ON_LEVEL_UP: Final = 21
ON_PUSH: Final = 22
ON_PUSHED: Final = 23
ON_DODGE: Final = 24
ON_START: Final = 25
ON_END: Final = 26
ON_PICKUP: Final = 27
ON_LAND: Final = 28
ON_ENTER: Final = 29
ON_EXIT: Final = 30
TRIGGER_COUNT: Final = 31

WEAPON_TRIGGERS: Final = 1 << ON_ATTACK | 1 << ON_HIT | 1 << ON_AFTER_HIT | 1 << ON_MISS
"""A weapon's rules run on these only for attacks made with that weapon."""

ACCURACY: Final = 0
DAMAGE: Final = 1
ATTACK_DELAY: Final = 2
TARGET_EVASION: Final = 3
TARGET_ARMOR: Final = 4
EVASION: Final = 5
ARMOR: Final = 6
SPEED: Final = 7
ACTION_TIME: Final = 8
SIGHT: Final = 9
SENSE: Final = 10
STEALTH: Final = 11
STRENGTH: Final = 12
LUCK: Final = 13
RECHARGE: Final = 14
POTENCY: Final = 15
STAT_COUNT: Final = 16
NAMED_NUMBERS: Final = 1 << STAT_COUNT
"""Among the bits of the stats that are modified: some named number is."""
WEAPON_STATS: Final = (1 << EVASION) - 1
"""A weapon changes these only for attacks made with it."""

FLYING: Final = 1
CLIMBING: Final = 2
INVISIBLE: Final = 4
HELPLESS: Final = 8
ROOTED: Final = 16
DIZZY: Final = 32
AFRAID: Final = 64
BERSERK: Final = 128
VIGILANT: Final = 256
INVULNERABLE: Final = 512
INERT: Final = 1024
ANCHORED: Final = 2048
STIFF: Final = 4096
HAS_RESISTANCES: Final = 8192
"""Set by the engine on whatever grants an immunity or a resistance."""

HUNTING: Final = 1
SEARCHING: Final = 2
"""Hunting with the enemy out of sight. Only moves tell the two apart."""
FLEEING: Final = 4
WANDERING: Final = 8
SLEEPING: Final = 16
PASSIVE: Final = 32
STATE_NAMES: Final = {
    HUNTING: "hunting",
    FLEEING: "fleeing",
    WANDERING: "wandering",
    SLEEPING: "sleeping",
    PASSIVE: "passive",
}

ONGOING: Final = 0
WON: Final = 1
LOST: Final = 2
TIMED_OUT: Final = 3
RESULT_NAMES: Final = ("ongoing", "win", "loss", "timeout")

SELF: Final = 0
TARGET: Final = 1
HERO: Final = 2
BOSS: Final = 3
SOURCE: Final = 4
SEEN_BOSS: Final = 5
"""What `boss` means to a bot."""

STACK_LONGER: Final = 0
STACK_ADD: Final = 1
STACK_RESET: Final = 2
STACK_IGNORE: Final = 3

SPREAD_NONE: Final = 0
SPREAD_DIFFUSE: Final = 1
SPREAD_BURN: Final = 2

AIM_NONE: Final = 0
AIM_CELL: Final = 1
AIM_CREATURE: Final = 2
AIM_ITEM: Final = 3

SHOW_NOTHING: Final = 0
SHOW_COUNT: Final = 1
SHOW_BAR: Final = 2
