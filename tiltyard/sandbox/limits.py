"""What a confined program may use."""

from typing import NamedTuple

MB = 2**20


class Limits(NamedTuple):
    """Each limit is for a program together with all that it has started."""

    memory: int = 512  # Memory and disk are in MB.
    disk: int = 64  # The copy of the program's own files counts too.
    files: int = 2000
    processes: int = 16
    threads: int = 128
    is_compiler: bool = False


FOR_PROGRAMS = Limits()
FOR_COMPILERS = Limits(memory=1024, is_compiler=True)
