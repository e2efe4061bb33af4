import re

import pytest

SOUND = """\
creatures:
  newt:
    hp: 30
    damage: 1..4
    rules:
      soak:
        when: turn
        if: standing_on(water)
        chance: 50%
        do:
          - heal: 2
    phases:
      cross: {starts: health <= 50%, speed: 2}
heroes:
  wader: {hp: 60, damage: 4..9}
encounters:
  pond:
    boss: newt
    hero: wader
    arena:
      legend: {N: newt}
      map: |
        #######
        #@.~.N#
        #######
"""
MISTAKES = [
    ("hp: 30", "hp: 30\n    armour: 2", "4:5", "Did you mean `armor`?"),
    ("hp: 30", "hp: 30\n    hp: 40", "4:5", "repeated"),
    ("hp: 30", "hp: [many]", "3:5", "takes a number"),
    ("hp: 30", "hp: -5", "3:9", "at least 1"),
    ("hp: 30", "hp: 1:30", "3:9", "colon"),
    ("hp: 30", "hp: 1e400", "3:9", "at most"),
    ("1..4", "4..1", "4:13", "backward"),
    ("when: turn", "on: turn", "7:9", "Did you mean `when`?"),
    ("when: turn", "when: trun", "7:15", "Did you mean `turn`?"),
    ("(water)", "(watr)", "8:", "Did you mean `water`?"),
    ("standing_on(water)", "hp <", "8:", "formula ends"),
    ("standing_on(water)", "__import__('os')", "8:", "does not belong"),
    ("1..4", "2d6", "4:13", "dice as a range"),
    ("health <= 50%", "50%", "13:23", "always true"),
    ("health <= 50%", "hp <= 50%", "13:23", "write `health`"),
    ("health <= 50%", "health <= 50", "13:23", "Add a `%`"),
    ("heal: 2", "heal: 25%", "11:19", "`25% * max_hp`"),
    ("hp: 30", "hp: 30\n    defense: 2", "4:5", "Did you mean `armor`?"),
    ("chance: 50%", "chance: 50", "9:17", "from 0% to 100%"),
    ("- heal: 2", "- heel: 2", "11:13", "Did you mean `heal`?"),
    ("- heal: 2", "- summon: nwet", "11:21", "Did you mean `newt`?"),
    ("boss: newt", "boss: newts", "18:11", "Did you mean `newt`?"),
    ("#@.~.N#", "#@.~.N##", "24:16", "ragged"),
    ("#@.~.N#", "#..~.N#", "23:9", "no `@`"),
    ("#@.~.N#", "#@.Q.N#", "24:12", "`Q` is not in the legend"),
    ("#@.~.N#", "#@.#.N#", "2", "cannot reach"),
]


def places(run):
    return re.findall(r"^\S*mod\.yaml:(\d+):\d+: ", run.err, re.MULTILINE)


def test_a_sound_mod_passes(bossrush, write):
    run = bossrush("check", write(SOUND))
    assert (run.status, run.out, run.err) == (0, "No faults in 3 definitions.\n", "")


def test_the_shipped_data_has_no_faults_and_no_warnings(bossrush):
    run = bossrush("check")
    assert (run.status, "Warning" in run.out) == (0, False), run.out + run.err


@pytest.mark.parametrize(("right", "wrong", "place", "cause"), MISTAKES)
def test_a_mistake_is_one_fault_with_its_place_line_and_cause(
    bossrush, write, right, wrong, place, cause
):
    text = SOUND.replace(right, wrong)
    run = bossrush("check", write(text))
    assert run.status == 1
    (line,) = places(run)
    assert f"mod.yaml:{place}" in run.err
    assert cause in run.err
    assert text.splitlines()[int(line) - 1] in run.err


def test_all_faults_come_at_once_in_the_order_of_the_file(bossrush, write):
    text = SOUND + "patch:\n  creatures.nwt.hp: 1\n"
    for right, wrong in [
        ("hp: 30", "hp: -5"),
        ("1..4", "4..1"),
        ("(water)", "(watr)"),
        ("heal: 2", "heel: 2"),
        ("hp: 60", "hp: 60, hp: 70"),
        ("hero: wader", "hero: wade"),
        ("#@.~.N#", "#@.Q.N#"),
    ]:
        text = text.replace(right, wrong)
    assert places(bossrush("check", write(text))) == ["3", "4", "8", "11", "15", "19", "24", "27"]


def test_a_fault_is_placed_where_it_was_written_and_told_once_for_all_heirs(bossrush, write):
    heirs = write("creatures: {eft: {extends: newt}, olm: {extends: eft}}", "heirs.yaml")
    change = write("patch:\n  creatures.newt.damage: 9..2", "change.yaml")
    run = bossrush("check", write(SOUND), heirs, change)
    assert "1 fault" in run.err
    assert "change.yaml:2:26" in run.err


def test_a_broken_parent_does_not_make_its_users_faulty_too(bossrush, write):
    run = bossrush("check", write(SOUND.replace("hp: 30", "extends: nothing_at_all")))
    assert places(run) == ["3"]


def test_quotes_letter_case_and_dashes_do_not_change_a_mod(bossrush, write):
    loose = SOUND
    for tidy, saved in [
        ("hp: 30", 'HP: "030"'),
        ("1..4", "1-4"),
        ("4..9", "4 \u2013 9"),
        ("newt", "Newt"),
        ("when: turn", "When: Turn"),
        ("50%\n", "50 %\n"),
    ]:
        loose = loose.replace(tidy, saved)
    runs = [
        bossrush("sim", "pond", "--mod", write(text), "--fights", 20, "--jobs", 1).out
        for text in (SOUND, loose)
    ]
    assert "Win rate" in runs[0]
    assert runs[0] == runs[1]


def test_removing_what_shipped_content_uses_is_a_fault_there(bossrush, write):
    run = bossrush("check", write("patch: {creatures.poison_goo: null}"))
    assert run.status == 1
    assert re.search(r"goo\.yaml:\d+:\d+: .*no creature `poison_goo`", run.err)


def test_what_exists_only_to_be_extended_is_checked_but_may_be_incomplete(bossrush, write):
    library = """\
        rules:
          mend: {do: {heal: charge}}
        creatures:
          beast: {abstract: true, vars: {charge: 1}, armor: 2}
        """
    assert bossrush("check", write(library)).status == 0
    broken = library.replace("heal", "heel").replace("armor", "armour")
    assert places(bossrush("check", write(broken))) == ["2", "4"]
