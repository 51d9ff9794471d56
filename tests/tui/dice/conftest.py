import pytest

from kostlivec.rules.dice.coach import solver
from support.dice import solved


@pytest.fixture(autouse=True)
def one_solve(monkeypatch):
    monkeypatch.setattr(solver, "solve", solved)
