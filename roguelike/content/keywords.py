"""The names of triggers, stats, flags, states and directions, with what each means."""

from dataclasses import dataclass

from roguelike.engine.core import codes
from roguelike.engine.core.geometry import DIRECTIONS

_POINTS = ("north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest")
COMPASS = dict(zip(_POINTS, DIRECTIONS, strict=True))


@dataclass(frozen=True)
class Term:
    """A word for one of the engine's codes."""

    code: int
    doc: str
    example: str
    phrase: str


@dataclass(frozen=True)
class Trigger(Term):
    """What a rule can wait for."""

    holders: tuple[str, ...] = ("creature", "status", "item", "encounter")
    has_blow: bool = False
    """Whether `amount`, `by()` and `cancel` have something to refer to."""


def _blow(code: int, doc: str, example: str, phrase: str) -> Trigger:
    return Trigger(code, doc, example, phrase, has_blow=True)


TRIGGERS = {
    "spawn": Trigger(
        codes.ON_SPAWN,
        "The owner has appeared, on the map at the start or by a summons.",
        "{when: spawn, do: {say: Who dares?}}",
        "on appearing",
    ),
    "turn": Trigger(
        codes.ON_TURN,
        "A creature is about to act, or to lose its action: twice a turn at speed 2. With `every`, "
        "and on anything but a creature, it follows the world's clock instead. Gas and terrain "
        "act on whoever is in them.",
        "{when: turn, if: standing_on(water), do: {heal: 1}}",
        "each turn",
        ("creature", "status", "item", "encounter", "terrain", "gas"),
    ),
    "notice": Trigger(
        codes.ON_NOTICE,
        "The owner sees an enemy and starts to hunt it.",
        "{when: notice, once: true, do: {say: There you are!}}",
        "on noticing an enemy",
    ),
    "step": Trigger(
        codes.ON_STEP,
        "The owner has walked to a cell. `spot` is the cell that it left.",
        "{when: step, do: {release: {gas: fire, amount: 2, at: spot}}}",
        "after each step",
    ),
    "teleport": Trigger(
        codes.ON_TELEPORT,
        "The owner has teleported. `spot` is the cell that it left.",
        "{when: teleport, do: {heal: 10}}",
        "after teleporting",
    ),
    "cornered": Trigger(
        codes.ON_CORNERED,
        "The owner tried to step away from its enemy, and could not.",
        "{when: cornered, do: {become: hunting}}",
        "when cornered",
    ),
    "attack": _blow(
        codes.ON_ATTACK,
        "The owner is about to roll to hit.",
        "{when: attack, if: by(ranged), chance: 10%, do: {apply: slow}}",
        "on each attack",
    ),
    "hit": _blow(
        codes.ON_HIT,
        "The owner's attack has hit. `amount` is the damage after armor, and may be 0.",
        "{when: hit, do: {apply: {buff: poison, turns: 4}}}",
        "on each hit",
    ),
    "after_hit": _blow(
        codes.ON_AFTER_HIT,
        "The owner's attack has landed. `amount` is the HP that `target` really lost: after "
        "armor, rules and resistance, and no more than it had.",
        "{when: after_hit, do: {heal: amount / 2}}",
        "after each hit",
    ),
    "miss": _blow(
        codes.ON_MISS,
        "The owner's attack has missed.",
        "{when: miss, do: {delay: {turns: 1, who: self}}}",
        "on each miss",
    ),
    "attacked": _blow(
        codes.ON_ATTACKED,
        "Someone is about to roll to hit the owner. `cancel` blocks the attack.",
        "{when: attacked, if: not unaware, chance: 25%, do: cancel}",
        "when attacked",
    ),
    "struck": _blow(
        codes.ON_STRUCK,
        "An attack has hit the owner, and its damage has not landed yet.",
        "{when: struck, if: by(melee), do: {damage: amount / 4}}",
        "when hit",
    ),
    "dealing_damage": _blow(
        codes.ON_DEALING_DAMAGE,
        "Damage of any kind from the owner is about to land.",
        "{when: dealing_damage, if: target.helpless, do: {set: {amount: 2 * amount}}}",
        "before dealing damage",
    ),
    "taking_damage": _blow(
        codes.ON_TAKING_DAMAGE,
        "Damage of any kind is about to land on the owner, before resistance.",
        "{when: taking_damage, if: not by(fire), do: {set: {amount: amount / 2}}}",
        "before taking damage",
    ),
    "hurt": _blow(
        codes.ON_HURT,
        "The owner has lost `amount` HP. After a killing blow it is no longer `alive`, and steps "
        "on itself do nothing.",
        "{when: hurt, chance: 20%, do: {teleport: {radius: 5}}}",
        "when hurt",
    ),
    "dying": _blow(
        codes.ON_DYING,
        "The owner has no HP left. `heal` saves it; `cancel` leaves it with 1.",
        "{when: dying, once: true, do: {heal: max_hp / 2}}",
        "when about to die",
    ),
    "death": _blow(
        codes.ON_DEATH,
        "The owner has died. `target` is its killer.",
        "{when: death, area: {radius: 1}, do: {damage: 5..10}}",
        "on dying",
    ),
    "kill": _blow(
        codes.ON_KILL,
        "The owner has killed `target`.",
        "{when: kill, do: {heal: 5}}",
        "on each kill",
    ),
    "gaining": _blow(
        codes.ON_GAINING,
        "The owner is about to get a status. `by()` tells which, and `amount` is its turns.",
        "{when: gaining, if: by(paralysis), do: {set: {amount: 1}}}",
        "before getting a status",
    ),
    "use": _blow(
        codes.ON_USE,
        "The hero is using an ability. `by()` tests the tags of the ability and its item.",
        "{when: use, if: by(magic), do: {damage: {amount: 2, who: self}}}",
        "on using an ability",
    ),
    "level_up": Trigger(
        codes.ON_LEVEL_UP,
        "The owner has gained a level.",
        "{when: level_up, do: {heal: max_hp}}",
        "on gaining a level",
    ),
    "push": Trigger(
        codes.ON_PUSH,
        "The owner has pushed `target`, even if that could not move.",
        "{when: push, do: {damage: 2}}",
        "on pushing someone",
    ),
    "pushed": Trigger(
        codes.ON_PUSHED,
        "The owner has been pushed by `target`, even if it could not move.",
        "{when: pushed, do: {apply: {buff: slow, who: self}}}",
        "when pushed",
    ),
    "dodge": Trigger(
        codes.ON_DODGE,
        "The owner has stepped or teleported out of a mark, onto an unmarked cell. `target` made "
        "the mark, and `spot` is the cell that it left.",
        "{when: dodge, do: {heal: 1}}",
        "on stepping out of a mark",
    ),
    "start": Trigger(
        codes.ON_START,
        "The status has begun, or the fight has.",
        "{when: start, do: {say: It begins.}}",
        "at the start",
        ("status", "encounter"),
    ),
    "end": Trigger(
        codes.ON_END,
        "The status has ended, or the fight has been won.",
        "{when: end, do: {say: It is over.}}",
        "at the end",
        ("status", "encounter"),
    ),
    "pickup": Trigger(
        codes.ON_PICKUP,
        "The item is being picked up. `consume` keeps it out of the pack.",
        "{when: pickup, do: [{heal: 3}, consume]}",
        "when picked up",
        ("item",),
    ),
    "land": Trigger(
        codes.ON_LAND,
        "A thrown item has come down on `spot`. `target` is whoever it flew into.",
        "{when: land, do: [{release: {gas: fire, amount: 2}}, consume]}",
        "when a thrown item lands",
        ("item", "terrain"),
    ),
    "enter": Trigger(
        codes.ON_ENTER,
        "A creature has come onto the terrain, in any way. It is both `self` and `target`.",
        "{when: enter, if: not flying, do: {damage: 3}}",
        "when someone enters it",
        ("terrain",),
    ),
    "exit": Trigger(
        codes.ON_EXIT,
        "A creature has left the terrain at `spot`.",
        "{when: exit, do: {terrain: floor}}",
        "when someone leaves it",
        ("terrain",),
    ),
}


