"""Passwords, guests' codes and the tokens of lines. Only their digests are stored."""

import hashlib
import hmac
import re
import secrets

# Nothing that can be mistaken for another letter, or that moves on a Czech keyboard.
_LETTERS = "abcdefghjkmnprstuvwx"
_GROUP = f"[{_LETTERS}]{{5}}"
_TOKEN = re.compile("-".join([_GROUP] * 3), re.IGNORECASE | re.ASCII)
_CODE = re.compile("-".join([_GROUP] * 2), re.IGNORECASE | re.ASCII)


def new_code(groups: int = 2) -> str:
    """Two groups make 43 bits, and the door allows ten guesses a minute."""
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(5)) for _ in range(groups))


def new_token() -> str:
    return new_code(3)


def new_id() -> str:
    return secrets.token_hex(8)


def is_token(login: str) -> bool:
    return bool(_TOKEN.fullmatch(login))


def holds_token(text: str) -> bool:
    """By its shape alone, so that the answer is no help in guessing one."""
    return bool(_TOKEN.search(text))


def may_be_secret(text: str) -> bool:
    """Also true of a token that was cut short in copying, and of a few real names."""
    return bool(_CODE.search(text))


def _digest(*pieces: str) -> str:
    return hashlib.sha256("\0".join(pieces).encode(errors="replace")).hexdigest()


def _bare(code: str) -> str:
    return "".join(filter(str.isalnum, code.lower()))


def tidy(code: str) -> str:
    """As it was first shown, however it was typed."""
    return f"{_bare(code)[:5]}-{_bare(code)[5:]}"


def code_digest(code: str) -> str:
    return _digest("code", _bare(code))


def token_digest(token: str) -> str:
    return _digest("line", _bare(token))


def key_digest(fingerprint: str, login: str) -> str:
    """What a store of format 1 has for the owner of a seat that a key holds."""
    return _digest("key", fingerprint, login)


def is_same_secret(one: str, other: str) -> bool:
    return hmac.compare_digest(_digest(one), _digest(other))
