"""A run of a campaign with a route: choosing the way, camping, fighting, and how it ends."""

from __future__ import annotations

from roguelike.content.catalog import Content
from roguelike.content.plans import Plan, Stop
from roguelike.engine.core import codes
from roguelike.engine.core.dice import derive_seed
from roguelike.engine.model.definitions import Outfit
from roguelike.engine.model.fight import Fight
from roguelike.engine.storage.loadout import write_loadout
from roguelike.engine.systems.inventory import receive, recompute_inventory, worn_in
from roguelike.errors import UsageError
from roguelike.game.campaign.base_run import BaseRun
from roguelike.game.campaign.camp import Camp
from roguelike.game.campaign.campsite import empty_fight, grant, set_run_words
from roguelike.game.campaign.inventory_diff import InventorySnapshot
from roguelike.game.campaign.par_upgrades import counter_items
from roguelike.game.campaign.progress import Progress
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.storage.history import FightRecord

WON = codes.RESULT_NAMES[codes.WON]


class Run(BaseRun):
    """A run along a route."""

    def __init__(self, content: Content, progress: Progress) -> None:
        super().__init__(content, progress)
        self.camp = self._camp() if progress.stop else None

    def ahead(self) -> list[Stop]:
        """List the stops that have been neither won nor passed by."""
        return ahead_of(self.plan, self.progress)

    def has_key(self, stop: Stop) -> bool:
        """Tell whether the hero carries what a stop needs."""
        items = self.progress.loadout["items"] if self.progress.loadout else []
        return stop.needs is None or any(item["item"] == stop.needs.id for item in items)

    def ways(self) -> list[Stop]:
        """List the stops that can come next: the next that must be fought, and those before."""
        ways = []
        for stop in filter(self.has_key, self.ahead()):
            ways.append(stop)
            if not stop.optional:
                break
        return ways

    @property
    def may_retire(self) -> bool:
        """Whether only optional fights are left, so that the run can end here as a win."""
        return bool(self.progress.won) and all(stop.optional for stop in self.ways())

    def go(self, stop: Stop) -> Camp:
        """Make camp before one of the `ways`."""
        self.progress.stop = stop.id
        self.camp = self._camp()
        return self.camp

    def _camp(self) -> Camp:
        return Camp(self)

    def setup(self) -> FightSetup:
        """Give the setup of the fight that the hero is camped before."""
        progress = self.progress
        stop = self.plan.route[progress.stop]
        seed = derive_seed(progress.seed, 2 * stop.number)
        return FightSetup(stop.encounter, progress.hero, seed, progress.loadout)

    def conclude(self, fight: Fight, replay: str = "") -> None:
        """Record a finished fight. A win hands the hero all that lies on the floor."""
        progress = self.progress
        stop = self.plan.route[progress.stop]
        progress.fights.append(record_fight(fight, replay))
        progress.stop, progress.visit, self.camp = "", None, None
        if fight.result != codes.WON:
            progress.result = codes.RESULT_NAMES[fight.result]
            return
        progress.won.append(stop.id)
        self._collect(fight, stop)
        if not self.ways():
            progress.result = WON

    def _collect(self, fight: Fight, stop: Stop) -> None:
        earlier = self.resting()
        self.progress.loadout = write_loadout(fight)
        camp = self.resting()
        _put_counters_away(camp, earlier, stop)
        for item in sorted(fight.floor, key=lambda one: -one.level):
            held = [one.level for one in camp.hero.inventory.items if one.kind is item.kind]
            if item.kind.stacks or not item.kind.slot or item.level > max(held, default=-1):
                receive(camp, camp.hero, item.copy())
        for prize in stop.prizes:
            grant(camp, prize)
        self.progress.spoils = InventorySnapshot(camp).since(InventorySnapshot(earlier))
        self.progress.loadout = write_loadout(camp)

    def resting(self) -> Fight:
        """Give the hero as it is between fights, in an empty fight of its own."""
        progress = self.progress
        latest = progress.fights[-1].encounter if progress.fights else self.ahead()[0].encounter
        fight = empty_fight(self.content, latest, progress.hero, Outfit(), progress.loadout)
        set_run_words(fight, progress)
        return fight


def ahead_of(plan: Plan, progress: Progress) -> list[Stop]:
    """List the stops of a route that have been neither won nor passed by."""
    stops, won = list(plan.route.values()), progress.won
    behind = max((one.number for one in stops if one.id in won and not one.optional), default=-1)
    return [stop for stop in stops[behind + 1 :] if stop.id not in won]


def _put_counters_away(camp: Fight, earlier: Fight, stop: Stop) -> None:
    """Equip again what the hero took off for an item that was needed in one fight only."""
    hero = camp.hero
    for tool in (
        item for one in stop.counters if not one.wear for item in counter_items(camp, one)
    ):
        worn = [item.kind for item in worn_in(earlier.hero, tool.kind.slot)]
        aside = [item for item in hero.inventory.items if item.kind in worn and not item.equipped]
        if aside and tool.equipped and not tool.kind.binds:
            tool.equipped = False
            max(aside, key=lambda item: item.level).equipped = True
    recompute_inventory(camp, hero)


def heroes_of(content: Content, plan: Plan) -> list[str]:
    """List who can play a campaign that has fights, the usual hero first."""
    heroes = plan.heroes or content.heroes_for(next(iter(plan.route.values())).encounter)
    classes = content.mod_classes() if content.model("campaigns", plan.id).any_class else []
    return list(dict.fromkeys([*heroes, *classes]))


def hero_for(content: Content, plan: Plan, wanted: str | None) -> str:
    """Give the id of the hero asked for, or of the usual one. Refuse one who cannot play."""
    heroes = heroes_of(content, plan)
    hero = heroes[0] if wanted is None else content.hero(content.form_of(wanted, heroes)).id
    if plan.heroes and hero not in heroes:
        raise UsageError(f"`{hero}` cannot play {plan.name}. Its heroes: {', '.join(heroes)}.")
    return hero


def record_fight(fight: Fight, replay: str = "") -> FightRecord:
    """Sum a fight up for the history."""
    return FightRecord(
        encounter=fight.encounter.id,
        title=fight.encounter.name,
        result=codes.RESULT_NAMES[fight.result],
        turns=fight.hero_turns,
        replay=replay,
    )
