import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from roguelike.content.catalog import load, load_text
from roguelike.content.describing.page import page_of
from roguelike.content.describing.to_json import publish
from roguelike.content.formulas.templates import BRACES
from roguelike.content.loading.sources import shipped_paths
from roguelike.content.models.sections import MODELS
from roguelike.content.schema.json_schema import mod_schema
from tests.paths import CHECKOUT

EXAMPLES = sorted((CHECKOUT / "examples").glob("*.yaml"))
FEN = sorted((CHECKOUT / "examples/fen").glob("*.yaml"))
NEWT = """\
creatures:
  newt:
    name: "Great \\e[31mNewt"
    hp: 30
    damage: 1-4
    armor: 2 * count(eft)
    immune: poison
    rules:
      soak: {when: turn, if: standing_on(water), chance: 25%, do: {heal: 2}}
    moves:
      spit: {windup: 2, cooldown: 5, area: {line: 3}, do: [{damage: {amount: 3..6, type: fire}}]}
    phases:
      reborn: {starts: death, hp: 10, do: [{summon: eft}]}
  eft: {hp: 3}
encounters:
  pond: {boss: newt, arena: {legend: {N: newt}, map: "@.N"}}
"""


@pytest.fixture(scope="module")
def schema():
    written = json.loads(json.dumps(mod_schema()))
    jsonschema.Draft7Validator.check_schema(written)
    return jsonschema.Draft7Validator(written)


def sentences(content, section, name, **marks):
    lines = page_of(content, section, name)
    return [one.text for one in lines if one.text and marks.items() <= vars(one).items()]


def test_a_new_boss_fights_at_once_and_passes_every_check(bossrush, schema):
    assert bossrush("new", "my mods/Ol' Mossback").status == 0
    mod = Path("my mods/ol_mossback.yaml")
    # The planner is too slow for 20 fights here.
    assert bossrush("check", mod, "--fights", 20, "--jobs", 1, "--bot", "tactician").status == 0
    result = bossrush("sim", "ol_mossback", "--mod", mod, "--fights", 1, "--json").json
    assert (result["bot"], result["timeouts"]) == ("planner", 0)
    assert "Ol' Mossback (O)" in bossrush("show", "ol_mossback", "--mod", mod.parent).out
    wired = mod.with_name(mod.read_text().splitlines()[0].partition("$schema=")[2])
    assert json.loads(wired.read_text()) == json.loads(bossrush("schema").out)
    schema.validate(yaml.safe_load(mod.read_text()))


@pytest.mark.parametrize("name", ["Дракон", "no", "null", "true", "on"])
def test_a_new_boss_may_have_any_name(bossrush, name):
    made = bossrush("new", name)
    assert made.status == 2 or bossrush("check", name.casefold()).status == 0
    assert (made.status == 2) == (name in ("null", "true"))


def test_new_overwrites_nothing(bossrush, write):
    mine = write("# mine", "newt.yaml")
    assert bossrush("new", "newt").status == 1
    assert mine.read_text() == "# mine"


@pytest.mark.parametrize("name", ["goo", "hero", "9lives", "?", "a" * 300])
def test_new_refuses_a_name_that_cannot_be_an_id(bossrush, name):
    assert bossrush("new", name).status == 2
    assert not list(Path().iterdir())


@pytest.mark.parametrize("path", [*shipped_paths(), *EXAMPLES, *FEN], ids=lambda path: path.name)
def test_shipped_data_and_examples_fit_the_schema(schema, path):
    for document in yaml.load_all(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        # An editor sees every key as text.
        errors = schema.iter_errors(json.loads(json.dumps(document)))
        assert [(error.json_path, error.message[:200]) for error in errors] == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("creatures", "monsters"),
        ("hp: 30", "hit_points: 30"),
        ("    hp: 30\n", ""),
        ("when: turn, ", ""),
        ("when: turn", "when: never"),
        ("heal: 2", "mend: 2"),
        ("heal: 2", "heal: 2, damage: 1"),
        ("amount: 3..6, ", ""),
        ("line: 3", "lien: 3"),
    ],
)
def test_the_schema_refuses_what_check_does(schema, right, wrong):
    assert schema.is_valid(yaml.safe_load(NEWT))
    assert not schema.is_valid(yaml.safe_load(NEWT.replace(right, wrong)))


def test_show_tells_an_encounter_and_all_who_come_to_it(bossrush, write):
    page = " ".join(bossrush("show", "pond", "--mod", write(NEWT)).out.split())
    for words in [
        "Great Newt [creatures.newt]",
        "30 HP, 1-4 damage",
        "Immune to poison.",
        "Soak: Each turn, if standing on water, 25% of the time, heals 2",
        "for 2 turns, then deals 3-6 fire damage",
        "Phase: Reborn - When it dies, it rises again. At once, summons an Eft.",
        "[creatures.eft]",
    ]:
        assert words in page
    assert "\x1b" not in page


def test_show_follows_a_change(bossrush, write):
    setting = "creatures.newt.rules.soak.do.heal=9"
    assert "heals 9" in bossrush("show", "newt", "--mod", write(NEWT), "--set", setting).out


