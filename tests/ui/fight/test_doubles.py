"""The screen does not tell a double from its original."""

import pytest

from roguelike.engine.systems.turns.commands import MOVE, Command
from roguelike.lab.simulation.public_values import describe_creature, describe_stats
from roguelike.ui.fight.display.compass import ARROWS
from roguelike.ui.fight.reasons import why
from roguelike.ui.toolkit.inputs import Key
from tests.ui.player import playing

MOD = """
    creatures:
      witch:
        hp: 50
        damage: 3
        speed: 0
        moves:
          hex: &hex {windup: 2, area: {radius: 0, around: target}, do: {damage: 7}}
        rules:
          vanish: {when: hurt, do: {teleport: {ring: 4, around: hero}}}
      shade:
        name: Witch
        hp: 1
        speed: 0
        disguise: witch
        moves:
          hex: {<<: *hex, do: []}
"""


def meet(drawing):
    return playing(drawing, {"W": "witch", "s": "shade"}, mod=MOD, boss="witch")


@pytest.mark.parametrize("drawing", ["#@W..s#", "#@s..W#"])
def test_neither_shows_its_odds_and_a_mark_costs_what_the_originals_would(drawing):
    player = meet(drawing).press(".").idle()
    assert "Hex in 2: up to -7" in player.sidebar and "may be a double" in player.sidebar
    assert "% hit" not in player.sidebar
    assert "This may be a double." in player.press("x").idle().words


def test_an_original_with_no_double_shows_both():
    sidebar = meet("#@W...#").press(".").idle().sidebar
    assert "Hex in 2: up to -7" in sidebar and "It 100% hit, 3 dmg" in sidebar


def test_the_aim_does_not_follow_an_original_that_teleports_among_doubles():
    assert meet("#s@W....#").press("right").screen.play.target == -1
    assert meet("#.@W....#").press("right").screen.play.target != -1


MASQUERADE = """
    buffs:
      gloom: {description: It hurts., rules: {gnaw: {when: turn, do: {damage: 1}}}}
    creatures:
      witch:
        hp: 50
        damage: 30
        evasion: 7
        speed: 0
        glyph: W
        vars: {spite: {start: 3, show: count}}
        intent: plots
        rules:
          split:
            description: She vanishes, and comes back beside her double.
            when: turn
            once: true
            do:
              - teleport: {region: HERS}
              - apply: {buff: gloom, who: self, turns: 9}
              - summon: {creature: shade, at: {region: ITS}, delay: 0}
        moves:
          hex: &hex {windup: 1, once: true, area: {radius: 1, around: self}, do: {damage: 7}}
          curse: {windup: 3, once: true, do: {damage: 1}}
        phases:
          wrath: {starts: turn >= 0, title: Wrathful Witch, color: "#ff0000"}
      shade:
        name: Witch
        glyph: W
        hp: 1
        speed: 0
        disguise: witch
        moves:
          hex: {<<: *hex, do: []}
"""
SHOVE = {"aim": "cell", "do": [{"damage": 2}, {"push": 1}]}


def masquerades(turns, hp=20):
    """Give the same scene twice, with the witch and her double in each other's places."""
    for hers, its in (("east", "west"), ("west", "east")):
        yield (
            playing(
                "#..e@w..#\n#...W...#",
                {"W": "witch", "e": {"region": "east"}, "w": {"region": "west"}},
                mod=MASQUERADE.replace("HERS", hers).replace("ITS", its),
                boss="witch",
                hero={"hp": hp, "abilities": {"shove": SHOVE}},
            )
            .press(*["."] * (turns - 1))
            .send(Key("."))
        )


def seen(player):
    console = player.backend.console
    return player.lines, console.fg.tolist(), console.bg.tolist()


@pytest.mark.parametrize("turns", [1, 3])
@pytest.mark.parametrize("keys", ["", "x", "x tab", "x enter", "x tab enter", "S", "S tab", "m"])
def test_the_screen_is_the_same_whichever_is_the_original(turns, keys):
    one, other = masquerades(turns)
    assert "Witch x2" in one.sidebar and seen(one) == seen(other)
    assert seen(one.press(*keys.split()).idle()) == seen(other.press(*keys.split()).idle())


def test_attack_does_not_seek_out_the_original():
    one, other = masquerades(3, hp=99)
    aims = [player.press("tab").session.frame.command for player in (one, other)]
    assert aims[0] == aims[1] and aims[0]["action"] == "move"


def test_the_coachs_reason_does_not_tell_them_apart():
    plays = [player.screen.play for player in masquerades(3)]
    reasons = {why(play, Command(MOVE, play.known.grid.cell(3, 0))) for play in plays}
    assert reasons == {"That takes up to 10 of Wrathful Witch's 47 HP."}


def test_a_custom_bot_is_told_the_same_of_both():
    view = next(masquerades(3)).session.view
    witch, shade = (
        vars(describe_creature(view, one)) | {"cell": 0, "cells": 0} for one in view.enemies
    )
    assert witch == shade and witch["statuses"] == ("gloom",) and witch["windup"] == "curse"
    assert describe_stats(view, view.enemies[0]) == describe_stats(view, view.enemies[1])


def test_a_double_seen_alone_reads_as_its_original():
    def page(near, far):
        steps = [{"summon": {"creature": one, "at": {"region": at}}} for one, at in (near, far)]
        legend = {"n": {"region": "near"}, "f": {"region": "far"}}
        rules = {"begin": {"when": "start", "do": steps}}
        return playing("#@n#f#", legend, mod=MOD, boss="witch", rules=rules).press("x").idle().log

    pages = page(("shade", "near"), ("witch", "far")), page(("witch", "near"), ("shade", "far"))
    assert pages[0] == pages[1] and "It: 100% hit, 3 dmg, kills in 33334+" in pages[0]


def test_a_projectile_does_not_hide_which_way_one_in_doubt_faces():
    mod = """
        creatures:
          witch:
            hp: 50
            speed: 0
            flags: [stiff]
            moves: {orb: {once: true, do: {launch: {speed: 1, pierce: true, do: {damage: 0}}}}}
          shade: {name: Witch, glyph: W, hp: 9, speed: 0, flags: [stiff], disguise: witch}
    """
    player = playing("#@..s.W#", {"W": "witch", "s": "shade"}, mod=mod, boss="witch")
    for _ in range(4):
        cells = {one.cell for one in player.press(".").picture.projectiles}
        if under := [one for one in player.picture.in_view() if one.cell in cells and one.in_doubt]:
            break
    assert player.shown_at(under[0].cell) == "W" + ARROWS[under[0].facing]
