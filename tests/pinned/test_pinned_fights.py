"""A seed plays what it played before. When a rule is meant to change, run `make pin`."""

import json

import pytest

from roguelike.content.catalog import load
from tests.pinned.fights import RECORDED, digests

CONTENT = load(user_mods=False)


@pytest.mark.parametrize("encounter", CONTENT.ids("encounters"))
def test_the_pinned_fights_are_unchanged(encounter):
    assert digests(CONTENT, encounter) == json.loads(RECORDED.read_bytes())[encounter]
