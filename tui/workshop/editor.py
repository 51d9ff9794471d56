"""Opening a file in the player's own editor, as git does."""

import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

from textual.app import SuspendNotSupported

from kostlivec.tui.widgets.screen import BaseScreen

_FALLBACKS = ("nano", "micro", "vi", "notepad")
_TAKE_PLUS = re.compile(r"[gn]?vim?|view|nano|pico|micro|emacs(client)?|joe|jed|kak|mg|ne|mcedit|gedit")
_NOT_RUN = (126, 127)


def editor_arguments(editor: str, path: Path, line: int) -> list[str]:
    """A line only for editors that are known to take one."""
    first = re.match(r"""\s*(?:"([^"]*)|'([^']*)|(\S*))""", editor)
    file, program = str(path.absolute()), Path("".join(first.groups("")) if first else "").stem.lower()
    if program in ("code", "codium"):
        return ["--goto", f"{file}:{line}"]
    if program in ("subl", "hx", "zed"):
        return [f"{file}:{line}"]
    return [f"+{line}", file] if _TAKE_PLUS.fullmatch(program) else [file]


def run_editor(screen: BaseScreen, path: Path, line: int) -> None:
    """Lends it the terminal until it ends, and says so if it does not open."""
    tr = screen.tr
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or next(filter(shutil.which, _FALLBACKS), "")
    why = tr("EDITOR is not set")
    if editor:
        try:
            with screen.app.suspend():
                why = _run(editor, editor_arguments(editor, path, line))
        except SuspendNotSupported as error:
            why = str(error)
    if why:
        screen.say(tr("The editor did not open ({why}). Edit {file} in another window.", why=why, file=path))


def _run(editor: str, arguments: list[str]) -> str:
    """Raises nothing, since that would leave the screen suspended."""
    try:
        if os.name == "posix":
            process = subprocess.Popen(["sh", "-c", f'trap : INT; {editor} "$@"', editor, *arguments])
        else:
            process = subprocess.Popen(f"{editor} {subprocess.list2cmdline(arguments)}")
    except OSError as error:
        return f"{editor}: {error.strerror}"
    # Ctrl+C is the editor's. With any handler, the event loop would hear of it once the editor has ended.
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    status = process.wait()
    signal.signal(signal.SIGINT, before)
    return editor if status in _NOT_RUN else ""
