"""The bosses' tests that are written for `bossrush test`, in the folder `scenarios`."""

from pathlib import Path

import pytest

from roguelike.content.catalog import load
from roguelike.content.mods.mod import open_mod
from roguelike.lab.debugging.scenes import tests_in as written_in
from roguelike.lab.debugging.verdicts import run_test

FOLDER = Path(__file__).with_name("scenarios")


@pytest.fixture(scope="module")
def content():
    return load([FOLDER], user_mods=False)


@pytest.mark.parametrize("scenario", written_in([open_mod(FOLDER)]), ids=lambda each: each.name)
def test_scenario(content, scenario):
    verdict = run_test(content, scenario, seeds=5)
    assert verdict.passed == verdict.seeds > 0, "\n".join(
        [*map(str, verdict.faults), *verdict.details]
    )
