"""Which fights are played on a pool of layouts or builds that stands for many more."""

from collections.abc import Callable

from roguelike.content.catalog import Content
from roguelike.engine.core.dice import derive_seed
from roguelike.engine.model.fight import Fight
from roguelike.game.builds.pool import build_number
from roguelike.lab.simulation.trials import Trial
from roguelike.lab.stats.layouts import Layout


def pool_size(content: Content, encounter: str) -> int | None:
    """Give how many layouts an encounter has, if chance made them. Drawn maps are all there is."""
    count = len(content.encounter(encounter).arenas)
    drawn = len(content.model("encounters", encounter).arena.maps)
    return count if count > max(1, drawn) else None


def smallest_pool(trial: Trial) -> int | None:
    """Give the size of a trial's pool, or of the smallest on its route."""
    sizes = (pool_size(trial.content, each) for each in trial.encounters)
    return min(filter(None, sizes), default=None)


def draws_of(trial: Trial, seed: int) -> Callable[[Fight, int], tuple[Layout, ...]]:
    """Give a function from a batch's fight and its number to what it drew from each pool."""
    has_layouts = pool_size(trial.content, trial.encounter) is not None

    def draws(fight: Fight, number: int) -> tuple[Layout, ...]:
        layouts = (layout_of(fight),) if has_layouts else ()
        if trial.builds is None:
            return layouts
        return (*layouts, ("builds", build_number(derive_seed(seed, number))))

    return draws


def layout_of(fight: Fight, pool: str | None = None) -> Layout:
    """Give a fight's layout, under a name for its pool.

    By default that is its size, since one seed draws the same number from all pools of one size.
    """
    arenas = fight.encounter.arenas
    return pool or str(len(arenas)), arenas.index(fight.arena)
