"""The setup of a fight: all that it takes to start it again exactly."""

from typing import Any, NamedTuple

from roguelike.content.catalog import Content
from roguelike.content.errors import did_you_mean
from roguelike.engine.model.definitions import CreatureKind, Phase
from roguelike.engine.model.encounter import Encounter
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.observer import SILENT, Observer
from roguelike.engine.model.rulebook import look_up
from roguelike.engine.new_fight import new_fight
from roguelike.errors import UsageError


class FightSetup(NamedTuple):
    """Who fights where, with what, and on which seed."""

    encounter: str
    hero: str
    seed: int
    loadout: dict[str, Any] | None = None
    """What the hero brings, from `write_loadout`, if not the encounter's par."""
    phase: str = ""
    """The dotted path of a phase to skip ahead to."""
    timed: bool = False
    """Whether the turn limits of a simulation apply."""
    stage: int = 0
    """If the loadout is a build from a simulated run, the stage that it is for."""

    def open(self, content: Content, observer: Observer = SILENT) -> Fight:
        """Start the fight."""
        matchup = content.matchup(self.encounter, self.hero)
        phase = look_up(content.book, self.phase, Phase) if self.phase else None
        fight = new_fight(matchup, self.seed, observer, self.loadout, phase)
        fight.timed = self.timed
        return fight


def bosses_of(encounter: Encounter) -> list[CreatureKind]:
    """List the creatures that an encounter is named for."""
    kinds = [named for named in encounter.book.named if isinstance(named, CreatureKind)]
    return [kind for kind in kinds if kind.labels.has(encounter.boss)]


def find_phase(content: Content, encounter: Encounter, name: str | None) -> Phase | None:
    """Find `PHASE` of the encounter's boss, or `CREATURE.PHASE`."""
    if name is None:
        return None
    owner, _, wanted = name.rpartition(".")
    kinds = [content.creature(owner)] if owner else bosses_of(encounter)
    phases = {phase.id: phase for kind in kinds for phase in kind.phases[1:]}
    if wanted not in phases:
        known = f"Its phases are {', '.join(phases)}." if phases else "It has no phases."
        whose = f"`{owner}`" if owner else f"The boss of `{encounter.id}`"
        raise UsageError(f"{whose} has no phase `{wanted}`.{did_you_mean(wanted, phases)} {known}")
    return phases[wanted]
