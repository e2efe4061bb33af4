"""A run of a campaign: choosing the way, camping, fighting, and how it ends."""

from collections.abc import Callable

from roguelike.content.catalog import Content
from roguelike.content.describing.naming import name_of
from roguelike.content.plans import Plan
from roguelike.engine.core import codes
from roguelike.engine.core.dice import derive_seed
from roguelike.engine.core.limits import RuleError
from roguelike.engine.model.fight import Fight
from roguelike.errors import UsageError
from roguelike.game.campaign import pack, picks, smith, spoils
from roguelike.game.campaign.camp import CATCH_UP_DICE, Camp
from roguelike.game.campaign.catch_up import catch_up
from roguelike.game.campaign.inventory_diff import InventorySnapshot
from roguelike.game.campaign.modes import fight_names
from roguelike.game.campaign.progress import RunProgress, Visit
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
        if not progress.stage:
            self._draw_stages()
        elif self.camp.visit.before is None:
            self._arrive()
        self.camp.on_change = on_change

    def _draw_stages(self) -> None:
        progress = self.progress
        for stage in open_stages(self.plan, progress):
            if stage.id not in progress.visits:
                progress.visits[stage.id] = Visit(omens=draw_bosses(self.plan, progress, stage))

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

    def go(self, way: Way | None) -> Camp:
        """Make camp before one of the `ways`. None takes that back, with all but the picks."""
        camp = self.camp
        if self.progress.stage:
            visit = camp.visit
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
        kept, visit.picks = visit.picks, {}
        picks.take_all(camp, kept)

    def omen(self, way: Way) -> str:
        """Give the omen of a fight on offer, or an empty string."""
        omen = self.progress.visits[way.stage.id].omens[way.stop.id]
        return "" if omen in self.progress.left_out else omen

    def mutators_for(self, way: Way) -> tuple[str, ...]:
        """List the mutators that are on for one fight alone."""
        names = filter(None, [*way.stage.mutators, self.omen(way)])
        return tuple(name for name in names if name not in self.progress.left_out)

    def setup(self) -> FightSetup:
        """Give the setup of the fight that the hero is camped before."""
        camp, progress = self.camp, self.progress
        seed = derive_seed(progress.seed, 2 * camp.stage.number)
        return FightSetup(camp.stop.encounter, progress.hero, seed, camp.loadout_of(camp.rested()))

    def conclude(self, fight: Fight, replay: str = "") -> None:
        """Record a finished fight, and give the hero what a win brings."""
        camp, progress, way = self.camp, self.progress, self.way
        brought, record = camp.loadout_of(camp.rested()), record_fight(fight, replay)
        omen_hp = self._hp_from_mutators(way) if self.plan.catches_up else 0
        progress.fights.append(record)
        record.title = fight_names(self.content, (one.encounter for one in progress.fights))[-1]
        if omen := self.omen(way):
            record.omen = name_of(self.content, "mutators", omen)
        camp.visit.before, camp.visit.undo = None, []
        progress.stage = ""
        camp.restore(brought)
        if fight.result != codes.WON:
            progress.result = record.result
            return
        progress.won.append(way.stop.id)
        spoils.collect(camp, way, fight, omen_hp)
        self._draw_stages()
        if not self.ways():
            progress.result = WON

    def _hp_from_mutators(self, way: Way) -> int:
        """Give what a fight's own mutators add to the hero's maximum HP as it starts."""
        if not (mutators := self.mutators_for(way)):
            return 0
        contents = (self.content.with_more_mutators(mutators), self.content)
        changed, plain = (self.setup().open(one).hero.health.maximum for one in contents)
        return changed - plain

    def score(self) -> int:
        """Give the score so far."""
        return self.camp.count(self.plan.score) or 0

    def trophies(self) -> list[str]:
        """Name the trophies that the hero carries."""
        label, items = self.plan.trophies, self.camp.fight.hero.inventory.items
        return [item.kind.name for item in items if label and item.kind.labels.has(label)]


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
