"""The modder's tools on a fight of announced blows."""

import json

import pytest

from roguelike import Fight
from tests.scenario import content_of

TOWER = """\
creatures:
  ringer:
    hp: 60
    damage: 3
    announces: true
    targets: [well, hero]
    approach: {distance: 1, retreats: true}
    moves:
      toll:
        once: true
        time: 0
        do:
          later:
            turns: 2
            area: {anywhere: true, terrain: water}
            stand_here: true
            do: {if: not caught(hero), damage: {amount: 7, who: hero}}
  well: {hp: 6, state: passive, faction: hero}
heroes:
  archer:
    hp: 100
    damage: 5
    accuracy: 1000
    abilities:
      bolt: {aim: direction, do: {damage: 4}}
      flare: {aim: cell, area: spot, do: {damage: 2}}
      rest: {do: {heal: 1}}
encounters:
  tower:
    boss: ringer
    hero: archer
    vars: {omen: {start: 2, show: count}, secret: 1}
    arena: {legend: {R: ringer, W: well}, map: "@~..RW\\n......"}
"""


@pytest.fixture
def mod(write):
    return write(TOWER)


def test_check_takes_the_ordinary_attack_for_granted(bossrush, write):
    idle = TOWER + "patch: {creatures.ringer.moves.sulk: {do: {heal: 1}}}"
    ran = bossrush("check", write(idle), "--fights", 2, "--jobs", 1, "--bot", "brawler")
    assert ran.status == 0
    assert "attack" not in ran.out


def test_why_follows_the_ordinary_attack_and_a_move_that_takes_no_time(bossrush, mod):
    def why(path):
        ran = bossrush("why", "tower", path, "--mod", mod, "--bot", "brawler", "--fights", 1)
        return " ".join(ran.out.split())

    assert "Its wind-up began" in why("ringer.attack")
    assert "had already made it that turn in 1." in why("toll")


def test_show_tells_each_word(bossrush, mod):
    shown = [bossrush("show", path, "--mod", mod).out for path in ("tower", "heroes.archer")]
    text = " ".join(" ".join(shown).split())
    for words in (
        "Goes for a Well, or else you, even out of sight.",
        "Steps to within 1 cell of its target, and back if it is nearer.",
        "marks the target for 1 turn, then attacks everyone else there",
        "as a place to stand",
        "Aimed in one of eight directions.",
    ):
        assert words in text


def test_show_tells_which_cells_an_area_leaves_out_near_its_centre(bossrush):
    text = " ".join(bossrush("show", "descent_zot").out.split())
    assert "but not a cross of 2 (over 1 from the centre)" in text


def test_a_place_to_stand_is_not_counted_as_a_mark_that_caught_the_hero(bossrush, mod):
    ran = bossrush("sim", "tower", "--mod", mod, "--fights", 2, "--jobs", 1, "--json")
    marks = json.dumps(json.loads(ran.out)["marks"])
    assert "ringer.moves.attack" in marks
    assert "toll" not in marks


@pytest.fixture
def run(bossrush, write):
    def run_test(body):
        return bossrush("test", write(f"{TOWER}tests: {{it: {{encounter: tower, {body}}}}}"))

    return run_test


@pytest.mark.parametrize(
    ("use", "hp"),
    [
        ("ability: bolt, at: east", 56),
        ("ability: bolt, at: south", 60),
        ("ability: flare, cell: [4, 0]", 58),
        ("ability: flare, cell: [4, 1]", 60),
    ],
)
def test_a_test_aims_in_a_direction_or_at_a_cell(run, use, hp):
    assert run(f"play: [{{use: {{{use}}}}}], expect: boss.hp == {hp}").status == 0


@pytest.mark.parametrize(
    ("use", "words"),
    [
        ("ability: flare, cell: [9, 0]", "The map is 6 by 2, and has no 9,0."),
        ("ability: flare, cell: [1, 0], at: east", "two aims"),
        ("ability: bolt, at: north", "was refused"),
        ("ability: rest, at: east", "`rest` is not aimed"),
    ],
)
def test_a_bad_aim_fails_the_test_and_says_why(run, use, words):
    ran = run(f"play: [{{use: {{{use}}}}}], expect: alive")
    assert ran.status == 1
    assert words in " ".join((ran.out + ran.err).split())


def test_a_test_can_force_and_count_the_ordinary_attack(run):
    body = "play: [{wait: 2}, {force: attack}, wait], fired: {ringer.attack: 2}"
    assert run(body).status == 0


def test_a_failed_test_draws_a_place_to_stand_and_names_the_wind_up(run):
    ran = run("play: [wait], expect: not alive")
    assert "@O..R" in ran.out + ran.err
    assert "winding up attack" in ran.out + ran.err


def test_a_custom_bot_sees_allies_shown_variables_and_places_to_stand():
    fight = Fight(content_of(TOWER), "tower")
    fight.step(fight.view.wait())
    view = fight.view
    assert [(ally.id, ally.hp, ally.cell) for ally in view.allies] == [("well", 6, (5, 0))]
    assert (view.gauges, view.places_to_stand, view.marked) == ({"omen": 2}, {(1, 0)}, {(5, 0)})
    assert view.stats(view.allies[0]).armor == 0
