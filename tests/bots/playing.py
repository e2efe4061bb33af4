"""Lets a bot play a staged fight."""

from roguelike.bots.runner import BotRunner
from roguelike.engine.knowledge.view import View


def bot_for(scene, name="tactician"):
    return scene.content.make_bot(name, scene.fight.encounter.id)


def choice(scene, name="tactician"):
    return bot_for(scene, name).choose(View(scene.fight))


def play(scene, commands, name="tactician"):
    """Play some commands, and list the cell that the hero is on after each."""
    runner = BotRunner(scene.fight, bot_for(scene, name))
    trail = []
    while len(trail) < commands and not scene.fight.result:
        runner.step()
        trail.append(scene.at(scene.hero))
    return trail


def victims(scene):
    """List whom the hero has attacked, each once, in order."""
    return list(dict.fromkeys(event["target"] for event in scene.events("attack", source="hero")))


def uses(scene):
    return [event["name"] for event in scene.events("use")]
