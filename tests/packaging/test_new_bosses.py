"""The bosses that test a bot blind: they load, tell it nothing, and beat a careless hero."""

import pytest
import yaml

import roguelike
from tests.paths import CHECKOUT

FOLDER = CHECKOUT / "benchmarks" / "new_bosses"
ENCOUNTERS = {
    "ember.yaml": "ember_cave",
    "harpoon.yaml": "harpoon_hunt",
    "lantern.yaml": "lantern_watch",
    "orb.yaml": "orb_duel",
    "rune.yaml": "rune_vault",
}


def test_every_file_is_listed():
    assert {path.name for path in FOLDER.glob("*.yaml")} == set(ENCOUNTERS)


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
