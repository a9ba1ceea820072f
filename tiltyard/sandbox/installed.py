"""What a confined program finds on the machine: installed languages, and a bare environment."""

import os
import site
import sys
from collections.abc import Iterable, Sequence
from glob import escape, glob
from pathlib import Path

from tiltyard.sandbox.process import PACKAGE

_SYSTEM_PREFIXES = ("/", "/usr", "/usr/local", "/opt/homebrew")
# Only these parts of an installation are opened, since a prefix such as ~/.local has private ones.
_PARTS = "bin lib lib32 lib64 libexec include conf Cellar pyvenv.cfg *-linux-gnu"
if sys.platform == "darwin":
    _PARTS += " Python"  # A framework build's library has this name.
_SYSTEM_FILES = """
    /usr/share /etc/ld.so.cache /etc/localtime /etc/ssl/openssl.cnf /etc/pki/tls/openssl.*
    /etc/crypto-policies /etc/java* /etc/python3* /etc/perl /etc/mono /etc/php
    /dev/zero /dev/random /dev/urandom /proc/cpuinfo /proc/meminfo /proc/stat
    /sys/devices/system/cpu /System/Library /Library/Developer/CommandLineTools
    /Applications/Xcode*.app /Library/Java /private/var/db/dyld /private/var/db/timezone
    /private/var/select /opt/homebrew/opt /usr/local/opt
"""
_JAVA_OPTIONS = (
    "-Xmx256m -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 -XX:ActiveProcessorCount=1 "
    "-Djava.io.tmpdir=."
)


def readable(tools: Iterable[str]) -> list[str]:
    """The system's libraries, this Python with its packages, and the tools' installations."""
    programs = [one for tool in tools for one in (tool, os.path.realpath(tool))]
    prefixes = {*_SYSTEM_PREFIXES, sys.prefix, sys.base_prefix}
    prefixes |= {str(Path(one).parent.parent) for one in programs if _is_in_installation(Path(one))}
    patterns = [os.path.join(escape(one), part) for one in prefixes for part in _PARTS.split()]
    patterns += map(escape, (PACKAGE, *_user_packages(), *programs))
    return sorted({path for one in patterns + _SYSTEM_FILES.split() for path in _existing(one)})


def variables(tools: Sequence[str]) -> dict[str, str]:
    """A confined program's environment variables. None is taken from the user's own."""
    folders = [
        *map(os.path.dirname, (sys.executable, *tools)),
        "/usr/local/bin",
        "/usr/bin",
        "/bin",
    ]
    return {
        "PATH": os.pathsep.join(dict.fromkeys(folders)),
        "LANG": "C.UTF-8",
        "USER": "student",
        "PYTHONPATH": os.pathsep.join([os.path.dirname(PACKAGE), *_user_packages()]),
        "PYTHONUTF8": "1",
        "PYTHONHASHSEED": "0",
        # Left alone, NumPy and Java would size their threads and memory for the whole machine.
        "OMP_NUM_THREADS": "1",
        "JAVA_TOOL_OPTIONS": _JAVA_OPTIONS,
    }


def _is_in_installation(program: Path) -> bool:
    """Whether the folders beside the program's own are its libraries. Beside ~/bin they are not."""
    prefix = program.parent.parent
    if Path.home().is_relative_to(prefix):
        return False
    return not program.is_symlink() or (prefix / "pyvenv.cfg").exists()


def _existing(pattern: str) -> Iterable[str]:
    return (path for path in glob(pattern) if os.access(path, os.R_OK))


def _user_packages() -> list[str]:
    return [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
