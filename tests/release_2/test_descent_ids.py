"""Mods extend and patch Descent by id, so none may go."""

import json
from pathlib import Path

from tests.scenario import content_of


def test_every_id_of_descent_still_exists():
    stored = json.loads(Path(__file__).with_name("descent_ids.json").read_text())
    written = content_of("").resolved.written
    assert "descent_hero" in stored["heroes"]
    assert [name for part, ids in stored.items() for name in ids if name not in written[part]] == []
