"""A run of a campaign with stages: choosing a boss, taking picks, fighting, and how it ends."""

from collections.abc import Mapping
from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.plans import Offer, Stage, Stop
from roguelike.engine.core import codes
from roguelike.engine.core.dice import derive_seed
from roguelike.engine.core.limits import RuleError
from roguelike.engine.model.definitions import ItemKind, Outfit
from roguelike.engine.model.fight import Fight
from roguelike.engine.storage.loadout import apply_loadout, write_loadout
from roguelike.engine.systems.inventory import recompute_inventory
from roguelike.game.campaign.base_run import BaseRun
from roguelike.game.campaign.campsite import (
    carried,
    empty_fight,
    evaluate,
    grant,
    run_steps,
    set_camp_words,
    set_run_words,
)
from roguelike.game.campaign.modes import boss_of, name_of
from roguelike.game.campaign.par_upgrades import recharge_all
from roguelike.game.campaign.progress import Progress, StageVisit
from roguelike.game.campaign.run import WON, Run, record_fight
from roguelike.game.campaign.stage_draws import draw_stage, is_open, stage_dice
from roguelike.game.session.fight_setup import FightSetup

_FIRST_EFFECT_DICE = 2
"""The numbers below it are those of a stage's draws."""


class StagedRun(BaseRun):
    """Picks are only noted until the fight, so that any of them can be taken back."""

    def __init__(self, content: Content, progress: Progress) -> None:
        super().__init__(content, progress)
        if not progress.stages:
            outfit, first = content.hero(progress.hero).outfit, self.plan.stages[0].bosses[0]
            progress.loadout = _loadout_of(empty_fight(content, first, progress.hero, outfit, None))
            self._open_stage()

    @property
    def visit(self) -> StageVisit:
        """What the latest stage offers."""
        return self.progress.stages[-1]

    @property
    def stage(self) -> Stage:
        """The latest stage."""
        return self.plan.stages[len(self.progress.stages) - 1]

    def ways(self) -> list[Stop]:
        """List the bosses to choose from."""
        return [self.plan.route[boss] for boss in self.visit.omens]

    def go(self, stop: Stop | None) -> None:
        """Choose one of the `ways`, or with None take that choice back. Picks are kept."""
        self.visit.boss = self.progress.stop = "" if stop is None else stop.id
        self.on_change()

    def offers(self, group: str) -> list[Offer]:
        """List what a group offers at this camp."""
        return [self.plan.rewards[name] for name in self.visit.offers[group]]

    def pick(self, group: str, offer: Offer | None) -> str | None:
        """Take an offer in place of the group's last, or take none. If refused, say why."""
        picks = {name: one for name, one in self.visit.picks.items() if name != group}
        if offer is not None:
            if offer.id not in self.visit.offers.get(group, ()):
                return "That is not on offer."
            picks[group] = offer.id
            try:
                if not self._go_together(picks):
                    return "That does not go with your other pick."
                if self.on_fault is not None:
                    # A pick that was saved and then failed would stop every later visit here.
                    self._camp(picks)
            except RuleError as error:
                if self.on_fault is None:
                    raise
                return f"A fault in the rules stops that: {error}"
        self.visit.picks = picks
        self.on_change()
        return None

    def _go_together(self, picks: Mapping[str, str]) -> bool:
        """Tell whether each pick would still be offered to a hero who had all the others."""
        return len(picks) < 2 or all(
            is_open(
                self._camp({name: one for name, one in picks.items() if name != group}),
                self.plan.rewards[picks[group]],
            )
            for group in picks
        )

    def prizes(self, stop: Stop, camp: Fight) -> list[ItemKind]:
        """List what a win would give the hero. It gets no second of an item that does not stack."""
        return [kind for kind in stop.prizes if kind.stacks or not carried(camp, kind)]

    def mutators_for(self, boss: str) -> tuple[str, ...]:
        """List the mutators that a boss on offer would be fought under, besides the run's."""
        names = filter(None, [*self.stage.mutators, self.visit.omens[boss]])
        return tuple(name for name in names if name not in self.progress.left_out)

    def leave_out(self, mutator: str) -> None:
        """Go on without an omen or a stage's mutator, in this fight and in all later ones."""
        self.progress.left_out.append(mutator)
        omens = self.visit.omens
        omens.update({boss: "" for boss, omen in omens.items() if omen == mutator})

    def fight_mutators(self) -> tuple[str, ...]:
        return self.mutators_for(self.visit.boss)

    def setup(self) -> FightSetup:
        progress = self.progress
        seed = derive_seed(progress.seed, 2 * (len(progress.stages) - 1))
        return FightSetup(self.visit.boss, progress.hero, seed, _loadout_of(self.resting()))

    def resting(self) -> Fight:
        if self.progress.result or not self.progress.won:
            return self._camp({})
        camp = self._camp(self.visit.picks)
        # Resting comes last, so that it refills what a pick has just made room for.
        with self.skipping_faults():
            run_steps(camp, self.plan.rest)
        recompute_inventory(camp, camp.hero)
        recharge_all(camp)
        return camp

    def _camp(self, picks: Mapping[str, str]) -> Fight:
        """Give the hero as it came from the last fight, with some picks."""
        progress = self.progress
        loadout = progress.loadout or {}
        index = min(len(progress.won), len(self.plan.stages) - 1)
        # It gets its items after it has appeared, so that their `spawn` rules run only in fights.
        bare: dict[str, Any] = loadout | {"items": [], "statuses": {}}
        place = self.plan.stages[index].bosses[0]
        camp = empty_fight(self.content, place, progress.hero, Outfit(), bare)
        apply_loadout(camp, loadout)
        set_run_words(camp, progress)
        set_camp_words(camp, rank=progress.rank)
        for number, group in enumerate(self.plan.picks, _FIRST_EFFECT_DICE + 1):
            if group in picks:
                camp.dice = stage_dice(progress, index, number)
                run_steps(camp, self.plan.rewards[picks[group]].rule)
        camp.dice = stage_dice(progress, index, _FIRST_EFFECT_DICE)
        return camp

    def conclude(self, fight: Fight, replay: str = "") -> None:
        progress, visit = self.progress, self.visit
        record = record_fight(fight, replay)
        record.title = boss_of(self.content, visit.boss)
        if omen := visit.omens[visit.boss]:
            record.omen = name_of(self.content, "mutators", omen)
        progress.loadout = _loadout_of(self.resting())
        progress.fights.append(record)
        progress.stop = ""
        if fight.result != codes.WON:
            progress.result = record.result
            return
        progress.won.append(visit.boss)
        progress.loadout["items"] = _items_after(progress.loadout["items"], fight)
        camp = self._camp({})
        for prize in self.prizes(self.plan.route[visit.boss], camp):
            grant(camp, prize)
        progress.loadout = _loadout_of(camp)
        if len(progress.won) == len(self.plan.stages):
            progress.result = WON
        else:
            self._open_stage()

    def _open_stage(self) -> None:
        self.progress.stages.append(draw_stage(self, self._camp({})))


def _loadout_of(camp: Fight) -> dict[str, Any]:
    """Describe the hero, with the statuses of its definition too."""
    loadout = write_loadout(camp)
    for kind, condition in camp.hero.kind.outfit.statuses:
        if evaluate(camp, condition):
            loadout["statuses"].setdefault(kind.id, 0.0)
    return loadout


def _items_after(brought: list[dict[str, Any]], fight: Fight) -> list[dict[str, Any]]:
    """Give what is left of the items that the hero brought, in its pack or on the floor."""
    left = [item.copy() for item in (*fight.hero.inventory.items, *fight.floor)]
    items = []
    for old in brought:
        count = 0
        state: dict[str, Any] = {}
        for item in left:
            if item.kind.id == old["item"] and (taken := min(item.count, old["count"] - count)):
                state = state or item.write(fight.book)
                item.count -= taken
                count += taken
        if count:
            items.append(old | {"count": count, "charges": state["charges"], "vars": state["vars"]})
    return items


def open_run(content: Content, progress: Progress) -> Run | StagedRun:
    """Start or resume a run of either kind of campaign."""
    staged = content.campaign(progress.campaign).stages
    return StagedRun(content, progress) if staged else Run(content, progress)