STATS = {
    "accuracy": Term(codes.ACCURACY, "The top of the roll to hit.", "value * 2", "accuracy"),
    "damage": Term(codes.DAMAGE, "An attack's roll, before armor.", "value + 3", "damage"),
    "attack_delay": Term(
        codes.ATTACK_DELAY, "The turns that an attack takes.", "value / 2", "attack time"
    ),
    "target_evasion": Term(
        codes.TARGET_EVASION, "The evasion of whoever is attacked.", "value / 2", "foes' evasion"
    ),
    "target_armor": Term(
        codes.TARGET_ARMOR, "The armor of whoever is attacked.", "0", "foes' armor"
    ),
    "evasion": Term(codes.EVASION, "The top of the roll to dodge.", "value + 5", "evasion"),
    "armor": Term(codes.ARMOR, "The most taken off a physical hit.", "value + 4", "armor"),
    "speed": Term(codes.SPEED, "Steps a turn.", "value * 2", "speed"),
    "action_time": Term(
        codes.ACTION_TIME, "A factor on the time of every action; 1 at first.", "value * 2", "time"
    ),
    "sight": Term(codes.SIGHT, "How far it sees.", "max(value, 4)", "sight"),
    "sense": Term(
        codes.SENSE, "How far the hero senses creatures through walls.", "value + 2", "sense"
    ),
    "stealth": Term(codes.STEALTH, "How hard it is to notice.", "value + 2", "stealth"),
    "strength": Term(codes.STRENGTH, "What gear's weight is set against.", "value - 2", "strength"),
    "luck": Term(codes.LUCK, "The hero's factor on drop chances.", "value * 1.1", "luck"),
    "recharge": Term(
        codes.RECHARGE, "A factor on how fast its items recharge.", "value * 2", "recharge rate"
    ),
    "potency": Term(
        codes.POTENCY, "Levels that wands add to their own; 0 at first.", "value + 1", "potency"
    ),
}

