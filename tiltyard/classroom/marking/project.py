"""Finds the program among the files that were handed in: its entry point and its other sources."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tiltyard.classroom.marking.prompts import plain
from tiltyard.classroom.marking.source import CPP, LANGUAGES, PYTHON, C, Source
from tiltyard.core.errors import Refusal
from tiltyard.store.files import KIB, encoding_of, plain_text

Files = Mapping[str, bytes]
"""The content of each file, by a path with forward slashes."""

MAX_SOURCE = 256 * KIB
PASTED = "pasted.py"  # A program that comes with no file gets this name.
_MAIN_NAMES = ("__main__", "main", "rock_paper_scissors")


class Project(NamedTuple):
    files: Files
    sources: list[Source]  # The entry point comes first, and then all that it uses.

    @property
    def entry(self) -> Source:
        return self.sources[0]

    @property
    def language(self) -> str:
        return self.entry.language

    @property
    def is_readable(self) -> bool:
        return all(one.tree or one.language != PYTHON for one in self.sources)

    @property
    def names(self) -> set[str]:
        return {name for one in self.sources for name in one.names}

    def found(self, pattern: str) -> list[tuple[Source, re.Match[str]]]:
        return [(one, found) for one in self.sources for found in re.finditer(pattern, one.code)]

    def write_into(self, folder: Path, root: PurePosixPath) -> list[str]:
        """Writes the files below `root`, with the sources in UTF-8. Returns the sources' paths."""
        # A Python file may name its former encoding in a comment.
        texts = {one.path: re.sub(r"(?m)^#.*coding[:=].*", "#", one.text) for one in self.sources}
        for name, data in ((PurePosixPath(name), data) for name, data in self.files.items()):
            if name.is_relative_to(root):
                (path := folder / name.relative_to(root)).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(texts[name].encode() if name in texts else data)
        return [os.path.join(os.curdir, one.path.relative_to(root)) for one in self.sources]


def find_project(files: Files, topic: str, entry: str = "") -> Project:
    """Takes the named program, or else the one that has most to do with the topic."""
    sources = list(_sources(files))
    on_topic = {one: len(re.findall(topic, plain(one.text))) for one in sources}

    if not (programs := [_with_all_used(one, sources) for one in sources if one.can_start]):
        raise Refusal("no program in Python, Java, C, C++ or JavaScript was found")
    weights = {
        used[0]: 0 if used[0].is_test else sum(map(on_topic.__getitem__, used)) for used in programs
    }
    least = max(weights.values()) / 4

    def rank(used: list[Source]) -> tuple[int, ...]:
        """Of the programs on the topic, one that is named as the main one beats a longer draft."""
        first = used[0]
        is_likely = not first.is_test and weights[first] >= least
        is_main, is_sound = first.path.stem.lower() in _MAIN_NAMES, Project({}, used).is_readable
        return str(first.path) == entry, is_likely, is_main, is_sound, weights[first], len(used)

    return Project(files, max(programs, key=rank))


def _sources(files: Files) -> Iterator[Source]:
    for path, data in sorted(files.items()):
        if PurePosixPath(path).suffix.lower() in LANGUAGES and len(data) <= MAX_SOURCE:
            with suppress(Refusal):  # An empty or binary file holds no code.
                yield Source(path, plain_text(data.decode(encoding_of(data))))


def _with_all_used(entry: Source, sources: list[Source]) -> list[Source]:
    used = [entry]
    if entry.language in (C, CPP):  # The linker joins these files, and none need name another.
        parts = (one for one in sources if one.language in (C, CPP) and not one.can_start)
        return used + [
            one
            for one in parts
            if one.path.is_relative_to(entry.path.parent) or one.names & entry.mentions
        ]
    for user in used:
        named = [
            one for one in sources if one.language == user.language and one.names & user.mentions
        ]
        visible = (
            one for one in named if one.package == user.package or f"{one.package}." in user.code
        )
        # Of two files with one name, the nearer is meant. The other may be an old copy.
        ranked = sorted(visible, key=lambda one: len({*one.path.parents} & {*user.path.parents}))
        nearest = {name: one for one in ranked for name in one.names & user.mentions}
        used += dict.fromkeys(one for one in nearest.values() if one not in used)
    return used
