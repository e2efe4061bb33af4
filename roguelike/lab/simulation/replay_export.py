"""Writing one fight of a batch as a replay."""

from pathlib import Path

from roguelike.engine.core.dice import derive_seed
from roguelike.game.session import replays
from roguelike.game.session.fight_setup import FightSetup
from roguelike.lab.simulation.campaign_job import CampaignJob, SimulatedRun
from roguelike.lab.simulation.trials import Trial, bot_for, resolve_trial
from roguelike.lab.stats.totals import Totals


def write_replay(path: Path, trial: Trial, seed: int, number: int) -> None:
    """Play the fight with this number again, into a file that `bossrush replay` shows.

    Of a campaign's run, it writes the last fight.
    """
    if trial.is_campaign:
        run = SimulatedRun(CampaignJob(trial, seed), number, Totals())
        run.play()
        trial, setup = run.last_fight
        replays.record(path, trial.content, setup, bot_for(trial, setup.encounter))
        return
    resolved = resolve_trial(trial)
    phase = "" if resolved.phase is None else resolved.phase.path
    setup = FightSetup(
        trial.encounter, trial.hero, derive_seed(seed, number), None, phase, timed=True
    )
    if (builds := trial.builds) is not None:
        setup = setup._replace(loadout=builds.for_seed(setup.seed), stage=builds.placement.stage)
    replays.record(path, trial.content, setup, resolved.bot)
