"""A confined program is held to its limits, and nothing of it outlives the command."""

import os
import shutil
import signal
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.support import COMMAND, ROOT, wait_for
from tiltyard.core.errors import Forfeit
from tiltyard.sandbox.bridge import bridged
from tiltyard.sandbox.languages import C, build
from tiltyard.sandbox.limits import Limits
from tiltyard.sandbox.process import MODULE, Ended, start_plain
from tiltyard.sandbox.program import Program

SMALL = Limits(memory=40, disk=2, files=20, processes=4, threads=8)
HOGS = [  # the cause, and how to earn it in Python and in C
    ("40 MB of memory", "kept = b'x' * 60_000_000", "memset(kept = malloc(6e7), 1, 6e7);"),
    (
        "40 MB of memory",
        "os.fork(); os.fork(); kept = b'x' * 15_000_000",
        "fork(); fork(); memset(kept = malloc(15e6), 1, 15e6);",
    ),
    (
        "more than 2 MB",
        "for n in range(3): open(str(n), 'wb').write(bytes(10**6))",
        'for (char n[] = "a"; *n < 100; ++*n) write(creat(n, 0600), calloc(1, 1e6), 1e6);',
    ),
    (
        "more than 2 MB",
        "kept = [tempfile.TemporaryFile() for _ in 'abc']; [f.write(bytes(10**6)) for f in kept]",
        'write(creat("a", 0600), calloc(1, 3e6), 3e6); write(3, "x", 1);',
    ),
    (
        "too many files",
        "for n in range(30): os.mkdir(str(n))",
        'for (int n = 0; n < 30; n++) mkdir("a", 0700), chdir("a");',
    ),
    ("too many processes", "for _ in 'abc': os.fork()", "fork(); fork(); fork();"),
    (
        "too many threads",
        "for _ in range(9): threading.Thread(target=time.sleep, args=[9]).start()",
        "for (pthread_t t, n = 0; n < 9; n++) pthread_create(&t, 0, (void *)pause, 0);",
    ),
    ("printed over 1 MB", "while True: print('x' * 99)", "for (;;) putchar(1);"),
    ("printed over 1 MB", "while True: os.write(2, b'x' * 99)", "for (;;) write(2, &kept, 8);"),
]
HEADERS = ("fcntl", "pthread", "stdio", "stdlib", "string", "sys/stat", "unistd")


@pytest.mark.parametrize(("cause", "python", "c"), HOGS)
@pytest.mark.parametrize("language", ["Python", "C"])
def test_a_program_past_a_limit_is_stopped(sandbox, language, cause, python, c):
    folder = sandbox.take_in()
    code = f"import os, tempfile, threading, time\n{python}\ntime.sleep(9)"
    command = [sys.executable, "-Sc", code]
    if language == "C":
        if not shutil.which("cc"):
            pytest.skip("needs C")
        top = "".join(f"#include <{name}.h>\n" for name in HEADERS)
        Path(folder, "a.c").write_text(f"{top}void *kept; int main(void) {{ {c} sleep(9); }}")
        command = build(sandbox, C, folder, "a.c")
    limits = SMALL._replace(memory=200) if "memory" not in cause else SMALL
    with pytest.raises(Forfeit, match=cause):
        sandbox.run(command, folder, 20, limits)


def test_a_huge_allocation_fails_at_once(sandbox):
    command = [sys.executable, "-Sc", "bytearray(9 * 2**30)"]
    with pytest.raises(Forfeit, match=r"^MemoryError$"):
        sandbox.run(command, sandbox.take_in(), 20, Limits())


@pytest.mark.parametrize(
    ("code", "ending"),
    [
        ("kept = b'x' * 20_000_000; os.fork(); os.fork(); time.sleep(0.4); 1 / 0", "by zero"),
        ("mmap.mmap(-1, 10**8)", "OSError"),
        (
            "for n in 'abc':\n with tempfile.TemporaryFile() as f:\n"
            "  f.write(bytes(10**6)); f.flush()\n"
            "  ctypes.CDLL(None).mmap(None, 1, 1, 2, f.fileno(), 0)"
            "\ntime.sleep(9)",
            "its files took more than 2 MB",
        ),
    ],
    ids=["shared pages count once", "memory without an owner", "deleted files that stay mapped"],
)
def test_memory_and_disk_are_measured_truly(sandbox, code, ending):
    command = [sys.executable, "-Sc", f"import ctypes, mmap, os, tempfile, time\n{code}"]
    with pytest.raises(Forfeit, match=ending):
        sandbox.run(command, sandbox.take_in(), 20, SMALL._replace(memory=60))


