import re
from pathlib import Path

import roguelike
from roguelike.content.catalog import load


def test_the_code_names_no_creature_item_or_encounter():
    content = load(user_mods=False)
    ids = [
        name for section in ("creatures", "items", "encounters") for name in content.ids(section)
    ]
    named = re.compile(rf"\b({'|'.join(name.replace('_', '[_ ]') for name in ids)})\b")
    sources = list(Path(roguelike.__file__).parent.rglob("*.py"))
    found = {
        (path.name, word)
        for path in sources
        for word in named.findall(path.read_text("utf-8").lower())
    }
    assert len(sources) > 100
    assert found == set()
