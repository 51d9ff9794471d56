"""The address that a friend types, for the one that the server listens on."""

import ipaddress
import socket
from contextlib import suppress

# Addresses kept for documentation, which stand for any machine beyond this one.
_ELSEWHERE = {socket.AF_INET: "192.0.2.1", socket.AF_INET6: "2001:db8::1"}


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def address_for_friends(host: str) -> str:
    """Of the family that it listens on: `::` takes no IPv4 connection."""
    try:
        address = ipaddress.ip_address(host or "0.0.0.0")
    except ValueError:
        return host
    if not address.is_unspecified:
        return host
    if address.version == 6:
        return own_address(socket.AF_INET6) or "::1"
    return own_address(socket.AF_INET) or socket.gethostname()


def own_address(family: socket.AddressFamily) -> str | None:
    """This machine as its network knows it. Connecting a UDP socket only picks a route, and sends nothing."""
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((_ELSEWHERE[family], 9))
        return str(probe.getsockname()[0])
    return None
