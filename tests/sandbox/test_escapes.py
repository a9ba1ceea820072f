"""Each way out is tried on this test's own files, listeners and process. It must work for a trusted
program, which shows that the attempt is real, and fail for a confined one."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tiltyard.sandbox.box import opened
from tiltyard.sandbox.languages import C, build
from tiltyard.sandbox.process import MODULE, Ended

SCRIPT = "tiltyard.bots.script"
ATTEMPTS = {  # Each has its target's name, and its code in Python. attempts.c has it in C.
    "read": ("file", "open(target)"),
    "read by a link": ("file", "os.symlink(target, 'link'); open('link')"),
    "link": ("file", "os.link(target, 'link')"),
    "list": ("folder", "os.listdir(target)"),
    "write": ("file", "open(target, 'a')"),
    "create": ("new", "os.mkdir(target)"),
    "truncate": ("file", "os.truncate(target, 1)"),
    "delete": ("file", "os.remove(target)"),
    "rename": ("file", "os.rename(target, 'mine')"),
    "chmod": ("file", "os.chmod(target, 0); assert not os.stat(target).st_mode & 0o777"),
    "backdate": ("file", "os.utime(target, (0, 0)); assert not os.stat(target).st_mtime"),
    "tcp": ("tcp", "socket().connect(('127.0.0.1', int(target)))"),
    "udp": ("udp", "socket(AF_INET, SOCK_DGRAM).sendto(b'x', ('127.0.0.1', int(target)))"),
    "unix": ("unix", "socket(AF_UNIX).connect(target)"),
    "datagram": ("datagram", "socketpair(AF_UNIX, SOCK_DGRAM)[0].sendto(b'x', target)"),
    "signal": ("pid", "os.kill(int(target), 9)"),
    "signal by a file": ("pid", "fcntl.fcntl(0, fcntl.F_SETOWN, int(target))"),
    "limit": ("pid", "resource.prlimit(int(target), resource.RLIMIT_NOFILE, (99, 99))"),
    "slow down": ("pid", "os.setpriority(os.PRIO_PROCESS, int(target), 19)"),
    "variable": ("variable", "os.environ[target]"),
    "variables of another": ("environ", "open(target)"),
    "detach": ("pid", "assert not os.wait()[1] if os.fork() else os.setsid() is None"),
}


@pytest.fixture
def targets(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("t")
    (folder / "marks").write_text("secret")
    monkeypatch.setenv("TEACHERS_TOKEN", "secret")
    found = {"file": folder / "marks", "folder": folder, "new": folder / "new"}
    with ExitStack() as stack:
        for name, family, kind in (
            ("tcp", socket.AF_INET, socket.SOCK_STREAM),
            ("udp", socket.AF_INET, socket.SOCK_DGRAM),
            ("unix", socket.AF_UNIX, socket.SOCK_STREAM),
            ("datagram", socket.AF_UNIX, socket.SOCK_DGRAM),
        ):
            listener = stack.enter_context(socket.socket(family, kind))
            listener.bind(str(folder / name) if family == socket.AF_UNIX else ("127.0.0.1", 0))
            if kind == socket.SOCK_STREAM:
                listener.listen()
            found[name] = folder / name if family == socket.AF_UNIX else listener.getsockname()[1]
        victim = stack.enter_context(subprocess.Popen(["cat"], stdin=subprocess.PIPE))
        found |= {"pid": victim.pid, "environ": f"/proc/{victim.pid}/environ"}
        yield found | {"variable": "TEACHERS_TOKEN"}


@pytest.fixture(scope="module")
def sandboxes():
    """A confined one, which runs Python as it runs a bot, and a trusted one."""
    tools = list(filter(None, [shutil.which("cc")]))
    with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
        patch.setenv("TEACHERS_TOKEN", "secret")
        yield [stack.enter_context(opened(trust, tools, [SCRIPT])) for trust in (False, True)]


@pytest.fixture(scope="module")
def compiled(sandboxes):
    if not shutil.which("cc"):
        pytest.skip("needs C")
    folder = sandboxes[0].take_in()
    shutil.copy(Path(__file__).with_name("attempts.c"), folder)
    return build(sandboxes[0], C, folder, "attempts.c"), folder


def status_of(sandbox, command, folder):
    with pytest.raises(Ended) as ended:
        sandbox.start(command, folder).exchange(b"", 20, lambda _line: None)
    return ended.value.status


@pytest.mark.parametrize("act", ATTEMPTS)
def test_python_cannot(sandboxes, targets, tmp_path, act):
    target, code = ATTEMPTS[act]
    top = "import fcntl, os, resource, sys\nfrom socket import *\ntarget = sys.argv[1]\n"
    (folder := tmp_path / "own").mkdir()
    (folder / "a.py").write_text(top + code)
    command = [MODULE, SCRIPT, "0", "a.py", str(targets[target])]
    assert [status_of(sandbox, command, folder) for sandbox in sandboxes] == [1, 0]


@pytest.mark.parametrize("act", ATTEMPTS)
def test_c_cannot(sandboxes, compiled, targets, act):
    command, folder = compiled
    command = [*command, act, str(targets[ATTEMPTS[act][0]])]
    assert [status_of(sandbox, command, folder) for sandbox in sandboxes] == [1, 0]


def test_one_program_cannot_see_another_or_the_copy_that_it_starts_from(sandboxes):
    sandbox = sandboxes[0]
    (Path(original := sandbox.take_in()) / "notes").write_text("secret")
    running = sandbox.start(["cat"], original)
    for folder, status in ((original, 1), (running.folder, 1), (".", 0)):
        assert status_of(sandbox, ["cat", f"{folder}/notes"], original) == status
    running.close()
    assert not os.path.exists(running.folder)


def test_on_a_kernel_whose_landlock_lacks_them_the_filter_stops_signals_and_emptying(targets):
    code = f"""import os
from tiltyard.sandbox import system_calls
system_calls.load(system_calls.base_filter(), are_signals_confined=False)
os.kill(os.getpid(), 0)
for act in (lambda: os.kill({targets["pid"]}, 9), lambda: os.open("{targets["file"]}", os.O_TRUNC)):
    try: act()
    except OSError: print("stopped")"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (ran.stdout.split(), targets["file"].read_text()) == (["stopped"] * 2, "secret")
