"""The camp before a fight: what it grants, and what the player can do there."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from roguelike.content.plans import Offer, SmithService, Stop
from roguelike.engine.core import codes
from roguelike.engine.core.dice import derive_seed, seeded
from roguelike.engine.model.definitions import Ability, Enchantment, Outfit
from roguelike.engine.model.fight import Fight
from roguelike.engine.model.items import Item
from roguelike.engine.storage.loadout import write_loadout
from roguelike.engine.systems.inventory import consume, recompute_inventory
from roguelike.engine.systems.turns.commands import (
    EQUIP,
    UNEQUIP,
    USE,
    Command,
    abilities_of,
    perform,
    refusal,
)
from roguelike.game.campaign import par_upgrades
from roguelike.game.campaign.base_run import BaseRun
from roguelike.game.campaign.campsite import (
    carried,
    draw,
    empty_fight,
    evaluate,
    evaluate_count,
    grant,
    run_steps,
    set_run_words,
)
from roguelike.game.campaign.inventory_diff import InventorySnapshot
from roguelike.game.campaign.par_upgrades import own_upgrades
from roguelike.game.campaign.progress import UndoStep, Visit

_ENCHANTMENTS_OFFERED = 2


class Camp:
    """Each action gives None, or else changes nothing and gives the reason for its refusal."""

    def __init__(self, run: BaseRun) -> None:
        self.content, self.plan, self.progress = run.content, run.plan, run.progress
        progress = self.progress
        self.stop: Stop = self.plan.route[progress.stop]
        self._run = run
        self.fight = self._empty_fight(progress.loadout)
        self.visit = progress.visit or self._arrive()

    def _empty_fight(self, loadout: dict[str, Any] | None) -> Fight:
        progress = self.progress
        bare = Outfit()
        bare.statuses = self.content.hero(progress.hero).outfit.statuses
        fight = empty_fight(self.content, self.stop.encounter, progress.hero, bare, loadout)
        set_run_words(fight, progress)
        return fight

    def as_arrived(self) -> Fight:
        """Give the hero as it came from the last fight, in an empty fight of its own."""
        return self._empty_fight(self.visit.before)

    def _reseed(self, action: int) -> None:
        camp_seed = derive_seed(self.progress.seed, 2 * self.stop.number + 1)
        self.fight.dice = seeded(derive_seed(camp_seed, action))

    def _arrive(self) -> Visit:
        visit = Visit(before=write_loadout(self.fight))
        before = InventorySnapshot(self.fight)
        self._reseed(-1)
        with self._run.skipping_faults():
            self._catch_up()
        visit.gear_changes = before.gear_changes()
        self._reseed(0)
        rewards = [offer for offer in self.plan.rewards.values() if self._on_offer(offer)]
        weights = [self._weight(offer) for offer in rewards]
        visit.offers = [
            offer.id for offer in draw(self.fight.dice, rewards, weights, self.plan.choices)
        ]
        for service in self.plan.services:
            weights = [one.weight for one in service.enchantments]
            drawn = draw(self.fight.dice, service.enchantments, weights, _ENCHANTMENTS_OFFERED)
            visit.enchantments += [one.id for one in drawn]
        self.progress.visit = visit
        self.progress.loadout = write_loadout(self.fight)
        return visit

    def _catch_up(self) -> None:
        fight, progress, rules = self.fight, self.progress, self.stop.catch_up
        who = (self.stop.encounter, progress.hero)
        if who not in self.plan.pars:
            outfit = self.content.matchup(*who).outfit
            self.plan.pars[who] = write_loadout(empty_fight(self.content, *who, outfit, None))
        par = self.plan.pars[who]
        par_upgrades.raise_level(
            fight, par_upgrades.granted(fight, rules, rules.level, par["level"])
        )
        strength = evaluate_count(fight, rules.strength, par=par["strength"])
        fight.hero.progress.strength += max(0, strength - progress.granted_strength)
        progress.granted_strength = max(strength, progress.granted_strength)
        for item in self.upgradable():
            par_upgrades.count_found_levels(fight, item, self.cap(item))
        # A side fight may have a lower par than one already won, and must not take gear back.
        par_upgrades.issue_gear(fight, rules, par, trade_in=par["level"] >= progress.par_level)
        progress.par_level = max(progress.par_level, par["level"])
        par_upgrades.restock(fight, rules, par)
        for counter in self.stop.counters:
            if not par_upgrades.counter_items(fight, counter):
                grant(fight, counter.item)
        for item in self.upgradable():
            par_upgrades.raise_found_gear(fight, item)
        if self.plan.currency is not None:
            grant(fight, self.plan.currency, evaluate_count(fight, rules.purse))
        recompute_inventory(fight, fight.hero)
        par_upgrades.recharge_all(fight)

    @property
    def money(self) -> int:
        """What the hero has to spend."""
        return 0 if self.plan.currency is None else carried(self.fight, self.plan.currency)

    def rewards(self) -> list[Offer]:
        """List the rewards to pick from. Once one is picked there are none."""
        return [] if self.visit.reward else [self.plan.rewards[one] for one in self.visit.offers]

    def pick(self, offer: Offer) -> str | None:
        """Take one of the rewards."""

        def take() -> None:
            self.visit.reward = offer.id
            run_steps(self.fight, offer.rule)

        if offer not in self.rewards():
            return "That is not on offer."
        return self._do(offer.name, 0, take)

    def wares(self) -> list[Offer]:
        """List what is for sale."""
        return [offer for offer in self.stop.wares.values() if self._on_offer(offer)]

    def bought(self, offer: Offer) -> int:
        """Count how often a ware was bought at this camp."""
        return self.visit.bought.get(offer.id, 0)

    def price(self, offer: Offer) -> int:
        """Give what a ware costs now."""
        return evaluate_count(self.fight, offer.price, bought=self.bought(offer))

    def buy(self, offer: Offer) -> str | None:
        """Buy a ware."""

        def deliver() -> None:
            self.visit.bought[offer.id] = self.bought(offer) + 1
            run_steps(self.fight, offer.rule)

        if offer not in self.wares():
            return "That is not for sale."
        return self._do(offer.name, self.price(offer), deliver)

    def service_for(self, item: Item) -> SmithService | None:
        """Give what the smith can do for an item."""
        for service in self.plan.services:
            if item.kind.labels.has(service.label) and not item.kind.stacks:
                fits = service.condition is None or evaluate(self.fight, service.condition, item)
                return service if fits else None
        return None

    def upgradable(self) -> list[Item]:
        """List the items that the smith works on."""
        return [item for item in self.fight.hero.inventory.items if self.service_for(item)]

    def cap(self, item: Item) -> int:
        """Give the most upgrades of the player's own that an item can take."""
        service = self.service_for(item)
        if service is None:
            return 0
        lifted = service.lifted_by is not None and carried(self.fight, service.lifted_by)
        return evaluate_count(self.fight, service.lifted_cap if lifted else service.cap, item)

    def upgrade_price(self, item: Item) -> int | None:
        """Give what an item's next upgrade costs, or None if it can take no more."""
        service, own = self.service_for(item), own_upgrades(self.fight, item)
        if service is None or own >= self.cap(item):
            return None
        return evaluate_count(self.fight, service.price, item, bought=own)

    def upgrade(self, item: Item) -> str | None:
        """Have the smith add a level to an item."""

        def forge() -> None:
            item.level += 1

        price = self.upgrade_price(item)
        if price is None:
            return "It can take no more upgrades."
        return self._do(f"{item.kind.name} {item.level + 1:+}", price, forge)

    def enchantments(self, item: Item) -> list[Enchantment]:
        """List the enchantments that an item can be given here."""
        service = self.service_for(item)
        if service is None or item.kind.enchantment is not None:
            return []
        offered = (one for one in service.enchantments if one.id in self.visit.enchantments)
        return [one for one in offered if one is not item.enchantment]

    def enchant_price(self, item: Item) -> int:
        """Give what enchanting an item costs."""
        service = self.service_for(item)
        return 0 if service is None else evaluate_count(self.fight, service.enchant_price, item)

    def enchant(self, item: Item, enchantment: Enchantment) -> str | None:
        """Have the smith give an item an enchantment, in place of any that it has."""

        def inscribe() -> None:
            item.enchant(enchantment)
            par_upgrades.set_note(self.fight, item, par_upgrades.OWN_ENCHANTMENT, 1)

        if enchantment not in self.enchantments(item):
            return "That is not on offer."
        return self._do(enchantment.name, self.enchant_price(item), inscribe)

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
            alike = par_upgrades.counter_items(self.fight, counter)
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

        if refused := refusal(self.fight, command):
            return refused
        return self._do(self.fight.hero.inventory.items[command.item].kind.name, 0, carry_out)

    def undo(self) -> str | None:
        """Take back the latest thing that was picked, bought, used or equipped here."""
        visit = self.visit
        if not visit.undo:
            return "There is nothing to take back."
        step = visit.undo.pop()
        visit.reward, visit.bought = step.reward, step.bought
        visit.actions -= 1
        self.progress.loadout = step.loadout
        self.fight = self._empty_fight(step.loadout)
        self._run.on_change()
        return None

    def useful(self, ahead: list[Stop]) -> list[Item]:
        """List the items that do something, or that the smith or a fight ahead asks for."""
        wanted = [service.lifted_by for service in self.plan.services]
        wanted += [stop.needs for stop in ahead]
        counters = [counter.like for stop in ahead for counter in stop.counters]
        hero = self.fight.hero
        return [
            item
            for item in hero.inventory.items
            if item.kind.slot
            or item.kind.damage is not None
            or item in hero.inventory.working
            or abilities_of(hero, item)
            or item.kind in wanted
            or any(map(item.kind.labels.meets, counters))
        ]

    def _on_offer(self, offer: Offer) -> bool:
        condition = offer.rule.condition
        bought = 0 if self.progress.visit is None else self.bought(offer)
        with self._run.skipping_faults():
            return condition is None or evaluate(self.fight, condition, bought=bought) != 0
        return False

    def _weight(self, offer: Offer) -> float:
        with self._run.skipping_faults():
            return evaluate(self.fight, offer.weight)
        return 0.0

    def _do(self, name: str, price: int, action: Callable[[], None]) -> str | None:
        if price > self.money:
            return "You cannot afford that."
        fight, visit, loadout = self.fight, self.visit, self.progress.loadout or {}
        visit.undo.append(
            UndoStep(name=name, loadout=loadout, reward=visit.reward, bought=visit.bought.copy())
        )
        for item in fight.hero.inventory.items:
            if item.kind is self.plan.currency:
                paid = min(price, item.count)
                consume(fight, fight.hero, item, paid)
                price -= paid
        visit.actions += 1
        repeats = sum(step.name == name for step in visit.undo)
        self._reseed(visit.rolls.setdefault(f"{name} {repeats}", visit.actions))
        action()
        recompute_inventory(fight, fight.hero)
        par_upgrades.recharge_all(fight)
        self.progress.loadout = write_loadout(fight)
        self._run.on_change()
        return None
