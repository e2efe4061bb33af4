"""The terms of a fight: all that it takes to start it again exactly."""

from typing import Any, NamedTuple

from roguelike.content.catalog import Content
from roguelike.content.faults import did_you_mean
from roguelike.engine.definitions import CreatureKind, Form
from roguelike.engine.encounter import Encounter
from roguelike.engine.fight import Fight
from roguelike.engine.opening import new_fight
from roguelike.engine.rulebook import look_up
from roguelike.engine.sink import SILENT, Sink
from roguelike.errors import UsageError


class Terms(NamedTuple):
    """Who fights where, with what, and on which seed."""

    encounter: str
    hero: str
    seed: int
    loadout: dict[str, Any] | None = None
    """What the hero brings, from `loadout.pack`, if not the encounter's par."""
    phase: str = ""
    """The dotted path of a phase to skip ahead to."""
    timed: bool = False
    """Whether the turn limits of a simulation apply."""

    def open(self, content: Content, sink: Sink = SILENT) -> Fight:
        """Start the fight."""
        matchup = content.matchup(self.encounter, self.hero)
        phase = look_up(content.book, self.phase, Form) if self.phase else None
        fight = new_fight(matchup, self.seed, sink, self.loadout, phase)
        fight.timed = self.timed
        return fight


def bosses_of(encounter: Encounter) -> list[CreatureKind]:
    """List the creatures that an encounter is named for."""
    kinds = [named for named in encounter.book.named if isinstance(named, CreatureKind)]
    return [kind for kind in kinds if kind.labels.has(encounter.boss)]


def find_phase(content: Content, encounter: Encounter, name: str | None) -> Form | None:
    """Find `PHASE` of the encounter's boss, or `CREATURE.PHASE`."""
    if name is None:
        return None
    owner, _, wanted = name.rpartition(".")
    kinds = [content.creature(owner)] if owner else bosses_of(encounter)
    forms = {form.id: form for kind in kinds for form in kind.forms[1:]}
    if wanted not in forms:
        known = f"Its phases are {', '.join(forms)}." if forms else "It has no phases."
        whose = f"`{owner}`" if owner else f"The boss of `{encounter.id}`"
        raise UsageError(f"{whose} has no phase `{wanted}`.{did_you_mean(wanted, forms)} {known}")
    return forms[wanted]
