import pytest

from roguelike.content.catalog import load_unchecked
from roguelike.content.errors import Fault, Location, did_you_mean
from roguelike.content.loading.sources import read_file, read_text
from roguelike.content.loading.tree import locate

CLEAN = """\
creatures:
  newt:
    name: Тритон 蠑螈 é
    hp: 50
encounters:
  pond:
    arena:
      legend: {N: newt, n: newt}
      map: |
        #N@#
        #n.#
"""
EXPECTED = {
    "creatures": {"newt": {"name": "Тритон 蠑螈 é", "hp": 50}},
    "encounters": {
        "pond": {"arena": {"legend": {"N": "newt", "n": "newt"}, "map": "#N@#\n#n.#\n"}}
    },
}


def resolve(mods, settings, **options):
    return load_unchecked(mods, settings, **options).resolved


def read(text):
    source = read_text(text, "mod.yaml")
    assert source.faults == []
    return source.documents[0][0]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", " \t \n").encode(),
        CLEAN.replace(" ", "\xa0").encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-32"),
        f"%YAML 1.2\n---\n{CLEAN}...\n".encode(),
        CLEAN.replace("hp", "HP").replace("creatures", "Creatures").encode(),
        CLEAN.replace("legend", "Legend").encode(),
        CLEAN.replace("é", "e\u0301").encode(),
    ],
    ids=range(14),
)
def test_a_file_reads_the_same_however_it_was_saved(write, saved):
    source = read_file(write(saved))
    assert source.faults == []
    tree = source.documents[0][0]
    assert tree == EXPECTED
    assert locate(tree, ["creatures", "newt", "hp"]).column == 9


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("name: No", "No"),
        ("name: True", "True"),
        ("name: 007", "007"),
        ("glyph: ~", "~"),
        ("x: off", "off"),
        ("x: 050", 50),
        ("x: 1:30", "1:30"),
        ("x: 0x10", "0x10"),
        ("x: 2020-01-01", "2020-01-01"),
        ("x: .inf", ".inf"),
        ("x: 4..14", "4..14"),
        ("x: -1.50", -1.5),
        ("x: TRUE", True),
        ("x: 'true'", "true"),
        ("x: null", None),
        (r'name: "\e[2JRed\e]0;title\a \u202eKing\r"', "Red King"),
        (r'say: "two\nlines"', "two lines"),
    ],
)
def test_scalars_hold_no_surprises(line, value):
    (found,) = read(line).values()
    assert (found, type(found)) == (value, type(value))


def test_keys_are_text():
    assert list(read("{on: a, 1: b, null: c}")) == ["on", "1", "null"]


@pytest.mark.parametrize(
    "text",
    [
        f"```yaml\n{CLEAN}```\n",
        CLEAN.replace("  ", "\t"),
        CLEAN.replace("    name", "\tname"),
        CLEAN.replace("      legend", "\t  legend"),
    ],
    ids=["fenced", "all tabs", "one tab", "a tab and spaces"],
)
def test_a_fence_or_a_tab_with_one_meaning_changes_nothing(text):
    assert read(text) == EXPECTED


def test_a_tab_within_a_block_of_text_is_kept():
    assert read("a: |\n  b\n  \tc\n") == read('a: "b\\n\\tc\\n"')


