import pytest


@pytest.fixture(autouse=True)
def _quick(quick_descent):
    """Each command loads content of its own, and would play Descent's sample runs anew."""
