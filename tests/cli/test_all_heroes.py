"""`all` means all."""

import pytest

BRUTE = """
heroes:
  brute: {extends: descent_hero, name: Brute, hp: 50, damage: 6}
  monk: {extends: mage}
patch:
  campaigns.descent.heroes.+: brute
"""
QUICK = "--bot brawler --fights 1 --jobs 1"


@pytest.mark.parametrize(
    ("encounter", "added"), [("descent_goo", ["brute", "monk"]), ("goo", ["monk"])]
)
def test_all_heroes_are_the_encounters_own_and_the_classes_that_mods_add(
    lab, write, encounter, added
):
    write(BRUTE)
    own, modded = (
        [each["hero"] for each in lab(f"sim {encounter} --hero all {QUICK} --json {mod}").json]
        for mod in ("", "--mod mod.yaml")
    )
    assert modded == [*own, *added]
