import pytest

from kostlivec.tui.store.store import open_store


@pytest.fixture
def store():
    with open_store() as opened:
        yield opened
