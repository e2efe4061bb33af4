"""What a player reads of a definition, with its numbers worked out for this hero and this item."""

from functools import cached_property

from roguelike.content.catalog import Content
from roguelike.content.describing import live_numbers
from roguelike.content.describing.facts import shown_figures
from roguelike.content.describing.page import ability_text, offer_text, shown_lines
from roguelike.content.plans import Offer
from roguelike.engine.core.dice import seeded
from roguelike.engine.core.limits import RuleError, whole
from roguelike.engine.model.definitions import Ability, CreatureKind, ItemKind, Kind
from roguelike.engine.model.entity import Entity
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.model.nodes import Scope
from roguelike.engine.systems.inventory import new_item
from roguelike.engine.systems.phases import fill_health, roll_stats
from roguelike.engine.systems.resources import start_variables
from roguelike.engine.systems.stats import refresh
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.wording import capitalized


class Bestiary:
    """Texts about an `owner`, by default the hero, and perhaps about an item.

    A kind of creature as the owner stands for one that has just appeared.
    """

    def __init__(
        self,
        content: Content,
        fight: Fight,
        item: Item | None = None,
        owner: Entity | CreatureKind | None = None,
    ) -> None:
        self._content = content
        self._fight = fight
        self._item = item
        self._owner = owner or fight.hero

    @cached_property
    def _scope(self) -> Scope:
        fight, owner = self._fight, self._owner
        creature = owner if isinstance(owner, Entity) else _newcomer(fight, owner)
        scope = Scope(fight, creature, fight.hero)
        scope.item = self._item
        return scope

    def fill(self, text: str, about: Kind | None = None) -> str:
        """Work out the formulas in a text. One about a status can read the owner's dose of it."""

        def scope() -> Scope:
            active = self._scope.owner.buffs.active
            self._scope.status = next((one for one in active if one.kind is about), None)
            return self._scope

        return live_numbers.fill(self._content, text, scope)

    def description(self, kind: Kind) -> list[Text]:
        """Give a definition's description as a paragraph, or as none if it is empty."""
        return [self.fill(kind.description, kind)] if kind.description else []

    def figures(self, kind: CreatureKind) -> list[Text]:
        """Give a creature's numbers in a line, or in none if it has none that matter."""
        figures = shown_figures(self._content.model(*kind.path.split(".")))
        line = self.fill(capitalized(", ".join(figures)))
        return [[(f"{line}.", palette.DIM)]] if figures else []

    def details(self, kind: Kind) -> list[Text]:
        """List what a creature, item, status, gas, terrain or encounter does."""
        section, _, name = kind.path.partition(".")
        page: list[Text] = []
        for line in shown_lines(self._content, section, name):
            if line.only_if and self.fill(f"{{{line.only_if}}}") == "0":
                continue
            if line.text:
                label = f"{line.label}: " if line.label else ""
                page.append(["- ", (label, palette.INFO), self.fill(line.text, kind)])
            elif line.is_heading:
                page.append([(line.label, palette.ACCENT)])
        return page

    def about(self, kind: Kind) -> list[Text]:
        """Give a definition's description, and then its details."""
        return [*self.description(kind), *self.details(kind)]

    def ability(self, ability: Ability) -> list[str]:
        """Say what an ability does and what it costs, in a paragraph or in none."""
        text = ability_text(self._content, ability.path)
        return [self.fill(text)] if text else []

    def offer(self, offer: Offer) -> str:
        """Say what a reward or a ware gives."""
        if offer.rule.path.startswith("items."):
            return self.gist(self._content.item(offer.id))
        return self.fill(offer_text(self._content, offer.rule.path))

    def gist(self, kind: ItemKind) -> str:
        """Say in a paragraph what an item does and what using it costs. It may be a new one."""
        fight = self._fight
        item = self._item or new_item(fight, fight.hero, kind, 1, 0)
        if kind.description:
            texts = [ability_text(self._content, one.path) for one in kind.trait.abilities]
        else:
            texts = [line.text for line in shown_lines(self._content, "items", kind.id)]
        text = " ".join(filter(None, [kind.description, *texts]))
        return Bestiary(self._content, fight, item).fill(text)


def _newcomer(fight: Fight, kind: CreatureKind) -> Entity:
    """Make a creature that is not put in the fight, with dice of its own."""
    creature = Entity(-1, kind, kind.faction or fight.book.monsters, fight.hero.position.cell)
    scope = Scope(fight, creature, None)
    kept = fight.dice, fight.depth, fight.effects
    fight.dice = seeded(0)
    try:
        creature.experience.level = max(1, whole(kind.outfit.level.value(scope)))
        refresh(fight, creature)
        start_variables(kind, creature.variables, scope)
        roll_stats(fight, creature)
        fill_health(fight, creature)
    except RuleError:
        # The page is still worth reading. The fight reports the fault when the creature appears.
        pass
    finally:
        fight.dice, fight.depth, fight.effects = kept
    return creature
