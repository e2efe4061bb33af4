"""What the camp says of a reward or a ware, wherever in a campaign it is written."""

from roguelike.content.catalog import load_text
from roguelike.content.describing.page import offer_text


def test_a_ware_of_one_stage_is_described():
    content = load_text("""
campaigns:
  climb:
    stages:
      - {bosses: [rat_boss]}
      - {bosses: [goo], wares: {tonic: {do: {heal: 3}}}}
""")
    ware = content.campaign("climb").stages[1].wares["tonic"]
    assert offer_text(content, ware.rule.path) == "Heals 3 HP."
