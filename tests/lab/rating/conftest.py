import pytest

from roguelike.lab.rating import studied_job

# The searches are cut down, so that a fight takes a moment even on the interpreted engine.
YARD = """
patch:
  bots.planner.rollouts: {depth: 2, width: 1, samples: 0}
  bots.novice.rollouts: {depth: 1, width: 1, samples: 0}
creatures:
  dummy:
    hp: 4
    speed: 0
    flags: [anchored]
    moves: {idle: {hidden: true, priority: -1, do: {face: target}}}
heroes:
  cadet: {hp: 20, damage: 1}
encounters:
  drill:
    boss: dummy
    hero: cadet
    hero_turn_limit: 60
    arena: {legend: {D: dummy}, map: ".@D"}
campaigns:
  course: {heroes: [cadet], route: {one: {encounter: drill}, two: {encounter: drill}}}
"""


@pytest.fixture
def drill(lab, write, monkeypatch):
    """Run `rate` on a dummy in a corridor, after a second mod that changes it."""
    write(YARD, "drill.yaml")
    # A stall takes longer than all the rest.
    monkeypatch.setattr(studied_job, "_STALLED_FIGHTS", 0)

    def run(change="{}", options="--json", fights=1, command="rate drill"):
        write(change, "change.yaml")
        size = f"--fights {fights}" if fights else ""
        jobs = "" if "--jobs" in options else "--jobs 1"
        return lab(f"{command} --mod drill.yaml --mod change.yaml {size} {jobs} {options}")

    return run
