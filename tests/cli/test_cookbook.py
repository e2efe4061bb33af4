"""Follows docs/cookbook.md: saves each recipe, checks it, and runs its tests and its commands."""

import re

import pytest

from tests.cli.test_tutorial import run_command
from tests.paths import CHECKOUT

_, *RECIPES = (CHECKOUT / "docs/cookbook.md").read_text(encoding="utf-8").split("\n## ")
BLOCK = re.compile(r"(?:Save this as `(\S+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.partition("\n")[0])
def test_a_recipe_has_no_warnings_and_passes_its_tests(bossrush, write, recipe):
    blocks = BLOCK.findall(recipe)
    files = [write(text, name or "recipe.yaml") for name, kind, text in blocks if kind == "yaml"]
    assert re.fullmatch(r"No faults in \d+ definitions?\.\n", bossrush("check", *files).out)
    tested = bossrush("test", *files)
    assert tested.status == 0, tested.out
    for _, kind, text in blocks:
        if kind == "console":
            run_command(bossrush, text)
