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

pytestmark = pytest.mark.usefixtures("quick_descent")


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


def test_check_fights_each_encounter_with_a_hero_that_is_added_to_its_campaign(lab, write):
    write(BRUTE.replace("  monk: {extends: mage}\n", ""))
    out = lab(f"check mod.yaml {QUICK}").out
    assert "descent_goo as brute: won" in out and "descent_yog as brute: won" in out
    assert "descent_goo as descent_mage" not in out and "\ngoo as" not in out


def test_each_hero_of_a_campaign_has_its_tables_of_rewards_and_bosses(lab):
    lines = lab(f"sim descent --hero all {QUICK}").out.splitlines()
    headings = [line.split()[0] for line in lines if "Offered" in line]
    assert headings.count("Boss") == 4
    # Only a win brings rewards.
    easy = f"{QUICK} --fights 3 --set creatures.descent_goo.hp=3"
    one = lab(f"sim descent --hero warrior {easy}").out
    both = lab(f"sim descent --hero all {easy}").out
    assert one[one.index("Reward") : one.index("\n\n", one.index("Reward"))] in both


def test_all_is_read_in_any_letter_case(lab):
    assert len(lab(f"sim descent_goo --hero All {QUICK} --json").json) == 4
