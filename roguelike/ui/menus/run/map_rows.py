"""The map of a run: a row for each stage, with the sites before its fight and then its bosses."""

from roguelike.content.plans import Stage
from roguelike.game.campaign.modes import fight_names
from roguelike.game.campaign.run import Run
from roguelike.game.campaign.ways import bosses_ahead, stages_ahead
from roguelike.ui.toolkit import palette
from roguelike.ui.toolkit.text import Text, pad, width


def map_rows(run: Run, rows: int) -> list[Text]:
    """Give the rows that fit, from just before the stage at hand."""
    plan, progress, here = run.plan, run.progress, run.camp.stage
    ahead, fought = stages_ahead(plan, progress), progress.fought()
    stages = [stage for stage in plan.stages if stage in ahead or stage.id in fought]
    first = max(0, min(stages.index(here) - (rows > 2), len(stages) - rows))
    sites = {stage: _sites(run, stage) for stage in stages[first : first + rows]}
    margin = max(map(width, sites.values()))
    found: list[Text] = []
    for stage, names in sites.items():
        done = stage.id in fought
        ink = palette.BRIGHT if stage is here else palette.DIM if done else palette.TEXT
        sign = ("@", palette.ACCENT) if stage is here else ("│" if done else "·", palette.DIM)
        number = (f" {stage.number + 1:<2}", palette.DIM)
        way = (" → " if names else "   ", palette.DIM)
        found.append([sign, number, (pad(names, margin), ink), way, (_bosses(run, stage), ink)])
    return found


def _sites(run: Run, stage: Stage) -> str:
    plan, visit = run.plan, run.progress.visits.get(stage.id)
    if visit is not None and visit.site:
        return (plan.events[visit.event] if visit.event else plan.sites[visit.site].place).name
    names = [] if stage.id in run.progress.fought() else run.progress.sites.get(stage.id, [])
    return " / ".join(plan.sites[name].place.name for name in names)


def _bosses(run: Run, stage: Stage) -> str:
    plan, progress = run.plan, run.progress
    visit, done = progress.visits.get(stage.id), stage.id in progress.fought()
    stops = [visit.stop] if visit and done else bosses_ahead(plan, progress, stage)
    names = fight_names(run.content, (plan.route[stop].encounter for stop in stops))
    elite = visit.elite if visit else ""
    text = " / ".join(
        f"{name} (elite)" if stop == elite else name
        for stop, name in zip(stops, names, strict=True)
    )
    if visit and done:
        feat = plan.feats[visit.feats[visit.stop]] if visit.feat_done else None
        return text if feat is None else f"{text}, feat: {feat.name}"
    return f"{stage.offered} of {text}" if len(stops) > stage.offered else text
