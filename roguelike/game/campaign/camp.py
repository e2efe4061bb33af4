"""The hero between fights, and what the camp's services share: paying, undo and failed formulas.

The services are `catch_up`, `picks`, `sites`, `shop`, `smith` and `pack`, and the final rest.
An action of theirs gives None, or else changes nothing and gives the reason for its refusal.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.plans import Offer, Stage, Stop
from roguelike.engine.core.dice import Dice
from roguelike.engine.core.limits import RuleError
from roguelike.engine.model.definitions import Outfit
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Expr
from roguelike.engine.storage.loadout import apply_loadout, write_loadout
from roguelike.engine.systems.inventory import consume, recompute_inventory
from roguelike.game.campaign.camp_hero import (
    carried,
    empty_fight,
    evaluate,
    evaluate_count,
    recharge_all,
    run_steps,
    set_camp_words,
)
from roguelike.game.campaign.progress import RunProgress, UndoStep, Visit
from roguelike.game.campaign.ways import has_rolled, stage_dice

CATCH_UP_DICE = -1
_REST_DICE = -2
SITES_DICE = -3
STOCK_DICE = -4
FEAT_DICE = -5
EVENT_DICE = -6
DEAL_DICE = -7
"""Each purchase of a ware has the next lower number."""
_UNDONE = ("picks", "bought", "site", "option", "told")


class Camp:
    """It has a `stage`, a `visit` and a `stop` only once a way is chosen."""

    def __init__(
        self,
        content: Content,
        progress: RunProgress,
        on_change: Callable[[], None],
        on_fault: Callable[[RuleError], None] | None,
    ) -> None:
        self.content = content
        self.plan = content.campaign(progress.campaign)
        self.progress = progress
        self.on_change = on_change
        """Called after each action."""
        self.withheld: frozenset[str] = frozenset()
        """The ids of rewards that are never offered, while the lab measures them."""
        self._on_fault = on_fault
        """Told of a formula that fails. Without it, the failure ends the run."""
        progress.loadout = progress.loadout or self._first_loadout()
        self.fight = self.hero_in(progress.loadout)

    @property
    def stage(self) -> Stage:
        """The stage that the hero is camped at."""
        return next(stage for stage in self.plan.stages if stage.id == self.progress.stage)

    @property
    def visit(self) -> Visit:
        """What that stage offers, and what has been done here."""
        return self.progress.visits[self.progress.stage]

    @property
    def stop(self) -> Stop:
        """The boss that was chosen."""
        return self.plan.route[self.visit.stop]

    @property
    def is_skipped(self) -> bool:
        """Whether the fight comes at once. Only catch-up makes a camp before the first."""
        return not (self.progress.won or self.plan.catches_up)

    @property
    def money(self) -> int:
        """What the hero has to spend."""
        return 0 if self.plan.currency is None else carried(self.fight, self.plan.currency)

    def _first_loadout(self) -> dict[str, Any]:
        outfit = own = self.content.hero(self.progress.hero).outfit
        if self.plan.catches_up:
            outfit = Outfit()
            outfit.statuses = own.statuses
        return self.loadout_of(
            empty_fight(self.content, self._place(), self.progress.hero, outfit, None)
        )

    def _place(self) -> str:
        """Give the encounter whose depth formulas see: the next if it is chosen, else the last."""
        progress = self.progress
        stops = [self.visit.stop] if progress.stage else progress.won[-1:] or [*self.plan.route]
        return self.plan.route[stops[0]].encounter

    def hero_in(self, loadout: dict[str, Any]) -> Fight:
        """Put the hero in an empty fight of its own."""
        progress = self.progress
        # It gets its items after it has appeared, so that their `spawn` rules run only in fights.
        bare: dict[str, Any] = loadout | {"items": [], "statuses": {}}
        fight = empty_fight(self.content, self._place(), progress.hero, Outfit(), bare)
        apply_loadout(fight, loadout)
        turns = sum(fought.turns for fought in progress.fights)
        set_camp_words(fight, wins=len(progress.won), turns=turns, rank=progress.rank)
        set_camp_words(
            fight,
            elite=any(one.elite for one in progress.fights[-1:]),
            elites=sum(one.elite for one in progress.fights[: len(progress.won)]),
            feats=sum(one.feat_done for one in progress.visits.values()),
        )
        return fight

    def loadout_of(self, fight: Fight) -> dict[str, Any]:
        """Describe the hero. Without catch-up, it always has the statuses of its definition."""
        loadout = write_loadout(fight)
        if self.plan.keeps_hp:
            loadout["hp"] = max(1, fight.hero.health.hp)
        for kind, condition in [] if self.plan.catches_up else fight.hero.kind.outfit.statuses:
            if self.value(condition, fight=fight):
                loadout["statuses"].setdefault(kind.id, 0.0)
        return loadout

    def restore(self, loadout: dict[str, Any]) -> None:
        """Make a loadout the hero's."""
        self.progress.loadout = loadout
        self.fight = self.hero_in(loadout)

    def commit(self) -> None:
        """Make what was done to the hero part of the run."""
        self.progress.loadout = self.loadout_of(_recharged(self.fight))

    def rested(self) -> Fight:
        """Give the hero as it would leave. Rest comes last, to refill what a pick has enlarged."""
        fight = self.hero_in(self.progress.loadout)
        if not (self.is_skipped or self.progress.result):
            if self.progress.stage:
                fight.dice = stage_dice(self.progress, self.stage, _REST_DICE)
            with self.skipping_faults():
                run_steps(fight, self.plan.rest)
        return _recharged(fight)

    def seed(self, action: int) -> None:
        """Give the hero the dice of an action. Those of the offers are number 0."""
        # Drawing a stage's bosses has taken its first dice.
        number = action + 1 if action >= 0 and self.plan.draws_bosses else action
        self.fight.dice = stage_dice(self.progress, self.stage, number)

    @contextmanager
    def skipping_faults(self) -> Iterator[None]:
        """Go on after a block whose formula fails, if there is somebody to tell."""
        try:
            yield
        except RuleError as error:
            if self._on_fault is None:
                raise
            self._on_fault(error)

    def value(
        self, formula: Expr, item: Item | None = None, fight: Fight | None = None, bought: int = 0
    ) -> float:
        """Work a formula out. One that fails gives 0."""
        with self.skipping_faults():
            return evaluate(fight or self.fight, formula, item, bought=bought)
        return 0.0

    def count(self, formula: Expr, item: Item | None = None, bought: int = 0) -> int | None:
        """Work a price or a limit out. One that fails gives None."""
        with self.skipping_faults():
            return evaluate_count(self.fight, formula, item, bought=bought)
        return None

    def allows(self, offer: Offer, fight: Fight | None = None, bought: int = 0) -> bool:
        """Tell whether an offer's condition holds."""
        condition = offer.rule.condition
        return condition is None or self.value(condition, None, fight, bought) != 0

    def act(
        self, name: str, price: int | None, action: Callable[[], object], dice: Dice | None = None
    ) -> str | None:
        """Pay for something and do it, so that it can be taken back.

        With `dice` of its own, it is final if it rolls them, and so is all that was done before.
        """
        if price is None:
            return "That is not for sale."
        if price > self.money:
            return "You cannot afford that."
        fight, visit, loadout = self.fight, self.visit, self.progress.loadout
        kept = visit.model_dump(include=set(_UNDONE))
        visit.undo.append(UndoStep(name=name, loadout=loadout, **kept))
        for item in fight.hero.inventory.items:
            if item.kind is self.plan.currency:
                paid = min(price, item.count)
                consume(fight, fight.hero, item, paid)
                price -= paid
        visit.actions += 1
        repeats = sum(step.name == name for step in visit.undo)
        self.seed(visit.rolls.setdefault(f"{name} {repeats}", visit.actions))
        if dice is not None:
            fight.dice = dice.copy()
        try:
            action()
            self.commit()
        except RuleError as error:
            if self._on_fault is None:
                raise
            self.undo()
            return f"A fault in the rules stops that: {error}"
        if dice is not None and has_rolled(fight.dice, dice):
            visit.undo, visit.settled = [], True
        if not fight.hero.alive:
            # Nothing in camp ends a run.
            self.restore(self.progress.loadout)
        self.on_change()
        return None

    def undo(self) -> str | None:
        """Take back the latest thing that was picked, bought, used or equipped here."""
        visit = self.visit
        if not visit.undo:
            return "There is nothing to take back."
        step = visit.undo.pop()
        for field in _UNDONE:
            setattr(visit, field, getattr(step, field))
        visit.actions -= 1
        self.restore(step.loadout)
        self.on_change()
        return None


def _recharged(fight: Fight) -> Fight:
    recompute_inventory(fight, fight.hero)
    recharge_all(fight)
    return fight
