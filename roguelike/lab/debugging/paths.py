"""Finding the rule, move or phase that a name or a path stands for."""

from collections.abc import Iterable

from roguelike.content.catalog import Content
from roguelike.content.errors import did_you_mean
from roguelike.content.loading.tree import NAMED_ENTRIES
from roguelike.content.loading.yaml_reader import split_path


def entries_in(content: Content) -> list[str]:
    """List the paths of the rules, moves, abilities and phases that have been built so far."""
    paths = (path.split(".") for path in content.book.by_path)
    return [".".join(steps) for steps in paths if len(steps) > 3 and steps[-2] in NAMED_ENTRIES]


def matching(name: str, paths: Iterable[str]) -> list[str]:
    """List the paths that a name fits. It may leave out any steps but the last."""
    wanted = split_path(name)
    paths = list(paths)
    if ".".join(wanted) in paths:
        return [".".join(wanted)]

    def fits(steps: list[str]) -> bool:
        remaining = iter(steps[:-1])
        return steps[-1] == wanted[-1] and all(step in remaining for step in wanted[:-1])

    return [path for path in paths if fits(path.split("."))]


def no_such_entry(name: str, paths: Iterable[str]) -> str:
    """Say that a name fits none of the paths."""
    choices = paths if "." in name else (path.rpartition(".")[2] for path in paths)
    hint = did_you_mean(name, choices)
    return f"There is no rule, move or phase `{name}` in this fight.{hint}"
