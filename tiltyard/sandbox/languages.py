"""Building and starting a program that is handed in as C, C++, Java or JavaScript source."""

import os
import re
import shutil
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tiltyard.core.errors import Forfeit, Refusal
from tiltyard.sandbox.folders import MAX_MEGABYTES
from tiltyard.sandbox.limits import MB
from tiltyard.store.files import read_text

if TYPE_CHECKING:  # The lab reads bots' names before it has fetched the sandbox's libraries.
    from tiltyard.sandbox.box import Sandbox

_BUILT = os.path.join(os.curdir, "built-by-tiltyard.exe")
_MAIN = re.compile(rb"\bmain\s*\(")
_JAVA_TOKEN = re.compile(
    r"""(?s)//[^\n]*|/\*.*?(?:\*/|$)|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|\w+|[{}]"""
)


class Language(NamedTuple):
    name: str
    endings: tuple[str, ...]
    tools: tuple[tuple[str, ...], ...]  # Each tool has the names that it may go by.
    empty_program: str


C = Language("C", (".c",), (("cc", "gcc", "clang"),), "#include <stdio.h>\nint main(void) {}")
CPP = Language(
    "C++",
    (".cpp", ".cc", ".cxx"),
    (("c++", "g++", "clang++"),),
    "#include <cstdio>\nint main() {}",
)
JAVA = Language(
    "Java",
    (".java",),
    (("javac",), ("java",)),
    "class Empty { public static void main(String[] arguments) {} }",
)
JAVASCRIPT = Language("JavaScript", (".js", ".mjs", ".cjs"), (("node", "nodejs"),), "0")
LANGUAGES = (C, CPP, JAVA, JAVASCRIPT)


def language_of(file: str) -> Language | None:
    return next((one for one in LANGUAGES if file.lower().endswith(one.endings)), None)


def find_tool(names: Sequence[str]) -> str | None:
    found = next(filter(None, map(shutil.which, names)), None)
    return found and os.path.abspath(found)


def tool_of(language: Language) -> str:
    """The compiler or the interpreter. A missing one keeps its bare name, and fails to start."""
    return find_tool(language.tools[0]) or language.tools[0][0]


def check_tools(sandbox: "Sandbox", language: Language) -> None:
    """Builds and runs an empty program, so that broken tools are not blamed on a student."""
    folder, file = sandbox.take_in(), f"Empty{language.endings[0]}"
    Path(folder, file).write_text(language.empty_program)
    try:
        sandbox.run(build(sandbox, language, folder, file), folder)
    except Forfeit as failure:
        raise Refusal(
            "the tools for {language} do not work here, even on an empty program: {cause}",
            language=language.name,
            cause=failure,
        ) from None


def build(sandbox: "Sandbox", language: Language, folder: str, file: str) -> list[str]:
    """Builds the file in its folder, and returns the command that runs it. Raises Forfeit."""
    try:
        if language == JAVASCRIPT:
            return [tool_of(language), _as_path(file)]
        if language == JAVA:
            sources, main_class = _java_sources(folder, file)
            java = compile_java(sandbox, folder, ["-sourcepath", ".", "-d", ".", *sources])
            return [java, "-cp", ".", main_class]
        parts = _c_parts(language, folder, file)
        return [compile_c(sandbox, language, folder, ["-O2", _as_path(file)], parts)]
    except Forfeit as cause:
        failure = Forfeit("{file} does not compile: {cause}", file=file, cause=cause)
        raise failure.having_printed(cause.printed) from None


def compile_java(sandbox: "Sandbox", folder: str, arguments: list[str]) -> str:
    """Returns the program that runs the classes."""
    sandbox.run([tool_of(JAVA), "-proc:none", "-nowarn", "-encoding", "UTF-8", *arguments], folder)
    return find_tool(["java"]) or "java"


def compile_c(
    sandbox: "Sandbox", language: Language, folder: str, arguments: list[str], parts: list[str]
) -> str:
    """Returns the built program. `parts` are other sources, which are added only if the arguments
    alone do not build, since a draft that does not compile may be among them."""
    standard = ["-std=gnu++2a"] if language == CPP else []
    command = [tool_of(language), "-w", "-pthread", "-o", _BUILT, *standard, *arguments]
    try:
        sandbox.run([*command, "-lm"], folder)
    except Forfeit:
        if not parts:
            raise
        sandbox.run([*command, *parts, "-lm"], folder)
    Path(folder, _BUILT).chmod(0o700)  # A confined linker cannot change a file's mode.
    return _BUILT


def _c_parts(language: Language, folder: str, file: str) -> list[str]:
    """The sources beside the file that are neither programs themselves nor included by one."""
    paths = [path for path in sorted(Path(folder).iterdir()) if path.is_file()]
    sources = {one.name: one.read_bytes() for one in paths if language_of(one.name) == language}
    whole = b"".join(sources.values())
    parts = (
        name
        for name, text in sources.items()
        if name != file and not _MAIN.search(text) and os.fsencode(f'"{name}"') not in whole
    )
    return list(map(_as_path, parts))


def _java_sources(folder: str, file: str) -> tuple[list[str], str]:
    """The files to compile, and the class to run. A platform may have renamed the file, and an
    editor on Windows may have saved it in cp1251; javac accepts neither."""
    for path in {Path(folder, file), *Path(folder).rglob("*.java")}:
        if path.is_file() and not path.read_bytes().isascii():
            path.write_bytes(read_text(str(path), MAX_MEGABYTES * MB).encode())
    text = Path(folder, file).read_text(encoding="utf-8")
    main_class, public = java_classes(text, Path(file).stem)
    Path(folder, file).replace(Path(folder, file := f"{public}.java"))
    if not (package := re.search(r"(?m)^\s*package\s+([\w.]+)\s*;", text)):
        return [_as_path(file)], main_class
    # The folder is not at its package's path, so javac would not find the file's neighbours.
    sources = sorted(str(path.relative_to(folder)) for path in Path(folder).rglob("*.java"))
    return list(map(_as_path, sources)), f"{package[1]}.{main_class}"


def java_classes(text: str, unnamed: str) -> tuple[str, str]:
    """Of the outermost classes, the one that has `main`, and the one that the file is named for."""
    words = _JAVA_TOKEN.findall(text)
    depth, current, main_class, public, is_public = 0, unnamed, "", "", False
    for before, word in pairwise(["", *words]):
        depth += (word == "{") - (word == "}")
        is_public = depth == 0 and (is_public or word == "public")
        if depth == 0 and before == "class":
            current, public = word, word if is_public else public
        if (before, word) == ("void", "main"):
            main_class = main_class or current
    return main_class or current, public or main_class or current


def _as_path(file: str) -> str:
    """Puts ./ before a name that a tool could take for an option, such as -bot.c."""
    return file if file[0].isalnum() else os.path.join(os.curdir, file)
