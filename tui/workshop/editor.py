"""The command that opens a file in the player's own editor."""

import os
import shlex
import shutil
from pathlib import Path

_FALLBACKS = ("nano", "micro", "vi", "notepad")


def editor_command(path: Path, line: int) -> list[str] | None:
    """None if there is no editor. Raises `ValueError` if the setting has an unclosed quote."""
    named = os.environ.get("VISUAL") or os.environ.get("EDITOR") or next(filter(shutil.which, _FALLBACKS), "")
    if not (command := shlex.split(named, posix=os.name == "posix")):
        return None
    file, program = str(path.absolute()), Path(command[0]).stem.lower()
    if program in ("code", "codium"):
        return [*command, "--goto", f"{file}:{line}"]
    if program in ("subl", "hx", "zed"):
        return [*command, f"{file}:{line}"]
    return [*command, file] if program in ("notepad", "open") else [*command, f"+{line}", file]
