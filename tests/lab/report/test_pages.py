"""Pages lead with the answer, use names, and pick the chart that suits the values."""

import re
import shlex
from pathlib import Path

import pytest

from roguelike.cli import output
from roguelike.content.catalog import load, load_text
from roguelike.lab.report.html import write_report
from roguelike.lab.report.names import Names
from roguelike.lab.report.page import Bars, Curves, Note, Page
from tests.game.world import MOD
from tests.lab.siege import SIEGE

NAMED = [
    "encounters.siege.name=The Long Siege",
    "creatures.warlock.name=Old Grim",
    "creatures.warlock.moves.blast.name=hex bolt",
    "heroes.knight.name=Sir Ada",
]


@pytest.mark.parametrize(
    ("command", "options", "answer"),
    [
        ("sim", "", "Sir Ada (knight) wins "),
        ("sim", "--hero all", "The win rate runs from "),
        ("compare", "--variant creatures.warlock.hp=400", "With Old Grim's HP at 400: the hero"),
        ("sweep", "--vary creatures.warlock.moves.blast.cooldown=1,9", "As Old Grim's hex bolt"),
        ("tune", "--vary creatures.warlock.hp=40,400", "Set Old Grim's HP to 40."),
    ],
)
def test_a_page_leads_with_its_answer_and_uses_names(siege, command, options, answer):
    named = " ".join(f"--set '{setting}'" for setting in NAMED)
    out = siege(command, f"{named} {options} --fights 15 --report r.html").out
    title, _, _, first, *_ = out.splitlines()
    assert (title.startswith("The Long Siege"), first.startswith(answer)) == (True, True)
    html = Path("r.html").read_text().replace("&#39;", "'")
    assert re.search(r'class="card[^>]*>(.*)', html)[1].startswith(answer)
    prose = [
        line for line in out.splitlines() if not line.startswith(("bossrush ", "  creatures."))
    ]
    assert "warlock" not in "\n".join(prose).lower()


def test_names_of_rules_values_and_things_that_share_a_name():
    names = Names(load_text(SIEGE, [*NAMED, "creatures.imp.name=Old Grim"]))
    assert names.of("creatures.warlock.phases.last_stand") == "Old Grim: last stand"
    assert names.cause("creatures.warlock.moves.blast") == "Old Grim (hex bolt)"
    assert names.value("encounters.siege.par.gear.tonic", "siege") == "par tonic"
    assert names.value("encounters.siege.par.level", "rush") == "par level in The Long Siege"
    assert names.of_all(["creatures.imp", "creatures.warlock", "items.fang"]) == [
        "Old Grim (creatures.imp)",
        "Old Grim (creatures.warlock)",
        "Fang",
    ]


def test_numbers_get_a_line_in_order_and_other_values_get_sorted_bars(duel, monkeypatch):
    pages = []
    monkeypatch.setattr(output, "_print", lambda *arguments: pages.append(arguments[-1]))
    duel("sweep", "--vary creatures.troll.hp=90,5,20 --fights 10")
    duel("sweep", "--vary creatures.troll.damage=50..90,0..1 --fights 10 --report r.html")
    line, bars = (page.chart for page in pages)
    assert (type(line), line.xs, line.series[0].values[::2]) == (Curves, [5, 20, 90], [1, 0])
    assert (type(bars), bars.names, bars.series[0].values) == (Bars, ["0..1", "50..90"], [1, 0])
    assert ">50..90</text>" in Path("r.html").read_text()


@pytest.mark.parametrize("command", ["sim", "compare --variant creatures.mole.hp=1"])
def test_a_campaigns_report_has_a_survival_chart(lab, command):
    lab(f"{command} trail --mod {shlex.quote(str(MOD))} --fights 2 --jobs 1 --report r.html")
    chart = re.search(r"<h2>Survival.*?</svg>", Path("r.html").read_text(), re.DOTALL)[0]
    assert re.findall(r">(Mole|Badger|Tortoise)</text>", chart) == ["Mole", "Badger", "Tortoise"]


@pytest.mark.parametrize(("lines", "times"), [(10, 2), (200, 1)])
def test_a_terminal_repeats_an_answer_that_has_scrolled_away(duel, monkeypatch, lines, times):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("LINES", str(lines))
    assert duel("sim", "--fights 3").out.count("Fencer wins") == times


@pytest.mark.parametrize(
    ("answer", "order"), [("", ["Plain", "Beware"]), ("Yes", ["Yes", "Beware", "Plain"])]
)
def test_a_warning_follows_the_answer_or_else_keeps_its_place(tmp_path, answer, order):
    page = Page("", "", [Note("Plain"), Note("Beware", warning=True)], answer)
    write_report(tmp_path / "r.html", page, "", "")
    assert re.findall(r">(\w+)</p>", (tmp_path / "r.html").read_text()) == order


@pytest.mark.parametrize(
    ("setting", "clause"),
    [
        ("heroes.xr_scribe.gear.xr_pen_nib=1", "with every scribe carrying 1 Silver nib"),
        ("heroes.xr_clerk.gear.xr_pen_nib=0", "with Clerk carrying no Silver nib"),
        ("par.gear.xr_pen_nib=2", "with the hero carrying 2 Silver nib"),
        ("heroes.xr_clerk.gear.xr_pen_nib.level=2", "with Clerk's Silver nib level at 2"),
        ("heroes.xr_scribe.hp=9", "with every scribe's HP at 9"),
        ("heroes.xr_clerk.statuses.xr_inky=null", "without Clerk's Ink-stained"),
    ],
)
def test_a_setting_is_told_by_the_names_of_what_it_changes(write, setting, clause):
    mod = """
        mod: {id: xr, namespace: xr}
        heroes: {scribe: {abstract: true, hp: 5}, clerk: {extends: scribe}}
        items: {pen_nib: {name: Silver nib}}
        buffs: {inky: {name: Ink-stained}}
    """
    assert Names(load([write(mod)])).setting(*setting.split("="), "goo") == clause
