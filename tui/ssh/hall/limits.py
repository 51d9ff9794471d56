"""Where a server listens, and how much it allows."""

from dataclasses import dataclass

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
USUAL_PORT = 2323


@dataclass(frozen=True)
class Limits:
    guests: int = 200
    known_guests: int = 2000
    tables: int = 100
    login_seconds: float = 120
    idle_seconds: float = 30 * 60
    grace_seconds: float = 120
    """How long a seat waits before a bot may take it."""
    line_seconds: float = 24 * 60 * 60
    """How long an unused line lasts."""
    unused_lines: int = 20
    """That one person has made."""
    widest: int = 250
    tallest: int = 80
    keys_a_second: float = 40
    wrong_password_seconds: float = 1
    """How long a wrong password, code or line waits for its answer."""
    wrong_a_connection: int = 3
    wrong_a_minute: int = 10
    """From one address."""
    remark_length: int = 200
    remarks_in_a_row: int = 5
    remark_seconds: float = 2
    """After so many in a row, the time that each further remark or challenge takes."""
    nudge_seconds: float = 30
