"""Choosing the rank of a run, among those that a hero has opened."""

from collections.abc import Sequence

from roguelike.content.catalog import Content
from roguelike.content.describing.naming import name_of
from roguelike.content.plans import Plan
from roguelike.game.campaign.unlocks import open_rank, run_changes
from roguelike.game.storage.history import Record
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text


class RankChoice:
    """Each hero starts at its highest open rank, or at 0 in a daily campaign."""

    def __init__(
        self, content: Content, plan: Plan, heroes: Sequence[str], records: list[Record]
    ) -> None:
        self._content = content
        self._ranks = plan.ranks
        self._changes = {
            one: run_changes(content, plan.id, one) if plan.ranks else "" for one in heroes
        }
        self._open = {
            hero: min(open_rank(records, plan.id, hero, changes), len(plan.ranks))
            for hero, changes in self._changes.items()
        }
        self._chosen = dict.fromkeys(heroes, 0) if plan.daily else self._open.copy()

    def of(self, hero: str) -> int:
        """Give the rank that a hero would start at."""
        return self._chosen[hero]

    def can_change(self, hero: str) -> bool:
        """Tell whether a hero has opened any rank."""
        return self._open[hero] > 0

    def change(self, hero: str, by: int) -> None:
        """Go up or down, within the ranks that are open."""
        self._chosen[hero] = max(0, min(self._chosen[hero] + by, self._open[hero]))

    def note(self, hero: str) -> str:
        """Give the words beside a hero's name."""
        return f"rank {self.of(hero)}" if self.can_change(hero) else ""

    def page(self, hero: str) -> list[Text]:
        """Say what the chosen rank adds, its newest rule first, and what opens the next."""
        content, rank = self._content, self.of(hero)
        page: list[Text] = []
        if self._changes[hero]:
            page.append([("With these mods or settings, ranks are kept apart.", palette.DIM)])
        if rank == self._open[hero] < len(self._ranks):
            page.append([(f"Win to open rank {rank + 1} for this hero.", palette.DIM)])
        for number, name in reversed(list(enumerate(self._ranks[:rank], 1))):
            said = content.model("mutators", name).description or name_of(content, "mutators", name)
            page.append([(f"Rank {number}: ", palette.WARNING), said])
        return page
