"""What a page calls the things that a result gives by their ids and paths."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from roguelike.content.catalog import Content
from roguelike.content.describing.naming import name_of, title
from roguelike.content.loading.patch import has_wildcard
from roguelike.content.paths import value_at
from roguelike.game.campaign.modes import boss_of
from roguelike.lab.results.heading import TrialIds, TrialResult
from roguelike.lab.simulation.bot_file import names_a_file
from roguelike.wording import capitalized

_GROUPS = (
    "rules",
    "moves",
    "phases",
    "abilities",
    "heroes",
    "gear",
    "statuses",
    "briefings",
    "route",
    "do",
    "vars",
    "numbers",
)
"""Keys that only hold other keys, and add nothing to a name."""
_KEYED_BY = {
    "gear": "items",
    "counters": "items",
    "statuses": "buffs",
    "briefings": "encounters",
    "route": "encounters",
}
"""The sections whose ids are the keys of these mappings."""
_GEAR = re.compile(r"(.+)\.gear\.([^.]+)(?:\.count)?")
_DELAYED = re.compile(r"\.do\..*\.later$")
"""The end of the path of a rule's delayed effects."""
_WORDS = {"hp": "HP", "max_hp": "max HP", "xp": "XP"}


def in_words(key: str) -> str:
    """Write an id or a key as words."""
    return _WORDS.get(key, key.replace("_", " "))


def told_apart(names: Mapping[str, str]) -> dict[str, str]:
    """Add its id or path to each name that several things share."""
    counts = Counter(names.values())
    return {key: name if counts[name] == 1 else f"{name} ({key})" for key, name in names.items()}


