"""How often Python's garbage collector runs."""

ALLOCATIONS_PER_COLLECTION = 50_000
"""At Python's own setting, it keeps walking content and fights that are still in use."""
