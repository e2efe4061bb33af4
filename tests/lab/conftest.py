import pytest


@pytest.fixture(autouse=True)
def _always(no_clash_search):
    """No test of the lab is about clashes."""
