"""`bossrush new` for a campaign, and the page on extending Descent."""

import re
from pathlib import Path

import pytest

from roguelike.content.catalog import load
from tests.paths import CHECKOUT
from tests.scenario import Scenario

pytestmark = pytest.mark.usefixtures("quick_descent")
PAGE = (CHECKOUT / "docs/extending-descent.md").read_text(encoding="utf-8")


def passes_with_no_warning(bossrush, mod):
    assert re.fullmatch(r"No faults in \d+ definitions?\.\n", bossrush("check", mod).out)
    tested = bossrush("test", mod)
    assert tested.status == 0, tested.out
    return "a_run_offers" in tested.out


@pytest.mark.parametrize("kind", ["boss", "class", "relic"])
def test_a_starter_is_offered_in_a_run_and_passes_its_tests(bossrush, kind):
    made = bossrush("new", "my mods/Ol' Mossback", "--kind", kind, "--campaign", "descent")
    assert "  bossrush test 'my mods/ol_mossback.yaml'\n" in made.out.replace('"', "'")
    assert passes_with_no_warning(bossrush, "my mods/ol_mossback.yaml")


def test_the_starters_load_together_and_the_class_can_leap_with_the_prize(bossrush):
    for name, kind in (("boar", "boss"), ("lancer", "class"), ("spur", "relic")):
        bossrush("new", name, "--kind", kind, "--campaign", "Descent")
    content = load(sorted(Path().glob("*.yaml")), ["heroes.lancer.gear.boar_trophy=1"])
    scene = Scenario(content, "boar", "lancer", 1)
    x, y = scene.at(scene.hero)
    assert scene.variable("block", scene.hero) == 3
    assert scene.use("lancer_leap", at=(x, y - 1)).at(scene.hero) == (x, y - 3)


def test_a_class_needs_no_campaign_to_be_named(bossrush):
    assert "--hero lancer" in bossrush("new", "lancer", "--kind", "class").out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("newt --kind pet", "Choose from: boss, class, relic."),
        ("newt --campaign rush", "`rush` has no boss to start from. Choose from: descent."),
        ("newt --campaign ../descent", "has no boss"),
        ("mage --kind class", "`heroes.mage` is already defined"),
        ("descent_relic --kind relic", "`items.descent_relic` is already defined"),
    ],
)
def test_new_refuses_what_it_cannot_write(bossrush, arguments, words):
    ran = bossrush("new", *arguments.split())
    assert (ran.status, list(Path().iterdir())) == (2, [])
    assert words in ran.err


def test_the_pages_example_is_offered_in_a_run(bossrush, write):
    (example,) = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
    assert passes_with_no_warning(bossrush, write(example))


def test_every_id_on_the_page_exists():
    content = load(user_mods=False)
    known = {name for ids in content.resolved.written.values() for name in ids}
    named = set(re.findall(r"\bdescent_\w+", PAGE))
    assert len(named) > 20
    assert {name for name in named - known if not content.names.has("labels", name)} == set()


def test_the_page_has_the_turn_of_the_fog_and_the_tags_as_they_are():
    resolved = load(user_mods=False).resolved
    fog = resolved.abstract["encounters"]["descent_fight"]["numbers"]["fog_comes"]
    assert f"fog after {fog} turns" in PAGE
    (row,) = re.findall(r"^\| Tags \|.*", PAGE, re.MULTILINE)
    for section, kind in (
        ("items", "descent_relic"),
        ("items", "descent_upgrade"),
        ("items", "descent_ability"),
        ("creatures", "descent_minion"),
    ):
        assert f"`{resolved.abstract[section][kind]['tags'][0]}`" in row


@pytest.mark.parametrize("place", ["events.wel", "sites.rset"])
def test_a_patch_with_a_mistyped_id_makes_no_empty_place(bossrush, place):
    ran = bossrush("check", "--set", f"campaigns.descent.{place}.weight=9")
    assert ran.status == 1
    assert f"{place}: Nothing happens here." in ran.out + ran.err