def test_show_gives_json_with_numbers_ranges_and_formulas(bossrush, write):
    shown = json.loads(bossrush("show", "creatures.newt", "--json", "--mod", write(NEWT)).out)
    expected = {"hp": 30, "damage": [1, 4], "armor": "2 * count(eft)", "speed": 1, "xp": 0}
    assert expected.items() <= shown.items()
    assert shown["immune"] == ["poison"]
    assert shown["rules"]["soak"] == {
        "when": "turn",
        "if": "standing_on(water)",
        "chance": 0.25,
        "do": [{"heal": 2}],
    }
    assert shown["phases"]["reborn"] == {"starts": "death", "hp": 10, "do": [{"summon": "eft"}]}


def test_show_prints_the_value_at_a_longer_path(bossrush, write):
    path = "creatures.newt.moves.spit.do.0.damage.amount"
    assert bossrush("show", path, "--mod", write(NEWT)).out == "3..6\n"


PARENTS = """\
creatures:
  beast: {abstract: true, speed: 2}
  reptile: {abstract: true, extends: beast, armor: 3}
rules:
  thorny: {when: struck, cooldown: 4}
moves:
  nip: {windup: 1}
"""


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("reptile", {"speed": 2, "armor": 3}),
        ("creatures.reptile.speed", 2),
        ("rules.thorny", {"when": "struck", "cooldown": 4}),
        ("nip", {"windup": 1}),
    ],
)
def test_show_prints_what_is_only_extended(bossrush, write, path, value):
    mod = write(PARENTS)
    assert yaml.safe_load(bossrush("show", path, "--mod", mod).out) == value
    assert bossrush("show", path, "--mod", mod, "--json").json == value


@pytest.mark.parametrize(
    ("path", "words"),
    [("rules.thorn", "Did you mean `thorny`?"), ("moves", "nip"), ("nip.hp", "There is: windup.")],
)
def test_show_helps_with_a_wrong_path_to_what_is_only_extended(bossrush, write, path, words):
    ran = bossrush("show", path, "--mod", write(PARENTS))
    assert ran.status == 2
    assert words in ran.err


def test_every_shipped_definition_can_be_told_and_published():
    content = load(EXAMPLES)
    for section in MODELS:
        for name in content.ids(section):
            assert json.loads(json.dumps(publish(content, section, name)))["id"] == name
            for line in page_of(content, section, name):
                if line.text and not line.reworded and ".statuses." not in line.path:
                    words = BRACES.sub("1", line.text)
                    assert (line.label or line.text)[0].isupper(), line
                    assert not any(stray in words for stray in ("{", "None", "  ", " ,", " .")), (
                        line
                    )


def test_a_rules_own_description_is_shown_beside_its_exact_form(bossrush, write):
    setting = "creatures.newt.rules.soak.description=Water mends it."
    page = " ".join(bossrush("show", "newt", "--mod", write(NEWT), "--set", setting).out.split())
    assert "heals 2 HP. - For players: Water mends it." in page


def test_a_modifiers_description_is_shown_beside_its_exact_form():
    speed = "{formula: value * 2, description: It darts about.}"
    content = load_text(NEWT, [f"creatures.newt.modify={{speed: {speed}, armor: value + 1}}"])
    shown = sentences(content, "creatures", "newt", hidden=False)
    assert "It darts about." in shown and "Armor is raised by 1." in shown
    assert "Speed is multiplied by 2." in sentences(content, "creatures", "newt", hidden=True)


def test_show_prints_a_formula_that_has_no_words_as_a_formula():
    wait = "creatures.newt.rules.soak.cooldown=6 - carries(torch)"
    gain = "creatures.newt.rules.leech={when: hit, do: {heal: amount / -level}}"
    told = " ".join(sentences(load_text(NEWT, [wait, gain]), "creatures", "newt"))
    assert "at most once in {6 - carries(torch)} turns" in told
    assert "On each hit, heals `amount / (-1 * level)` HP." in told


def test_an_heir_that_replaces_a_modifier_loses_its_description():
    content = load_text("items: {rapier: {extends: sword, modify: {accuracy: value * 2}}}")
    told = " ".join(sentences(content, "items", "rapier"))
    assert "Accuracy is multiplied by 2" in told and "off your accuracy" not in told
    assert "strength to spare" in told


def test_drops_are_told_by_their_names():
    content = load_text(NEWT, ["creatures.newt.drops=[orb_of_zot, mr_destructo, torch]"])
    drops = "Drops an Orb of Zot, a Mr. Destructo and a torch."
    assert drops in sentences(content, "creatures", "newt")


def test_list_gives_ids_as_a_table_and_as_json(bossrush, write):
    rows = json.loads(bossrush("list", "creatures", "--json", "--mod", write(NEWT)).out)
    assert {"id": "newt", "name": "Great Newt", "hp": 30, "damage": [1, 4]} in rows
    table = bossrush("list", "encounters", "--mod", write(NEWT)).out
    assert table.splitlines()[-1].split() == ["pond", "Pond", "newt", "1"]
    assert json.loads(bossrush("list", "saves", "--json", "--save-dir", "nowhere").out) == []


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("list creature", "Did you mean `creatures`?"),
        ("show gooo", "Did you mean `goo`?"),
        ("show creature.goo", "Did you mean `creatures`?"),
        ("show creatures.gooo", "Did you mean `goo`?"),
        ("show creatures.goo.damag", "Did you mean `damage`?"),
        ("show creatures", "bossrush list creatures"),
    ],
)
def test_an_unknown_name_is_wrong_usage_with_a_suggestion(bossrush, arguments, advice):
    run = bossrush(*arguments.split())
    assert (run.status, run.out) == (2, "")
    assert advice in run.err
