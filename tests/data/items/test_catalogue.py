"""What holds for every shipped item."""

import pytest

from roguelike.content.catalog import load

CONTENT = load(user_mods=False)


@pytest.mark.parametrize("section", ["items", "enchantments", "heroes"])
def test_everything_is_described(section):
    models = {name: CONTENT.model(section, name) for name in CONTENT.ids(section)}
    assert [name for name, model in models.items() if not model.description] == []


def test_bots_have_advice_on_everything_that_is_used_up():
    items = {name: CONTENT.model("items", name) for name in CONTENT.ids("items")}
    unadvised = [
        name
        for name, item in items.items()
        if item.stacks
        and item.abilities
        and not any(one.advice or "camp" in one.tags for one in item.abilities.values())
    ]
    assert unadvised == []