def test_a_folder_that_is_locked_or_very_deep_is_still_removed(sandbox):
    code = "import os\nos.mkdir('locked', 0)\nfor _ in range(1500): os.mkdir('a'); os.chdir('a')"
    program = sandbox.start([sys.executable, "-Sc", code], sandbox.take_in())
    with pytest.raises(Ended):
        program.exchange(b"", 20, bytes)
    program.close()
    assert not os.path.exists(program.folder)


def test_a_forked_script_ends_as_in_plain_python_and_leaves_the_others_running(sandbox):
    code = """import os, sys, threading
def last_words():
    notes = [open(str(n), "w") for n in range(9)]
    opened.set()
    threading.main_thread().join()
    print("still open:", len([os.fstat(one.fileno()) for one in notes]))
opened = threading.Event()
threading.Thread(target=last_words).start()
opened.wait()
sys.exit("the end")"""
    Path(folder := sandbox.take_in(), "a.py").write_text(code)
    other = sandbox.start(["cat"], folder)
    script = sandbox.start([MODULE, "tiltyard.bots.script", "0", "a.py"], folder)
    with pytest.raises(Ended) as ended:
        script.exchange(b"", 20, lambda _line: None)
    assert ended.value.status == 1
    assert sorted(script.printed().splitlines()) == ["still open: 9", "the end"]
    assert other.exchange(b"alive\n", 20, bytes) == b"alive\n"
    other.close()


@pytest.mark.parametrize("is_bridged", [False, True], ids=["pipes", "the sockets of Windows"])
def test_a_request_may_be_larger_than_a_pipe(is_bridged):
    process = start_plain(["sh", "-c", "head -c 300000; exit 3"], None, subprocess.PIPE)
    if is_bridged:
        os.set_blocking(process.pipes[0].fileno(), True)
        process = process._replace(pipes=list(map(bridged, process.pipes)))
    program = Program(process)
    line = b"x" * 149_999 + b"\n"
    assert [program.exchange(line * count, 20, len) for count in (2, 0)] == [150_000] * 2
    with pytest.raises(Ended) as ended:
        program.exchange(b"", 20, bytes)
    assert ended.value.status == 3


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE


@pytest.mark.parametrize("way", ["ctrl-c", "kill", "kill all Python", "kill the keeper"])
def test_nothing_outlives_the_command(tmp_path, tmp_path_factory, way):
    stubborn = "trap '' TERM HUP INT; (sleep 1001 &); setsid sleep 1002 & sleep 1003"
    (tmp_path / "bot.sh").write_text(stubborn)
    (tmp_path / "bot.py").write_text(f"import os\nos.system({stubborn!r})")
    (tmp_path / "r.csv").write_text("name,bot,build\na,run:sh bot.sh,422\nb,bot.py:bot,422")
    scratch = tmp_path_factory.mktemp("s")
    with psutil.Popen(
        [*COMMAND, "lab", "tournament", "--roster", tmp_path / "r.csv", "--jobs", "2"],
        cwd=ROOT,
        env={**os.environ, "TMPDIR": str(scratch)},
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as command:

        def all_started():
            """A forked shell shows its own command line until it has become a `sleep`."""
            with suppress(psutil.NoSuchProcess):
                family = {one: " ".join(one.cmdline()) for one in command.children(recursive=True)}
                started = Counter(family.values())
                return started["sleep 1001"] == started["sleep 1003"] == 2 and family

        family = wait_for(all_started)
        keeper = next(one for one in command.children() if "keeper" in family[one])
        if way == "ctrl-c":
            os.killpg(command.pid, signal.SIGINT)
        elif way == "kill the keeper":
            keeper.kill()
        else:
            pythons = [one for one in family if sys.executable in family[one]] * (way != "kill")
            for one in (*pythons, command):
                one.suspend()  # None may see the others die, and tidy up after them.
            for one in (*pythons, command):
                with suppress(psutil.NoSuchProcess):
                    one.kill()
        errors = command.communicate(timeout=60)[1].decode()
    wait_for(lambda: not any(map(is_alive, family)))
    assert "Traceback" not in errors
    if way == "kill the keeper":
        assert (command.returncode, "the sandbox has failed" in errors) == (2, True)
    if way != "kill all Python":
        assert list(scratch.glob("tiltyard-*")) == []
