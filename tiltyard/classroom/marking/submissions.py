"""Reads what was handed in: a file, a folder or a zip, for one student or for a class."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tiltyard.classroom.marking.archives import LEFT_OUT, opened_zip
from tiltyard.classroom.marking.project import MAX_SOURCE, Project, find_project
from tiltyard.classroom.marking.source import LANGUAGES, Source
from tiltyard.core.errors import Refusal
from tiltyard.i18n.language import N_
from tiltyard.sandbox.limits import MB
from tiltyard.store.files import blamed_on, read_bytes

MAX_STUDENTS = 1000
MAX_MEGABYTES, MAX_FILES = 24, 1000  # These are for one student, without what is left out.
_LARGEST_KEPT = 2 * MB  # A larger file is a picture or a document, which no game reads.
_TEACHERS_OWN = (".xlsx", ".csv", ".html", ".htm", ".toml", ".md", ".bak")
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
                limit = N_("the work is past the limit of {megabytes} MB and {files} files")
                raise Refusal(limit, megabytes=MAX_MEGABYTES, files=MAX_FILES)
        owners = {one[2] for name in files for one in map(_PLATFORMS.match, name.split("/")) if one}
        if len(owners) > 1:
            raise Refusal("these are several students' works, so add --class")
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
    """A zip is unpacked into `scratch`."""
    if not path.is_dir():
        with opened_zip(path) as (archive, members):
            archive.extractall(path := scratch, members)
    students: dict[tuple[str, str], dict[str, Path]] = {}
    for entry in _entries(_unwrapped(path)):
        name, number, own_name = entry.name if entry.is_dir() else entry.stem, "", entry.name
        if found := _PLATFORMS.match(entry.name):  # Canvas numbers a file that is sent again.
            name, number, own_name = found[1], found[2], re.sub(r"-\d+(?=\.\w+$)", "", found[3])
        students.setdefault((name, number), {})[own_name or entry.name] = entry
    if not 0 < len(students) <= MAX_STUDENTS:
        raise Refusal("a class must have from 1 to {limit} submissions", limit=MAX_STUDENTS)
    namesakes = Counter(name for name, _number in students)
    return [
        Submission(f"{name} ({number})" if namesakes[name] > 1 and number else name, paths)
        for (name, number), paths in students.items()
    ]


def _unwrapped(folder: Path) -> Path:
    """Goes down through folders that wrap the whole class, but not into a lone student's."""
    works = [one for one in _entries(folder) if one.is_dir() or _may_be_code(one.name)]
    if len(works) != 1 or not works[0].is_dir() or _PLATFORMS.match(works[0].name):
        return folder
    inner = _unwrapped(works[0])
    try:
        files, used = Submission("", {".": inner}).project("^")
    except Refusal:  # This is not the work of one student.
        return inner
    others = (Source(name, "") for name in files if _may_be_code(name))
    tops = {one.path.parts[0] for one in others if not one.is_test}
    return inner if len({one.path.parts[0] for one in used}) == 1 < len(tops) else folder


def _may_be_code(name: str) -> bool:
    return PurePosixPath(name).suffix.lower() in (*LANGUAGES, ".zip")


def _children(folder: Path) -> list[Path]:
    """Links are left out, as they may lead to other people's files."""
    listed = sorted(folder.iterdir())
    return [one for one in listed if not one.is_symlink() and not LEFT_OUT.search(one.name)]


def _entries(folder: Path) -> list[Path]:
    listed = _children(folder)
    own = {one for one in listed if one.is_file() and one.suffix.lower() in _TEACHERS_OWN}
    return [one for one in listed if one not in own or _PLATFORMS.match(one.name)]


def _read(name: str, path: Path) -> Iterator[tuple[str, bytes]]:
    if path.is_dir():
        for child in _children(path):
            yield from _read(f"{name}/{child.name}", child)
    elif path.is_file() and path.suffix.lower() == ".zip":
        with blamed_on(path.name), opened_zip(path) as (archive, members):
            kept = (one for one in members if not one.is_dir() and one.file_size <= _LARGEST_KEPT)
            yield from ((f"{name}/{one.filename}", archive.read(one)) for one in kept)
    elif path.is_file() and path.stat().st_size <= _LARGEST_KEPT:
        yield name, path.read_bytes()
