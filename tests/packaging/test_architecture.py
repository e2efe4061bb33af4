"""The architecture page's worked example, followed to the letter in a copy of the checkout."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.paths import CHECKOUT

PAGE = (CHECKOUT / "docs/architecture.md").read_text(encoding="utf-8")
SNIPPET = re.compile(r"`([\w/]+\.py)`[^\n]*\n\n```python\n(.*?)```", re.DOTALL)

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
    shutil.copy(CHECKOUT / helper, tmp_path)
    (tmp_path / "test_humble.py").write_text(f"from scenario import stage\n\n\n{test}")

    assert "1 passed" in python(tmp_path, "-m", "pytest", "test_humble.py")
    assert "humble: target" in python(tmp_path, "-m", "roguelike.content.schema.reference")
