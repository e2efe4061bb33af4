"""The typed nodes that formulas become at load."""