def test_merge_keys_give_way_to_own_keys_and_to_earlier_merges():
    tree = read("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}")
    assert tree["c"] == {"x": 3, "y": 1, "z": 2}
    assert [locate(tree, ["c", key]).line for key in "xyz"] == [3, 1, 2]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("a:\n  hp: 1\n  HP: 2", (3, 3), "repeated. See line 2"),
        ("a:\n  b:\n\thp: 1", (3, 1), "tab"),
        ("a:\n  b: 1\n  \tc: 1", (3, 3), "tab"),
        ("a:\n \u3000hp: 1", (2, 2), "wide space"),
        ("a:\n  hp:30\n  xp: 1", (2, 5), "space after its colon"),
        ("a:\n  xp: 1\n  hp:30\nb: 1", (3, 5), "space after its colon"),
        ("```yaml\na: 1\na: 2\n```", (3, 1), "repeated. See line 2"),
        ("speed: 1,5", (1, 8), "decimal point"),
        ("a: {speed: 1,5}", (1, 14), "decimal point"),
        ("a: {say: Run, fool}", (1, 15), "comma in quotes"),
        ("color: #ff0000", (1, 7), "starts a comment"),
        ("map:\n  ###\n  #@#", (1, 5), "`map: |`"),
        ("glyph: @", (1, 8), "in quotes"),
        ("say: Beware: fire", (1, 12), "in quotes"),
        ("a: {b: 1\nc: 2", (1, 4), "Close the brace"),
        ("a: 'open\nb: 1", (1, 4), "quotation mark"),
        ("a: !!python/object/apply:os.system [ls]", (1, 4), "tags are not allowed"),
        ("a: *nowhere", (1, 4), "&nowhere"),
        ("a: &a [*a]", (1, 8), "&a"),
        ("a: {<<: 3}", (1, 9), "merges a mapping"),
        ("[a]: 1", (1, 1), "key must be a word"),
        ("a: 1\nname: \x1b[2J", (2, 7), "U+001B"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_place_and_cause(text, place, cause):
    (fault,) = read_text(text, "mod.yaml").faults
    assert (fault.location.line, fault.location.column) == place
    assert cause in fault.message
    assert "\x1b" not in str(fault)


def test_a_legacy_encoding_is_refused_at_its_first_odd_byte(write):
    (fault,) = read_file(write("a: 1\nname: Créature".encode("cp1252"))).faults
    assert (fault.location.line, fault.location.column) == (2, 9)
    assert "Save it as UTF-8" in fault.message


def test_a_fault_quotes_its_line_over_a_caret():
    fault = Fault(Location("mod.yaml", 2, 7, ["a:", "  hp: lots"]), "a.hp", "Expected a number.")
    assert str(fault) == "mod.yaml:2:7: a.hp: Expected a number.\n      hp: lots\n          ^"


def test_a_mark_can_point_into_a_map_or_a_formula():
    tree = read("map: |\n   ##\n   #X\nif: 'a > b'")
    cell, word = locate(tree, ["map"]).inside(1, 1), locate(tree, ["if"]).inside(0, 4)
    assert (cell.text[cell.column - 1], word.text[word.column - 1]) == ("X", "b")


def test_on_is_taken_for_when():
    assert did_you_mean("on", ["once", "when"]) == " Did you mean `when`?"
    assert did_you_mean("zzz", ["once", "when"]) == ""


def test_a_folder_loads_every_yaml_file_in_it_once(write, tmp_path):
    first = write("creatures: {newt: {hp: 1}}\n---\nheroes: {frog: {hp: 2}}", "my mod/a.YML")
    second = write("patch: {creatures.newt.hp: 3}", "my mod/deep/b.yaml")
    write("{", "my mod/notes.txt")
    write("{", "my mod/.git/c.yaml")
    resolved = resolve([first, tmp_path / "my mod"], [])
    assert (resolved.faults, resolved.files) == ([], [first, second])
    assert resolved.sections["creatures"]["newt"] == {"hp": 3}
    assert resolved.sections["heroes"]["frog"] == {"hp": 2}


def test_the_users_mods_load_before_those_named(write, user_mods):
    write("creatures: {newt: {}}\npatch: {creatures.newt: {hp: 1, xp: 1}}", user_mods / "a.yaml")
    named = write("patch: {creatures.newt.hp: 2}")
    assert resolve([named], []).sections["creatures"]["newt"] == {"hp": 2, "xp": 1}
    assert "newt" not in resolve([], [], user_mods=False).sections["creatures"]


def test_a_missing_mod_is_a_fault_with_a_suggestion(write, tmp_path):
    write("", "witch.yaml")
    (fault,) = resolve([tmp_path / "wich.yaml"], []).faults
    assert "no such file or folder. Did you mean `witch.yaml`?" in fault.message


def test_a_link_in_a_mod_cannot_read_a_file_outside_it(write, tmp_path):
    write("", "mod/real.yaml")
    (tmp_path / "mod" / "link.yaml").symlink_to(write("secret: hunter2", "private.txt"))
    (tmp_path / "mod" / "up").symlink_to(tmp_path)
    faults = resolve([tmp_path / "mod"], []).faults
    assert ["own folder" in fault.message for fault in faults] == [True, True]
    assert "hunter2" not in "".join(map(str, faults))
