"""A small stage for tests of mechanics: draw an arena, play a few commands, read the events."""

import copy
import json
import textwrap
from functools import cache, lru_cache

import yaml

from roguelike.content.catalog import Content, load_text
from roguelike.content.mods.shipped import resolve_text
from roguelike.engine.core.cells import NO_CELLS
from roguelike.engine.core.labels import Labels
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.bodies import cells_of
from roguelike.engine.model.definitions import EffectSource
from roguelike.engine.model.nodes import Blow
from roguelike.engine.new_fight import new_fight
from roguelike.engine.observers.events import trace_line
from roguelike.engine.observers.recorder import Recorder
from roguelike.engine.storage.snapshot import read_fight, write_fight
from roguelike.engine.systems.damage import deal
from roguelike.engine.systems.roster import fill_cells
from roguelike.engine.systems.space.perception import perceive
from roguelike.engine.systems.statuses import FOREVER, apply_status
from roguelike.engine.systems.turns import commands
from roguelike.engine.systems.turns.commands import Command, perform
from roguelike.engine.systems.turns.scheduler import check_game_over

DIRECTIONS = {
    "n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0),
    "ne": (1, -1), "se": (1, 1), "sw": (-1, 1), "nw": (-1, -1),
}  # fmt: skip
# Is always hit, never misses, always deals 10, and lasts.
STURDY = {"hp": 100_000, "damage": 10, "accuracy": 1_000_000, "evasion": 0}
POST = {"hp": 100_000, "state": "passive"}

_STURDY_MOD = yaml.safe_dump({"heroes": {"sturdy": STURDY}})

_kept = cache(load_text)


@lru_cache(maxsize=48)
def recent_content(text, settings):
    """As `load_text`, but it shares the shipped models that the mod leaves as they are."""
    return Content(resolve_text(text, settings), parent=_kept("")).checked()


def content_of(text, settings=()):
    """Load a mod. The shipped content is loaded once, so all tests share its links and builds."""
    is_shipped = text in ("", _STURDY_MOD) and not settings
    return _kept(text) if is_shipped else recent_content(text, settings)


def stage(drawing, legend=None, *, mod="", hero=None, seed=1, settings=(), **encounter):
    """Start a fight on a drawn map.

    `hero` is the id of one, or keys to change in STURDY. `mod` is YAML with further definitions.
    Other arguments are keys of the encounter, which is never won unless it has a `boss` or `win`.
    `P` in the map is a post: a passive creature that lasts.
    """
    definitions = yaml.load(textwrap.dedent(mod), yaml.CSafeLoader) or {}
    definitions.setdefault("creatures", {})["test_post"] = POST
    if not isinstance(hero, str):
        definitions.setdefault("heroes", {})["test_hero"] = STURDY | (hero or {})
        hero = "test_hero"
    if "boss" not in encounter:
        # A boss has to be on the map or summoned; this one never is.
        never = {"when": "start", "if": False, "do": {"summon": "test_post"}}
        encounter = {"boss": "test_post", "win": False} | encounter
        encounter["rules"] = encounter.get("rules", {}) | {"never": never}
    arena = {"map": textwrap.dedent(drawing), "legend": {"P": "test_post"} | (legend or {})}
    arena |= encounter.pop("arena", {})
    definitions.setdefault("encounters", {})["test"] = {"hero": hero, "arena": arena} | encounter
    text = yaml.dump(definitions, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True)
    return Scenario(content_of(text, tuple(settings)), "test", hero, seed)


def shipped(encounter, hero=None, seed=1, settings=()):
    """Start a shipped encounter, with a hero at par. The hero `sturdy` is STURDY."""
    return Scenario(content_of(_STURDY_MOD, tuple(settings)), encounter, hero, seed)


