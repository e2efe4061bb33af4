"""The bosses that test a bot blind: they load, tell it nothing, and beat a careless hero."""

import pytest
import yaml

import roguelike
from tests.paths import CHECKOUT

FOLDER = CHECKOUT / "balance"
ENCOUNTERS = {
    "practice_bosses/ember.yaml": "ember_cave",
    "practice_bosses/harpoon.yaml": "harpoon_hunt",
    "practice_bosses/lantern.yaml": "lantern_watch",
    "practice_bosses/orb.yaml": "orb_duel",
    "practice_bosses/rune.yaml": "rune_vault",
    "practice_bosses/knell.yaml": "knell_belfry",
    "practice_bosses/shell.yaml": "shell_battery",
    "practice_bosses/squire.yaml": "squire_trial",
    "practice_bosses/twin.yaml": "twin_crypt",
    "practice_bosses/urn.yaml": "urn_hall",
    "practice_bosses/dyke.yaml": "dyke_breach",
    "practice_bosses/floe.yaml": "floe_lake",
    "practice_bosses/hex.yaml": "hex_cottage",
    "practice_bosses/mirror.yaml": "mirror_gallery",
    "practice_bosses/raft.yaml": "raft_crossing",
    "practice_bosses/egg.yaml": "egg_nest",
    "practice_bosses/sleeper.yaml": "sleeper_landing",
    "practice_bosses/sumo.yaml": "sumo_bout",
    "practice_bosses/toll.yaml": "toll_bridge",
    "practice_bosses/vane.yaml": "vane_range",
    "practice_bosses/champion.yaml": "champion_pit",
    "practice_bosses/glutton.yaml": "glutton_feast",
    "practice_bosses/gorgon.yaml": "gorgon_garden",
    "practice_bosses/sapper.yaml": "sapper_magazine",
    "practice_bosses/vampire.yaml": "vampire_chapel",
    "practice_bosses/arbalest.yaml": "arbalest_temple",
    "practice_bosses/bat.yaml": "bat_cavern",
    "practice_bosses/chameleon.yaml": "chameleon_dyeworks",
    "practice_bosses/efreet.yaml": "efreet_oasis",
    "practice_bosses/puppeteer.yaml": "puppeteer_stage",
    "unseen_bosses/comet.yaml": "comet_observatory",
    "unseen_bosses/cutpurse.yaml": "cutpurse_armoury",
    "unseen_bosses/oak.yaml": "oak_grove",
    "unseen_bosses/owl.yaml": "owl_belfry",
    "unseen_bosses/spider.yaml": "spider_loft",
}


def test_every_file_is_listed():
    files = FOLDER.glob("*_bosses/*.yaml")
    assert {path.relative_to(FOLDER).as_posix() for path in files} == set(ENCOUNTERS)


@pytest.mark.parametrize(("file", "encounter"), ENCOUNTERS.items())
def test_it_tells_the_bots_nothing(file, encounter):
    text = (FOLDER / file).read_text(encoding="utf-8")
    assert yaml.safe_load(text)["encounters"][encounter]["extends"] == "descent_fight"
    words = {token.value for token in yaml.scan(text) if isinstance(token, yaml.ScalarToken)}
    assert not words & {"tactics", "advice"}


@pytest.mark.parametrize(("file", "encounter"), ENCOUNTERS.items())
def test_it_loads_alone_and_the_basher_loses(file, encounter):
    content = roguelike.load(FOLDER / file, installed_mods=False)
    assert roguelike.simulate(content, encounter, bot="basher", fights=1).losses == 1
