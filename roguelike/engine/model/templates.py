"""Text with formulas in it."""

from typing import Final, final

from roguelike.engine.core.limits import RuleError, bounded
from roguelike.engine.model.nodes import Expr, Scope


def number_text(number: float) -> str:
    """Write a number for a player: whole, or with one decimal."""
    text = f"{bounded(number):.1f}".removesuffix(".0")
    return "0" if text == "-0" else text


@final
class Template:
    """Pieces of text, with a formula between each two. The formulas roll no dice."""

    def __init__(self, pieces: list[str], formulas: list[Expr]) -> None:
        self.pieces: Final = pieces
        self.formulas: Final = formulas

    def fill(self, scope: Scope) -> str:
        """Give the text. Only some observers ask for it, so this must leave the fight as it is."""
        fight = scope.fight
        depth = fight.depth
        effects = fight.effects
        text = self.pieces[0]
        for index, formula in enumerate(self.formulas):
            try:
                text += number_text(formula.value(scope))
            except RuleError:
                text += "?"
            text += self.pieces[index + 1]
            fight.depth = depth
            fight.effects = effects
        return text
