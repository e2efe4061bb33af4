"""Choosing the kit of a run, among those that a hero has opened."""

from collections.abc import Sequence

from roguelike.content.catalog import Content
from roguelike.content.describing.naming import name_of
from roguelike.content.plans import Plan
from roguelike.content.ranks import kits_of, with_kit
from roguelike.game.campaign.unlocks import open_kits
from roguelike.game.storage.history import Record
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text


class KitChoice:
    """Each hero starts at kit 1."""

    def __init__(
        self, content: Content, plan: Plan, heroes: Sequence[str], records: list[Record]
    ) -> None:
        self._content = content
        self._plan = plan
        self._open = {hero: open_kits(records, content, plan.id, hero) for hero in heroes}
        self._chosen = dict.fromkeys(heroes, 1)

    def of(self, hero: str) -> int:
        """Give the kit that a hero would start with."""
        return self._chosen[hero]

    def applied(self, content: Content, hero: str) -> Content:
        """Give some content with a hero's chosen kit on."""
        return with_kit(content, self._plan.id, hero, self.of(hero))

    def can_change(self, hero: str) -> bool:
        """Tell whether a hero has opened a further kit."""
        return len(self._open[hero]) > 1

    def change(self, hero: str) -> None:
        """Go round to the next kit that is open."""
        kits = self._open[hero]
        self._chosen[hero] = kits[(kits.index(self.of(hero)) + 1) % len(kits)]

    def page(self, hero: str) -> list[Text]:
        """Name a hero's further kits, and what opens those that are shut."""
        content, page = self._content, list[Text]()
        for number, name in enumerate(kits_of(content, self._plan.id, hero), 2):
            feat = self._plan.feats.get(
                content.model("campaigns", self._plan.id).kits[name].feat or ""
            )
            state = "chosen" if number == self.of(hero) else "open"
            if feat is not None and number not in self._open[hero]:
                state = f"do the feat {feat.name} to open it"
            kit = name_of(content, "mutators", name)
            page.append([(f"Kit {number}, {kit}: ", palette.DIM), f"{state}."])
        return page
