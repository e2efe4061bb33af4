"""A run of a campaign: choosing the way, camping, fighting, and how it ends."""

from collections.abc import Callable

from roguelike.content.catalog import Content
from roguelike.content.describing.naming import name_of
from roguelike.content.plans import Feat, Plan
from roguelike.content.ranks import rank_in
from roguelike.engine.core import codes
from roguelike.engine.core.dice import derive_seed
from roguelike.engine.core.limits import RuleError
from roguelike.engine.model.definitions import Outfit
from roguelike.engine.model.encounter import Matchup
from roguelike.engine.model.fight import Fight
from roguelike.engine.new_fight import new_fight
from roguelike.errors import UsageError
from roguelike.game.campaign import pack, picks, smith, spoils
from roguelike.game.campaign.camp import CATCH_UP_DICE, Camp
from roguelike.game.campaign.catch_up import catch_up
from roguelike.game.campaign.choices import feats, limits, sites
from roguelike.game.campaign.inventory_diff import InventorySnapshot
from roguelike.game.campaign.modes import fight_names
from roguelike.game.campaign.progress import RunProgress
from roguelike.game.campaign.ways import Way, draw_bosses, open_stages
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.storage.history import FightRecord

WON = codes.RESULT_NAMES[codes.WON]


class Run:
    """The same rules serve a person's run and a simulated one."""

    def __init__(
        self,
        content: Content,
        progress: RunProgress,
        on_change: Callable[[], None] = lambda: None,
        on_fault: Callable[[RuleError], None] | None = None,
    ) -> None:
        self.content = content
        self.progress = progress
        self.camp = Camp(content, progress, lambda: None, on_fault)
        self.plan = self.camp.plan
        if not progress.visits:
            progress.sites = sites.draw_sites(self.camp)
        if not progress.stage:
            self._draw_stages()
        elif self.camp.visit.before is None:
            self._arrive()
        self.camp.on_change = on_change

    def _draw_stages(self) -> None:
        progress = self.progress
        for stage in open_stages(self.plan, progress):
            if stage.id not in progress.visits:
                visit = draw_bosses(self.plan, progress, stage)
                visit.feats = feats.draw_feats(self.camp, stage, list(visit.omens))
                progress.visits[stage.id] = visit

    def ways(self) -> list[Way]:
        """List the fights that can come next."""
        return [
            Way(stage, self.plan.route[stop])
            for stage in open_stages(self.plan, self.progress)
            for stop in self.progress.visits[stage.id].omens
        ]

    @property
    def way(self) -> Way:
        """The fight that the hero is camped before."""
        return Way(self.camp.stage, self.camp.stop)

    @property
    def may_retire(self) -> bool:
        """Whether only optional fights are left, so that the run can end here as a win."""
        return bool(self.progress.won) and all(way.stage.optional for way in self.ways())

    @property
    def has_map(self) -> bool:
        """Whether the camps have sites, and are the same whichever boss comes next."""
        gear = self.plan.catches_up or any(stop.counters for stop in self.plan.route.values())
        return bool(self.plan.sites) and not gear

    def go(self, way: Way | None) -> Camp:
        """Make camp before one of the `ways`. None takes that back, with all but the picks.

        Where `has_map`, another boss of the same stage takes nothing back.
        """
        camp = self.camp
        if self.progress.stage:
            visit = camp.visit
            if way is not None and way.stage is camp.stage and self.has_map:
                visit.stop = way.stop.id
                camp.restore(self.progress.loadout)
                camp.on_change()
                return camp
            if visit.settled:
                raise UsageError("What has happened at this camp cannot be taken back.")
            visit.site, visit.option, visit.told = "", "", []
            camp.restore(visit.before or {})
            visit.stop, visit.before, visit.bought, visit.undo, visit.actions = "", None, {}, [], 0
        self.progress.stage = "" if way is None else way.stage.id
        if way is not None:
            camp.visit.stop = way.stop.id
            self._arrive()
        camp.on_change()
        return camp

    def _arrive(self) -> None:
        camp, visit = self.camp, self.camp.visit
        visit.before = self.progress.loadout
        camp.restore(visit.before)
        before = InventorySnapshot(camp.fight)
        camp.seed(CATCH_UP_DICE)
        with camp.skipping_faults():
            (catch_up if self.plan.catches_up else pack.hand_over_counters)(camp)
        camp.commit()
        visit.gear_changes = before.gear_changes()
        if visit.offers is None:
            camp.seed(0)
            visit.offers = {} if camp.is_skipped else picks.draw_offers(camp)
            visit.enchantments = smith.draw_enchantments(camp)
            sites.draw_stock(camp)
        kept, visit.picks = visit.picks, {}
        picks.take_all(camp, kept)

    def omen(self, way: Way) -> str:
        """Give the omen of a fight on offer, or an empty string."""
        omen = self.progress.visits[way.stage.id].omens[way.stop.id]
        return "" if omen in self.progress.left_out else omen

    def is_elite(self, way: Way) -> bool:
        """Tell whether a fight on offer is an elite."""
        return self.progress.visits[way.stage.id].elite == way.stop.id and bool(self.omen(way))

    def feat(self, way: Way) -> Feat | None:
        """Give the feat of a fight on offer."""
        return self.plan.feats.get(self.progress.visits[way.stage.id].feats.get(way.stop.id, ""))

    def left_to_do(self) -> str:
        """Say what must be chosen before the fight, or give an empty string."""
        if limits.excess(self.camp):
            return "You hold too many. Give one up first."
        waits = self.camp.visit.event and sites.has_option(self.camp)
        return "Choose one of the event's options first." if waits else ""

    def mutators_for(self, way: Way) -> tuple[str, ...]:
        """List the mutators that are on for one fight alone."""
        names = filter(None, [*way.stage.mutators, self.omen(way)])
        return tuple(name for name in names if name not in self.progress.left_out)

    def setup(self) -> FightSetup:
        """Give the setup of the fight that the hero is camped before."""
        camp, progress = self.camp, self.progress
        if left := self.left_to_do():
            raise UsageError(left)
        seed = derive_seed(progress.seed, 2 * camp.stage.number)
        return FightSetup(camp.stop.encounter, progress.hero, seed, camp.loadout_of(camp.rested()))

    def conclude(self, fight: Fight, replay: str = "") -> None:
        """Record a finished fight, and give the hero what a win brings."""
        camp, progress, way, visit = self.camp, self.progress, self.way, self.camp.visit
        brought, record = camp.loadout_of(camp.rested()), record_fight(fight, replay)
        passing_hp = self._passing_hp(fight)
        record.elite = self.is_elite(way)
        money = spoils.pay(camp, record.elite)
        feat = self.feat(way)
        if feat and fight.result == codes.WON and feats.standing(camp, feat, fight).holds:
            visit.feat_done, record.feat = True, feat.name
            money += camp.count(feat.pays) or 0
        if omen := self.omen(way):
            record.omen = name_of(self.content, "mutators", omen)
        if self.plan.keeps_hp:
            record.hp = (brought["hp"], max(0, fight.hero.health.hp))
        record.site = sites.what_was_done(camp)
        progress.fights.append(record)
        record.title = fight_names(self.content, (one.encounter for one in progress.fights))[-1]
        visit.before, visit.undo = None, []
        progress.stage = ""
        camp.restore(brought)
        if fight.result != codes.WON:
            progress.result = record.result
            return
        progress.won.append(way.stop.id)
        spoils.collect(camp, way, fight, passing_hp, money)
        self._draw_stages()
        if not self.ways():
            progress.result = WON

    def _passing_hp(self, fight: Fight) -> int:
        """Give the part of the hero's maximum HP that is for one fight alone.

        That is all that is added as it starts or, with catch-up, what its own mutators add then.
        """
        if self.plan.catches_up and (mutators := self.mutators_for(self.way)):
            contents = (self.content.with_more_mutators(mutators), self.content)
            changed, plain = (self.setup().open(one).hero.health.maximum for one in contents)
            return changed - plain
        if self.plan.catches_up or not self.plan.keeps_hp:
            return 0
        setup, matchup = self.setup(), Matchup(fight.encounter, fight.hero.kind, Outfit())
        start = new_fight(matchup, setup.seed, loadout=setup.loadout)
        return start.hero.health.maximum - self.camp.rested().hero.health.maximum

    def score(self) -> int:
        """Give the score so far."""
        return self.camp.count(self.plan.score) or 0

    def feats_done(self) -> list[str]:
        """List the ids of the feats that were done."""
        return [one.feats[one.stop] for one in self.progress.visits.values() if one.feat_done]

    def found(self) -> list[str]:
        """List the paths of the prizes and offered items that the hero had, and of its events."""
        visits, plan = self.progress.fought().values(), self.plan
        had = {name for one in visits for name in (*one.picks.values(), *one.bought, one.option)}
        had.update(item.kind.id for item in self.camp.fight.hero.inventory.items)
        known = dict.fromkeys([*plan.items, *(kind.id for kind in plan.prizes)])
        events = dict.fromkeys(f"events.{one.event}" for one in visits if one.event)
        return [*(f"items.{name}" for name in known if name in had), *events]

    def ending(self) -> str:
        """Give the ending of the last boss that was beaten."""
        return self.plan.route[self.progress.won[-1]].ending if self.progress.won else ""

    def trophies(self) -> list[str]:
        """Name the trophies that the hero carries."""
        label, items = self.plan.trophies, self.camp.fight.hero.inventory.items
        return [item.kind.name for item in items if label and item.kind.labels.has(label)]


def start_run(
    content: Content,
    campaign: str,
    hero: str,
    seed: int,
    on_fault: Callable[[RuleError], None] | None = None,
) -> Run:
    """Start a run that is never saved, at the rank whose mutators are on."""
    progress = RunProgress(campaign=campaign, hero=hero, seed=seed, rank=rank_in(content, campaign))
    return Run(content, progress, on_fault=on_fault)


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
