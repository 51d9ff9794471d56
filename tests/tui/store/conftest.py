import pytest

from kostlivec.tui.store.store import open_store


@pytest.fixture
def store():
    with open_store() as store:
        yield store


@pytest.fixture
def other():
    """The same file, as a second program sees it."""
    with open_store() as store:
        yield store
