"""The lab's commands in the docs run. Each fight is cut to one turn, so no figure is checked."""

import re
import shutil

import pytest

from roguelike.lab.experiments import search
from tests.paths import CHECKOUT
from tests.scenario import content_of

pytestmark = pytest.mark.usefixtures("quick_descent")

PAGES = [CHECKOUT / "docs/lab.md", CHECKOUT / "docs/balance.md"]
COMMAND = re.compile(r"(?:^|\| `|, `)bossrush ((?:sim|compare|sweep|tune) [^`\n]+)", re.MULTILINE)
COMMANDS = [
    line
    for page in PAGES
    for line in COMMAND.findall(page.read_text(encoding="utf-8").replace("\\\n", " "))
    if "--cluster" not in line
]


def test_the_commands_are_found():
    assert len(COMMANDS) >= 16


@pytest.mark.parametrize("line", COMMANDS, ids=lambda line: line[:40])
def test_a_documented_command_runs(lab, monkeypatch, line):
    # Each value needs content of its own, and a fault in a range shows at one of its ends.
    monkeypatch.setattr(search, "_SURVEY_POINTS", 2)
    shutil.copytree(CHECKOUT / "examples", "examples")
    named = line.split()[1]
    content = content_of("")
    brief = content.ids("encounters") if named == "all" else [named]
    if named in content.ids("campaigns"):
        # A run ends at its first timeout.
        brief = list(content.model("campaigns", named).route)[:1]
    options = [f"--set encounters.{each}.hero_turn_limit=1" for each in brief]
    size = "--jobs 1" if "--only" in line else "--jobs 1 --fights 1"
    ran = lab(f"{re.sub(r'--(fights|precision) [^ ]+', '', line)} {size} {' '.join(options)}")
    # No fight of one turn is won, so `tune` finds its target out of reach.
    # A target that is measured on other bosses may be met by luck.
    statuses = (0, 1) if "--target peers" in line else (line.startswith("tune"),)
    assert ran.status in statuses, ran.err
    assert "seed 0" in ran.out
