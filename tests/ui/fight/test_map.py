"""The map: marks, projectiles, large bodies, pushes, larger cells and animations."""

import re

import pytest

from roguelike.content.catalog import load
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.session import Session
from roguelike.ui.backends.font import Font
from roguelike.ui.config.settings import Settings
from roguelike.ui.toolkit import glyphs, palette
from roguelike.ui.toolkit.inputs import Key
from tests.paths import CHECKOUT
from tests.ui.player import LATER, NEXT, Player, playing

CAST = """
    creatures:
      slammer:
        glyph: S
        hp: 100
        speed: 0
        moves: {slam: {windup: 2, cooldown: 9, area: {radius: 1, around: target}, do: {damage: 9}}}
      archer:
        glyph: A
        hp: 100
        speed: 0
        moves:
          shoot: {once: true, do: {launch: {name: dart, glyph: o, speed: 2, do: {damage: 3}}}}
      cannon:
        glyph: c
        hp: 100
        speed: 0
        moves: {blast: {windup: 4, follows: true, area: {line: 3}, do: {damage: 10}}}
      rat: {glyph: r, hp: 15, speed: 0}
      hulk: {glyph: H, hp: 99, speed: 0, size: 2}
"""
LEGEND = {"S": "slammer", "A": "archer", "c": "cannon", "r": "rat", "H": "hulk", "t": "poison_trap"}
SHOVER = {"abilities": {"shove": {"aim": "creature", "range": 1, "do": {"push": 2}}}}
HALL = "\n".join(
    [
        "#" * 25,
        *["#" + "." * 23 + "#"] * 5,
        "#@.r" + "." * 20 + "#",
        *["#" + "." * 23 + "#"] * 5,
        "#" * 25,
    ]
)


def cast(drawing, **staging):
    return playing(drawing, LEGEND, mod=CAST, **staging)


def row(player, y, xs):
    return [player.shown_at((x, y)) for x in xs]


def test_a_mark_is_one_field_with_one_countdown():
    player = cast("#.......#\n#..@...S#\n#.......#").press(".")
    assert re.findall(r".\d", player.arena) == ["@2"] and player.arena.count(LATER) == 8
    player.press("left")
    assert re.findall(r".\d", player.arena) == ["@1"] and player.arena.count(NEXT) == 8


def test_the_countdown_of_a_mark_that_the_hero_has_left_is_on_its_nearest_cell():
    player = cast("#...@...S#", hero={"speed": 2}).press(".", "left", "left")
    assert row(player, 0, range(2, 7)) == ["@ ", " 1", NEXT, NEXT, ". "]


def test_both_kinds_of_mark_are_highlights_and_differ_in_ascii():
    player = cast("#.@...S#", settings=Settings(hints=False, ascii=True))
    for face in ("//", "XX"):
        assert player.press(".").shown_at((1, 0)) == face
        assert max(player.paper_at((1, 0))) >= palette.HIGHLIGHT


def test_neither_gas_nor_a_mark_hides_a_trap():
    cloud = {
        "release": {
            "gas": "toxic_gas",
            "amount": 90,
            "at": {"anywhere": True, "terrain": "poison_trap"},
        }
    }
    player = cast("#@..t..#", rules={"fumes": {"when": "start", "do": cloud}}).press(".")
    assert row(player, 0, (3, 4, 5)) == ["%░", "^!", "%░"]
    player = cast("#t@...S#").press(".")
    assert (player.shown_at((1, 0)), player.paper_at((1, 0))) == ("^!", palette.COMING)


def test_a_projectile_points_along_the_cells_that_it_crosses_next():
    player = cast("#@......A#").press(".", ".")
    assert row(player, 0, range(3, 8)) == [". ", " ←", " ←", "o←", ". "]
    assert [player.paper_at((x, 0)) == palette.DANGER for x in (3, 4, 6)] == [False, True, True]
    assert "o← dart" in player.sidebar
    assert "Dart, flying west." in player.press("x", "tab").text
    assert "Dart next: up to -3" in player.press("escape", ".", ".").sidebar


def test_aiming_a_push_shows_where_the_creature_and_its_mark_would_go():
    player = cast("#....#\n#.@c.#\n#....#\n#r...#", hero=SHOVER).press(".", "up", "right")
    assert player.paper_at((1, 1)) == palette.COMING and "will hit" not in player.sidebar
    player.press("S")
    assert player.shown_at((3, 3)) == "c " and player.paper_at((3, 3)) == palette.SELECTED
    assert player.paper_at((1, 1)) != palette.COMING == player.paper_at((1, 3))
    said = "Cannon goes 2 cells south. Its blast moves with it. Blast would hit Rat for up to 10."
    assert said in " ".join(player.log)
    assert "blast will hit it" in player.press("enter").idle().sidebar
    assert "Cannon hits Rat for 10 (blast)." in " ".join(player.press(".").log)


def test_aiming_a_push_says_that_it_breaks_a_wind_up():
    assert "Its slam is broken off." in cast("#@S...#", hero=SHOVER).press(".", "S").text


def test_a_blow_shows_its_damage_and_a_death_its_remains_until_a_key():
    player = cast("#....#\n#@r..#").send(Key("right"))
    assert "-10" in player.arena and "-10" not in player.idle().arena
    player.send(Key("right"))
    faces = set()
    while player.screen.play.panel.animating:
        faces.add(player.shown_at((2, 1)))
        player.idle(1)
    assert {"**", "++"} <= faces and player.shown_at((2, 1)) == ". "
    assert "-10" not in cast("#....#\n#@r..#").send(Key("right")).send(Key("x")).arena


