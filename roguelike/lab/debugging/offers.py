"""A test of what a campaign offers."""

from collections.abc import Iterator

from roguelike.content.catalog import Content
from roguelike.content.declaring.validation import validate
from roguelike.content.errors import ContentError, Fault, did_you_mean
from roguelike.content.models.scenarios import OfferTest
from roguelike.content.plans import Plan
from roguelike.engine.core.limits import RuleError
from roguelike.errors import UsageError
from roguelike.game.builds.runs import SampleRun, SampleRuns
from roguelike.game.campaign.camp import Camp
from roguelike.game.campaign.run import hero_for
from roguelike.lab.debugging.scenes import WrittenTest
from roguelike.wording import counted


class OfferCheck:
    """A test that is ready to run. Making one raises ContentError if it is written wrongly."""

    def __init__(self, base: Content, written: WrittenTest) -> None:
        self._written = written
        self._test = test = validate(
            OfferTest, written.written, ("tests", written.name), base.names
        )
        self._content = content = base.for_campaign(test.campaign)
        self._plan = plan = content.campaign(test.campaign)
        if not plan.stages:
            raise ContentError([written.fault(["campaign"], "It has no run, so no offers.")])
        known = [*content.ids("encounters"), *content.ids("items"), *content.ids("mutators")]
        known += [*plan.rewards, *plan.sites, *plan.events, *plan.feats]
        faults = [
            written.fault(keys, f"There is nothing called `{name}`.{did_you_mean(name, known)}")
            for keys, name in self._names()
            if name not in known
        ]
        if faults:
            raise ContentError(faults)

    def _names(self) -> Iterator[tuple[tuple[str, int], str]]:
        for key in ("offers", "never_offers"):
            yield from (((key, at), name) for at, name in enumerate(getattr(self._test, key)))

    def failures(self) -> list[Fault]:
        """Play the runs, and list what is not as the test says."""
        test = self._test
        try:
            hero = hero_for(self._content, self._plan, test.hero)
        except UsageError as error:
            return [self._written.fault(["hero"], str(error))]
        offered = set(_on_the_way(self._plan))
        camps = self._camps(hero)
        try:
            while test.never_offers or not offered.issuperset(test.offers):
                if (camp := next(camps, None)) is None:
                    break
                offered.update(_at_camp(camp))
        except RuleError as error:
            return [self._written.fault((), f"A run stopped: {str(error).rstrip('.')}.")]
        missed = f"was never on offer to `{hero}` in {counted(test.runs, 'run')}"
        return [
            self._written.fault(
                keys, f"`{name}` {f'can be offered to `{hero}`' if name in offered else missed}."
            )
            for keys, name in self._names()
            if (name in offered) != (keys[0] == "offers")
        ]

    def _camps(self, hero: str) -> Iterator[Camp]:
        content = self._content
        runs = SampleRuns(content.unmutated, content.mutators, self._test.campaign, hero)
        for number in range(self._test.runs):
            sample = SampleRun(runs, number)
            for stage in self._plan.stages:
                sample.arrival(stage.number + 1)
                if sample.run.progress.stage:
                    yield sample.run.camp


def _on_the_way(plan: Plan) -> Iterator[str]:
    yield from (stop.encounter for stop in plan.route.values())
    yield from (prize.id for prize in plan.prizes)
    yield from (omen for stage in plan.stages for omen in stage.all_omens)


def _at_camp(camp: Camp) -> Iterator[str]:
    """Yield what has been drawn so far, and all that could be drawn now."""
    plan = camp.plan
    bosses = {stop.encounter for stop in plan.route.values()}
    for feat in plan.feats.values():
        if not bosses.isdisjoint(feat.bosses or bosses) and camp.value(feat.weight) > 0:
            yield feat.id
    yield from camp.progress.times_offered()
    if camp.is_skipped:
        return
    carried = {item.kind.id for item in camp.fight.hero.inventory.items}
    offers = [one for pool in plan.pools for one in pool.items if one.id not in carried]
    offers += [one for group in plan.picks.values() for one in group.rewards]
    yield from (one.id for one in offers if camp.allows(one) and camp.value(one.weight) > 0)
    sites = [site for site in plan.sites.values() if camp.value(site.place.weight) > 0]
    yield from (site.place.id for site in sites)
    for event in plan.events.values() if any(site.has_event for site in sites) else ():
        condition = event.rule.condition
        if (condition is None or camp.value(condition)) and camp.value(event.weight) > 0:
            yield event.id
