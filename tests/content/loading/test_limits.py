"""A stranger's mod meets each limit as a refusal that names it."""

import pytest

from roguelike.content.loading import extends
from roguelike.content.loading.sources import read_text
from roguelike.content.mods.shipped import resolve_text

POND = """\
creatures:
  newt: {hp: 900, damage: 1, rules: {odd: {when: %s, do: %s}}}
heroes:
  wader: {hp: 900, damage: 1, accuracy: 1000}
encounters:
  pond: {boss: newt, hero: wader, hero_turn_limit: 3, arena: {legend: {N: newt}, map: "%s"}}
"""


def pond(steps="[]", when="turn", rows=("@N",)):
    return POND % (when, steps, "\\n".join(rows))


def doubling_aliases(first, times):
    lines = [f"x-{at}: &a{at} [*a{at - 1}, *a{at - 1}]" for at in range(1, times)]
    return "\n".join([f"x-0: &a0 {first}", *lines])


def deepening_aliases(times):
    lines = [f"x-{at}: &a{at} [*a{at - 1}]" for at in range(1, times)]
    return "\n".join(["x-0: &a0 []", *lines])


def many_phases(count):
    lines = [f"  creatures.newt.phases.p{at}: {{starts: death}}" for at in range(count)]
    return "\n".join(["patch:", *lines])


REFUSED = {
    "size": ("#" * (4 * 1024 * 1024 + 1), "4 MB"),
    "brackets": ("x-a: " + "[" * 100_000, "64 levels"),
    "braces": ("{a: " * 100_000, "64 levels"),
    "dashes": ("- " * 100_000, "64 levels"),
    "depth by aliases": (deepening_aliases(100), "64 levels"),
    "depth by a path": (pond() + "patch: {creatures.newt" + ".a" * 100 + ": 1}", "64 levels"),
    "aliases": (doubling_aliases("[1, 2]", 50), "500,000 nodes"),
    "aliases of long text": (doubling_aliases("a" * 100_000, 12), "500,000 nodes"),
    "formula": (pond("{heal: " + "1 + " * 300 + "1}"), "1,000 characters"),
    "nested formula": (pond("{heal: " + "-" * 900 + "hp}"), "deep"),
    "number": (pond("{heal: " + "9" * 900 + "}"), "1,000,000,000"),
    "digits": (pond("{heal: " + "9" * 9000 + "}"), "1,000 characters"),
    "text": (pond("{say: " + "a" * 2001 + "}"), "2,000 characters"),
    "phases": (pond() + many_phases(101), "at most 100"),
    "wide arena": (pond(rows=["@N" + "." * 255]), "256 by 256"),
    "tall arena": (pond(rows=["@", "N", *"." * 255]), "256 by 256"),
    "crowd": (pond(rows=["@" + "N" * 99, *["N" * 100] * 10]), "1,000 creatures"),
    "rule depth": (pond("{damage: {amount: 1, who: self}}", "hurt"), "64 deep"),
    "effects": (pond("{repeat: {times: 1000000000, do: {heal: 0}}}"), "100,000 effects"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_past_a_limit_the_refusal_names_it(bossrush, write, case):
    text, limit = REFUSED[case]
    run = bossrush("sim", "pond", "--mod", write(text), "--fights", 1, "--jobs", 1)
    assert run.status == 1
    assert limit in run.err
    assert len(run.err) < 3000


def test_nesting_is_allowed_right_up_to_the_limit():
    assert read_text("[" * 64 + "]" * 64, "mod.yaml").faults == []
    assert read_text("[" * 65 + "]" * 65, "mod.yaml").faults != []


def test_a_long_line_of_heirs_needs_no_recursion():
    heirs = "".join(f"  c{at}: {{extends: c{at + 1}}}\n" for at in range(15_000))
    resolved = resolve_text(f"creatures:\n{heirs}  c15000: {{hp: 7}}")
    assert resolved.sections["creatures"]["c0"] == {"hp": 7}


def test_heirs_cannot_multiply_a_parent_without_end(monkeypatch):
    monkeypatch.setattr(extends, "MAX_INHERITED_NODES", 100_000)
    parent = "  big: {tags: [" + "a," * 1000 + "]}\n"
    heirs = "".join(f"  c{at}: {{extends: big}}\n" for at in range(200))
    (fault,) = resolve_text(f"creatures:\n{parent}{heirs}").faults
    assert "`extends` copies more than the limit" in fault.message


@pytest.mark.parametrize(
    "formula", ["9 ^ 9 ^ 9 ^ 9", "1000000000 * 1000000000 * hp", "(0 - 8) ^ 0.5"]
)
def test_wild_arithmetic_gives_a_fight_or_names_the_rule(bossrush, write, formula):
    mod = write(pond(f"{{damage: {formula}}}"))
    run = bossrush("sim", "pond", "--mod", mod, "--fights", 1, "--jobs", 1)
    assert "Win rate" in run.out or "creatures.newt.rules.odd" in run.err


def test_no_escape_sequence_in_a_mod_reaches_the_terminal(bossrush, write):
    text = pond(r'{say: "\e[2J\x9b1mHa"}').replace("{hp", r'{name: "\e]0;x\aNewt", hp')
    mod = write(text)
    runs = [
        bossrush("show", "pond", "--mod", mod),
        bossrush("list", "creatures", "--mod", mod),
        bossrush("sim", "pond", "--mod", mod, "--fights", 1, "--jobs", 1),
        bossrush("check", write(text.replace("when", r'"\e[2Jwhen\e[0m?"'), "\x1b[2Jbad.yaml")),
    ]
    assert [run.status for run in runs] == [0, 0, 0, 1]
    assert not set("\x1b\x9b\a") & set("".join(run.out + run.err for run in runs))
