"""Refusing a change that cannot reach the fights, which would seem to show that it does nothing."""

from collections.abc import Sequence
from typing import Any

from roguelike.content.catalog import Content
from roguelike.content.errors import ContentError, printable
from roguelike.content.loading.extends import Name
from roguelike.content.paths import full_path, value_at
from roguelike.errors import UsageError
from roguelike.lab.experiments.axes import Axis
from roguelike.lab.simulation.trials import Trial

_JUDGED = {"creatures", "heroes", "encounters"}
"""What is in the other sections can act on a fight without being named in it."""


def involved(
    content: Content, encounter: str, heroes: Sequence[str], items: Sequence[str] = ()
) -> list[Name]:
    """List the section and id of each definition that fights with these items can meet."""
    # Definitions are linked when first needed, so a fresh catalog ends up with just those.
    fresh = Content(content.resolved)
    for hero in heroes:
        fresh.matchup(encounter, hero)
    for item in items:
        fresh.item(item)
    paths = (path.split(".") for path in fresh.book.by_path)
    return [(steps[0], steps[1]) for steps in paths if len(steps) == 2]


def require_reach(before: Content, trials: Sequence[Trial], settings: Sequence[str]) -> None:
    """Raise UsageError for a setting that changes some content, but nothing in the trials."""
    for setting in settings:
        _require_any(before, [(trial, setting) for trial in trials])


def require_axes_reach(plans: Sequence[tuple[Trial, Sequence[Axis]]]) -> None:
    """Raise UsageError for a `--vary` that changes nothing for any of the heroes."""
    trials = [trial for trial, _ in plans]
    for axes in zip(*(axes for _, axes in plans), strict=True):
        pairs = zip(trials, axes, strict=True)
        ends = [(trial, axis.setting(at)) for trial, axis in pairs for at in (0, len(axis) - 1)]
        _require_any(trials[0].content, ends)


def _require_any(before: Content, tries: Sequence[tuple[Trial, str]]) -> None:
    before, reason = before.unmutated, ""
    for trial, setting in tries:
        path, _, value = (part.strip() for part in setting.partition("="))
        try:
            path = full_path(before, path, trial.encounter, trial.hero)
            after = Content(before.resolved.with_settings([f"{path}={value}"]))
            changed = _changed(before, after)
            if changed and _reaches(before, after, changed, trial):
                return
        except (ContentError, UsageError):
            # It builds on another change, and has been checked together with that.
            return
        if changed:
            reason = f"`{path}` cannot change {_matchup(trial)}: {_cause(path, trial)}"
    if reason:
        raise UsageError(printable(reason))


def _changed(before: Content, after: Content) -> set[Name]:
    old, new = before.resolved.sections, after.resolved.sections
    return {
        (section, name)
        for section in new
        for name in old[section].keys() | new[section].keys()
        if old[section].get(name) != new[section].get(name)
    }


def _reaches(before: Content, after: Content, changed: set[Name], trial: Trial) -> bool:
    sections = {section for section, _ in changed}
    encounters = [trial.encounter]
    if trial.is_campaign:
        route = trial.content.campaign(trial.encounter).route
        encounters = [stop.encounter for stop in route.values()]
    # An omen or a reward can bring any creature into a run.
    if not sections <= _JUDGED or (trial.is_campaign and "creatures" in sections):
        return True
    for name in encounters:
        if ("encounters", name) in changed and (
            _as_played(before, name, trial) != _as_played(after, name, trial)
        ):
            return True
    beings = {name for name in changed if name[0] != "encounters"}
    items = _items_of_builds(trial) if beings else []
    return bool(beings) and any(
        beings.intersection(involved(trial.content, name, [trial.hero], items))
        for name in encounters
    )


def _items_of_builds(trial: Trial) -> list[str]:
    """List the items that a trial's builds may have."""
    if trial.builds is None:
        return []
    plan = trial.content.campaign(trial.builds.placement.campaign)
    return [*plan.items, *(prize.id for prize in plan.prizes)]


def _as_played(content: Content, encounter: str, trial: Trial) -> dict[Any, Any]:
    """Give an encounter's keys, with only those values of its par that decide the hero's."""
    keys: dict[Any, Any] = dict(content.resolved.sections["encounters"][encounter])
    keys.pop("par", None)
    for _, context in content.par_layers(encounter, trial.hero)[1:] if trial.uses_par else []:
        part = value_at(content, context.path) or {}
        stated: dict[Any, Any] = {key: part[key] for key in ("level", "strength") if key in part}
        stated[context.path] = part.get("statuses")
        for name, entry in part.get("gear", {}).items():
            values = entry if isinstance(entry, dict) else {"count": entry}
            stated[name, "is given"] = True
            stated |= {(name, key): value for key, value in values.items()}
        keys |= {key: (context.path, value) for key, value in stated.items()}
    return keys


def _matchup(trial: Trial) -> str:
    return f"{trial.encounter} as {trial.hero}"


def _cause(path: str, trial: Trial) -> str:
    steps = path.casefold().split(".")
    is_par = steps[0] == "encounters" and steps[2:3] == ["par"]
    if is_par and not trial.uses_par:
        return "a campaign without catch-up uses no par."
    if is_par and steps[1] == trial.encounter:
        return "another part of the par decides that for this hero. `par.KEY` finds that part."
    return "what it changes does not appear there."
