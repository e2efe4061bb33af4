"""Effects on the telling and the ending of a fight."""

from typing import final

from mypy_extensions import i64

from roguelike.engine.codes import ONGOING
from roguelike.engine.nodes import Effect, Scope


@final
class Say(Effect):
    """Writes a line in the log."""

    def __init__(self, text: str) -> None:
        self.text = text

    def run(self, scope: Scope) -> None:
        scope.fight.sink.said(scope.fight, scope.owner, scope.target, self.text)


@final
class Outcome(Effect):
    """Names the way that the fight has gone."""

    def __init__(self, name: str) -> None:
        self.name = name

    def run(self, scope: Scope) -> None:
        scope.fight.outcome = self.name


@final
class Finish(Effect):
    """Ends the fight when this action's rules have finished."""

    def __init__(self, result: i64) -> None:
        self.result = result

    def run(self, scope: Scope) -> None:
        if scope.fight.result == ONGOING:
            scope.fight.result = self.result
