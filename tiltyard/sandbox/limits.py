"""What a confined program may use."""

from typing import NamedTuple

from tiltyard.core.errors import Refusal

MB = 2**20


class Limits(NamedTuple):
    """Each limit is for a program together with all that it has started."""

    memory: int = 512  # in MB
    disk: int = 64  # in MB, with the copy of its own files
    files: int = 2000
    processes: int = 16
    threads: int = 128
    is_compiler: bool = False

    def passed(self, limit: str) -> Refusal:
        """Says that a program went past the limit with this name."""
        return {
            "memory": Refusal("it used more than {limit} MB of memory", limit=self.memory),
            "disk": Refusal("its files took more than {limit} MB", limit=self.disk),
            "files": Refusal("it made too many files: the limit is {limit}", limit=self.files),
            "folder": Refusal("it made a folder that cannot be measured"),
            "processes": Refusal(
                "it started too many processes: the limit is {limit}", limit=self.processes
            ),
            "threads": Refusal(
                "it started too many threads: the limit is {limit}", limit=self.threads
            ),
        }[limit]


FOR_PROGRAMS = Limits()
FOR_COMPILERS = Limits(memory=1024, is_compiler=True)
