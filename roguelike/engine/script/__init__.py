"""The nodes that the rule language becomes: areas, selectors, formulas and effects."""
