"""Print what each piece of advice in a briefing is worth. Exit 1 if one is worth nothing.

Run it from the checkout with a compiled bossrush: python balance/briefings.py
"""

import argparse
import sys

from roguelike.content.catalog import load
from roguelike.lab.execution.batches import Size
from roguelike.lab.execution.dispatcher import Dispatcher
from roguelike.lab.experiments.compare import compare
from roguelike.lab.simulation.run_settings import RunSettings
from roguelike.lab.simulation.trials import plan_trials
from roguelike.lab.stats.formatting import points, points_range
from tables import heading, row

_STAY_PUT = "tactics.moves.dodge={if: false}"

# For each piece of advice, the change to its encounter that goes against it.
ADVICE = {
    "goo": {
        "Kill the lumps that come near": "tactics.targets=null",
        "Step back when Goo swells": _STAY_PUT,
    },
    "tengu": {
        "Duck behind a pillar": "tactics.moves.duck.if=false",
        "In good armor, go over the traps": "tactics.heroes.warrior.cross=null",
    },
    "dm300": {
        "Wreck only one Printer": "tactics.targets={robot_printer: 50, dm300: 0}",
        "Leave the robots alone": "tactics.targets.broken_robot=20",
        "Drink purification in the gas": "par.gear.potion_of_purification=0",
        "Draw it off a spent trap": "tactics.moves.draw_it_off_the_trap.if=false",
    },
    "dwarf_king": {
        "Leave the dwarves alone": "tactics.targets=null",
        "Take the pickaxe to the Tomb": "par.gear.pickaxe=null",
    },
    "yog_dzewa": {
        "Spare the Infecting Fist": (
            "tactics.targets={infecting_fist: 20, yog_dzewa: 'if(count(fist) > 0, -1, 10)'}"
        ),
        "Leave the larvae alone": "tactics.targets.gods_larva=20",
    },
    "zot": {
        "Find him by mind vision": "tactics.moves.open_the_mind.if=false; par.gear.spectacles=0",
        "Eat the moon berry": "par.gear.moon_berry=0",
    },
    "crab_king": {
        "Levitate": "par.gear.potion_of_levitation=0",
        "Hit only the King": "tactics.targets=null",
    },
    "fetid_rat": {"Keep from in front of it": "tactics.avoid=null"},
    "gnoll_trickster": {
        "Chase it": "tactics.moves.shoot={priority: 1, if: distance > 1, do: [best_attack, wait]}",
    },
    "great_crab": {"Strike from ambush": "tactics=null"},
    "hideout_tengu": {"Splash dew for haste": "tactics.moves.make_haste.if=false"},
    "otiluke": {"Leave the sleeping Guardians alone": "tactics.targets=null"},
    "rat_boss": {"Back into a tunnel": "tactics.moves.back_into_a_tunnel.if=false"},
    "shadow_yog": {
        "Fight in a doorway": "tactics.moves.stand.if=false",
    },
    "skeleton_king": {
        "Burn a way in": "tactics.moves.burn_a_way_in.if=false",
        "Hit only the King": "tactics.targets=null",
        "Keep away from the Burning Hands": "tactics.avoid=null",
    },
    "thief_king": {
        "Heal before the Countdown ends": "tactics.moves.beat_the_countdown.if=false",
        "Kill the King first": "tactics.targets=null",
    },
    "tomb_lord": {
        "Step off its line": _STAY_PUT,
        "Keep from in front of it": "tactics.avoid=null; tactics.heroes.spelunker.avoid=null",
        "Fetch the machete": "tactics.heroes.spelunker.moves.fetch_the_machete.if=false",
        "Strike from a tunnel": "tactics.heroes.spelunker.moves.wait_in_the_tunnel.if=false",
    },
    "yeti": {
        "Keep from in front of them": "tactics.avoid=null",
        "Carry the stunned to the altar": "tactics.moves.lift.if=false",
        "Fetch a rock": "tactics.moves.fetch_a_rock.if=false",
    },
}


def main() -> int:
    """Play each encounter against its advice with every hero, and give the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("encounters", nargs="*", help="all of them by default")
    parser.add_argument("--fights", type=int, default=300, help="for each hero")
    parser.add_argument("--jobs", type=int, help="processes; all cores by default")
    arguments = parser.parse_args()
    content = load(user_mods=False)
    heading("Encounter", "Advice", "Points", "95% interval")
    passed = True
    with Dispatcher(arguments.jobs) as dispatcher:
        run_settings = RunSettings(dispatcher, 0, Size(arguments.fights))
        for encounter in arguments.encounters or ADVICE:
            variants = {}
            for advice, changes in ADVICE[encounter].items():
                settings = [f"encounters.{encounter}.{each}" for each in changes.split("; ")]
                variants[advice] = plan_trials(content.with_settings(settings), encounter, "all")
            result = compare(run_settings, plan_trials(content, encounter, "all"), variants)
            for variant in result.variants:
                difference, (low, high) = variant.difference
                worth = points(-difference), points_range((-high, -low))
                row(f"`{encounter}`", variant.variant, *worth)
                passed = passed and high < 0.0
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
