"""Words about a creature: the rule's owner, or with a prefix `target.`, `hero.` and so on."""

from roguelike.content.formulas.word import Builder, Word
from roguelike.content.keywords import FLAGS, STATES
from roguelike.engine.core import codes
from roguelike.engine.script.formulas import creatures, places
from roguelike.engine.script.formulas.subjects import AboutLabel, ByLabel


def _fact(fact: int) -> Builder:
    return lambda call: creatures.Fact(call.who, fact)


def _stat(stat: int) -> Builder:
    return lambda call: creatures.Stat(call.who, call.context.path, stat)


def _flag(flag: int) -> Builder:
    return lambda call: creatures.Flagged(call.who, flag)


def _by_label(node: type[ByLabel | AboutLabel]) -> Builder:
    return lambda call: node(call.who, call.label)


def _sees(shot: bool) -> Builder:
    return lambda call: places.Sees(
        call.who, call.context.path, shot, call.context.hero_knowledge_only
    )


def _over(standing: bool) -> Builder:
    return lambda call: places.Over(
        call.who, call.label, standing, call.context.hero_knowledge_only
    )


# fmt: off
CREATURE_WORDS = [
    Word("hp", "Its hit points.", "hp < 20", "{whose} HP", _fact(creatures.HP)),
    Word("max_hp", "The most HP that it can have.", "max_hp / 4", "{whose} full HP",
         _fact(creatures.MAX_HP)),
    Word("health", "The fraction of its HP that is left.", "health <= 50%", "{whose} health",
         _fact(creatures.HEALTH)),
    Word("level", "Its experience level.", "50 * hero.level", "{whose} level",
         _fact(creatures.LEVEL)),
    Word("phase", "How many phases it has entered.", "phase >= 1", "{whose} phase",
         _fact(creatures.PHASE)),
    Word("alive", "Whether it exists and lives.", "boss.alive", "{who} is alive",
         _fact(creatures.ALIVE)),
    Word("winding_up", "Whether it has begun a move with a wind-up.", "target.winding_up",
         "{who} is winding up", _fact(creatures.WINDING_UP)),
    Word("summoned", "Whether a `summon` brought it in.", "not summoned",
         "{who} is a summoned one", _fact(creatures.SUMMONED)),
    Word("unaware", "Whether an attack would surprise it.", "target.unaware", "{who} is unaware",
         _fact(creatures.UNAWARE)),
    Word("seen", "Whether the hero saw it at the start of the hero's latest turn.", "not seen",
         "{who} is in the hero's sight", _fact(creatures.SEEN)),
    Word("accuracy", "Its accuracy now.", "2 * accuracy", "{whose} accuracy",
         _stat(codes.ACCURACY)),
    Word("evasion", "Its evasion now, if not surprised.", "target.evasion", "{whose} evasion",
         _stat(codes.EVASION)),
    Word("armor", "Its armor now.", "target.armor / 2", "{whose} armor", _stat(codes.ARMOR)),
    Word("speed", "Its speed now.", "target.speed > speed", "{whose} speed", _stat(codes.SPEED)),
    Word("sight", "How far it sees now.", "sight < 4", "{whose} sight", _stat(codes.SIGHT)),
    Word("strength", "Its strength now.", "strength - 8", "{whose} strength",
         _stat(codes.STRENGTH)),
    Word("potency", "The levels that its gear adds to wands.", "2 + potency", "{whose} potency",
         _stat(codes.POTENCY)),
    Word("damage_roll", "A fresh roll of its attack's damage.", "2 * damage_roll",
         "{whose} usual damage", _stat(codes.DAMAGE), bots_may_use=False),
    *[Word(name, f"Whether it has the flag `{name}`.", f"target.{name}", "{who} " + flag.phrase,
           _flag(flag.code)) for name, flag in FLAGS.items()],
    Word("modified(NUMBER, start)", "A start after its modifiers of a named number. The number's "
         "name is short for this.", "modified(trinket.hurt, 7)", "{1}",
         lambda call: creatures.Modified(call.who, call.context.path, call.label, *call.numbers)),
    Word("is(CREATURE)", "Whether it has the id or tag.", "target.is(hero)", "{who} is {a0}",
         _by_label(creatures.Is)),
    Word("state(STATE)", "Whether it is in the state.", "state(fleeing)", "{who} is {0}",
         lambda call: creatures.InState(call.who, STATES[call.name].code)),
    Word("has(STATUS)", "Whether it has the status.", "target.has(poison)",
         "{who} is affected by {0}", _by_label(creatures.Has)),
    Word("turns_left(STATUS)", "The turns that the status has left.", "turns_left(poison) > 3",
         "{whose} turns of {0}", _by_label(creatures.TurnsLeft)),
    Word("power(STATUS)", "The status's power.", "power(poison)", "the power of {whose} {0}",
         _by_label(creatures.Power)),
    Word("immune(TAG)", "Whether it is immune to that.", "not target.immune(fire)",
         "{who} is immune to {0}", _by_label(creatures.Immune)),
    Word("resists(TAG)", "Whether it is resistant to that.", "target.resists(fire)",
         "{who} is resistant to {0}", _by_label(creatures.Resists)),
    Word("carries(ITEM)", "How many of the item it has.", "hero.carries(potion) > 0",
         "{who} is carrying {a0}", _by_label(creatures.Carries)),
    Word("wields(ITEM)", "How many of the item it has equipped.", "hero.wields(weapon)",
         "{who} is equipped with {a0}", _by_label(creatures.Wields)),
    Word("charges(ITEM)", "The charges in its first such item.", "hero.charges(weapon)",
         "the charge in {whose} {0}", _by_label(creatures.Charges)),
    Word("cooldown(MOVE)", "The turns until its move, rule or ability of that name is ready.",
         "cooldown(drink) > 2", "the turns until {whose} {0} is ready",
         lambda call: creatures.Cooldown(call.who, call.name)),
    Word("distance", "Steps to the other party, or to the cell aimed at; 9999 with neither.",
         "distance <= 3", "the distance", lambda call: places.Distance(call.who)),
    Word("distance(PLACE)", "Steps to the `spot`, or to the nearest other of a GROUP; or 9999.",
         "distance(allies) > 4", "{whose} distance from {a0}",
         lambda call: places.DistanceTo(call.who, None if call.name == "spot" else call.group)),
    Word("near(GROUP, steps)", "How many others of those are within so many steps.",
         "near(enemies, 1) >= 2", "the number of {0} within {1}",
         lambda call: places.Near(call.who, call.group, call.numbers[0])),
    Word("sees_target", "Whether it sees the other party.", "not sees_target",
         "{who} is able to see the target", _sees(shot=False)),
    Word("clear_shot", "Whether it sees the other party, with nothing in the line of fire.",
         "clear_shot and distance > 1", "{who} is able to shoot the target", _sees(shot=True)),
    Word("angle",
         "The degrees that it would have to turn to face the other party, rounded up: 0 for "
         "straight ahead, 180 for right behind it, and 90 if there is none.",
         "angle <= 45", "{whose} angle to the target", lambda call: places.Angle(call.who)),
    Word("in_line", "Whether the other party is along a row, a column or a diagonal from it.",
         "in_line and distance <= 5", "{who} is in line with the target",
         lambda call: places.InLine(call.who)),
    Word("cornered", "Whether no step takes it further from the other party.", "not cornered",
         "{who} is cornered", lambda call: places.Cornered(call.who), bots_may_use=False),
    Word("standing_on(TERRAIN)", "Whether it is on the terrain, and not flying.",
         "standing_on(water)", "{who} is standing on {0}", _over(standing=True)),
    Word("over(TERRAIN)", "Whether it is on the terrain, flying or not.", "over(water)",
         "{who} is on or over {0}", _over(standing=False)),
    Word("height", "The height of the ground under it.", "height > target.height",
         "the height of {whose} ground",
         lambda call: places.Height(call.who, call.context.hero_knowledge_only)),
    Word("in_gas(GAS)", "Whether its cell holds the gas.", "in_gas(fire)", "{who} is in {0}",
         _by_label(places.InGas)),
    Word("inside(REGION)", "Whether it is in the region of the arena.", "not hero.inside(start)",
         "{who} is in the {0}", _by_label(places.Inside)),
    Word("in_danger", "Whether it is on the mark of `later`, or of another's wind-up or shot.",
         "not target.in_danger", "{who} is on a marked cell",
         lambda call: places.InDanger(call.who)),
]
# fmt: on
