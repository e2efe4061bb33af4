"""What a player has done and found in a campaign: feats, items, events and endings."""

from collections.abc import Iterable, Iterator, Sequence

from roguelike.content.catalog import Content
from roguelike.content.describing.naming import name_of
from roguelike.content.plans import Feat
from roguelike.game.campaign.build import item_groups
from roguelike.game.campaign.modes import boss_of
from roguelike.game.campaign.progress import RunProgress
from roguelike.game.campaign.run import Run
from roguelike.game.campaign.unlocks import runs_in
from roguelike.game.storage.history import Record
from roguelike.ui.menus.list_screen import TabbedList
from roguelike.ui.pages.bestiary import Bestiary
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.menu import Entry
from roguelike.wording import capitalized

_UNKNOWN = "???"


def _entry(name: str, found: bool, page: Sequence[Text]) -> Entry:
    label = [(name, palette.TEXT) if found else (_UNKNOWN, palette.DIM)]
    return Entry(
        label, note=[("found", palette.GOOD)] * found, detail=lambda: page if found else []
    )


def _is_unfound(entry: Entry) -> bool:
    return not entry.note


class Finds(TabbedList):
    """A tab for each kind of thing. Only feats can be read before they are found."""

    def __init__(
        self, content: Content, campaign: str, hero: str, records: Sequence[Record]
    ) -> None:
        self._content = content.for_campaign(campaign)
        run = Run(self._content, RunProgress(campaign=campaign, hero=hero, seed=0))
        plan, self._bestiary = run.plan, Bestiary(self._content, run.camp.fight)
        self._kits = content.model("campaigns", campaign).kits
        self._runs = runs_in(records, content, campaign)
        self._found = {path for record in self._runs for path in record.found}
        events = [
            _entry(
                one.name, f"events.{one.id}" in self._found, [self._bestiary.fill(one.description)]
            )
            for one in plan.events.values()
        ]
        ended = {one.fights[-1].encounter for one in self._runs if one.ending and one.fights}
        endings = [
            _entry(boss_of(content, stop.encounter), stop.encounter in ended, [stop.ending])
            for stop in plan.route.values()
            if stop.ending
        ]
        tabs = [
            ("Feats", [self._feat(feat) for feat in plan.feats.values()]),
            *((name, list(self._items(ids))) for name, ids in item_groups(plan).items()),
            ("Events", events),
            ("Endings", endings),
        ]
        super().__init__([(name, sorted(rows, key=_is_unfound)) for name, rows in tabs if rows])

    def _feat(self, feat: Feat) -> Entry:
        done = dict.fromkeys(one.hero_name for one in self._runs if feat.id in one.feats)
        page: list[Text] = [[(feat.name, palette.BRIGHT)], self._bestiary.fill(feat.description)]
        for name, kit in self._kits.items():
            if kit.feat == feat.id:
                hero = name_of(self._content, "heroes", kit.hero)
                opens = name_of(self._content, "mutators", name)
                page += ["", [(f"Done by the {hero}, it opens the kit {opens}.", palette.INFO)]]
        page += ["", [(f"Done by: {', '.join(done)}.", palette.GOOD)]] if done else []
        note = [("done", palette.GOOD)] if done else []
        return Entry([(feat.name, palette.TEXT)], note=note, detail=page.copy)

    def _items(self, ids: Iterable[str]) -> Iterator[Entry]:
        for kind in map(self._content.item, ids):
            found = kind.path in self._found
            yield _entry(
                capitalized(kind.name), found, [self._bestiary.gist(kind)] if found else []
            )

    def aside(self) -> Text:
        entries = self.menu.entries
        return [(f"{sum(bool(one.note) for one in entries)} of {len(entries)}", palette.TEXT)]
