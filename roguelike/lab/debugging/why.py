"""`bossrush why`: plays fights, and says what became of one rule, move or phase."""

from collections.abc import Callable

from roguelike.bots.runner import BotRunner
from roguelike.content.catalog import Content
from roguelike.content.linking.traits import HOLDERS
from roguelike.content.loading.yaml_reader import split_path
from roguelike.content.paths import model_at
from roguelike.engine.core import codes
from roguelike.engine.core.limits import RuleError
from roguelike.engine.model.definitions import EffectSource
from roguelike.engine.model.rulebook import look_up
from roguelike.errors import UsageError
from roguelike.lab.debugging.paths import entries_in, matching, no_such_entry
from roguelike.lab.debugging.watches import BotWatch, RuleWatch, Watch
from roguelike.lab.simulation.trials import Trial, resolve_trial, takes_tactics

_MOST_LISTED = 8


def _bot_moves(trial: Trial) -> list[str]:
    """List the paths of the bot's moves, each after those that it changes."""
    layers = [f"bots.{trial.bot_name}"]
    if takes_tactics(trial):
        tactics = f"encounters.{trial.encounter}.tactics"
        layers += [tactics, f"{tactics}.heroes.{trial.hero}"]
    moves = {layer: model_at(trial.content, f"{layer}.moves") or {} for layer in layers}
    return [f"{layer}.moves.{name}" for layer, names in moves.items() for name in names]


def watch_for(trial: Trial, name: str) -> Watch:
    """Find what a path or a name stands for. Raise UsageError unless that is one thing."""
    content = trial.content
    # Definitions are built when first needed, so a fresh catalog ends up with just this fight's.
    fresh = Content(content.resolved)
    fresh.matchup(trial.encounter, trial.hero)
    section, owner, *_ = [*split_path(name), ""]
    if section in HOLDERS and owner in content.ids(section):
        fresh.book.find(f"{section}.{owner}")
    entries, of_bot = entries_in(fresh), _bot_moves(trial)
    found = matching(name, entries)
    in_bot = list({path.rpartition(".")[2]: path for path in matching(name, of_bot)}.values())
    # Of several, take the boss's.
    boss = fresh.encounter(trial.encounter).boss
    of_boss = [
        path for path in found if look_up(fresh.book, path, EffectSource).holder.labels.has(boss)
    ]
    found = of_boss or [*found, *in_bot]
    if not found:
        raise UsageError(no_such_entry(name, [*entries, *of_bot]) + _bot_hint(trial, name))
    if found[1:]:
        shown = ", ".join(found[:_MOST_LISTED])
        raise UsageError(f"`{name}` fits {len(found)} paths. Give one of them: {shown}.")
    if found[0] in of_bot:
        return BotWatch(trial, found[0], of_bot)
    return RuleWatch(content, found[0])


def _bot_hint(trial: Trial, name: str) -> str:
    steps = split_path(name)
    if steps[0] == "bots" or "tactics" in steps:
        return f" It is played by `{trial.bot_name}` as `{trial.hero}`: see --bot and --hero."
    return ""


def explain(
    trial: Trial, watch: Watch, seed: int, fights: int, on_progress: Callable[[int, int], None]
) -> list[str]:
    """Play the fights that `sim` would with this seed, and give the sentences about them."""
    resolved = resolve_trial(trial)
    ran_in = []
    for number in range(fights):
        before = watch.ran
        try:
            fight = resolved.open(seed, number, watch.observer)
            runner = BotRunner(fight, resolved.bot)
            watch.look(fight)
            while fight.result == codes.ONGOING:
                runner.step()
                watch.look(fight)
        except RuleError as error:
            raise trial.fight_error(error, seed, number) from None
        if watch.ran > before:
            ran_in.append(number)
        on_progress(number + 1, fights)
    sentences = list(watch.sentences())
    if ran_in:
        sentences.append(f"It ran in {len(ran_in):,} of the fights, first in fight {ran_in[0]}.")
    return sentences