def test_at_120_by_40_the_map_is_larger_and_the_panel_shows():
    player = cast(HALL, size=(120, 40)).idle()
    assert sum("#" * 75 in line for line in player.lines) == 4
    assert "kills in 2+" in player.text
    x, y = player.find("@")
    assert player.mouse("click", (x + 3, y + 3)).picture.hero.cell == (2, 7)


def test_a_large_body_is_framed_whole_on_a_larger_map():
    lines = cast("#@.H..#\n#.....#", size=(120, 40)).text
    assert lines.count("│HHHHHHHHHH│") == 4


def test_the_window_magnifies_the_glyphs_themselves():
    player = cast(HALL, size=(132, 38))
    player.backend.large_glyphs = True
    x, y = player.idle().find("@")
    part = glyphs.part_of(int(player.backend.console.ch[y + 1, x + 1]))
    assert part == ("@ ", 4, 2, 1, 1)
    font = Font()
    across, down = font.tileset.tile_width, font.tileset.tile_height
    image = font.photograph(player.backend.console)
    quarter = image.crop(((x + 1) * across, (y + 1) * down, (x + 2) * across, (y + 2) * down))
    assert quarter.convert("L").getextrema()[1] == 255


@pytest.mark.parametrize(
    ("mod", "encounter", "shown"),
    [
        ("giant", "giant", ["-|##|-", "O←", "stamps in", "Stamp in 2"]),
        ("worm", "worm", ["Fury ■", "o o", "launches a glob"]),
        ("bullets", "orrery", ["star x8", "*↗", "launches 3 comets"]),
        ("crossfire", "crossfire", ["Cannon x2", "immune", "┌WW┐", "S Shove"]),
        ("stormcaller", "storm_trial", ["Charge ■", "S Ball lightning   3 charge", NEXT]),
    ],
)
def test_the_examples_show_their_parts(mod, encounter, shown):
    content = load([CHECKOUT / "examples" / f"{mod}.yaml"], user_mods=False)
    session = Session(content, FightSetup(encounter, content.heroes_for(encounter)[0], 2))
    player = Player(session, Settings(hints=False, animations=False))
    bot, seen = content.make_bot("tactician", encounter), player.text
    while not all(words in seen for words in shown) and len(session.frames) < 20:
        player.screen.play.act(bot.choose(session.view))
        player.app.render()
        seen += player.text
    assert [words for words in shown if words not in seen] == []


def test_an_ability_whose_cost_an_upgrade_removes_shows_none():
    content = load(settings=["heroes.descent_rogue.gear.descent_sleight=1"], user_mods=False)
    session = Session(content, FightSetup("descent_goo", "descent_rogue", 2))
    row = next(x for x in Player(session, Settings(hints=False)).text.split("\n") if "Swap" in x)
    assert row.split()[-2:] == ["Swap", "ready"]


def test_the_colossus_shows_its_body_its_heat_and_its_wind_up():
    mod = """
        creatures:
          colossus:
            glyph: C
            hp: 160
            size: 2
            speed: 0
            vars: {heat: {max: 3, show: bar}}
            rules: {warm_up: {when: hurt, quiet: true, do: {add: {heat: 1}}}}
            moves:
              vent:
                cost: {heat: 2}
                windup: 1
                area: {radius: 2, minus: {cross: 2}}
                do: {damage: 12}
    """
    player = playing("#......#\n#.@C...#\n#......#", {"C": "colossus"}, mod=mod).press("right")
    assert "Heat ■·· 1/3" in player.sidebar and player.log[-1] == "You hit Colossus for 10."
    player.press("right")
    assert row(player, 1, (3, 4)) == ["┌C", "C*"] and row(player, 2, (3, 4)) == ["└C", "C┘"]
    assert NEXT in player.arena and "vent next!" in player.sidebar


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
@pytest.mark.parametrize("body", [1, 3])
def test_a_projectile_shows_on_its_launcher(body, size):
    launch = "{launch: {glyph: '&', speed: 0.5, do: {damage: 1}}}"
    mod = f"creatures: {{hive: {{hp: 9, size: {body}, moves: {{swarm: {{do: {launch}}}}}}}}}"
    player = playing("#@...H..#\n#.......#\n#.......#", {"H": "hive"}, mod=mod, size=size).press(
        "."
    )
    assert player.picture.projectiles[0].cell in player.picture.figures[0].cells
    assert player.text.count("&") == 2, "once on the map, and once in its legend"


def test_the_top_row_names_no_boss_once_it_is_dead():
    mod = "creatures: {imp: {hp: 1, speed: 0}}"
    player = playing("#@i#", {"i": "imp"}, mod=mod, boss="imp", name="The Pit").press("right")
    assert player.lines[0][:52].strip() == "The Pit"


def test_a_projectiles_burst_is_a_field_beside_its_arrows():
    land = "{area: {radius: 1}, damage: 15}"
    lob = f"{{once: true, do: {{launch: {{name: shell, speed: 3, range: 3, land: {land}}}}}}}"
    mod = f"creatures: {{mortar: {{hp: 9, speed: 0, moves: {{lob: {lob}}}}}}}"
    player = playing(".......\n..@...M\n.......", {"M": "mortar"}, mod=mod).press(".")
    assert player.picture.projectiles[0].path == ((5, 1), (4, 1), (3, 1))
    assert {(2, 0), (2, 1)} <= {
        c for m in player.picture.marks if not m.projectile for c in m.cells
    }
    assert "up to -15" in player.sidebar