class Names:
    """Takes each name from the first content that has the thing, since a variant may add some."""

    def __init__(self, *contents: Content) -> None:
        self._contents = contents

    def _content(self, section: str, name: str) -> Content | None:
        having = (
            each for each in self._contents if name in each.resolved.sections.get(section, ())
        )
        return next(having, None)

    def _stated(self, path: str) -> str | None:
        names = (value_at(content, f"{path}.name") for content in self._contents)
        return next((name for name in names if name and isinstance(name, str)), None)

    def _definition(self, section: str, name: str) -> str:
        content = self._content(section, name)
        return title(content, section, name) if content else capitalized(self._words(name))

    def _words(self, key: str) -> str:
        """Write an id or a key as words, without the prefix of its namespace."""
        return in_words(
            min((each.names.bare(key) for each in self._contents), key=len, default=key)
        )

    def _owner(self, section: str, name: str) -> str:
        """Name a definition that has a value. An abstract one stands for all that extend it."""
        written = (each.resolved.written.get(section, {}).get(name) for each in self._contents)
        if self._content(section, name) is None and any(written):
            return f"every {self._words(name)}"
        return self._definition(section, name)

    def _keyed(self, holder: str, key: str) -> str | None:
        """Name the definition that a key stands for in the mapping that holds it, if any."""
        section = _KEYED_BY.get(holder, "")
        content = self._content(section, key)
        return name_of(content, section, key) if content else None

    def _parts(self, path: str) -> tuple[str, list[str]]:
        """Give the name of the definition that a path is in, and of each key within it."""
        section, owner, *keys = path.split(".")
        parts = []
        for depth, key in enumerate(keys):
            holder = keys[depth - 1] if depth else ""
            if holder == "heroes":
                parts.append(self.hero(key))
            elif named := self._keyed(holder, key):
                parts.append(named)
            elif key not in _GROUPS and not key.isdecimal():
                stated = self._stated(".".join([section, owner, *keys[: depth + 1]]))
                parts.append(stated or self._words(key))
        return self._owner(section, owner), parts

    def _rule_parts(self, path: str) -> tuple[str, list[str]]:
        """Do the same for a rule. A delayed effect goes by its own name, or else by its rule's."""
        owner, parts = self._parts(_DELAYED.sub("", path))
        own = self._stated(path) if _DELAYED.search(path) else None
        return owner, [own] if own else parts

    def of(self, path: str) -> str:
        """Name a definition, or a rule within one: `Witch: great wave`."""
        if "." not in path:
            return capitalized(in_words(path))
        owner, parts = self._rule_parts(path)
        name = capitalized(f"{owner}: {', '.join(parts)}" if parts else owner)
        return f"{name} (later)" if _DELAYED.search(path) else name

    def cause(self, path: str) -> str:
        """Name a rule within a sentence: `Witch (great wave)`."""
        owner, parts = self._rule_parts(path)
        return f"{owner} ({', '.join(parts)})" if parts else owner

    def of_all(self, paths: Iterable[str]) -> list[str]:
        """Name several definitions or rules so that no two read the same."""
        return list(told_apart({path: self.of(path) for path in paths}).values())

    def value(self, path: str, encounter: str) -> str:
        """Name a value, on a page about an encounter or campaign: `Witch's great wave damage`."""
        if path.startswith("par."):
            path = f"encounters.{encounter}.{path}"
        if has_wildcard(path.split(".")):
            return path
        if path.count(".") < 2:
            return self.of(path)
        owner, parts = self._parts(path)
        words = " ".join(parts)
        if path.startswith(f"encounters.{encounter}."):
            return words
        return f"{words} in {owner}" if path.startswith("encounters.") else f"{owner}'s {words}"

    def setting(self, path: str, value: str, encounter: str) -> str:
        """Say what a `PATH=VALUE` does, as a clause: `with Witch's HP at 30`."""
        gear = _GEAR.fullmatch(path)
        item = gear and self._keyed("gear", gear[2])
        if gear and item and (value.isdecimal() or value == "null"):
            count = "no" if value in ("0", "null") else value
            return f"with {self._carrier(gear[1])} carrying {count} {item}"
        name = self.value(path, encounter)
        return f"without {name}" if value == "null" else f"with {name} at {value}"

    def _carrier(self, path: str) -> str:
        """Name whoever has the gear that is stated at a path."""
        steps = path.split(".")
        if steps[-2:-1] in (["heroes"], ["creatures"]) and not has_wildcard(steps):
            return self._owner(steps[-2], steps[-1])
        return "every creature" if steps[0] == "creatures" else "the hero"

    def values(self, paths: Iterable[str], encounter: str) -> list[str]:
        """Name several values so that no two read the same."""
        return list(told_apart({path: self.value(path, encounter) for path in paths}).values())

    def hero(self, name: str) -> str:
        """Name a hero. One that extends another may have inherited its name."""
        content = self._content("heroes", name)
        ids = content.ids("heroes") if content else [name]
        # A hero's forms stand in for it, so they share its name without confusion.
        if content:
            forms = {each: value_at(content, f"heroes.{each}.form_of") for each in ids}
            ids = [each for each in ids if bool(forms[each]) == bool(forms[name])]
        return told_apart({each: self._definition("heroes", each) for each in ids})[name]

    def bot(self, name: str) -> str:
        """Name a bot, as within a sentence."""
        if names_a_file(name):
            return f"bot {name}"
        return self._stated(f"bots.{name}") or in_words(name)

    def players(self, results: Iterable[TrialIds]) -> str:
        """Say who played some results. Where bots differ, name the encounters of the rarer ones."""
        bots = {result.encounter: result.bot for result in results}
        places = self.places(bots)
        usual, *others = (bot for bot, _ in Counter(bots.values()).most_common())
        text = f"played by the {self.bot(usual)}"
        for bot in others:
            where = ", ".join(places[each] for each in bots if bots[each] == bot)
            text += f", and by the {self.bot(bot)} ({where})"
        return text

    def mutator(self, name: str) -> str:
        """Name a mutator."""
        return self._definition("mutators", name)

    def is_campaign(self, name: str) -> bool:
        """Tell whether a result's `encounter` is a campaign."""
        return self._content("encounters", name) is None

    def place(self, name: str) -> str:
        """Name an encounter or a campaign."""
        return self._definition("campaigns" if self.is_campaign(name) else "encounters", name)

    def places(self, ids: Iterable[str]) -> dict[str, str]:
        """Name encounters by their bosses, which readers know best, unless those share a name."""
        bosses = {name: self._boss(name) for name in ids}
        counts = Counter(bosses.values())
        names = {
            name: boss if boss and counts[boss] == 1 else self.place(name)
            for name, boss in bosses.items()
        }
        return told_apart(names)

    def _boss(self, encounter: str) -> str:
        content = self._content("encounters", encounter)
        return capitalized(boss_of(content, encounter)) if content else ""

    def stops(self, campaign: str) -> dict[str, str]:
        """Name the stops of a campaign's route, or its bosses and its stages."""
        having = (content for content in self._contents if campaign in content.ids("campaigns"))
        plans = [content.campaign(campaign) for content in having]
        encounters = {stop.id: stop.encounter for plan in plans for stop in plan.route.values()}
        places = self.places(encounters.values())
        names = {stop: places[encounter] for stop, encounter in encounters.items()}
        names |= {
            one.id: capitalized(in_words(one.id))
            for plan in plans
            for one in plan.stages
            if plan.draws_bosses
        }
        return told_apart(names)

    def reward(self, campaign: str, name: str) -> str:
        """Name one of a campaign's rewards."""
        return capitalized(self._contents[0].campaign(campaign).rewards[name].name)

    def choices(self, campaign: str) -> dict[str, dict[str, str]]:
        """Name a campaign's `sites`, the options of its `events`, and its `feats`."""
        plan = self._contents[0].campaign(campaign)
        return {
            "sites": {name: site.place.name for name, site in plan.sites.items()},
            "events": {
                f"{name}.{one.offer.id}": f"{event.name}: {one.offer.name}"
                for name, event in plan.events.items()
                for one in event.options
            },
            "feats": {name: feat.name for name, feat in plan.feats.items()},
        }

    def matchups(self, results: Sequence[TrialIds]) -> list[str]:
        """Name each result's encounter and hero."""
        places = self.places(result.encounter for result in results)
        return [f"{places[result.encounter]}: {self.hero(result.hero)}" for result in results]

    def who(self, result: TrialIds, heroes: Iterable[str] = ()) -> str:
        """Say who fought where: the result's own hero, unless several are given."""
        who = ", ".join(map(self.hero, [*heroes] or [result.hero]))
        return f"{self.place(result.encounter)}: {who}, played by the {self.bot(result.bot)}"

    def conditions(self, mutators: Sequence[str], phase: str | None, stage: int | None) -> str:
        """Give the end of a title, which names any stage, mutators and phase."""
        text = f", at stage {stage}" if stage else ""
        text += f", with {' and '.join(map(self.mutator, mutators))}" if mutators else ""
        return f"{text}, from the phase {in_words(phase)}" if phase else text

    def title(self, result: TrialResult, heroes: Iterable[str] = ()) -> str:
        """Give the title of a result's page."""
        return self.who(result, heroes) + self.conditions(
            result.mutators, result.phase, result.stage
        )

    def unit(self, result: TrialIds) -> str:
        """Give the noun for what a result counts as its `fights`."""
        return "run" if self.is_campaign(result.encounter) else "fight"
