"""Where a player's files live. Nothing here creates a folder."""

import os
from pathlib import Path


def _folder(platform_kind: str, below_home: str = "") -> Path:
    if home := os.environ.get("KOSTLIVEC_HOME"):
        return Path(home).expanduser() / below_home
    import platformdirs

    return Path(getattr(platformdirs, f"user_{platform_kind}_dir")("kostlivec", appauthor=False))


def config_folder() -> Path:
    return _folder("config")


def data_folder() -> Path:
    """Saved games and the host key."""
    return _folder("data")


def decks_folder() -> Path:
    return data_folder() / "decks"


def cache_folder() -> Path:
    return _folder("cache", "cache")


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that a crash or a second program never leaves half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
