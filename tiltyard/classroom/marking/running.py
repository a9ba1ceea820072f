"""Builds a program in the sandbox, and holds dialogues with it there."""

import os
import re
import shutil
from contextlib import closing
from pathlib import Path, PurePosixPath

from tiltyard.classroom.marking.dialogue import ANSWER_SECONDS, Dialogue, Runner
from tiltyard.classroom.marking.hosts import python
from tiltyard.classroom.marking.project import Project
from tiltyard.classroom.marking.source import CPP, JAVA, JAVASCRIPT, PYTHON, C
from tiltyard.core.errors import Forfeit
from tiltyard.i18n.language import explain
from tiltyard.sandbox import languages
from tiltyard.sandbox.box import Sandbox
from tiltyard.sandbox.languages import Language
from tiltyard.sandbox.process import MODULE, Ended
from tiltyard.sandbox.program import Late, Program

_TOOLCHAINS = {one.name: one for one in languages.LANGUAGES}
_HOSTS = Path(python.__file__).parent
_BUILT = "built-by-tiltyard"
_START_SECONDS = 15
_JAVA_SLEEP = re.compile(r"\b(?:Thread|TimeUnit\.\w+)\.sleep\((?!Duration)")


def tools() -> list[str]:
    """The compilers and interpreters that are installed."""
    found = (languages.find_tool(names) for one in _TOOLCHAINS.values() for names in one.tools)
    return list(filter(None, found))


def built(sandbox: Sandbox, folder: str, project: Project) -> Runner:
    """Raises Forfeit if the program does not compile, or Refusal if the tools are to blame."""
    paths, language = project.write_into(Path(folder), _working_folder(project)), project.language
    command = [MODULE, python.__name__, paths[0]]
    if language != PYTHON:
        Path(folder, _BUILT).mkdir(exist_ok=True)
        toolchain = _TOOLCHAINS[language]
        try:
            if language == JAVASCRIPT:
                node = languages.tool_of(toolchain)
                sandbox.run([node, "--version"], folder)
                command = [node, "--require", str(_HOSTS / "host.cjs"), paths[0]]
            elif language == JAVA:
                command = _compile_java(sandbox, folder, project)
            else:
                command = _compile_c(sandbox, folder, toolchain, paths)
        except Forfeit:
            languages.check_tools(sandbox, toolchain)
            raise

    def run(dialogue: Dialogue, seed: int, function: str) -> None:
        arguments = [str(seed), function] if language == PYTHON else [str(seed)]
        with closing(sandbox.start(command + arguments, folder)) as program:
            # An unconfined Python must first load, which on Windows may take seconds.
            grace = 0 if sandbox.is_confined else _START_SECONDS
            _talk(program, dialogue, grace, python.WAITING if language in (C, CPP) else b"")

    return run


def _working_folder(project: Project) -> PurePosixPath:
    """Where the student's editor would start the program, so that its data files are found."""
    if project.language in (PYTHON, JAVASCRIPT):
        return PurePosixPath()
    parents = [one.path.parent for one in project.sources]
    common = PurePosixPath(os.path.commonpath(parents).replace(os.sep, "/"))
    above, packages = [common, *common.parents], project.entry.package.split(".")
    outside = next((one for one in above if one.name not in packages), above[-1])
    return next((one.parent for one in above if one.name == "src"), outside)


def _compile_java(sandbox: Sandbox, folder: str, project: Project) -> list[str]:
    """Returns the command to run. A platform may have renamed a file, which javac refuses."""
    paths = [str(_HOSTS / "TiltyardHost.java")]
    for number, source in enumerate(project.sources):
        name = languages.java_classes(source.text, source.path.stem)[1]
        paths.append(os.path.join(_BUILT, str(number), f"{name}.java"))
        Path(folder, paths[-1]).parent.mkdir(exist_ok=True)
        Path(folder, paths[-1]).write_text(_JAVA_SLEEP.sub(r"\g<0>0 * ", source.text), "utf-8")
    java = languages.compile_java(sandbox, folder, ["-cp", _BUILT, "-d", _BUILT, *paths])
    main = languages.java_classes(project.entry.text, project.entry.path.stem)[0]
    class_path = os.pathsep.join([_BUILT, "src/main/resources", "resources", "src", os.curdir])
    main = f"{project.entry.package}.{main}".lstrip(".")
    return [java, "-Dfile.encoding=UTF-8", "-cp", class_path, "TiltyardHost", main]


def _compile_c(sandbox: Sandbox, folder: str, language: Language, paths: list[str]) -> list[str]:
    for name in ("windows.h", "Windows.h") if os.name != "nt" else ():
        shutil.copyfile(_HOSTS / "windows.h", Path(folder, _BUILT, name))
    options = ["-fno-builtin", "-Dscanf_s=scanf", str(_HOSTS / "host.c")]
    options += (f"-I{one}" for one in sorted({_BUILT, *map(os.path.dirname, paths)}))
    options += ["-fpermissive"] if language.name == CPP else []
    sources = [one for one in paths if not one.lower().endswith((".h", ".hpp"))]
    return [languages.compile_c(sandbox, language, folder, options + sources[:1], sources[1:])]


def _talk(program: Program, dialogue: Dialogue, grace: int, when_asleep: bytes) -> None:
    heard, request = bytearray(), b""

    def is_waiting(line: bytes) -> bool | None:
        heard.extend(line.removesuffix(python.WAITING))
        return line.endswith(python.WAITING) or None

    def text() -> str:
        return heard.decode(errors="replace").replace(program.folder + os.sep, "")

    try:
        while program.exchange(request, ANSWER_SECONDS + grace, is_waiting, when_asleep):
            if (typed := dialogue.answer(text())) is None:
                return
            request, grace = f"{typed}\n".encode(), 0
            heard.clear()
    except Late:
        dialogue.end(text(), "hang")
    except Ended as end:
        printed, has_crashed, error = text().partition(python.CRASHED.decode())
        if end.cause:
            dialogue.end(printed[:2000], "limit", explain(end.cause))
        elif has_crashed or (end.status or 0) < 0:
            dialogue.end(printed, "crash", error or f"signal {-(end.status or 0)}")
        else:
            dialogue.end(printed, "exit")
