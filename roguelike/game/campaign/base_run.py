"""What all runs share, whether their campaign has a route or stages."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from roguelike.content.catalog import Content
from roguelike.engine.core.limits import RuleError
from roguelike.engine.model.fight import Fight
from roguelike.game.campaign.campsite import evaluate_count
from roguelike.game.campaign.progress import Progress
from roguelike.game.session.fight_setup import FightSetup


class BaseRun(ABC):
    """The same rules serve a person's run and a simulated one."""

    def __init__(self, content: Content, progress: Progress) -> None:
        self.content = content
        self.plan = content.campaign(progress.campaign)
        self.progress = progress
        self.on_change: Callable[[], None] = lambda: None
        """Called after each action in camp."""
        self.on_fault: Callable[[RuleError], None] | None = None
        """Told of a formula that fails between fights. Without it, the failure ends the run."""

    @contextmanager
    def skipping_faults(self) -> Iterator[None]:
        """Go on after a block whose formula fails, if there is somebody to tell."""
        try:
            yield
        except RuleError as error:
            if self.on_fault is None:
                raise
            self.on_fault(error)

    @abstractmethod
    def setup(self) -> FightSetup:
        """Give the setup of the fight that the hero is camped before."""

    @abstractmethod
    def conclude(self, fight: Fight, replay: str = "") -> None:
        """Record a finished fight, and give the hero what a win brings."""

    @abstractmethod
    def resting(self) -> Fight:
        """Give the hero as it is between fights, in an empty fight of its own."""

    def fight_mutators(self) -> tuple[str, ...]:
        """List the mutators that are on for the fight at hand alone."""
        return ()

    def score(self) -> int:
        """Give the score so far."""
        with self.skipping_faults():
            return evaluate_count(self.resting(), self.plan.score, rank=self.progress.rank)
        return 0

    def trophies(self) -> list[str]:
        """Name the trophies that the hero carries."""
        label = self.plan.trophies
        items = self.resting().hero.inventory.items
        return [item.kind.name for item in items if label and item.kind.labels.has(label)]
