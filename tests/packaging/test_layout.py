"""The shape of the source tree."""

from collections import Counter

import pytest

from tests.paths import CHECKOUT

pytestmark = pytest.mark.checkout


@pytest.mark.parametrize("top", ["roguelike", "tests"])
def test_no_folder_holds_over_20_modules(top):
    modules = (path for path in (CHECKOUT / top).rglob("*.py") if path.name != "__init__.py")
    sizes = Counter(str(path.parent.relative_to(CHECKOUT)) for path in modules)
    assert sizes
    assert {folder: size for folder, size in sizes.items() if size > 20} == {}
