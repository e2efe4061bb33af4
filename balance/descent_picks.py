"""Whether Descent's relics change how it is played, and whether any pick is dead or forced."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from functools import cache, lru_cache, partial

from descent_fights import CAMPAIGN
from roguelike.bots.runner import BotRunner, play_out
from roguelike.content.catalog import Content, load
from roguelike.content.ranks import with_kit
from roguelike.engine.core import codes
from roguelike.engine.core.dice import Dice, derive_seed, seeded
from roguelike.engine.knowledge.view import View
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.observer import SILENT
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.inventory import consume
from roguelike.game.campaign import picks
from roguelike.game.campaign.camp_bot import choose_way, make_camp
from roguelike.game.campaign.camp_hero import grant
from roguelike.game.campaign.progress import RunProgress
from roguelike.game.campaign.run import Run
from roguelike.lab.execution.jobs import KEPT_SETS_OF_MUTATORS
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import plan_trials, resolve_trial
from tables import CLASSES, heading, report, row

_CHANGED, _RELICS = 0.10, 24
_FORCED = 0.70
_ENDINGS = 3
"""How often the rest of a run is played after each pick."""
_FIGHTS = (("warrior", "crab_king"), ("rogue", "dm300"), ("huntress", "gnoll"), ("mage", "yeti"))


@cache
def _content() -> Content:
    return load(user_mods=False)


@cache
def _with_kit(hero: str, kit: int) -> Content:
    return with_kit(_content(), CAMPAIGN, hero, kit)


@lru_cache(KEPT_SETS_OF_MUTATORS)
def _mutated(content: Content, mutators: tuple[str, ...]) -> Content:
    return content.with_more_mutators(mutators)


def _tagged(tag: str) -> list[str]:
    items = _content().resolved.sections["items"]
    return [name for name in _content().ids("items") if tag in items[name].get("tags", ())]


def _changed_share(seed: int, fights: int, relic: str) -> float:
    """Give the most, over some matchups, of the planner's commands that differ without a relic."""
    shares = []
    for hero, boss in _FIGHTS:
        trial = resolve_trial(plan_trials(_content(), f"descent_{boss}", hero, "planner")[0])
        changed = commands = 0
        for number in range(fights):
            fight = trial.open(seed, number, SILENT)
            if any(item.kind.id == relic for item in fight.hero.inventory.items):
                continue
            grant(fight, _content().item(relic))
            runner = BotRunner(fight, trial.bot)
            while fight.result == codes.ONGOING and fight.hero.inventory.items[-1].kind.id == relic:
                bare = copy_fight(fight)
                consume(bare, bare.hero, bare.hero.inventory.items[-1], 1)
                changed += not trial.bot.choose(View(bare)).same_as(runner.step())
                commands += 1
        shares.append(changed / max(1, commands))
    return max(shares)


def relic_table(run: RunSettings, _: Content, jobs: int | None) -> bool:
    """Print the relics that change few of the planner's commands, on the same dice."""
    relics = _tagged("descent_relic")
    with ProcessPoolExecutor(jobs) as pool:
        shares = list(pool.map(partial(_changed_share, run.seed, run.size.fights or 1), relics))
    heading("Relic that changes under a tenth of the commands", "Share")
    for relic, share in zip(relics, shares, strict=True):
        if share < _CHANGED:
            row(f"`{relic}`", f"{share:.0%}")
    count = sum(share >= _CHANGED for share in shares)
    print(f"\n{count} of {len(relics)} relics change a tenth or more.")
    return report([f"only {count} relics change play"] if count < _RELICS else [])


def _fight(run: Run, dice: Dice) -> Fight:
    content = _mutated(run.content, tuple(run.mutators_for(run.way)))
    setup = run.setup()._replace(timed=True, seed=dice.flat(0, 1 << 30))
    fight = setup.open(content)
    play_out(fight, content.make_bot("novice", setup.encounter))
    run.conclude(fight)
    return fight


def _ending(run: Run, dice: Dice) -> float:
    """Play on from a camp. Give the fights won, and a fraction for the HP left or the harm done."""
    while True:
        make_camp(run.camp, dice)
        fight = _fight(run, dice)
        if (way := choose_way(run, dice)) is None:
            break
        run.go(way)
    left = [one.health.hp / one.health.maximum for one in fight.creatures if fight.is_boss(one)]
    health = fight.hero.health
    return len(run.progress.won) + (-max(left) if left else health.hp / health.maximum)


def _offers(seed: int, number: int) -> Iterator[dict[str, float]]:
    """Play a run. At each camp, give what the rest of it comes to after each pick."""
    hero = f"descent_{CLASSES[number % len(CLASSES)]}"
    progress = RunProgress(campaign=CAMPAIGN, hero=hero, seed=derive_seed(seed, number))
    # An ability is offered only to a hero whose kit lacks it.
    content = _with_kit(hero, 1 + number // len(CLASSES) % 2)
    run, dice = Run(content, progress), seeded(progress.seed)
    while (way := choose_way(run, dice)) is not None:
        worth: dict[str, float] = Counter()
        for offer in picks.on_offer(run.go(way)).get("relic", []):
            for ending in range(_ENDINGS):
                branch = Run(content, deepcopy(progress))
                assert branch.camp.visit.offers is not None
                branch.camp.visit.offers["relic"] = [offer.id]
                worth[offer.id] += _ending(branch, seeded(derive_seed(progress.seed, ending)))
        if len(worth) > 1:
            yield worth
        make_camp(run.camp, dice)
        _fight(run, dice)


def _listed_offers(seed: int, number: int) -> list[dict[str, float]]:
    return list(_offers(seed, number))


def pick_table(run: RunSettings, _: Content, jobs: int | None) -> bool:
    """Print the relics and abilities that are least and most often the best of their offer."""
    offered: Counter[str] = Counter()
    best: Counter[str] = Counter()
    with ProcessPoolExecutor(jobs) as pool:
        for offers in pool.map(partial(_listed_offers, run.seed), range(run.size.fights or 1)):
            for worth in offers:
                offered.update(worth.keys())
                best[max(worth, key=worth.__getitem__)] += 1
    ranked = sorted(offered, key=lambda item: best[item] / offered[item])
    heading("Pick", "Offers", "Best of its offer")
    for item in ranked[:4] + ranked[-4:]:
        row(f"`{item}`", str(offered[item]), f"{best[item] / offered[item]:.0%}")
    print(f"\n{len(offered)} picks were tried, in {best.total()} offers.")
    items = _tagged("descent_relic") + _tagged("descent_ability")
    dead = [f"{item} is never the best of {offered[item]}" for item in items if not best[item]]
    forced = [f"{item} is forced" for item in ranked if best[item] > _FORCED * offered[item]]
    return report(dead + forced)
