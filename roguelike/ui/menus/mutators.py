"""Switching mutators on and off before a single fight."""

from functools import partial

from roguelike.content.catalog import Content
from roguelike.content.describing.naming import name_of
from roguelike.content.ranks import staged_campaigns
from roguelike.ui.menus.briefing import as_paragraphs
from roguelike.ui.menus.context import MenuContext
from roguelike.ui.menus.list_screen import ListScreen, Shortcut
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.menu import Entry

_NAME_COLUMNS = 24


class MutatorChoice:
    """The mutators of the game that is being chosen. Those of the command line start out on."""

    def __init__(self, context: MenuContext, mode: str) -> None:
        self._context = context
        campaign = context.content.model("campaigns", mode)
        self.is_open = not (campaign.route or campaign.stages)
        """Whether the player chooses: for a single fight, but not for a run."""
        self.own_kit_in = None if self.is_open or campaign.catches_up else mode
        """The mode, if it is a run that heroes start as their definitions say."""
        self.fixed = context.content.mutators_of(mode)
        """The mode's own, which stay on."""
        self.content: Content = context.content.for_campaign(mode)

    def switch(self, name: str) -> None:
        """Switch one on or off. If that gives a fault, show it and change nothing."""
        self._context.attempt(partial(self._switch, name))

    def _switch(self, name: str) -> None:
        on = self.content.mutators
        wanted = [one for one in on if one != name] if name in on else [*on, name]
        self.content = self.content.with_mutators(wanted)

    def shortcut(self) -> Shortcut:
        """Give the key that opens the list."""
        return "m", "mutators", lambda: self._context.app.push(MutatorList(self))

    def summary(self) -> str:
        """Say in brief which are on."""
        on = self.content.mutators
        if len(on) == 1:
            return f"Mutator: {name_of(self.content, 'mutators', on[0])[:_NAME_COLUMNS]}"
        return f"Mutators: {len(on) or 'none'}"


class MutatorList(ListScreen):
    """Every mutator, and whether it is on."""

    choose = "switch"
    empty = "There are no mutators."

    def __init__(self, choice: MutatorChoice) -> None:
        super().__init__("Mutators")
        self._choice = choice
        self._refresh()

    def _refresh(self) -> None:
        content = self._choice.content
        # Omens, ranks and kits are many, and made for their own campaign, so they come last.
        staged: set[str] = set()
        for campaign in staged_campaigns(content).values():
            staged.update(campaign.ranks, campaign.kits, campaign.fight_mutators)
        names = sorted(content.ids("mutators"), key=lambda name: name in staged)
        self.menu.entries = [self._entry(name) for name in names]

    def _entry(self, name: str) -> Entry:
        content = self._choice.content
        label = name_of(content, "mutators", name)
        page: list[Text] = [[(label, palette.BRIGHT)]]
        page += as_paragraphs(content.model("mutators", name).description)
        if name in self._choice.fixed:
            return Entry(label, note="always", detail=lambda: page)
        state = ("on", palette.GOOD) if name in content.mutators else ("off", palette.DIM)
        return Entry(label, partial(self._switch, name), note=[state], detail=lambda: page)

    def _switch(self, name: str) -> None:
        self._choice.switch(name)
        self._refresh()
