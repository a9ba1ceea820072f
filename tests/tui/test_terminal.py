"""The full screen leaves a real terminal as it found it, however it ends."""

import os
import signal
import subprocess

import pexpect
import pytest

from tests.support import COMMAND, NO_TERMINAL, ROOT, terminal

pytest.importorskip("termios", reason=NO_TERMINAL)

RESTORED = ("\x1b[?1049l", "\x1b[?1003l", "\x1b[?25h")  # the screen, the mouse, the cursor
GAME = ("hero", "--tui", "--seed", "3")


@pytest.mark.parametrize(
    ("ending", "status"),
    [(signal.SIGTERM, 143), (signal.SIGHUP, 129), (signal.SIGINT, 130), ("\x1b[1089;5u", 130)],
)
def test_a_signal_or_ctrl_c_on_the_russian_layout_restores_the_terminal(ending, status):
    child = terminal(*GAME)
    child.expect("walk past the sword")
    child.send("1")
    child.expect("You take the sword")
    (child.send if isinstance(ending, str) else child.kill)(ending)
    child.expect(pexpect.EOF)
    assert all(code in child.before for code in (*RESTORED, "resume 1"))
    assert child.getecho()
    child.close()
    assert child.exitstatus == status


def test_ctrl_z_gives_the_shell_its_screen_back():
    environment = dict(os.environ, TERM="xterm")
    shell = pexpect.spawn("bash --norc", cwd=ROOT, env=environment, encoding="utf-8", timeout=60)
    shell.sendline(f"'{COMMAND[0]}' -m tiltyard {' '.join(GAME)}")
    shell.expect("walk past the sword")
    shell.sendcontrol("z")
    shell.expect("Stopped")
    assert all(code in shell.before for code in RESTORED)
    shell.sendline("fg")
    shell.expect("walk past the sword")
    shell.send("1")
    shell.expect("You take the sword")
    shell.close(force=True)


def test_it_ends_with_its_terminal_even_if_sighup_is_ignored():
    ours, theirs = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    environment = dict(os.environ, TERM="xterm", COLUMNS="80", LINES="24")
    command = ["sh", "-c", 'trap "" HUP; exec "$@"', "sh", *COMMAND, *GAME]
    with subprocess.Popen(command, cwd=ROOT, env=environment, **streams) as child:
        os.close(theirs)
        seen = b""
        while b"walk past the sword" not in seen:
            seen += os.read(ours, 65536)
        os.close(ours)
        try:
            assert child.wait(60) == 129
        finally:
            child.kill()
