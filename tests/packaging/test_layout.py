"""The shape of the source tree."""

import re
from collections import Counter

import pytest

from tests.paths import CHECKOUT
from tests.scenario import stage

pytestmark = pytest.mark.checkout


@pytest.mark.parametrize("top", ["roguelike", "tests"])
def test_no_folder_holds_over_20_modules(top):
    modules = (path for path in (CHECKOUT / top).rglob("*.py") if path.name != "__init__.py")
    sizes = Counter(str(path.parent.relative_to(CHECKOUT)) for path in modules)
    assert sizes
    assert {folder: size for folder, size in sizes.items() if size > 20} == {}


def test_the_architecture_page_lists_the_components():
    page = (CHECKOUT / "docs/architecture.md").read_text(encoding="utf-8")
    table = page.partition("| Component |")[2].partition("\n\n")[0]
    hero = stage("@.").hero
    held = {type(value).__name__ for value in vars(hero).values()}
    others = {"int", "bool", "list", "CreatureKind", "Label", "Phase"}
    assert set(re.findall(r"^\| `(\w+)`", table, re.MULTILINE)) == held - others
