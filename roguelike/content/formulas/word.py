"""What a word of a formula is."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from roguelike.content.declaring.build_context import SIDES, BuildContext
from roguelike.engine.core.labels import Label
from roguelike.engine.model.nodes import Expr
from roguelike.engine.script.groups import Group


@dataclass(frozen=True)
class Call:
    """One use of a word, with its arguments built."""

    context: BuildContext
    who: int
    name: str
    """The id, tag or state among its arguments, if there is one."""
    numbers: list[Expr]

    @property
    def label(self) -> Label:
        """The name as a label."""
        return self.context.label(self.name)

    @property
    def group(self) -> Group:
        """The name as a group of creatures."""
        return self.context.group(self.name)


Builder = Callable[[Call], Expr]


@dataclass(frozen=True)
class Word:
    """A word or function. `signature` is how it is written, with its parameters: `has(STATUS)`."""

    signature: str
    doc: str
    example: str
    phrase: str
    """For the bestiary, with `{who}`, `{whose}` and the arguments by number."""
    build: Builder
    needs: str = ""
    bots_may_use: bool = True

    @cached_property
    def name(self) -> str:
        """The word without its parameters."""
        return self.signature.partition("(")[0]

    @cached_property
    def parameters(self) -> list[str]:
        """Those in capitals are names, of a kind in PARAMETERS; the others are numbers."""
        listed = self.signature.partition("(")[2].rstrip(")")
        return listed.split(", ") if listed else []

    @property
    def takes_name(self) -> bool:
        """Whether its first parameter is a name."""
        return bool(self.parameters) and self.parameters[0] in PARAMETERS


PARAMETERS = {
    "CREATURE": "creatures tags",
    "GROUP": "creatures tags",
    "PLACE": "creatures tags",
    "STATUS": "buffs tags",
    "ITEM": "items tags",
    "TERRAIN": "terrain tags",
    "GAS": "gases tags",
    "REGION": "regions",
    "TAG": "labels",
    "MOVE": "actions",
    "NUMBER": "numbers",
    "STATE": "states",
}
"""The kind of name that each stands for."""

ALSO = {"GROUP": (*SIDES,), "PLACE": (*SIDES, "spot")}
"""The words that some of them take besides."""
