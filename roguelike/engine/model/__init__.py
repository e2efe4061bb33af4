"""The state of a fight, and the definitions that it refers to.

These modules import each other: the state holds definitions, whose nodes run on the state.
"""
