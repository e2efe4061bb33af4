"""A shipped ability with several conditions names the one that failed."""

from roguelike.engine.systems.turns.commands import refusal
from tests.scenario import stage


def test_the_cloak_tells_no_charge_from_not_worn():
    scene = stage("@..R", {"R": "marsupial_rat"}, hero="rogue")
    cloak = next(one for one in scene.hero.inventory.items if one.kind.id == "cloak_of_shadows")
    command = scene.use_command("cloak_of_shadows", "hide")
    cloak.charges = 0.0
    assert refusal(scene.fight, command) == "The cloak has no charge left."
    cloak.equipped = False
    assert refusal(scene.fight, command) == "You must be wearing the cloak."
