"""The damage that the hero took after one command, and whether the screen had shown it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from roguelike.engine.core import codes
from roguelike.engine.core.geometry import Point
from roguelike.engine.core.limits import NOWHERE
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.definitions import EffectSource, Gas, Kind, Terrain
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.mark import Mark
from roguelike.engine.model.rulebook import look_up
from roguelike.engine.observers.events import Event, is_hero

_WITH_A_BLOW = (codes.ON_HIT, codes.ON_AFTER_HIT)


@dataclass(frozen=True)
class Hit:
    """HP that the hero lost to one rule."""

    rule: str
    amount: int
    cell: Point
    announced: bool


def hits_after(before: Fight, events: Sequence[Event], taken: int) -> list[Hit]:
    """Judge the events of a command, which cost `taken` HP, by the position before it."""
    judge = _Judge(before)
    for event in events:
        judge.read(event)
    hits = judge.hits
    if judge.killed_outright is not None:
        hits.append(replace(judge.killed_outright, amount=taken))
    # Events include overkill, which is in the last blows.
    overkill = sum(hit.amount for hit in hits) - taken
    for index in reversed(range(len(hits))):
        cut = min(overkill, hits[index].amount)
        hits[index] = replace(hits[index], amount=hits[index].amount - cut)
        overkill -= cut
    return [hit for hit in hits if hit.amount]


class _Judge:
    """Follows events in order. What an announced thing brings about is announced too."""

    def __init__(self, before: Fight) -> None:
        self.hits: list[Hit] = []
        self.killed_outright: Hit | None = None
        """A death that came with no damage."""
        self._book = before.book
        self._grid = before.grid
        self._view = view = View(before)
        self._marks = [*view.marks(), *view.places_to_stand()]
        """Those that were shown and have not landed."""
        self._own = {view.hero.kind.path}
        for item in view.hero.inventory.items:
            self._own |= {kind.path for kind in (item.kind, item.enchantment) if kind is not None}
        self._statuses = {
            status.kind.path
            for creature in (view.hero, *view.creatures)
            for status in creature.buffs.active
            if not status.kind.hidden
        }
        self._blow_rules = {
            rule.path
            for creature in before.creatures
            for trait in (
                creature.phase.trait,
                *(status.kind.trait for status in creature.buffs.active),
            )
            for trigger in _WITH_A_BLOW
            for rule in trait.rules[trigger]
        }
        self._cell = view.hero.position.cell
        self._thrown_from = NOWHERE
        """Where the hero was before a push or a teleport, such as a fall."""
        self._announced_cells: set[int] = set()
        """Where something announced has acted on the hero, and may have left gas or new ground."""
        self._landing = ""
        """The rule of the latest mark to land, if that was shown over the hero's cell."""
        self._acting = False
        """Whether the latest rule to act was announced."""
        self._blow = False
        """Whether the latest attack on the hero was."""
        self._answered = False
        """Whether another creature has acted or a mark has landed since the command."""
        self._displaced: set[int] = set()
        """Those whom the command itself moved, with their marks, as its preview had shown."""

    def read(self, event: Event) -> None:
        """Take in the next event."""
        on_hero = is_hero(event.target)
        acts = event.event == "act" and not is_hero(event.source)
        self._answered |= acts or event.event == "release"
        match event.event:
            case "move" if on_hero:
                self._thrown_from = NOWHERE if event.name == "step" else self._cell
                self._cell = self._grid.cell(*event.cells[-1])
            case "move" if event.target is not None and event.name != "step" and not self._answered:
                self._displaced.add(event.target.entity)
            case "release":
                self._land(event)
            case "use":
                self._acting = True
            case "act" | "rule" | "phase":
                self._act(event)
            case "attack" if on_hero:
                self._acting = self._blow = self._announced(event.rule)
            case "buff" if on_hero and (self._acting or self._projectiles()):
                self._statuses.add(event.rule)
            case "damage" if on_hero:
                self.hits.append(self._hit(event))
            case "death" if on_hero and not (self.hits and self.hits[-1].rule == event.rule):
                self.killed_outright = self._hit(event)

    def _hit(self, event: Event) -> Hit:
        point = self._grid.point(self._cell)
        return Hit(event.rule, event.amount or 0, point, self._announced(event.rule))

    def _land(self, event: Event) -> None:
        shown = [
            mark
            for mark in self._marks
            if mark.cause.path == event.rule
            if mark.cause.stand_here or mark.covers(self._cell) or mark.owner in self._displaced
        ]
        # A place to stand warns the hero who is not on it.
        self._acting = bool(shown) and (
            shown[0].cause.stand_here or self._grid.point(self._cell) in event.cells
        )
        self._landing = event.rule if self._acting else ""
        if self._acting:
            self._marks.remove(shown[0])
            self._announced_cells.add(self._cell)

    def _act(self, event: Event) -> None:
        holder = self._holder(event.rule)
        # The hero's own rules react in the middle of others.
        if holder.path not in self._own:
            self._acting = self._announced(event.rule)
        if self._acting and isinstance(holder, Terrain):
            self._announced_cells.add(self._cell)

    def _projectiles(self) -> list[Mark]:
        """List the projectiles that were shown over the hero. Their landings make no events."""
        return [
            mark
            for mark in self._marks
            if mark.flight is not None and any(map(mark.covers, self._cells()))
        ]

    def _cells(self) -> list[int]:
        return [cell for cell in (self._cell, self._thrown_from) if cell != NOWHERE]

    def _holder(self, rule: str) -> Kind:
        return look_up(self._book, rule, EffectSource).holder

    def _announced(self, rule: str) -> bool:
        if rule == self._landing or any(one.cause.path == rule for one in self._projectiles()):
            return True
        if rule in self._blow_rules:
            return self._blow
        holder = self._holder(rule)
        if isinstance(holder, Terrain) and holder.disguise is not None:
            return False
        if isinstance(holder, Gas | Terrain):
            return any(self._lay_on(holder, cell) for cell in self._cells())
        return holder.path in self._statuses or holder.path in self._own

    def _lay_on(self, place: Kind, cell: int) -> bool:
        view = self._view
        seen = place is view.terrain(cell) or place in view.gases(cell)
        return seen or cell in self._announced_cells or bool(self._projectiles())
