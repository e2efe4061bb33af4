import os
from functools import partial

import pytest

from roguelike.content.catalog import load
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.session import Session
from roguelike.ui.toolkit.inputs import Key
from tests.ui.player import Player, playing

MOD = """\
creatures:
  ogre:
    hp: 100
    state: passive
    phases:
      angry: {starts: health <= 50%}
heroes:
  knight: {hp: 50, damage: 10, accuracy: 10}
encounters:
  den: {boss: ogre, hero: knight, arena: {map: "#@O#", legend: {O: ogre}}}
"""


class Modder:
    """Plays a mod while editing it."""

    def __init__(self, folder, phase=""):
        self.path = folder / "den.yaml"
        self.path.write_text(MOD)
        reload = partial(load, [folder], user_mods=False)
        self.player = Player(
            Session(reload(), FightSetup("den", "knight", 1, phase=phase)), reload=reload
        )

    def save(self, text, path=None):
        path = path or self.path
        before = path.stat().st_mtime_ns if path.exists() else 0
        path.write_text(text)
        # The clock of a file system can be too coarse to tell two quick writes apart.
        for changed in (path, path.parent):
            os.utime(changed, ns=(0, max(before, changed.stat().st_mtime_ns) + 10**9))
        for _ in range(2):
            self.player.screen.tick()
        return self.player.idle()


def test_saving_the_mod_starts_the_fight_again_with_the_change(tmp_path):
    modder = Modder(tmp_path)
    assert "90/100" in modder.player.press("right").text
    player = modder.save(MOD.replace("hp: 100", "hp: 300"))
    assert "300/300" in player.text and player.picture.turn == 0


def test_a_fault_shows_with_its_place_while_the_old_version_keeps_running(tmp_path):
    modder = Modder(tmp_path)
    player = modder.save(MOD.replace("hp: 100", "hp: 100\n    armour: 3"))
    assert "den.yaml:4:5" in player.words and "Did you mean `armor`?" in player.words
    assert "90/100" in player.press("right").text
    assert "den.yaml" not in modder.save(MOD).text and "90/100" in player.text


def test_a_reload_keeps_the_phase_for_as_long_as_the_mod_has_it(tmp_path):
    modder = Modder(tmp_path, "creatures.ogre.phases.angry")
    assert "150/300" in modder.save(MOD.replace("hp: 100", "hp: 300")).text
    assert "100/100" in modder.save(MOD.replace("angry", "cross")).text


def test_a_reload_follows_a_change_of_the_encounters_own_hero(tmp_path):
    assert "Squire" in Modder(tmp_path).save(MOD.replace("knight", "squire")).text


def test_a_new_file_in_the_mods_folder_is_noticed_but_a_comment_changes_nothing(tmp_path):
    modder = Modder(tmp_path)
    modder.player.press("right")
    assert "90/100" in modder.save(MOD + "# a note\n").text
    assert "70/70" in modder.save("patch: {creatures.ogre.hp: 70}", tmp_path / "more.yaml").text


@pytest.mark.parametrize("text", ["", "encounters: [", MOD.replace("den:", "cave:")])
def test_a_mod_that_has_lost_its_encounter_does_not_end_the_game(tmp_path, text):
    player = Modder(tmp_path).save(text)
    assert "the old version keeps running" in player.words
    assert "90/100" in player.press("right").text


def test_the_pause_menu_starts_again_at_a_chosen_phase(tmp_path):
    assert "50/100" in Modder(tmp_path).player.press("escape", "r", "down", "enter").text


def test_the_coach_thinks_between_keys_and_its_advice_can_be_followed():
    mod = "creatures: {foe: {hp: 20, damage: 6, accuracy: 10}}"
    player = playing("#@F#", {"F": "foe"}, mod=mod, boss="foe", hero={"hp": 10}).send(Key("c"))
    assert "Coach: thinking" in player.text
    assert "Coach: attack Foe (east)." in player.idle().words
    assert "Then attack Foe (east)." in player.words
    assert "Then attack" not in player.press(".").words
    assert "10/20" in player.press("U", "enter").text


def test_the_coach_is_for_practice_only():
    assert "only in Practice" in playing("#@.#", practice=False).press("c").text


def test_the_coach_says_why_and_gives_the_next_best_moves():
    slam = "{once: true, windup: 1, area: {radius: 0, around: target}, do: {damage: 99}}"
    mod = f"creatures: {{foe: {{hp: 20, moves: {{slam: {slam}}}}}}}"
    player = playing("#.@F#", {"F": "foe"}, mod=mod, boss="foe", hero={"hp": 10}).press(".", "c")
    said = " ".join(player.log)
    assert "Coach: step west. That gets you clear of the slam." in said
    assert "Next best: attack Foe (east), far worse; wait, far worse." in said
    assert "That takes up to 10 of Foe's 20 HP." in " ".join(player.press("enter", ".").log)


def test_the_coach_tells_what_a_step_sets_up():
    mod = """
    creatures:
      robot:
        hp: 9
        speed: 0
        flags: [invulnerable]
        moves: {ray: {windup: 1, area: {line: 9}, do: {damage: 50}}}
      printer:
        hp: 50
        speed: 0
        rules: {plate: {when: taking_damage, if: target.is(hero), do: cancel}}
    """
    drawing = "#......#\n#r..P..#\n#.....@#"
    player = playing(
        drawing, {"r": "robot", "P": "printer"}, mod=mod, boss="printer", hero={"hp": 50}
    )
    player.press("c")
    for _ in range(4):
        if "then kills" not in player.idle().words:
            player.press("enter")
    assert ": the ray then kills Printer." in " ".join(player.log)
