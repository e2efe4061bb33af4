"""The Mods screen: switching the installed mods on and off."""

from collections.abc import Callable
from functools import partial

from roguelike.content.errors import printable
from roguelike.content.loading import sources
from roguelike.content.models.manifest import ANY_VERSION
from roguelike.content.mods import installed
from roguelike.content.mods.selection import LEFT_OUT, OFF, ON, REPLACED, ModStatus
from roguelike.errors import UserError
from roguelike.ui.menus.context import MenuContext
from roguelike.ui.menus.list_screen import ListScreen
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text
from roguelike.ui.widgets.menu import Entry

_COLORS = {ON: palette.GOOD, OFF: palette.DIM, REPLACED: palette.DIM, LEFT_OUT: palette.BAD}
_MOST_FAULTS = 3


class ModList(ListScreen):
    """Every mod, and what became of it. `on_change` is called once the content is new."""

    choose = "switch"

    def __init__(self, context: MenuContext, on_change: Callable[[], None]) -> None:
        super().__init__("Mods")
        self._context = context
        self._on_change = on_change
        self._folder = printable(str(sources.user_mods_folder()))
        self.empty = (
            f"There are no mods. To install one, put its zip, folder or file in {self._folder}"
            if context.user_mods
            else "The installed mods are left out, because of --no-mods."
        )
        self._refresh()

    def aside(self) -> Text:
        return [("A saved game keeps the mods that it began with", palette.DIM)]

    def _refresh(self) -> None:
        statuses = sorted(self._context.content.mods, key=lambda at: (at.mod.id, at.mod.path))
        self.menu.entries = [self._entry(status) for status in statuses]

    def _entry(self, status: ModStatus) -> Entry:
        mod = status.mod
        switches = mod.installed and status.state != REPLACED
        return Entry(
            (mod.manifest and mod.manifest.name) or mod.id,
            partial(self._context.attempt, partial(self._switch, status)) if switches else None,
            note=[(status.state if mod.installed else "--mod", _COLORS[status.state])],
            detail=partial(_page, status),
        )

    def _switch(self, status: ModStatus) -> None:
        was_on = status.state != OFF
        installed.switch(status.mod.id, not was_on)
        try:
            self._context.content = self._context.load_content()
        except UserError:
            # The command line needs the mod, or clashes with it.
            installed.switch(status.mod.id, was_on)
            raise
        self._refresh()
        self._on_change()


def _page(status: ModStatus) -> list[Text]:
    mod, manifest = status.mod, status.mod.manifest
    page: list[Text] = [[(f"{mod.id} {mod.version or ''}", palette.BRIGHT)]]
    if manifest is not None:
        page += filter(None, [manifest.author and f"By {manifest.author}", manifest.description])
    for heading, others in (("Requires", mod.requires), ("Conflicts with", mod.conflicts)):
        named = [name if at == ANY_VERSION else f"{name} {at}" for name, at in others.items()]
        if named:
            page.append(f"{heading} {'; '.join(named)}")
    page += ["", [(printable(str(mod.path)), palette.DIM)]]
    if status.state == REPLACED:
        page += ["", "The copy that was given with --mod takes its place."]
    for fault in status.faults[:_MOST_FAULTS]:
        page += ["", [(str(fault).partition("\n")[0], palette.BAD)]]
    if len(status.faults) > _MOST_FAULTS:
        page += ["", f"`bossrush check` lists all {len(status.faults)} faults."]
    return page
