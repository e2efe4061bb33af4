"""The camp before a fight: what it grants, and what the player can do there."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from roguelike.content.catalog import Content
from roguelike.content.plans import Craft, Offer, Plan, Stop
from roguelike.engine import codes
from roguelike.engine.commands import EQUIP, UNEQUIP, USE, Command, abilities_of, perform, refusal
from roguelike.engine.components import Item
from roguelike.engine.definitions import Ability, Enchantment, Outfit
from roguelike.engine.dice import derive_seed, seeded
from roguelike.engine.fight import Fight
from roguelike.engine.inventory import consume, take_stock
from roguelike.engine.loadout import pack
from roguelike.engine.nodes import Scope
from roguelike.engine.rules import run_named
from roguelike.game import catching_up
from roguelike.game.campsite import amount, carried, figure, grant, note, pitch
from roguelike.game.catching_up import own_upgrades
from roguelike.game.progress import Progress, Visit
from roguelike.game.stocktaking import Stock

_T = TypeVar("_T")
_ENCHANTMENTS_OFFERED = 2


class Camp:
    """A deed gives None, or says why it was refused and changes nothing."""

    def __init__(
        self, content: Content, plan: Plan, progress: Progress, on_change: Callable[[], None]
    ) -> None:
        self.content = content
        self.plan = plan
        self.progress = progress
        self.stop: Stop = plan.route[progress.stop]
        self._on_change = on_change
        self.fight = self._pitch()
        self.visit = progress.visit or self._arrive()

    def _pitch(self) -> Fight:
        progress = self.progress
        bare = Outfit()
        bare.statuses = self.content.hero(progress.hero).outfit.statuses
        fight = pitch(self.content, self.stop.encounter, progress.hero, bare, progress.loadout)
        note(fight, wins=len(progress.won), turns=sum(bout.turns for bout in progress.fights))
        return fight

    def _reseed(self, deed: int) -> None:
        camp_seed = derive_seed(self.progress.seed, 2 * self.stop.number + 1)
        self.fight.dice = seeded(derive_seed(camp_seed, deed))

    def _arrive(self) -> Visit:
        visit = Visit(was_level=self.fight.hero.progress.level)
        before = Stock(self.fight)
        self._reseed(-1)
        self._catch_up()
        visit.issued = Stock(self.fight).since(before)
        self._reseed(0)
        rewards = [offer for offer in self.plan.rewards.values() if self._on_offer(offer)]
        weights = [figure(self.fight, offer.weight) for offer in rewards]
        visit.offers = [offer.id for offer in self._draw(rewards, weights, self.plan.choices)]
        for craft in self.plan.crafts:
            weights = [one.weight for one in craft.enchantments]
            drawn = self._draw(craft.enchantments, weights, _ENCHANTMENTS_OFFERED)
            visit.enchantments += [one.id for one in drawn]
        self.progress.visit = visit
        self.progress.loadout = pack(self.fight)
        return visit

    def _draw(self, choices: list[_T], weights: list[float], count: int) -> list[_T]:
        drawn: list[_T] = []
        while len(drawn) < count and (index := self.fight.dice.weighted(weights)) >= 0:
            drawn.append(choices[index])
            weights[index] = 0.0
        return drawn

    def _catch_up(self) -> None:
        fight, progress, rules = self.fight, self.progress, self.stop.catch_up
        who = (self.stop.encounter, progress.hero)
        if who not in self.plan.pars:
            outfit = self.content.matchup(*who).outfit
            self.plan.pars[who] = pack(pitch(self.content, *who, outfit, None))
        par = self.plan.pars[who]
        catching_up.raise_level(fight, catching_up.granted(fight, rules, rules.level, par["level"]))
        strength = amount(fight, rules.strength, par=par["strength"])
        fight.hero.progress.strength += max(0, strength - progress.granted_strength)
        progress.granted_strength = max(strength, progress.granted_strength)
        for item in self.upgradable():
            catching_up.appraise(fight, item, self.cap(item))
        # A side fight may have a lower par than one already won, and must not take gear back.
        catching_up.issue_gear(fight, rules, par, trade_in=par["level"] >= progress.par_level)
        progress.par_level = max(progress.par_level, par["level"])
        catching_up.restock(fight, rules, par)
        for counter in self.stop.counters:
            if not catching_up.answers(fight, counter):
                grant(fight, counter.item)
        for item in self.upgradable():
            catching_up.keep_up(fight, item)
        if self.plan.currency is not None:
            grant(fight, self.plan.currency, amount(fight, rules.purse))
        take_stock(fight, fight.hero)
        catching_up.recharge_all(fight)

    @property
    def money(self) -> int:
        """What the hero has to spend."""
        return 0 if self.plan.currency is None else carried(self.fight, self.plan.currency)

    def rewards(self) -> list[Offer]:
        """List the rewards to pick from. Once one is picked there are none."""
        return [] if self.visit.reward else [self.plan.rewards[one] for one in self.visit.offers]

    def pick(self, offer: Offer) -> str | None:
        """Take one of the rewards."""
        if offer not in self.rewards():
            return "That is not on offer."
        self.visit.reward = offer.id
        return self._do(0, lambda: self._run(offer))

    def wares(self) -> list[Offer]:
        """List what is for sale."""
        return [offer for offer in self.stop.wares.values() if self._on_offer(offer)]

    def bought(self, offer: Offer) -> int:
        """Count how often a ware was bought at this camp."""
        return self.visit.bought.get(offer.id, 0)

    def price(self, offer: Offer) -> int:
        """Give what a ware costs now."""
        return amount(self.fight, offer.price, bought=self.bought(offer))

    def buy(self, offer: Offer) -> str | None:
        """Buy a ware."""

        def deliver() -> None:
            self.visit.bought[offer.id] = self.bought(offer) + 1
            self._run(offer)

        if offer not in self.wares():
            return "That is not for sale."
        return self._do(self.price(offer), deliver)

    def craft_for(self, item: Item) -> Craft | None:
        """Give what the smith can do for an item."""
        for craft in self.plan.crafts:
            if item.kind.labels.has(craft.label) and not item.kind.stacks:
                fits = craft.condition is None or figure(self.fight, craft.condition, item)
                return craft if fits else None
        return None

    def upgradable(self) -> list[Item]:
        """List the items that the smith works on."""
        return [item for item in self.fight.hero.inventory.items if self.craft_for(item)]

    def cap(self, item: Item) -> int:
        """Give the most upgrades of the player's own that an item can take."""
        craft = self.craft_for(item)
        if craft is None:
            return 0
        lifted = craft.lifted_by is not None and carried(self.fight, craft.lifted_by)
        return amount(self.fight, craft.lifted_cap if lifted else craft.cap, item)

    def upgrade_price(self, item: Item) -> int | None:
        """Give what an item's next upgrade costs, or None if it can take no more."""
        craft, own = self.craft_for(item), own_upgrades(self.fight, item)
        if craft is None or own >= self.cap(item):
            return None
        return amount(self.fight, craft.price, item, bought=own)

    def upgrade(self, item: Item) -> str | None:
        """Have the smith add a level to an item."""

        def forge() -> None:
            item.level += 1

        price = self.upgrade_price(item)
        return "It can take no more upgrades." if price is None else self._do(price, forge)

    def enchantments(self, item: Item) -> list[Enchantment]:
        """List the enchantments that an item can be given here."""
        craft = self.craft_for(item)
        if craft is None or item.kind.enchantment is not None:
            return []
        offered = (one for one in craft.enchantments if one.id in self.visit.enchantments)
        return [one for one in offered if one is not item.enchantment]

    def enchant_price(self, item: Item) -> int:
        """Give what enchanting an item costs."""
        craft = self.craft_for(item)
        return 0 if craft is None else amount(self.fight, craft.enchant_price, item)

    def enchant(self, item: Item, enchantment: Enchantment) -> str | None:
        """Have the smith give an item an enchantment, in place of any that it has."""

        def inscribe() -> None:
            item.enchant(enchantment)
            catching_up.mark(self.fight, item, catching_up.OWN_ENCHANTMENT, 1)

        if enchantment not in self.enchantments(item):
            return "That is not on offer."
        return self._do(self.enchant_price(item), inscribe)

    def uses(self, item: Item) -> list[tuple[Ability, list[Command]]]:
        """List an item's abilities that can be used now, each with the ways of using it."""
        items = self.fight.hero.inventory.items
        found = []
        for ability in abilities_of(self.fight.hero, item):
            if ability.labels.has(self.plan.usable):
                chosen = range(len(items)) if ability.aim == codes.AIM_ITEM else [-1]
                ways = (Command(USE, -1, items.index(item), ability, one) for one in chosen)
                found.append((ability, [way for way in ways if not refusal(self.fight, way)]))
        return [(ability, ways) for ability, ways in found if ways]

    def unused(self) -> list[Item]:
        """List the items that would be used up here for a lasting gain."""
        items = self.fight.hero.inventory.items
        return [item for item in items if any(use.consumes for use, _ in self.uses(item))]

    def unworn(self) -> list[Item]:
        """List the counters that the hero carries but has yet to equip."""
        unworn = []
        for counter in self.stop.counters:
            alike = catching_up.answers(self.fight, counter)
            if counter.wear and not any(item.equipped for item in alike):
                unworn += [item for item in alike if not refusal(self.fight, self.toggle(item))][:1]
        return unworn

    def toggle(self, item: Item) -> Command:
        """Give the command that equips an item, or takes it off."""
        index = self.fight.hero.inventory.items.index(item)
        return Command(UNEQUIP if item.equipped else EQUIP, item=index)

    def command(self, command: Command) -> str | None:
        """Equip or take off an item, or use one in a way that `uses` lists."""

        def carry_out() -> None:
            perform(self.fight, command)

        return refusal(self.fight, command) or self._do(0, carry_out)

    def _on_offer(self, offer: Offer) -> bool:
        condition = offer.rule.condition
        bought = 0 if self.progress.visit is None else self.bought(offer)
        return condition is None or figure(self.fight, condition, bought=bought) != 0

    def _run(self, offer: Offer) -> None:
        self.fight.effects = 0
        run_named(
            offer.rule, offer.rule.effects, Scope(self.fight, self.fight.hero, self.fight.hero)
        )

    def _do(self, price: int, deed: Callable[[], None]) -> str | None:
        if price > self.money:
            return "You cannot afford that."
        fight = self.fight
        for item in fight.hero.inventory.items:
            if item.kind is self.plan.currency:
                paid = min(price, item.count)
                consume(fight, fight.hero, item, paid)
                price -= paid
        self.visit.deeds += 1
        self._reseed(self.visit.deeds)
        deed()
        take_stock(fight, fight.hero)
        catching_up.recharge_all(fight)
        self.progress.loadout = pack(fight)
        self._on_change()
        return None