FLAGS = {
    name: Term(code, doc, f"[{name}]", phrase)
    for name, code, phrase, doc in [
        ("flying", codes.FLYING, "is flying", "Crosses pits and ledges, and stands on nothing."),
        ("climbing", codes.CLIMBING, "is able to climb", "Walks onto raised ground, as heroes do."),
        ("invisible", codes.INVISIBLE, "is invisible", "Is never seen, though it may be sensed."),
        ("helpless", codes.HELPLESS, "is helpless", "Loses its actions and its wind-up."),
        ("rooted", codes.ROOTED, "is rooted", "Cannot step, but can attack."),
        ("dizzy", codes.DIZZY, "is dizzy", "Steps in random directions."),
        ("afraid", codes.AFRAID, "is afraid", "A monster flees."),
        ("berserk", codes.BERSERK, "is berserk", "A monster attacks other monsters first."),
        ("vigilant", codes.VIGILANT, "is vigilant", "Is never surprised, even when passive."),
        ("invulnerable", codes.INVULNERABLE, "is invulnerable", "Takes no damage."),
        ("inert", codes.INERT, "is inert", "Gets no statuses."),
        ("anchored", codes.ANCHORED, "is anchored", "Others cannot push, swap or teleport it."),
        ("stiff", codes.STIFF, "is stiff", "Steps do not change the way that it faces."),
    ]
}

STATES = {
    name: Term(code, doc, name, name)
    for name, code, doc in [
        ("hunting", codes.HUNTING, "Closes in on its enemy and attacks."),
        ("fleeing", codes.FLEEING, "Steps away from where it last saw its enemy."),
        ("wandering", codes.WANDERING, "Roams until it notices an enemy. An ally follows."),
        ("sleeping", codes.SLEEPING, "Waits until it notices an enemy, or is hurt."),
        ("passive", codes.PASSIVE, "Stands by, whatever happens, until a rule changes that."),
    ]
}

SITUATIONS = STATES | {
    "searching": Term(
        codes.SEARCHING, "Hunting, with its enemy out of sight.", "searching", "searching"
    ),
    "any": Term(2 * codes.PASSIVE - 1, "Whatever it is doing.", "any", "in any state"),
}
"""What a move's `while` can name."""

SUBJECTS = {
    "self": Term(codes.SELF, "The creature that has the rule, status or item.", "self", "itself"),
    "target": Term(
        codes.TARGET,
        "The other party: the one hit, the attacker, or else the owner's enemy.",
        "target",
        "the target",
    ),
    "hero": Term(codes.HERO, "The player's hero.", "hero", "the hero"),
    "boss": Term(codes.BOSS, "The oldest living boss of the encounter.", "boss", "the boss"),
    "source": Term(
        codes.SOURCE,
        "Whoever applied the status, or else summoned the owner.",
        "source",
        "the source",
    ),
}

BUILT_IN_TAGS = ("melee", "ranged", "magic", "physical")
"""What every attack is tagged with, as it applies."""
