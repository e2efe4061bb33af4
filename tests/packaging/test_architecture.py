"""The architecture page's worked example, followed to the letter in a copy of the checkout."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.paths import CHECKOUT

PAGE = (CHECKOUT / "docs/architecture.md").read_text(encoding="utf-8")
SNIPPET = re.compile(r"`([\w/]+\.py)`[^\n]*\n\n```python\n(.*?)```", re.DOTALL)

USES = """
from roguelike.content.describing.page import shown_lines
from roguelike.engine.knowledge import odds
from roguelike.engine.knowledge.view import View
from tests.bots.playing import play, uses

MOD = '''
creatures:
  imp: {hp: 9, moves: {trick: {do: {repeat: {times: 1, do: humble}}}}}
  giant: {hp: 900, speed: 0}
items:
  twig: {abilities: {flick: {aim: creature, do: {damage: 3}, advice: {attack: 9}}}}
  mirror: {abilities: {flash: {aim: creature, do: humble, advice: {attack: 1}}}}
'''


def test_the_odds_and_the_estimate_know_it():
    scene = stage("@..I", {"I": "imp"}, mod=MOD, hero={"hp": 50})
    imp, hero = scene.one("imp"), scene.hero
    trick = imp.phase.moves[0]
    assert odds.of_move(scene.fight, imp, hero, trick).damage.chances == {41: 1.0}
    estimate = View(scene.fight).estimate(hero).of_move(imp, trick, None)
    assert (estimate.damage, estimate.incomplete) == (41, False)


def test_the_tactician_uses_it_when_it_hurts_most():
    for hp, best in ((50, "flash"), (899, "flick")):
        hero = {"hp": hp, "damage": 1, "gear": {"twig": 1, "mirror": 1}}
        scene = stage("#@G#", {"G": "giant"}, mod=MOD, hero=hero)
        play(scene, 1)
        assert uses(scene) == [best]


def test_the_pages_tell_it():
    content = stage("@..I", {"I": "imp"}, mod=MOD).content
    assert shown_lines(content, "items", "mirror")[0].text == "Humbles the target."
    assert shown_lines(content, "creatures", "imp")[0].text == "Humbles you, 1 time."
"""

pytestmark = pytest.mark.checkout


def python(folder, *arguments):
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_an_effect_is_added_in_two_files(tmp_path):
    for name in ("roguelike", "data"):
        shutil.copytree(CHECKOUT / name, tmp_path / name)
    *sources, (helper, test) = SNIPPET.findall(PAGE)
    assert len(sources) == 2
    for path, code in sources:
        with (tmp_path / path).open("a", encoding="utf-8") as source:
            source.write(f"\n\n{code}")
    for name in (helper, "tests/bots/playing.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(CHECKOUT / name, tmp_path / name)
    (tmp_path / "test_humble.py").write_text(f"from tests.scenario import stage\n{USES}\n\n{test}")

    assert "4 passed" in python(tmp_path, "-m", "pytest", "test_humble.py")
    assert "humble: target" in python(tmp_path, "-m", "roguelike.content.schema.reference")
