import os
import re
import shlex
import signal
import sys
from pathlib import Path
from random import Random

import pytest

from kostlivec.tui.store.store import open_store

termios = pytest.importorskip("termios")
from support.cli import COMMAND  # noqa: E402
from support.terminal import Terminal  # noqa: E402

MENU = "Saved games"
DUEL = ("duel", "Red", "bot:normal", "--first", "Red", "--seed", 1)


def codes(data):
    """Every parameter list of a colour code."""
    return set(re.findall(rb"\x1b\[([0-9;]*)m", data))


def test_a_bad_byte_and_half_a_character_do_not_stop_the_keyboard():
    with Terminal() as terminal:
        terminal.until(MENU)
        terminal.send(b"\xff\xfe\xc4")
        terminal.read(0.2)
        terminal.send("ě")  # The 2 of a Czech keyboard.
        terminal.until("Start the game")


@pytest.mark.parametrize("ending", ["ctrl+c", signal.SIGTERM, signal.SIGINT])
def test_the_terminal_is_left_as_it_was(ending):
    with Terminal(*DUEL) as terminal:
        terminal.until("build, then attack")
        terminal.send("\x03") if ending == "ctrl+c" else terminal.process.send_signal(ending)
        assert terminal.until_exit() == 0
        assert termios.tcgetattr(terminal.slave) == terminal.modes
        modes = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", terminal.received))
        assert {mode for mode, state in modes.items() if state == b"h"} == {b"7", b"25"}  # Wrapping, and the cursor.


@pytest.mark.parametrize("handler", [signal.SIG_DFL, signal.SIG_IGN])
def test_when_the_line_drops_the_program_ends(handler):
    with Terminal(*DUEL, before=lambda: signal.signal(signal.SIGHUP, handler)) as terminal:
        terminal.until("build, then attack")
        terminal.hang_up()
        assert terminal.process.wait(30) == 0


@pytest.mark.parametrize(("option", "locale"), [((), "C"), (("--ascii",), "C.UTF-8")])
@pytest.mark.parametrize(("game", "key"), [("dice", "?"), ("duel", "p")])
def test_every_byte_is_ascii_where_it_must_be(option, locale, game, key):
    with Terminal(*option, "--lang", "cs", game, "Žofka", "bot:easy", "--first", "Žofka", LC_ALL=locale) as terminal:
        terminal.until("kolo 1")
        for pressed in ("\r", "\r", key):
            terminal.send(pressed)
            terminal.read(0.2)
        assert terminal.received.isascii() and b"Zofka" in terminal.received


def test_ctrl_l_paints_over_whatever_was_written_on_the_screen():
    with Terminal() as terminal:
        terminal.until(MENU)
        terminal.feed(b"\x1b[2J\x1b[Hwall: hello")
        terminal.send("\x0c")
        terminal.until(lambda: MENU in terminal.text and "hello" not in terminal.text)


def test_ctrl_z_gives_the_shell_its_terminal_and_fg_comes_back_whole():
    script = f"{shlex.join(COMMAND)}; echo stopped; read line; fg"
    with Terminal(command=["/bin/sh", "-mc", script]) as terminal:
        terminal.until(MENU)
        terminal.send("\x1a")
        terminal.until(lambda: b"stopped" in terminal.received)
        assert termios.tcgetattr(terminal.slave) == terminal.modes
        terminal.feed(b"\x1b[2J")
        terminal.send("\n")
        terminal.until(MENU)
        terminal.send("2")
        terminal.until("Start the game")


def test_the_linux_console_gets_16_colours():
    with Terminal(*DUEL, TERM="linux") as terminal:
        terminal.until("? help")
        numbers = {int(number) for code in codes(terminal.received) for number in code.split(b";")}
        assert numbers & {33, 43} and not numbers & {38, 48, *range(100, 108)}


