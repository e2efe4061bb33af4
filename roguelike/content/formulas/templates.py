"""Text with formulas in braces."""

import re

from roguelike.content.declaring.build_context import BuildContext
from roguelike.content.formulas.formula import Formula, read_formula
from roguelike.engine.model.nodes import Expr
from roguelike.engine.model.templates import Template

BRACES = re.compile(r"(\{[^{}]+\})")


def build_template(text: str, context: BuildContext) -> Template:
    """Build a text. Braces stay text unless they hold a formula that can be worked out here."""
    pieces, formulas = [""], []
    for piece in BRACES.split(text):
        formula = _formula_in(piece[1:-1], context) if BRACES.fullmatch(piece) else None
        if formula is None:
            pieces[-1] += piece
        else:
            formulas.append(formula)
            pieces.append("")
    return Template(pieces, formulas)


def _formula_in(text: str, context: BuildContext) -> Expr | None:
    try:
        formula = read_formula(text, context.linker.names)
    except ValueError:
        return None
    if formula.rolls or formula.number is not None:
        return None
    return build_quietly(formula, context)


def build_quietly(formula: Formula, context: BuildContext) -> Expr | None:
    """Build a formula, or give None in place of reporting its faults."""
    faults = context.linker.faults
    known = len(faults)
    built: Expr | None = formula.build(context)
    while len(faults) > known:
        faults.popitem()
        built = None
    return built
