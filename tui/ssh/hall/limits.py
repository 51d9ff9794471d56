"""Where a server listens, and how much it allows."""

from dataclasses import dataclass

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
USUAL_PORT = 2323


@dataclass(frozen=True)
class Limits:
    guests: int = 200
    tables: int = 100
    login_seconds: float = 60
    idle_seconds: float = 30 * 60
    widest: int = 250
    tallest: int = 80
    keys_a_second: float = 40
    wrong_password_seconds: float = 1
    """How long a wrong password or seat code waits for its answer."""
    wrong_a_connection: int = 3
    wrong_a_minute: int = 10
    """From one address."""