def test_no_color_sends_no_colour_and_keeps_the_cursor():
    with Terminal(*DUEL, NO_COLOR="1") as terminal:
        terminal.until("? help")
        assert (
            b"7" in {number for code in codes(terminal.received) for number in code.split(b";")} <= {b"0", b"1", b"7"}
        )


def test_every_cell_has_a_background_so_that_a_light_terminal_reads_the_same():
    with Terminal(*DUEL) as terminal:
        terminal.until("? help")
        terminal.read(0.2)
        assert all(terminal.screen.buffer[y][x].bg != "default" for y in range(24) for x in range(80))


def test_a_small_window_recovers_and_a_large_one_is_used():
    with Terminal(*DUEL, size=(60, 12)) as terminal:
        terminal.until("too small")
        terminal.resize(160, 50)
        terminal.until(lambda: "? help" in terminal.text.splitlines()[-1] and len(terminal.text.splitlines()[0]) == 159)


def wakes(process):
    tasks = Path(f"/proc/{process.pid}/task").glob("*/status")
    return sum(int(count) for task in tasks for count in re.findall(r"ctxt_switches:\s+(\d+)", task.read_text()))


def test_an_idle_screen_sleeps_and_a_cursor_key_sends_little():
    with Terminal(*DUEL) as terminal:
        terminal.until("? help")
        terminal.read(1)
        before = wakes(terminal.process)
        assert terminal.read(1) == 0
        assert wakes(terminal.process) == before
        for _ in range(9):
            start = len(terminal.received)
            terminal.send("\x1b[B")
            terminal.until(lambda start=start: len(terminal.received) > start)
            terminal.read(0.1)
            assert len(terminal.received) - start < 3000


def test_the_mouse_works():
    with Terminal() as terminal:
        terminal.until(MENU)
        y = next(y for y, line in enumerate(terminal.text.splitlines(), 1) if "Duel:" in line)
        terminal.send(f"\x1b[<0;40;{y}M\x1b[<0;40;{y}m")
        terminal.until("Start the game")


def test_the_workshop_lends_the_terminal_and_ctrl_c_to_an_editor_and_takes_it_back(tmp_path):
    deck, editor = tmp_path / "my.yaml", tmp_path / "editor.py"
    deck.write_text("cards:\n  skul: 8\n")
    editor.write_text(
        "import signal, sys; signal.signal(2, lambda *_: print('caught')); print('editing')\n"
        "count = input(); open(sys.argv[1], 'w').write(f'cards: {{skull: {count}}}')"
    )
    with Terminal("deck", "edit", deck, HOME=str(tmp_path), EDITOR=f"{sys.executable} ~/editor.py") as terminal:
        terminal.until("Did you mean")
        terminal.send("o")
        terminal.until(lambda: b"editing" in terminal.received)
        terminal.send("\x03")
        terminal.until(lambda: b"caught" in terminal.received)
        terminal.send("9\r")
        terminal.until("9 of 40 cards")
        terminal.send("s")
        terminal.until("A sample hand")


def test_after_kill_9_at_random_moments_every_move_shown_is_there():
    """Each total of 30 is one move, and the headline counts the rounds."""
    rng, call = Random(1), ("dice", "Red", "Blue", "--real-dice", "--first", "Red")
    for _ in range(5):
        with Terminal(*call) as terminal:
            terminal.until("? help")
            first = terminal.text.splitlines()[0]
            terminal.send("30\r" * 60)
            terminal.until(lambda first=first: terminal.text.splitlines()[0] != first)
            for _ in range(rng.randrange(4)):
                terminal.read(rng.random() / 200)
            os.kill(terminal.process.pid, signal.SIGKILL)
            terminal.until_exit()
            name, round_ = re.match(r" (Red|Blue).* round (\d+)", terminal.text).groups()
        with open_store() as store:
            state = store.load(1).match.state
        assert (state.round, state.roller) >= (int(round_), ["Red", "Blue"].index(name))
        call = ("resume",)
    assert state.round > 1
