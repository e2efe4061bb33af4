"""The real build scripts, on a two-module stand-in for the engine that compiles in seconds."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest

from tests.paths import CHECKOUT

STAND_IN = {
    "README.md": "",
    "data/bosses/slime.yaml": "",
    "roguelike/__init__.py": "",
    "roguelike/bots/__init__.py": "",
    "roguelike/bots/bot.py": "def choose() -> int:\n    return 1\n",
    "roguelike/engine/__init__.py": "",
    "roguelike/engine/dice.py": "def roll() -> int:\n    return 4\n",
    "roguelike/ui/fonts/font.ttf": "",
}

pytestmark = [
    pytest.mark.checkout,
    pytest.mark.skipif(os.name != "posix", reason="chooses the compiler through CC"),
]


@pytest.fixture
def project(tmp_path):
    for name in ("LICENSE", "MANIFEST.in", "pyproject.toml", "setup.py"):
        shutil.copy(CHECKOUT / name, tmp_path)
    for name, text in STAND_IN.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def build(project, hook="build_wheel", **environment):
    """Build as pip would, and list the files of the wheel."""
    shutil.rmtree(project / "dist", ignore_errors=True)
    script = f"from setuptools import build_meta; build_meta.{hook}('dist')"
    command = [sys.executable, "-c", script]
    subprocess.run(command, cwd=project, env=os.environ | environment, check=True)
    [wheel] = project.glob("dist/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        return set(archive.namelist())


def compiled(names):
    return {name.partition(".")[0] for name in names if name.endswith(".so")}


def compiler(project, script):
    """Make a compiler that logs its arguments and writes empty outputs, after a shell script."""
    path = project / "cc"
    write_output = 'while [ "$1" != -o ]; do shift; done; : > "$2"'
    path.write_text(f'#!/bin/sh\necho "$*" >> "$0.log"\n{script}\n{write_output}\n')
    path.chmod(0o755)
    return str(path)


def test_the_engine_and_the_bots_are_compiled_without_fused_multiply_adds(project):
    names = build(project, CC=compiler(project, ""))
    assert compiled(names) == {
        "roguelike/bots/bot",
        "roguelike/engine/dice",
        "roguelike_compiled__mypyc",
    }
    calls = (project / "cc.log").read_text().splitlines()
    [library] = [call for call in calls if " -c " in call and "__native" in call]
    assert "-ffp-contract=off" in library.split()


def test_without_a_compiler_the_wheel_has_sources_data_and_fonts(project):
    names = build(project, CC="false")
    assert not compiled(names)
    assert names >= {
        "roguelike/data/bosses/slime.yaml",
        "roguelike/engine/dice.py",
        "roguelike/ui/fonts/font.ttf",
    }


def test_a_library_that_fails_to_compile_leaves_no_stubs_behind(project):
    names = build(project, CC=compiler(project, 'case "$*" in *__native*) exit 1;; esac'))
    assert "dice.c" in (project / "cc.log").read_text()
    assert not compiled(names)


def test_a_second_build_keeps_nothing_of_the_first(project):
    build(project, CC=compiler(project, ""))
    (project / "data/bosses/slime.yaml").rename(project / "data/bosses/ooze.yaml")
    names = build(project, CC="false")
    assert not compiled(names)
    assert {name for name in names if name.endswith(".yaml")} == {"roguelike/data/bosses/ooze.yaml"}


def test_the_sdist_has_every_script_that_its_makefile_runs(project):
    scripts = set(re.findall(r"[\w./]+\.py\b", (CHECKOUT / "Makefile").read_text()))
    assert ".ci/same_fights.py" in scripts
    for name in ["Makefile", *scripts]:
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(CHECKOUT / name, project / name)
    script = "from setuptools import build_meta; build_meta.build_sdist('dist')"
    subprocess.run([sys.executable, "-c", script], cwd=project, check=True)
    [sdist] = project.glob("dist/*.tar.gz")
    with tarfile.open(sdist) as archive:
        assert {name.partition("/")[2] for name in archive.getnames()} >= {"Makefile", *scripts}


def test_an_editable_install_compiles_nothing(project):
    names = build(project, "build_editable", CC=compiler(project, ""))
    assert not compiled(names)
    assert not (project / "cc.log").exists()
