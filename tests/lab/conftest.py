import pytest


@pytest.fixture(autouse=True)
def _no_try_of_omens(monkeypatch):
    """Spare each `check` its search for clashes in Descent, which tests/game/campaign covers."""
    monkeypatch.setattr("roguelike.content.checking.check._clashes_in_runs", lambda *_, **__: [])
