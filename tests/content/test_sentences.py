"""Generated sentences for pulls, and for steps that hold only speech."""

import pytest

from roguelike.content.catalog import load_text
from roguelike.content.describing.rule_text import tell


@pytest.mark.parametrize(
    ("step", "sentence"),
    [
        ("{push: 2}", "Throws the target 2 cells back."),
        ("{push: -1}", "Pulls the target 1 cell closer."),
        ("{later: {turns: 2, do: {say: Hm.}}}", "Marks the area for 2 turns."),
        ("{repeat: {times: 3, do: {say: Hm.}}}", ""),
        ("{each: {cell: {ring: 1}, do: {say: Hm.}}}", ""),
        ("{chain: {value: 2, next: 0, do: {say: Hm.}}}", ""),
        ("{with_item: {do: {say: Hm.}}}", ""),
    ],
)
def test_a_step_is_told_in_a_whole_sentence_or_not_at_all(step, sentence):
    content = load_text(f"items: {{orb: {{abilities: {{rub: {{aim: creature, do: {step}}}}}}}}}")
    orb = content.model("items", "orb")
    assert tell(orb.abilities["rub"], orb, "you") == sentence
