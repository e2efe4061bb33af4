import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest

from tests.paths import CHECKOUT

pytestmark = pytest.mark.checkout


def distribution(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def imported_distributions():
    modules = set()
    for path in (CHECKOUT / "roguelike").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module)
    packages = {module.partition(".")[0] for module in modules}
    foreign = packages - sys.stdlib_module_names - {"roguelike"}
    providers = packages_distributions()
    return {distribution(providers.get(package, [package])[0]) for package in foreign}


def test_the_declared_dependencies_are_exactly_those_imported():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    declared = project["dependencies"] + extras["cluster"] + extras["gym"]
    assert imported_distributions() == set(map(distribution, declared))
