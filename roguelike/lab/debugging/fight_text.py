"""One simulated fight as text: each command with the bot's reason, and all that follows."""

from collections.abc import Iterator

from roguelike.bots.runner import BotRunner
from roguelike.engine.core import codes
from roguelike.engine.core.limits import RuleError
from roguelike.engine.model.fight import Fight
from roguelike.engine.observers.recorder import Recorder
from roguelike.game.debug.state import heading_of, map_lines, name_of
from roguelike.game.debug.transcript import command_text, event_text
from roguelike.lab.debugging.bot_choice import choice_text, policy_of
from roguelike.lab.simulation.trials import Trial, resolve_trial


def fight_lines(trial: Trial, seed: int, number: int, reasons: bool = False) -> Iterator[str]:
    """Play the fight with this number in a batch. With `reasons`, list the moves passed over."""
    resolved, recorder = resolve_trial(trial), Recorder(reasons)
    policy_of(resolved.bot)  # It refuses a bot in Python, before any line is printed.
    yield f"{trial.encounter} as {trial.hero}, by {trial.bot_name}: fight {number} of seed {seed}"
    fight = resolved.open(seed, number, recorder)
    yield from ["", *map_lines(trial.content, fight), "", *_events(recorder)]
    runner = BotRunner(fight, resolved.bot)
    while fight.result == codes.ONGOING:
        command = resolved.bot.choose(runner.view)
        yield f"\nTurn {fight.hero_turns + 1}: {_health(fight)}"
        yield f"  > {command_text(fight, command)}  [{choice_text(resolved.bot, fight, command)}]"
        try:
            if not runner.step().same_as(command):
                yield "    the hero cannot do that, and waits"
        except RuleError:
            yield from _events(recorder)
            raise
        yield from _events(recorder)
    yield from ["", *map_lines(trial.content, fight), ""]
    yield from (heading_of(fight, creature) for creature in fight.creatures)


def _events(recorder: Recorder) -> list[str]:
    return [f"    {event_text(event)}" for event in recorder.drain()]


def _health(fight: Fight) -> str:
    shown = [each for each in fight.creatures if each is fight.hero or fight.is_boss(each)]
    return ", ".join(
        f"{name_of(fight, each)} {each.health.hp}/{each.health.maximum}" for each in shown
    )
