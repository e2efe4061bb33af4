"""Gives the models and the engine's definitions of merged content, and lists its faults."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar, cast

from roguelike.bots.bot import Bot
from roguelike.content.declaring.base import Model
from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.declaring.validation import validate
from roguelike.content.errors import ContentError, Fault, did_you_mean
from roguelike.content.linking.bots import build_bot, check_bot, check_tactics
from roguelike.content.linking.creatures import Layer, build_outfit
from roguelike.content.linking.generated import GeneratedMaps, generated_maps
from roguelike.content.linking.layouts import Layouts
from roguelike.content.linking.linker import Linker
from roguelike.content.loading import merge
from roguelike.content.loading.names import NOUNS, Answers, Names
from roguelike.content.loading.tree import from_plain
from roguelike.content.models import campaigns
from roguelike.content.models.bots import DEFAULT_BOT, NOVICE, EncounterTactics
from roguelike.content.models.sections import MODELS
from roguelike.content.plans import Plan
from roguelike.engine.model.definitions import CreatureKind, ItemKind, Named, StatusKind
from roguelike.engine.model.encounter import Encounter, Matchup
from roguelike.engine.model.rulebook import look_up
from roguelike.errors import UsageError

_N = TypeVar("_N", bound=Named)


class Builder:
    """Merged definitions. Each is validated and built when first needed.

    It shares the models of the `parent` that it was changed from, wherever they would be the same.
    """

    def __init__(self, resolved: merge.Resolved, parent: Builder | None = None) -> None:
        self._parent = parent
        self.resolved = resolved
        self.names: Names = Names(resolved, None if parent is None else parent.names)
        self._models: dict[tuple[str, str], Model] = {}
        self._answers: dict[tuple[str, str], Answers] = {}
        """What each model depends on, besides its definition."""
        self._matchups: dict[tuple[str, str], Matchup] = {}
        self._plans: dict[str, Plan] = {}
        self.asked_for: set[tuple[str, str]] = set()
        self._linker = Linker(resolved, self.names, self.model)
        self.book = self._linker.book

    def ids(self, section: str) -> list[str]:
        """List the ids of a section, in the order that they were written."""
        return list(self.resolved.sections[section])

    def known(self, section: str, name: str) -> str:
        """Give an id in its own letter case. Raise UsageError if the section lacks it."""
        name = name.casefold()
        if name not in self.resolved.sections[section]:
            ids = self.ids(section)
            hint = did_you_mean(name, ids, self.names.bare) or f" There are: {', '.join(ids[:30])}."
            raise UsageError(f"There is no {NOUNS[section]} `{name}`.{hint}")
        return name

    def model(self, section: str, name: str) -> Any:
        """Give a definition as its model in MODELS."""
        key = (section, self.known(section, name))
        if key not in self._models:
            self._models[key] = self._shared(*key) or self._validated(*key)
        return self._models[key]

    def _shared(self, section: str, name: str) -> Model | None:
        parent, definition = self._parent, self.resolved.sections[section][name]
        if parent is None or parent.resolved.sections[section].get(name) is not definition:
            return None
        try:
            model: Model = parent.model(section, name)
        except ContentError:
            return None
        answers = parent._answers.get((section, name))
        if answers is None or not self.names.answers_alike(answers):
            return None
        self._answers[section, name] = answers
        return model

    def _validated(self, section: str, name: str) -> Model:
        definition = self.resolved.sections[section][name]
        with self.names.noting() as answers:
            model = validate(MODELS[section], definition, (section, name), self.names)
        self._answers[section, name] = answers
        return model

    def _find(self, section: str, name: str, expected: type[_N]) -> _N:
        return look_up(self.book, f"{section}.{self.known(section, name)}", expected)

    def encounter(self, name: str) -> Encounter:
        """Give the engine's encounter."""
        encounter = self._find("encounters", name, Encounter)
        self.asked_for.add(("encounters", encounter.id))
        return encounter

    def creature(self, name: str) -> CreatureKind:
        """Give the engine's monster or ally."""
        return self._find("creatures", name, CreatureKind)

    def hero(self, name: str) -> CreatureKind:
        """Give the engine's hero."""
        return self._find("heroes", name, CreatureKind)

    def item(self, name: str) -> ItemKind:
        """Give the engine's item."""
        return self._find("items", name, ItemKind)

    def status(self, name: str) -> StatusKind:
        """Give the engine's status."""
        return self._find("buffs", name, StatusKind)

    def campaign(self, name: str) -> Plan:
        """Give a campaign, built."""
        plan = self._plan(self.known("campaigns", name), self.model("campaigns", name))
        self.finish()
        self.asked_for.add(("campaigns", plan.id))
        return plan

    def own_bot(self, section: str, name: str) -> str:
        """Give the bot that plays an encounter or a campaign unless another is asked for."""
        return self.model(section, name).bot or DEFAULT_BOT

    def quick_bot(self, section: str, name: str) -> str:
        """Give an encounter's or a campaign's own bot, or the novice for one that searches."""
        bot = self.own_bot(section, name)
        return bot if self.model("bots", bot).rollouts is None else NOVICE

    def make_bot(self, name: str, encounter: str, tactics: Mapping[str, Any] | None = None) -> Bot:
        """Give a bot that is ready to play an encounter, with its tactics or with others."""
        name, encounter = self.known("bots", name), self.known("encounters", encounter)
        model, keys = self.model("encounters", encounter), ("encounters", encounter, "tactics")
        advice = model.tactics
        if tactics is not None:
            advice = validate(EncounterTactics, from_plain(tactics), keys, self.names)
        own, context = self.model("bots", name), self.context("bots", name)
        bot = build_bot(own, context, model.boss, advice, self.context(*keys))
        self.finish()
        return bot

    def _plan(self, name: str, model: campaigns.Campaign) -> Plan:
        if name not in self._plans:
            self._plans[name] = model.build(self.context("campaigns", name))
        return self._plans[name]

    def heroes_for(self, encounter: str) -> list[str]:
        """List the heroes that an encounter is meant for, its own first."""
        model = self.model("encounters", encounter)
        return list(dict.fromkeys([model.hero, *model.heroes]))

    def mod_classes(self) -> list[str]:
        """List the classes that mods add: their heroes that gain levels."""
        shipped = self.resolved.shipped
        added = {
            one: self.model("heroes", one)
            for one in self.ids("heroes")
            if ("heroes", one) not in shipped
        }
        return [name for name, hero in added.items() if hero.next_level and not hero.form_of]

    def heroes_offered(self, encounter: str) -> list[str]:
        """List all who can play an encounter: its own heroes first, then those that mods add.

        Those are the heroes of a mod's campaign that has it in a stage, and the mods' classes if
        it offers a choice of heroes.
        """
        heroes = self.heroes_for(encounter)
        takes_classes = bool(heroes[1:])
        for name in self.ids("campaigns"):
            if ("campaigns", name) in self.resolved.modded:
                campaign = self.model("campaigns", name)
                if campaign.stages and encounter.casefold() in campaign.bosses:
                    heroes += campaign.heroes
                    takes_classes = takes_classes or campaign.any_class
        heroes += self.mod_classes() if takes_classes else []
        return list(dict.fromkeys(self.form_of(hero, heroes) for hero in heroes))

    def hero_in(self, encounter: str, hero: str | None) -> str:
        """Give the id of a hero in the form that plays an encounter, or of its usual hero."""
        listed = self.heroes_for(encounter)
        hero = self.form_of(hero or listed[0], listed)
        return hero if hero in listed else self.form_of(hero, self.heroes_offered(encounter))

    def form_of(self, hero: str, listed: Sequence[str]) -> str:
        """Give the listed hero that is this one or a form of it, or else this one."""
        hero = self.known("heroes", hero)
        forms = (one for one in listed if self.model("heroes", one).form_of == hero)
        return hero if hero in listed else next(forms, hero)

    def matchup(self, encounter: str, hero: str | None = None) -> Matchup:
        """Give an encounter with a hero at par."""
        built = self.encounter(encounter)
        kind = self.hero(self.hero_in(encounter, hero))
        key = (built.id, kind.id)
        if key not in self._matchups:
            outfit = build_outfit(self.par_layers(*key))
            self.finish()
            self._matchups[key] = Matchup(built, kind, outfit)
        return self._matchups[key]

    def par_layers(self, encounter: str, hero: str) -> list[Layer]:
        """List what a hero starts with, and then each part of an encounter's par that it gets."""
        own = self.model("heroes", hero)
        par = self.model("encounters", encounter).par
        context = self.context("encounters", encounter, "par")
        layers = [(own, self.context("heroes", hero))]
        if own.next_level is not None or not self._par_needs_levels(encounter):
            layers.append((par, context))
        # A class that extends another has its tag, and so its gear.
        parents = [] if own.form_of else [tag for tag in own.tags if tag != hero]
        for name in [*parents, hero]:
            if name in par.heroes:
                layers.append((par.heroes[name], context.at("heroes", name)))
        return layers

    def _par_needs_levels(self, encounter: str) -> bool:
        """Tell whether an encounter has heroes with levels, or inherits a par with a level."""
        own = self.resolved.written["encounters"][encounter].get("par") or {}
        stated = self.model("encounters", encounter).par.model_fields_set
        # Not their models, since this is also asked when one of the heroes is at fault.
        heroes: Iterable[Mapping[str, Any]] = (
            self.resolved.sections["heroes"].get(one, {}) for one in self.heroes_for(encounter)
        )
        inherits_level = "level" in stated and "level" not in own
        return inherits_level or any(hero.get("next_level") is not None for hero in heroes)

    def context(self, *keys: str) -> BuildContext:
        """Give the context at a path, for building formulas or steps. `finish` must follow."""
        return self._linker.context(*keys)

    def finish(self) -> None:
        """Complete what has been built in a context. Raise ContentError if that found faults."""
        self._linker.finish()
        if self._linker.faults:
            raise ContentError(self._linker.faults)

    def faults(self, everything: bool = True, *, layouts: bool = False) -> list[Fault]:
        """List what is wrong with all the content, or with what mods and `--set` touched.

        With `layouts`, every layout of those encounters is generated too, which is slow.
        """
        # A fault in a mutator's rule is named there, and not in an encounter that has the rule.
        definitions = (
            (section, name)
            for section in dict.fromkeys(["mutators", *MODELS])
            for name in self.ids(section)
            if everything or (section, name) in self.resolved.modded
        )
        return self.faults_in(definitions, layouts=layouts)

    def faults_in(
        self, definitions: Iterable[tuple[str, str]], *, layouts: bool = False
    ) -> list[Fault]:
        """Check some definitions, by section and id, and list all the faults found so far."""
        for section, name in definitions:
            self._check(section, name)
            built = self.book.by_path.get(f"{section}.{name}")
            if layouts and isinstance(built, Encounter):
                cast(Layouts, built.arenas).check(range(len(built.arenas)))
        # A definition that could not be read has its fault already. References to it get none.
        echoes = tuple(f" `{name}`." for _, name in self.resolved.broken)
        found = [
            fault
            for fault in self._linker.faults
            if not (
                fault.message.startswith("There is no") and any(e in fault.message for e in echoes)
            )
        ]
        return [*self.resolved.faults, *self.resolved.distinct(found)]

    def _check(self, section: str, name: str) -> None:
        model = self._linker.model(section, name)
        self._linker.link(section, name)
        if section == "bots" and model is not None:
            check_bot(model, self.context(section, name))
        if section == "campaigns" and model is not None:
            self._plan(name, model)
            self._linker.finish()
        if section == "encounters" and model is not None:
            if model.tactics is not None:
                check_tactics(model.tactics, self.context(section, name, "tactics"))
            for hero in dict.fromkeys([model.hero, *model.heroes, *model.par.heroes]):
                if hero in self.names.of("heroes") and self._linker.model("heroes", hero):
                    build_outfit(self.par_layers(name, hero))
            self._linker.finish()

    def generated_maps(self, encounter: str) -> GeneratedMaps | None:
        """Give an encounter's maps, if they are generated."""
        model = self.model("encounters", encounter).arena
        if model.generate is None:
            return None
        maps = generated_maps(model, self.context("encounters", encounter, "arena"))
        self.finish()
        return maps
