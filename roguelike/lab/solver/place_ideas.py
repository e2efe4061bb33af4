"""Ideas on where to stand, lure and hide."""

from collections.abc import Iterator
from typing import Any

from roguelike.engine.model.definitions import Terrain
from roguelike.lab.solver.idea import Idea, move
from roguelike.lab.solver.survey import Survey


def _go_to(place: Any, within: int) -> dict[str, Any]:
    return {"go_to": {"place": place, "within": within}}


def _hold(place: Any, within: int, patience: int = 10) -> dict[str, Any]:
    return {"hold": {"place": place, "within": within, "patience": patience}}


def place_ideas(survey: Survey) -> Iterator[Idea]:
    """Yield the ideas about the fight's ground."""
    yield from _footwork()
    yield from _hiding(survey)
    for terrain in survey.terrains:
        if not (terrain.solid or terrain.pit):
            yield from _terrain_ideas(survey, terrain)
    for region in survey.regions:
        name = f"the {region.replace('_', ' ')} region"
        yield move(f"Fight from {name}", "stand", "appeared", _hold(region, 12, 20))
        done = f"appeared and count({survey.boss}) == 0"
        if survey.encounter.win is not None:
            yield move(f"Go to {name} once the boss is dead", "finish", done, _go_to(region, 200))


def _footwork() -> Iterator[Idea]:
    late: dict[str, Any] = {"priority": -40}
    yield move("Close in rather than shoot", "close_in", "distance > 1", "approach", **late)
    yield move("Close in from two steps away", "close_in", "distance == 2", "approach", **late)
    yield move("Strike rather than shoot a neighbour", "strike", "distance == 1", "attack", **late)
    advised = {"heed": "attack"}
    yield move("Shoot whenever you can", "close_in", "target.alive", advised, **late)
    for turns in (2, 6):
        text = "Let an enemy two steps away come to you" + (", however long" if turns > 2 else "")
        yield move(text, "let_it_come", f"distance == 2 and still < {turns}", "wait", priority=-55)
    yield move("Back away and shoot", "keep_away", "", {"keep_away": 2}, tempting=True)
    yield move("Keep your distance and shoot", "keep_away", "", {"keep_away": 4})
    rest = {"keep_away": {"distance": 3, "patience": 400}}
    yield move("When hurt, run until you have recovered", "keep_away", "health < 50%", rest)
    melee, safe = _go_to(["melee", "safe"], 1), _go_to("safe", 2)
    yield move("Step out of gas at once", "sidestep", "gassed", melee, safe)
    yield move("Never stay on an unsafe cell", "sidestep", "", _go_to("safe", 1), priority=1)
    behind = _go_to(["behind", "melee"], 3)
    yield move("Get behind the target before you strike", "stand", "target.alive", behind)


def _hiding(survey: Survey) -> Iterator[Idea]:
    for foes, within in ((2, 4), (3, 8)):
        text = f"Meet {foes} enemies or more at a chokepoint"
        hold = _hold("chokepoint", within)
        yield move(text, "stand", f"foes(8) >= {foes}", hold, tempting=foes == 2)
    alert = "not target.unaware and not target.helpless"
    yield move("Lie in wait round a corner", "stand", alert, _hold("ambush", 3), tempting=True)
    text = "Strike only from ambush, and then move on to the next"
    yield move(text, "stand", alert, _hold("ambush", 6, 100))
    yield move("Hide from shots until the enemy comes", "stand", "distance > 1", _hold("cover", 3))
    for status in survey.boss_statuses:
        topic, has = f"answer_{status.id}", f"target.has({status.id})"
        when = f"while the target has {status.name}"
        yield move(f"Hold back {when}", topic, has, "wait")
        yield move(f"Back away {when}", topic, has, {"keep_away": 3}, "wait")
        yield move(f"Take cover {when}", topic, has, _go_to("cover", 6), "wait")
        text = f"Back away unless the target has {status.name}"
        yield move(text, topic, f"target.alive and not {has}", {"keep_away": 3})


def _terrain_ideas(survey: Survey, terrain: Terrain) -> Iterator[Idea]:
    place, name = terrain.id, terrain.name
    if terrain.hazard:
        yield Idea(f"Walk over the {name}", "cross", {"cross": {"is": place}}, tempting=True)
    else:
        yield move(
            f"Fight from the {name}", "stand", "target.alive", _hold(place, 4), tempting=True
        )
        yield move(f"Go far to fight from the {name}", "stand", "appeared", _hold(place, 20, 30))
        yield Idea(f"Keep off the {name}", "avoid", {"avoid": {"is": place}})
        yield move(
            f"Step off the {name}", f"leave_{place}", f"over({place})", _go_to({"not": place}, 3)
        )
        for status in survey.boss_statuses:
            text = f"Fight from the {name}, except while the target has {status.name}"
            condition = f"target.is({survey.boss}) and target.turns_left({status.id}) <= 1"
            yield move(text, "stand", condition, _hold(place, 6, 15))
    for status in survey.hero_statuses:
        if status.harmful and survey.mentions(status, terrain):
            text, has = f"End {status.name} on the {name}", f"has({status.id})"
            yield move(text, "wash", has, _go_to(place, 8))
            yield move(
                f"{text}, when no enemy is near",
                "wash",
                f"{has} and foes(2) == 0",
                _go_to(place, 3),
            )
    for group in survey.groups:
        if len(group.members) == 1 and survey.mentions(group.members[0], terrain):
            topic, target = f"lure_{group.label}", f"target.is({group.label})"
            on = f"{target} and target.over({place})"
            off = _go_to({"lure": {"not": place}}, 4)
            yield move(f"Lure {group.one} off the {name}", topic, on, off, tempting=True)
            yield move(f"Hide to draw {group.one} off the {name}", topic, on, _go_to("cover", 8))
            onto = _hold({"lure": place}, 12, 20)
            text = f"Lure {group.one} onto the {name}"
            yield move(text, topic, f"{target} and not target.over({place})", onto)
