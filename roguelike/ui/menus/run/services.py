"""The menus of the camp's services: the shop, the smith and the hero's pack."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from textwrap import shorten

from roguelike.content.plans import Offer, SmithService
from roguelike.engine.model.definitions import Ability, Enchantment
from roguelike.engine.model.items import Item
from roguelike.engine.storage.clone import copy_fight
from roguelike.engine.systems.inventory import recompute_inventory
from roguelike.engine.systems.turns.commands import Command, refusal
from roguelike.game.campaign import pack, shop, smith
from roguelike.game.campaign.camp import Camp
from roguelike.game.campaign.choices import limits, sites
from roguelike.game.campaign.item_notes import own_upgrades
from roguelike.ui.menus.context import show_warnings
from roguelike.ui.menus.list_screen import ListScreen, Shortcut
from roguelike.ui.menus.run.steps import Do, Step, give_up_step, site_step
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.ui.pages.items import hero_stats, item_label, item_name, item_page
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Span, Text
from roguelike.ui.widgets.dialogs import Chooser, confirmation
from roguelike.ui.widgets.menu import Entry, Menu
from roguelike.wording import capitalized

_Action = Callable[[], str | None]
_UNDO_NAME_COLUMNS = 20


def purse(camp: Camp) -> Span:
    """Say how much the hero has to spend."""
    currency = camp.plan.currency
    return "" if currency is None else f"{camp.money:,} {currency.name}", palette.ACCENT


def undo_shortcut(camp: Camp, action: Callable[[], object]) -> list[Shortcut]:
    """Give the key that takes the latest action back, if there is one."""
    return [
        ("U", f"undo {shorten(step.name, _UNDO_NAME_COLUMNS, placeholder='…')}", action)
        for step in camp.visit.undo[-1:]
    ]


class CampMenu(ListScreen):
    """A list of things to do in camp. It stays open, and follows what is done."""

    name: str
    key: str
    about: str

    def __init__(self, camp: Camp, warnings: list[str]) -> None:
        super().__init__(self.name)
        self._warnings = warnings
        self.camp = camp
        self.menu = Menu(self.entries())
        self._outcome: Span = ("", None)

    def entries(self) -> list[Entry]:
        """List the rows."""
        raise NotImplementedError

    def flag(self) -> str:
        """Give a word that draws attention to this menu, if something is waiting in it."""
        return ""

    def aside(self) -> Text:
        return [self._outcome, "  ", purse(self.camp)]

    def shortcuts(self) -> list[Shortcut]:
        undo = partial(self.do, self.camp.undo, "Taken back.")
        return [*undo_shortcut(self.camp, undo), *super().shortcuts()]

    def priced(self, price: int) -> Text:
        """Write a price, dimmed if it is too high."""
        return [(f"{price:,}", palette.ACCENT if price <= self.camp.money else palette.DIM)]

    def do(self, action: _Action, done: str) -> None:
        """Do something, and say how it went."""
        refused = action()
        self._outcome = (done, palette.GOOD) if refused is None else (refused, palette.WARNING)
        self.menu = Menu(self.entries(), self.menu.index)
        show_warnings(self.app, self._warnings)


class Shop(CampMenu):
    """Wares for money."""

    name = "Shop"
    key = "s"
    about = "Buy supplies. Money that you do not spend is kept."
    choose = "buy"

    def entries(self) -> list[Entry]:
        return [self._entry(*priced) for priced in shop.prices(self.camp).items()]

    def flag(self) -> str:
        return "special" if any(ware.special for ware in shop.prices(self.camp)) else ""

    def _entry(self, ware: Offer, price: int) -> Entry:
        gives = Bestiary(self.camp.content, self.camp.fight).offer(ware)
        page: list[Text] = [[(ware.name, palette.BRIGHT)], gives]
        label = self.camp.fight.book.label(ware.id)
        if count := self.camp.fight.hero.inventory.count(label):
            page += ["", f"You carry {count}."]
        if ware.special:
            page += ["", [("Sold at this camp only.", palette.ACCENT)]]
        buy = partial(self.do, partial(shop.buy, self.camp, ware), f"Bought: {ware.name}.")
        return Entry(ware.name, buy, note=self.priced(price), detail=lambda: page)


class Smith(CampMenu):
    """Upgrades and enchantments."""

    name = "Upgrade and enchant"
    key = "u"
    about = "Add levels to your gear, or enchant it. Both carry over to the gear that replaces it."
    choose = "buy"

    def entries(self) -> list[Entry]:
        services = smith.upgradable(self.camp)
        return [
            entry
            for item in sorted(services, key=lambda item: not item.equipped)
            for entry in (
                self._upgrade(item, services[item]),
                *(self._enchant(item, *one) for one in smith.enchantments(self.camp, item).items()),
            )
        ]

    def _upgrade(self, item: Item, service: SmithService) -> Entry:
        price = smith.upgrade_price(self.camp, item)
        page = cache(partial(self._upgrade_page, item, service))
        if price is None:
            return Entry(item_label(item), note="at cap", detail=page)
        buy = partial(
            self.do, partial(smith.upgrade, self.camp, item), f"Upgraded: {item.kind.name}."
        )
        return Entry(item_label(item), buy, note=self.priced(price), detail=page)

    def _upgrade_page(self, item: Item, service: SmithService) -> list[Text]:
        camp, cap = self.camp, smith.cap(self.camp, item)
        page: list[Text] = [
            [(f"Upgrade to {item.level + 1:+}", palette.BRIGHT)],
            f"You have added {own_upgrades(camp.fight, item)} of at most {cap} levels.",
        ]
        if service.lifted_by and cap < (lifted := camp.count(service.lifted_cap, item) or 0):
            page.append(f"Carrying the {service.lifted_by.name} lifts that to {lifted}.")
        trial = copy_fight(camp.fight)
        trial.hero.inventory.items[camp.fight.hero.inventory.items.index(item)].level += 1
        recompute_inventory(trial, trial.hero)
        before, after = hero_stats(camp.fight), hero_stats(trial)
        gains: list[Text] = [
            [f"{name}: ", (f"{before[name][1]} → {after[name][1]}", palette.GOOD)]
            for name in before
            if before[name] != after[name]
        ]
        return [*page, "", *(gains or item_page(self.camp.content, camp.fight, item))]

    def _enchant(self, item: Item, enchantment: Enchantment, price: int) -> Entry:
        name = capitalized(enchantment.name)
        page: list[Text] = [[(f"{name}, on the {item.kind.name}", palette.BRIGHT)]]
        if item.enchantment is not None:
            page.append([(f"It replaces {item.enchantment.name}.", palette.WARNING)])
        page += Bestiary(self.camp.content, self.camp.fight, item).about(enchantment)
        buy = partial(
            self.do, partial(smith.enchant, self.camp, item, enchantment), f"Enchanted: {name}."
        )
        return Entry(f"    enchant: {name}", buy, note=self.priced(price), detail=lambda: page)


class Pack(CampMenu):
    """Equipping, and using what has a lasting effect."""

    name = "Pack"
    key = "i"
    about = "Look through your gear, change what you wear, and use what has a lasting effect."
    choose = "use or equip"

    def entries(self) -> list[Entry]:
        camp = self.camp
        items = sorted(pack.useful(camp), key=self._place)
        return [self._entry(item) for item in items if item.kind is not camp.plan.currency]

    def _place(self, item: Item) -> tuple[bool, bool, bool, str, bool, str, int]:
        """Put first what can be used here, then what is equipped, spare gear, and the rest."""
        kind = item.kind
        group = (not pack.uses(self.camp, item), not item.equipped, not kind.slot)
        return *group, kind.slot, kind.stacks, kind.name.casefold(), -item.level

    def flag(self) -> str:
        return "to use" if pack.unused(self.camp) else "to equip" if pack.unworn(self.camp) else ""

    def _entry(self, item: Item) -> Entry:
        actions = self._actions(item)
        note: Text = "equipped" if item.equipped else ""
        if pack.uses(self.camp, item):
            note = [("use", palette.ACCENT)]
        page = cache(partial(item_page, self.camp.content, self.camp.fight, item))
        chooser = Chooser(item_name(item), actions)
        action = (lambda: self.app.push(chooser)) if actions else None
        return Entry(item_label(item), action, note=note, detail=page)

    def _actions(self, item: Item) -> list[Entry]:
        fight = self.camp.fight
        actions = [self._use(item, ability, ways) for ability, ways in pack.uses(self.camp, item)]
        command = pack.toggle(self.camp, item)
        if refusal(fight, command) is None:
            question = "It will never come off. Equip it?" if item.kind.binds else ""
            label = "Take off" if item.equipped else "Equip"
            actions.append(Entry(label, partial(self._command, command, question)))
        return actions

    def _use(self, item: Item, ability: Ability, ways: list[Command]) -> Entry:
        name = capitalized(ability.name)
        bestiary = Bestiary(self.camp.content, self.camp.fight, item)
        detail, question = partial(bestiary.ability, ability), bestiary.fill(ability.confirm)
        if ways[0].chosen < 0:
            return Entry(name, partial(self._command, ways[0], question), detail=detail)
        items = self.camp.fight.hero.inventory.items
        targets = [
            Entry(item_label(items[way.chosen]), partial(self._command, way, question))
            for way in ways
        ]
        return Entry(name, lambda: self.app.push(Chooser("On what?", targets)), detail=detail)

    def _command(self, command: Command, question: str) -> None:
        do = partial(self.do, partial(pack.carry_out, self.camp, command), "Done.")
        if question:
            self.app.push(confirmation(question, do))
        else:
            do()


class _StepMenu(CampMenu):
    """One of the choices that the map has, for a camp without a map."""

    def step(self, do: Do) -> Step:
        raise NotImplementedError

    def entries(self) -> list[Entry]:
        self._step = step = self.step(lambda action: self.do(action, "Done."))
        self.title = step.title
        return step.entries

    def flag(self) -> str:
        return "to choose" if self._step.is_open else ""

    def intro(self) -> Sequence[Text]:
        return self._step.intro


class Sites(_StepMenu):
    """The sites, or what there is at the one that was chosen."""

    name = "Site"
    key = "S"
    about = "Go to one site before the fight."

    def step(self, do: Do) -> Step:
        return site_step(self.camp, do)


class GiveUp(_StepMenu):
    """The items of which one must go."""

    name = "Give up"
    key = "G"
    about = "You hold too many. Give one up before the fight."

    def step(self, do: Do) -> Step:
        return give_up_step(self.camp, do)._replace(intro=[])


def choice_menus(camp: Camp) -> list[type[CampMenu]]:
    """List the menus that stand in for the map's choices."""
    menus = {GiveUp: limits.excess(camp), Sites: camp.visit.site or sites.on_offer(camp)}
    return [menu for menu, is_there in menus.items() if is_there]


def menus_of(camp: Camp) -> list[type[CampMenu]]:
    """List the menus that a camp has."""
    services = {Shop: camp.stage.wares, Smith: camp.plan.smith, Pack: pack.is_open(camp)}
    return [menu for menu, is_there in services.items() if is_there]
