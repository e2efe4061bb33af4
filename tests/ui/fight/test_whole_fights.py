"""The tactician's commands, given by keys alone, make the fight that it would have fought."""

from roguelike.engine.storage.snapshot import write_command
from roguelike.engine.systems.turns import commands
from roguelike.game.session.fight_setup import FightSetup
from roguelike.game.session.session import Session
from roguelike.ui.config.keymap import STEPS, Keymap
from roguelike.ui.config.settings import Settings
from roguelike.ui.fight.uses import Use
from roguelike.ui.pages.items import item_name
from roguelike.ui.toolkit.text import plain
from tests.scenario import content_of
from tests.ui.player import Player

ARROWS = {step: Keymap().key(action) for action, step in STEPS.items()}


def towards(start, goal):
    return ARROWS[tuple((b > a) - (b < a) for a, b in zip(start, goal, strict=True))]


def row_of(player, words):
    entries = player.app.screens[-1].menu.entries
    return next(row.key for row in entries if plain(row.label).lower().endswith(words.lower()))


def keys_for(player, command):
    """Give keys one at a time, each chosen by what the screen offers after the one before."""
    fight, play = player.session.fight, player.screen.play
    items = fight.hero.inventory.items
    goal = (fight.grid.x(command.cell), fight.grid.y(command.cell))
    item = items[command.item] if command.item >= 0 else None
    before = player.session.frame
    if command.action == commands.WAIT:
        yield "."
    elif command.action == commands.MOVE:
        yield towards(player.picture.hero.cell, goal)
        if player.session.frame is before:
            yield towards(player.picture.hero.cell, goal)
    elif command.action == commands.USE:
        yield "a"
        yield row_of(player, Use(command.ability, item).title)
        while play.mode is not None:
            yield "enter" if play.mode.cell == goal else towards(play.mode.cell, goal)
        if command.chosen >= 0:
            yield row_of(player, item_name(items[command.chosen]))
    else:
        yield "e"
        yield row_of(player, item_name(item))
    if len(player.app.screens) > 1:
        yield "y"


def test_each_of_the_tacticians_commands_can_be_given_by_keys():
    content, given = content_of(""), []
    for encounter, hero in (("dm300", "mage"), ("dwarf_king", "rogue"), ("yeti", "spelunker")):
        session = Session(content, FightSetup(encounter, hero, 1))
        player = Player(session, Settings(animations=False))
        bot = content.make_bot("tactician", encounter)
        while not session.over and len(session.frames) < 25:
            command, steps = bot.choose(session.view), len(session.frames)
            given.append(write_command(session.fight.grid, command))
            for key in keys_for(player, command):
                player.press(key)
            assert [frame.command for frame in session.frames[steps:]] == given[-1:]
    assert {"move", "use"} <= {command["action"] for command in given}
