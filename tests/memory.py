"""Keeps a worker's memory small, and its garbage collections cheap.

Content is full of cycles, so only the collector frees it. Left to itself, the collector walks each
content three times, once for each generation. So it runs between tests, when most of it is dead.
"""

import gc
import inspect
import sys
from functools import cache

import pytest

from tests.scenario import recent_content

_IN_A_TEST = 1_000_000
_BETWEEN_TESTS = 300_000
"""How many new objects start a collection."""


def pytest_configure():
    gc.set_threshold(_IN_A_TEST)


def pytest_collection_finish():
    # What the test modules have loaded stays for good.
    gc.collect()
    gc.freeze()


def pytest_sessionfinish():
    # pytest ends with five full collections, and xdist interrupts a worker that takes that long.
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item, nextitem):
    result = yield
    if nextitem is None or nextitem.path != item.path:
        _forget_contents()
        gc.collect(1)
    elif gc.get_count()[0] > _BETWEEN_TESTS:
        gc.collect(0)
    return result


def _forget_contents():
    """Empty the caches that have content in their keys. Together they would keep hundreds."""
    recent_content.cache_clear()
    for name in list(sys.modules):
        if name.startswith("roguelike."):
            for each in _caches_of_content(name):
                each.cache_clear()


@cache
def _caches_of_content(module):
    caches = [each for each in vars(sys.modules[module]).values() if hasattr(each, "cache_clear")]
    # The runs behind builds are cached by their class. They take too long to make again.
    functions = [each for each in caches if inspect.isfunction(each.__wrapped__)]
    return [each for each in functions if "Content" in str(inspect.signature(each))]
