"""The test campaign, and ways of playing it."""

from functools import cache
from pathlib import Path

from roguelike.bots.runner import play_out
from roguelike.content.catalog import load, load_text
from roguelike.engine.storage.snapshot import write_fight
from roguelike.game.campaign.progress import RunProgress, Visit
from roguelike.game.campaign.run import Run
from roguelike.game.campaign.ways import Way, stages_ahead
from roguelike.game.game import Game
from roguelike.game.resume import resume_latest
from roguelike.game.session.fight_setup import FightSetup

MOD = Path(__file__).with_name("trail.yaml")
POND = FightSetup("pond", "scout", 5)


@cache
def trail(*settings):
    return load_text(MOD.read_text(), settings)


def new_run(*settings, seed=1):
    return Run(trail(*settings), RunProgress(campaign="trail", hero="scout", seed=seed))


def camp_at(run, stop):
    """Make camp before a stop, in the first stage ahead that has it, be that open or not."""
    stage = next(one for one in stages_ahead(run.plan, run.progress) if stop in one.bosses)
    run.progress.visits.setdefault(stage.id, Visit(omens={})).omens.setdefault(stop, "")
    return run.go(Way(stage, run.plan.route[stop]))


def offered(run):
    """Give the bosses on offer, each with its omen."""
    return {way.stop.id: run.omen(way) for way in run.ways()}


def fight_out(run):
    """Let the brawler play the fight that the run is camped before."""
    fight = run.setup().open(run.content)
    play_out(fight, run.content.make_bot("brawler", fight.encounter.id))
    run.conclude(fight)
    return fight


def held(camp, name):
    return camp.fight.hero.inventory.find(camp.fight.book.label(name))


def play(session, commands=10_000):
    """Let the brawler give a session some commands."""
    bot = session.content.make_bot("brawler", session.setup.encounter)
    for _ in range(commands):
        if not session.over:
            assert session.perform(bot.choose(session.view)) is None
    return session


def saved_game(root, commands=4, setup=POND):
    game = Game.single(trail(), root, setup)
    game.save()
    play(game.session, commands)
    return game


def resumed(root):
    def installed():
        raise AssertionError("a save must bring its own content")

    return resume_latest(root, installed)


def state(session):
    return write_fight(session.fight)


CLIMB = Path(__file__).with_name("climb.yaml")


@cache
def climb(*settings):
    return load_text(CLIMB.read_text(), settings)


SHOP = (
    "creatures.ram.drops=[crumb, {item: coin, count: 30}]",
    "campaigns.climb.currency=coin",
    "campaigns.climb.wares={tonic: {price: 20, do: {add: {max_hp: 5}}}}",
)
"""The settings that give the climb a shop."""


TREK = Path(__file__).with_name("trek.yaml")


@cache
def trek(*settings):
    return load([CLIMB, TREK], settings, user_mods=False)
