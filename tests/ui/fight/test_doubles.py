"""The screen does not tell a double from its original."""

import pytest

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
def test_neither_shows_its_odds_or_the_cost_of_its_mark(drawing):
    player = meet(drawing).press(".").idle()
    assert "Hex in 2 " in player.sidebar and "may be a double" in player.sidebar
    assert "% hit" not in player.sidebar
    assert "This may be a double." in player.press("x").idle().words


def test_an_original_with_no_double_shows_both():
    sidebar = meet("#@W...#").press(".").idle().sidebar
    assert "Hex in 2: up to -7" in sidebar and "It 100% hit, 3 dmg" in sidebar


def test_the_aim_does_not_follow_an_original_that_teleports_among_doubles():
    assert meet("#s@W....#").press("right").screen.play.target == -1
    assert meet("#.@W....#").press("right").screen.play.target != -1
