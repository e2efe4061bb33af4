"""The steps that bring what an earlier release stored up to date. `formats` lists them in order."""

from typing import Any

_HISTORY_FIELDS = (
    "turn",
    "cell",
    "hp",
    "wound",
    "worst_wound",
    "worst_turn",
    "moved_turn",
    "progress_turn",
    "contact_turn",
    "attacked",
    "attacked_turn",
    "ineffective_hits",
    "ineffective_id",
    "ineffective_turn",
)


def save_1_to_2(save: dict[str, Any]) -> dict[str, Any]:
    """Name the fields of the hero's history, rename two keys, and give creatures new ones."""
    if save["run"] is not None and (visit := save["run"]["visit"]) is not None:
        visit["actions"] = visit.pop("deeds")
    if save["fight"] is not None:
        state = save["fight"]["state"]
        state["history"] = dict(zip(_HISTORY_FIELDS, state.pop("impressions"), strict=True))
        state["delayed"] = state.pop("fuses")
        for creature in (state["hero"], *state["creatures"]):
            creature["seen_max_hp"], creature["seen_phase"] = creature["max_hp"], creature["phase"]
            creature["seen_invisible"], creature["blocked"] = False, 0
    return save


def save_2_to_3(save: dict[str, Any]) -> dict[str, Any]:
    """Give a fight its one layout, creatures no tail, and a camp the gear to compare with."""
    if save["run"] is not None and save["run"]["visit"] is not None:
        save["run"]["visit"]["before"] = save["run"]["loadout"]
    if save["fight"] is not None:
        state = save["fight"]["state"]
        state["layout"] = 0
        for creature in (state["hero"], *state["creatures"]):
            creature["tail"] = []
    return save


def save_3_to_4(save: dict[str, Any]) -> dict[str, Any]:
    """Give a fight no departed owners, marks no burst, and projectiles a whole speed.

    Give a run one visit for each stage, whether its campaign has a route or stages.
    """
    if save["run"] is not None:
        _gather_visits(save["run"])
    if save["fight"] is not None:
        state = save["fight"]["state"]
        state["departed"] = []
        creatures = (state["hero"], *state["creatures"])
        hp = {creature["id"]: creature["hp"] for creature in creatures}
        windups = [creature["windup"] for creature in creatures if creature["windup"] is not None]
        for mark in (*state["delayed"], *windups):
            mark["owner_hp"], mark["burst"] = hp.get(mark["owner"], 0), []
            if mark.get("flight") is not None:
                mark["flight"]["fraction"] = mark["flight"]["carried"] = 0
    return save


def save_4_to_5(save: dict[str, Any]) -> dict[str, Any]:
    """Give a run the first kit, and no sites."""
    if save["run"] is not None:
        save["run"].update(kit=1, sites={})
    return save


def _gather_visits(run: dict[str, Any]) -> None:
    stop, camp, stages = run.pop("stop"), run.pop("visit"), run.pop("stages", [])
    granted = {key: run.pop(key) for key in ("par_level", "granted_strength")}
    run["loadout"] = run["loadout"] or {}
    if stages:
        visits = {f"stage_{n}": one | {"stop": one["boss"]} for n, one in enumerate(stages, 1)}
        run.update(visits=visits, stage=f"stage_{len(stages)}" if stop else "")
        return
    stops = filter(None, [*run["won"], stop])
    run.update(
        visits={one: {"omens": {one: ""}, "stop": one} | granted for one in stops}, stage=stop
    )
    if camp is not None:
        for state in (camp, *camp.get("undo", [])):
            state["picks"] = {"reward": state["reward"]} if state["reward"] else {}
        run["visits"][stop] |= camp | {
            "offers": {"reward": camp["offers"]} if camp["offers"] else {}
        }


def baseline_1_to_2(baseline: dict[str, Any]) -> dict[str, Any]:
    """Say that one bot played every encounter."""
    return baseline | {"bots": {}}
