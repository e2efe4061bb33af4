"""All the content that is loaded, with its mods, settings and mutators."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

from roguelike.content.builder import Builder
from roguelike.content.declaring.base import Model
from roguelike.content.declaring.validation import validate
from roguelike.content.errors import ContentError, Fault
from roguelike.content.loading import merge
from roguelike.content.loading.names import Names
from roguelike.content.models.sections import MODELS
from roguelike.content.mods.installed import installed_mods, switched_off
from roguelike.content.mods.mod import Mod, open_mod
from roguelike.content.mods.selection import LEFT_OUT, ON, ModStatus, select
from roguelike.content.mods.shipped import resolve, resolve_text

_KEPT_SETS_OF_MUTATORS = 32


class Content(Builder):
    """Shipped data and mods, merged. It gives itself with other settings or mutators too."""

    def __init__(
        self,
        resolved: merge.Resolved,
        mods: Sequence[ModStatus] = (),
        parent: Content | None = None,
    ) -> None:
        super().__init__(resolved, parent)
        self.mods = mods
        """What became of each mod that is installed or was given, those that loaded in order."""
        self.settings: tuple[str, ...] = ()
        """The `PATH=VALUE` changes that it was loaded with, or given since."""
        self.no_mods = False
        """Whether it was loaded without the installed mods."""
        self.mutators: tuple[str, ...] = ()
        """The ids of the mutators that are on, in the order that they were applied."""
        self._unmutated: Content | None = None
        self._mutated = lru_cache(_KEPT_SETS_OF_MUTATORS)(self._mutate)

    def _validated(self, section: str, name: str) -> Model:
        definition, keys = self.resolved.sections[section][name], (section, name)
        try:
            return super()._validated(section, name)
        except ContentError:
            if section != "mutators":
                raise
        # A mutator's rules may use a variable or a tag that its own patch adds.
        names = Names(self.unmutated.resolved.with_mutators([name]))
        return validate(MODELS[section], definition, keys, names)

    def with_settings(self, settings: Sequence[str]) -> Content:
        """Give this content with further `PATH=VALUE` changes. Its mutators come after them."""
        base = self.unmutated
        changed = Content(base.resolved.with_settings(settings), self.mods, base)
        changed.settings, changed.no_mods = (*self.settings, *settings), self.no_mods
        return changed.checked().with_mutators(self.mutators)

    def checked(self) -> Content:
        """Give this content back. Raise ContentError if what mods and `--set` touched is faulty."""
        if faults := self.faults(everything=False):
            raise ContentError(faults)
        return self

    @property
    def left_out(self) -> list[ModStatus]:
        """The installed mods that are on, but could not be loaded."""
        return [status for status in self.mods if status.state == LEFT_OUT]

    @property
    def notices(self) -> list[str]:
        """A sentence for each installed mod that is switched on, but is not loaded."""
        return [notice for status in self.mods if (notice := status.notice())]

    @property
    def unmutated(self) -> Content:
        """The same content with every mutator off."""
        return self._unmutated or self

    def with_mutators(self, names: Iterable[str]) -> Content:
        """Give this content with just these mutators on, in this order. The result is cached."""
        base = self.unmutated
        wanted = tuple(dict.fromkeys(base.known("mutators", name) for name in names))
        return base._mutated(wanted) if wanted else base

    def with_more_mutators(self, names: Iterable[str]) -> Content:
        """Switch further mutators on for one fight. Only what that fight needs is validated."""
        added = (self.known("mutators", name) for name in names)
        wanted = tuple(dict.fromkeys([*self.mutators, *added]))
        if wanted == self.mutators:
            return self
        content = self.unmutated.unchecked_with(wanted)
        if content.resolved.faults:
            raise ContentError(content.resolved.faults)
        return content

    def unchecked_with(self, names: tuple[str, ...]) -> Content:
        """Switch mutators on in content that has none, and leave their faults unreported."""
        content = Content(self.resolved.with_mutators(names), self.mods, self)
        content.mutators, content._unmutated = names, self
        content.settings, content.no_mods = self.settings, self.no_mods
        content.names.unmutated = self.names
        return content

    def _mutate(self, names: tuple[str, ...]) -> Content:
        content = self.unchecked_with(names)
        # Like all shipped data, what a shipped mutator changes is validated as a fight needs it.
        is_modded = any(("mutators", name) in self.resolved.modded for name in names)
        if faults := content.faults(everything=False) if is_modded else content.resolved.faults:
            raise ContentError(faults)
        return content

    def mutators_of(self, campaign: str) -> list[str]:
        """List a campaign's own mutators. One that does not exist has none."""
        base = self.unmutated
        exists = campaign.casefold() in base.resolved.sections["campaigns"]
        return list(base.model("campaigns", campaign).mutators) if exists else []

    def for_campaign(self, name: str) -> Content:
        """Give this content with a campaign's mutators on, before those that are on already."""
        return self.with_mutators([*self.mutators_of(name), *self.mutators])


def load(
    mods: Sequence[Path] = (),
    settings: Sequence[str] = (),
    mutators: Sequence[str] = (),
    *,
    user_mods: bool = True,
) -> Content:
    """Load the shipped data, the installed mods and some more, then settings and mutators."""
    return load_unchecked(mods, settings, user_mods=user_mods).checked().with_mutators(mutators)


def load_unchecked(
    mods: Sequence[Path], settings: Sequence[str], *, user_mods: bool = True
) -> Content:
    """Load as `load` does, but leave the faults of the given mods for the caller to list."""
    given = [open_mod(Path(path)) for path in mods]
    installed, off = (installed_mods(), switched_off()) if user_mods else ([], ())
    content = load_opened(installed, given, settings, off)
    content.settings, content.no_mods = tuple(settings), not user_mods
    return content


def load_opened(
    installed: Sequence[Mod],
    given: Sequence[Mod],
    settings: Sequence[str],
    off: Collection[str] = (),
) -> Content:
    """Load mods that have been read, but for the installed ones that are off or broken."""

    @lru_cache(1)
    def merged(mods: tuple[Mod, ...], changes: tuple[str, ...] = ()) -> Content:
        return Content(resolve(mods, changes))

    def faults_with(mods: tuple[Mod, ...]) -> list[Fault]:
        content = merged(mods, ())
        # What a patch takes away may be missed by a definition that it left alone.
        takes_away = not (content.resolved.only_adds or content.names.covers(shipped_names()))
        return content.faults(everything=takes_away)

    shipped_names = cache(lambda: Names(resolve()))
    statuses = select(installed, given, off, faults_with)
    content = merged(tuple(one.mod for one in statuses if one.state == ON), tuple(settings))
    content.mods = statuses
    return content


def load_text(text: str, settings: Sequence[str] = ()) -> Content:
    """Load the shipped data and a mod that is in a string."""
    return Content(resolve_text(text, settings)).checked()
