import json
import re

import pytest

from roguelike.errors import UserError
from roguelike.ui.config.keymap import BINDINGS, STEPS, Keymap
from roguelike.ui.config.profile import Profile
from roguelike.ui.config.settings import Settings, load_settings
from roguelike.ui.toolkit.inputs import Key
from tests.paths import CHECKOUT


def loaded(tmp_path, text):
    path = tmp_path / "config.yaml"
    path.write_text(text)
    return load_settings(path)


def test_a_rebound_key_leaves_its_old_action(tmp_path):
    keymap = loaded(tmp_path, "keys:\n  wait: [y, Space]\n  north: 8\n  rest:\n").keymap()
    actions = [keymap.action(Key(name)) for name in ("y", "space", ".", "7", "8", "up", "R")]
    assert actions == ["wait", "wait", "", "northwest", "north", "", ""]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("asci: true", ":1:7: asci: There is no such option. Did you mean `ascii`?"),
        ("\ncolors: 42", ":2:9: colors: Use one of: auto, full, 256, 16, none."),
        ("keys: {wiat: w}", "Did you mean `wait`?"),
        ("keys: {wait: spacebar}", "no key called `spacebar`. Did you mean `space`?"),
        ("keys: {wait: w, rest: w}", "`w` is already given to `wait`"),
        ("keys: [w]", "List actions with their keys"),
        ("- ascii", "one option a line"),
        ("keys: {wait: [", "config.yaml:"),
    ],
)
def test_a_fault_in_the_config_names_its_cause_and_place(tmp_path, text, words):
    with pytest.raises(UserError) as raised:
        loaded(tmp_path, text)
    assert words in str(raised.value)


@pytest.mark.parametrize(("name", "written", "meant"), [
    ("colors", '"256"', 256), ("colors", "'16'", 16), ("colors", "Full", "full"),
    ("colors", "None", "none"), ("ascii", '"true"', True), ("ascii", "yes", True),
    ("hints", "Off", False), ("hints", '"false"', False),
])  # fmt: skip
def test_an_option_is_read_however_it_is_typed(tmp_path, name, written, meant):
    path = tmp_path / "config.yaml"
    path.write_text(f"{name}: {written}")
    assert getattr(load_settings(path), name) == meant


def test_changing_an_option_keeps_the_rest_of_the_file(tmp_path):
    settings = loaded(tmp_path, "# mine\nascii: false  # for now\nkeys:\n  wait: w\n")
    settings.change("ascii", True)
    settings.change("colors", 16)
    assert (
        settings.path.read_text()
        == "# mine\nascii: true  # for now\nkeys:\n  wait: w\ncolors: 16\n"
    )
    assert load_settings(settings.path) == settings


def test_the_file_that_the_game_writes_reads_back_with_its_keys_uncommented(tmp_path):
    path = tmp_path / "new" / "config.yaml"
    Settings(path=path).change("hints", False)
    path.write_text(path.read_text().replace("  # ", "  "))
    settings = load_settings(path)
    assert not settings.hints
    assert all(
        tuple(keys) == Settings().keymap().keys(name) for name, keys in settings.keys.items()
    )
    assert settings.keys["wait"] == [".", "5", "center"]


@pytest.mark.parametrize(
    "text", ["", "[]", '{"version": 1, "hints": 3}', '{"version": 9, "hints": ["a"]}']
)
def test_a_profile_that_cannot_be_used_counts_as_none(tmp_path, text):
    path = tmp_path / "profile.json"
    path.write_text(text)
    assert Profile(path).hints == []


def test_the_manual_gives_each_actions_key_and_a_config_that_loads(tmp_path):
    manual = (CHECKOUT / "docs" / "playing.md").read_text(encoding="utf-8")
    listed = {action: key for key, action in re.findall(r"^\| `(.+?)` \| `(\w+)` \|", manual, re.M)}
    assert listed == {name: Keymap().label(name) for name in BINDINGS if name not in STEPS}
    example = re.search(r"```yaml\n(.*?)```", manual, re.S)[1]
    assert loaded(tmp_path, example).keymap().action(Key("ctrl+u")) == "undo"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "  ascii: true\n  hints: true  # é\n  keys:\n    wait: [w]\n",
        '{"ascii": true, "hints": true, "keys": {"wait": ["w"]}}',
        '{\n\t"ascii": true,\n\t"keys": {"wait": "w"}\n}\n',
        "---\r\nascii: true\r\n'Hints' : true\r\nkeys: {wait: w}\r\n...\r\n",
    ],
)
def test_an_option_is_changed_in_the_style_of_the_file(tmp_path, text, encoding):
    path = tmp_path / "config.yaml"
    path.write_bytes(text.encode(encoding))
    load_settings(path).change("hints", False)
    load_settings(path).change("colors", "none")
    again = load_settings(path)
    assert (again.ascii, again.hints, again.colors, again.keys) == (
        True,
        False,
        "none",
        {"wait": ["w"]},
    )
    if text.startswith("{"):
        assert json.loads(path.read_bytes())["colors"] == "none"


def test_a_config_that_has_since_been_broken_is_left_as_it_is(tmp_path):
    path = tmp_path / "config.yaml"
    settings = load_settings(path)
    path.write_text("hints: [")
    with pytest.raises(OSError, match="by hand"):
        settings.change("hints", False)
    assert path.read_text() == "hints: ["


@pytest.mark.parametrize("letter", "chijmz")
def test_a_key_that_a_terminal_never_sends_is_warned_of(tmp_path, letter):
    (warning,) = loaded(tmp_path, f"keys:\n  wait: [w, ctrl+{letter}]").terminal_warnings
    assert "config.yaml:2:" in warning and f"`ctrl+{letter}`" in warning
