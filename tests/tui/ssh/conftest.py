import pytest

from kostlivec.tui.ssh.server import address
from kostlivec.tui.ssh.server.guest_app import GuestApp
from kostlivec.tui.store.settings import Settings


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """A server that is open to the network then prints loopback addresses, which every machine has."""
    monkeypatch.setattr(address, "own_address", lambda family: "::1" if family.name == "AF_INET6" else "127.0.0.1")


@pytest.fixture(autouse=True)
def no_animation(monkeypatch):
    stored = GuestApp._stored_settings
    monkeypatch.setattr(GuestApp, "_stored_settings", lambda app: stored(app) or Settings(animation=False))