class Scenario:
    """A fight, with all its events so far."""

    def __init__(self, content, encounter, hero, seed):
        self.content = content
        self._names = (encounter, hero)
        self.recorder = Recorder()
        self.fight = new_fight(content.matchup(encounter, hero), seed, self.recorder)
        self.hero = self.fight.hero

    def again(self, seed):
        """Start the same fight on another seed, which is far quicker than staging it anew."""
        return Scenario(self.content, *self._names, seed)

    def seeds(self, count):
        return (self.again(seed) for seed in range(count))

    def written(self):
        return write_fight(self.fight)

    def reloaded(self):
        """Save the fight as JSON, and load it with definitions that are built anew."""
        loaded = copy.copy(self)
        loaded.content, loaded.recorder = Content(self.content.resolved), Recorder()
        loaded.content.matchup(*self._names)
        saved = json.loads(json.dumps(self.written()))
        loaded.fight = read_fight(loaded.content.book, saved, loaded.recorder)
        loaded.hero = loaded.fight.hero
        return loaded

    # Looking.

    def events(self, kind, **fields):
        """List the events of a kind, as in a trace, that have these values."""
        found = (trace_line(event) for event in self.recorder.events if event.event == kind)
        return [event for event in found if fields.items() <= event.items()]

    def amounts(self, kind, **fields):
        return [event["amount"] for event in self.events(kind, **fields)]

    def forget(self):
        """Drop the events so far."""
        self.recorder.drain()
        return self

    def all(self, name):
        label = self.fight.book.label(name)
        return [one for one in self.fight.creatures if one.kind.labels.has(label)]

    def one(self, name):
        return self.all(name)[0]

    def cell(self, place):
        """Give the cell of a creature or of (x, y)."""
        return self.fight.grid.cell(*place) if isinstance(place, tuple) else place.position.cell

    def at(self, creature):
        return self.fight.grid.x(self.cell(creature)), self.fight.grid.y(self.cell(creature))

    def points(self, cells):
        return {self.fight.grid.point(cell) for cell in cells}

    def body(self, creature):
        return self.points(cells_of(self.fight.grid, creature))

    def marked(self):
        """Give the cells that are marked against the hero."""
        return self.points(cell for mark in View(self.fight).marks() for cell in mark.cells)

    def distance(self, a, b=None):
        return self.fight.grid.distance(self.cell(a), self.cell(b or self.hero))

    def terrain(self, place):
        return self.fight.ground.at(self.cell(place)).id

    def gas(self, name, place):
        clouds = (cloud for cloud in self.fight.clouds if cloud.gas.id == name)
        return sum(cloud.amounts[self.cell(place)] for cloud in clouds)

    def statuses(self, creature=None):
        return [status.kind.id for status in (creature or self.hero).buffs.active]

    def carried(self, name):
        return self.hero.inventory.count(self.fight.book.label(name))

    def item(self, name):
        return self.hero.inventory.find(self.fight.book.label(name))

    def variable(self, name, creature=None):
        """Read a creature's variable, or else the fight's."""
        return (creature or self.fight).variables.get(self.fight.book.slot(name))

    # Commands, each of which must be accepted.

    def command(self, command):
        refusal = perform(self.fight, command)
        assert refusal is None, refusal
        return self

    def wait(self, turns=1):
        for _ in range(turns):
            if not self.fight.result:
                self.command(commands.WAITING)
        return self

    def move(self, *directions):
        """Step or attack to the `n`, `se` and so on."""
        for direction in directions:
            (x, y), (dx, dy) = self.at(self.hero), DIRECTIONS[direction]
            self.attack((x + dx, y + dy))
        return self

    def attack(self, place):
        return self.command(Command(commands.MOVE, self.cell(place)))

    def equip(self, name):
        return self.command(Command(commands.EQUIP, NOWHERE, self._index(name)))

    def use(self, item, ability=None, at=None, on=None):
        """Use an item's ability (its first, unless named), or with no item the hero's own."""
        return self.command(self.use_command(item, ability, at, on))

    def use_command(self, item, ability=None, at=None, on=None):
        abilities = commands.abilities_of(self.hero, item and self.item(item))
        chosen = next(one for one in abilities if ability in (None, one.id))
        cell = NOWHERE if at is None else self.cell(at)
        return Command(commands.USE, cell, self._index(item), chosen, self._index(on))

    def _index(self, name):
        return -1 if name is None else self.hero.inventory.items.index(self.item(name))

    # Reaching in, which takes no time.

    def hurt(self, creature, amount, *tags, by="hero"):
        """Put damage through the pipeline. `by` is a creature, the hero, or None."""
        book = self.fight.book
        labels = Labels([book.label(tag) for tag in tags])
        attacker = self.hero if by == "hero" else by
        deal(self.fight, attacker, creature, Blow(float(amount), labels, self._cause(), None))
        return self._settle()

    def kill(self, creature):
        return self.hurt(creature, 10**8)

    def give_status(self, creature, name, turns=FOREVER, power=0):
        kind = self.content.status(name)
        cause = self._cause()
        apply_status(
            self.fight, creature, kind, float(turns), float(power), kind.stacking, None, cause
        )
        return self._settle()

    def place(self, creature, place):
        """Put a creature on a free cell, unnoticed by any rule."""
        fill_cells(self.fight, creature, None)
        creature.position.cell, creature.position.tail = self.cell(place), NO_CELLS
        assert not any(self.fight.occupants[cell] for cell in cells_of(self.fight.grid, creature))
        fill_cells(self.fight, creature, creature)
        return self._settle()

    def _cause(self):
        book = self.fight.book
        return book.by_path.get("test") or book.add(EffectSource("test", self.hero.kind))

    def _settle(self):
        if not self.fight.result:
            check_game_over(self.fight)
        perceive(self.fight)
        return self
