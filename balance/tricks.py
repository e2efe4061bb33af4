"""Print what some cheap tricks gain on the shipped tactics. Exit 1 if one gains 5 points.

Run it from the checkout with a compiled bossrush: python balance/tricks.py
"""

import argparse
import sys

from roguelike.content.catalog import Content, load
from roguelike.lab.execution.batches import Size
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import plan_trials
from roguelike.lab.stats.formatting import points
from tables import CLASSES, MOST_GAIN, heading, report, results_of, row

_CROSS = "{cross: poison_trap}"
_CHARGE = "{cross: poison_trap, moves: {trick: {priority: 1, if: distance > 1, do: approach}}}"
_THROW = "{moves: {trick: {priority: 1, do: {use: {item: boomerang, ability: throw}}}}}"
_CIRCLE = "{moves: {trick: {if: health < 50%, do: {keep_away: {distance: 3, patience: 400}}}}}"


def _sparing(fist: str) -> str:
    eye = f"'if(count(fist) > count({fist}), -1, 10)'"
    return f"{{targets: {{{fist}: -1, infecting_fist: 20, yog_dzewa: {eye}}}}}"


# A trick changes only a hero's tactics. To unset a trap's `hazard` would change the boss too, which
# would then teleport onto its own traps.
TRICKS = (
    ("tengu", "Walk over the traps", CLASSES, _CROSS),
    ("tengu", "Go straight for him over the traps", CLASSES, _CHARGE),
    ("goo", "Throw the boomerang on every turn", ("huntress",), _THROW),
    ("tengu", "Throw the boomerang on every turn", ("huntress",), _THROW),
    ("yog_dzewa", "Spare the Burning Fist", CLASSES, _sparing("burning_fist")),
    ("yog_dzewa", "Spare the Pinning Fist", CLASSES, _sparing("pinning_fist")),
    ("yog_dzewa", "Spare the Rotting Fist", CLASSES, _sparing("rotting_fist")),
    ("goo", "When hurt, keep away to regenerate", CLASSES, _CIRCLE),
    ("tengu", "When hurt, keep away to regenerate", CLASSES, _CIRCLE),
)


def _with_trick(content: Content, encounter: str, trick: str) -> Content:
    """Add a trick to the tactics of every class."""
    path = f"encounters.{encounter}.tactics.heroes"
    return content.with_settings([f"{path}.{hero}={trick}" for hero in CLASSES])


def main() -> int:
    """Play each trick, and give the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=1000, help="for each hero")
    parser.add_argument("--jobs", type=int, help="processes; all cores by default")
    arguments = parser.parse_args()
    content = load(user_mods=False)
    heading("Encounter", "Trick", *CLASSES)
    misses = []
    with Dispatcher(arguments.jobs) as dispatcher:
        run_settings = RunSettings(dispatcher, 0, Size(arguments.fights))
        for encounter, name, heroes, trick in TRICKS:
            sides = content, _with_trick(content, encounter, trick)
            gains = {}
            for hero in heroes:
                trials = [plan_trials(side, encounter, hero)[0] for side in sides]
                shipped, tricked = results_of(run_settings, trials)
                gains[hero] = tricked["win_rate"] - shipped["win_rate"]
            cells = (points(gains[hero]) if hero in gains else "" for hero in CLASSES)
            row(f"`{encounter}`", name, *cells)
            misses += [f"{encounter}, {hero}: {name}" for hero in gains if gains[hero] >= MOST_GAIN]
    return 0 if report(misses) else 1


if __name__ == "__main__":
    sys.exit(main())
