"""Reads what was handed in: a file, a folder or a zip, for one student or for a class."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tiltyard.classroom.marking.archives import LEFT_OUT, is_zip, opened_zip
from tiltyard.classroom.marking.project import MAX_SOURCE, Project, find_project
from tiltyard.classroom.marking.source import LANGUAGES
from tiltyard.core.errors import Refusal
from tiltyard.i18n.language import N_
from tiltyard.sandbox.limits import MB
from tiltyard.store.files import read_bytes

MAX_STUDENTS = 1000
MAX_MEGABYTES, MAX_FILES = 24, 1000  # These are for one student, without what is left out.
_LARGEST_KEPT = 2 * MB  # A larger file is a picture or a document, which no game reads.
_TEACHERS_OWN = (".xlsx", ".csv", ".html", ".toml", ".md", ".bak")
# Moodle and Canvas put the student's name and number before the name of each file or folder.
_PLATFORMS = re.compile(r"(.+?)(?:_LATE)?_(\d+)_(?:assignsubmission_[a-z]+_?|\d{5,}_)(.*)")


class Submission(NamedTuple):
    name: str
    paths: dict[str, Path]  # These are its files and folders, under the student's own names.
    entry: str = ""  # If this is empty, the entry point has to be found.

    def project(self, topic: str) -> Project:
        """Raises Refusal or OSError if the files cannot be read, or hold no program."""
        files, size = {}, 0
        for name, data in (one for own in self.paths.items() for one in _read(*own)):
            files[str(PurePosixPath(name))], size = data, size + len(data)
            if len(files) > MAX_FILES or size > MAX_MEGABYTES * MB:
                limit = N_("its own files are past the limit of {megabytes} MB and {files} files")
                raise Refusal(limit, megabytes=MAX_MEGABYTES, files=MAX_FILES)
        return find_project(files, topic, self.entry)


def one_student(path: Path) -> Submission:
    """A source file comes with the sources near it that it names, since it may import them."""
    path = path.resolve(strict=True)
    if path.is_dir() or path.suffix.lower() not in LANGUAGES:
        return Submission(path.name, {"." if path.is_dir() else path.name: path})
    text = read_bytes(str(path), MAX_SOURCE).decode(errors="replace")
    package = "".join(re.findall(r"(?m)^package ([\w.]+);", text)[:1]).replace(".", "/")
    root = path.parents[package.count("/") + 1 if package and path.parent.match(package) else 0]
    folders, files = {root}, {path}
    while len(files) < MAX_FILES:
        words = {"__init__", *re.findall(r"[\w-]+", text)}
        near = {one for folder in folders for one in folder.iterdir() if not one.is_symlink()}
        named = {one for one in near - files - folders if one.stem in words}
        sources = {one for one in named if one.is_file() and one.suffix.lower() in LANGUAGES}
        if not sources and not any(map(Path.is_dir, named)):
            break
        folders, files = folders | set(filter(Path.is_dir, named)), files | sources
        text += " ".join(one.read_text("utf-8", "replace")[:MAX_SOURCE] for one in sources)
    names = {one: one.relative_to(root).as_posix() for one in files}
    return Submission(path.name, {name: one for one, name in names.items()}, names[path])


def whole_class(path: Path, scratch: Path) -> list[Submission]:
    """A zip is unpacked into `scratch`. It may have one folder around all the students' entries."""
    if not path.is_dir():
        with opened_zip(path) as (archive, members):
            archive.extractall(path := scratch, members)
        first, *others = _entries(path) or [path]
        path = first if first.is_dir() and not others and not _PLATFORMS.match(first.name) else path
    students: dict[tuple[str, str], dict[str, Path]] = {}
    for entry in _entries(path):
        plainly = (entry.name, "", "") if entry.is_dir() else (entry.stem, entry.suffix, "")
        found = _PLATFORMS.match(entry.name)
        name, number, own_name = found.groups() if found else plainly
        students.setdefault((name, number), {})[own_name or entry.name] = entry
    if not 0 < len(students) <= MAX_STUDENTS:
        raise Refusal("a class must have from 1 to {limit} submissions", limit=MAX_STUDENTS)
    namesakes = Counter(name for name, _number in students)
    return [
        Submission(f"{name} ({number})" if namesakes[name] > 1 and number else name, paths)
        for (name, number), paths in students.items()
    ]


def _children(folder: Path) -> list[Path]:
    """Links are left out, as they may lead to other people's files."""
    listed = [] if (folder / "pyvenv.cfg").exists() else sorted(folder.iterdir())
    return [one for one in listed if not one.is_symlink() and not LEFT_OUT.search(one.name)]


def _entries(folder: Path) -> list[Path]:
    own = [one for one in _children(folder) if one.is_file() and one.suffix in _TEACHERS_OWN]
    return [one for one in _children(folder) if one not in own or _PLATFORMS.match(one.name)]


def _read(name: str, path: Path) -> Iterator[tuple[str, bytes]]:
    if path.is_dir():
        for child in _children(path):
            yield from _read(f"{name}/{child.name}", child)
    elif path.is_file() and is_zip(path.name):
        with opened_zip(path) as (archive, members):
            kept = (one for one in members if not one.is_dir() and one.file_size <= _LARGEST_KEPT)
            yield from ((f"{name}/{one.filename}", archive.read(one)) for one in kept)
    elif path.is_file() and path.stat().st_size <= _LARGEST_KEPT:
        yield name, path.read_bytes()
