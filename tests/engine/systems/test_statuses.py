"""How doses of a status combine."""

import pytest

from tests.scenario import content_of, stage

SHIPPED = content_of("")


def dosed(name, *doses):
    scene = stage("#@#")
    for turns, power in doses:
        scene.give_status(scene.hero, name, turns, power)
    (status,) = [one for one in scene.hero.buffs.active if one.kind.id == name]
    return status


@pytest.mark.parametrize(
    "name", [name for name in SHIPPED.ids("buffs") if SHIPPED.status(name).harmful]
)
def test_a_weaker_dose_never_shortens_or_weakens_a_stronger_one(name):
    alone, after = dosed(name, (20, 9)), dosed(name, (20, 9), (1, 2))
    assert after.until >= alone.until
    assert after.power >= 9


def test_a_stronger_dose_raises_the_power_and_the_time():
    status = dosed("poison", (1, 2), (20, 9))
    assert (status.power, status.until) == (9, dosed("poison", (20, 9)).until)
