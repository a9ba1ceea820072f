"""Builds a program in the sandbox, and holds dialogues with it there."""

import os
import re
import shutil
from contextlib import closing
from pathlib import Path, PurePosixPath

from tiltyard.classroom.marking.dialogue import Dialogue
from tiltyard.classroom.marking.hosts import python
from tiltyard.classroom.marking.program import ANSWER_SECONDS, Runner
from tiltyard.classroom.marking.project import Project
from tiltyard.classroom.marking.source import CPP, JAVA, JAVASCRIPT, PYTHON, C
from tiltyard.core.errors import Forfeit
from tiltyard.i18n.language import explain
from tiltyard.sandbox import languages
from tiltyard.sandbox.box import Sandbox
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
        tool, *others = (languages.find_tool(one) or one[0] for one in _TOOLCHAINS[language].tools)
        try:
            if language == JAVASCRIPT:
                sandbox.run([tool, "--version"], folder)
                command = [tool, "--require", str(_HOSTS / "host.cjs"), paths[0]]
            elif language == JAVA:
                command = [*others, *_compile_java(sandbox, folder, project, tool)]
            else:
                command = _compile_c(sandbox, folder, paths, [tool, *_c_options(language, paths)])
        except Forfeit:
            languages.check_tools(sandbox, _TOOLCHAINS[language])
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
    common = PurePosixPath(
        os.path.commonpath([one.path.parent for one in project.sources]).replace(os.sep, "/")
    )
    above, packages = [common, *common.parents], project.entry.package.split(".")
    outside = next((one for one in above if one.name not in packages), above[-1])
    return next((one.parent for one in above if one.name == "src"), outside)


def _compile_java(sandbox: Sandbox, folder: str, project: Project, javac: str) -> list[str]:
    """Returns the arguments for `java`. A platform may have renamed a file, which javac refuses."""
    paths = [str(_HOSTS / "TiltyardHost.java")]
    for number, source in enumerate(project.sources):
        name = languages.java_classes(source.text, source.path.stem)[1]
        paths.append(os.path.join(_BUILT, str(number), f"{name}.java"))
        Path(folder, paths[-1]).parent.mkdir(exist_ok=True)
        Path(folder, paths[-1]).write_text(_JAVA_SLEEP.sub(r"\g<0>0 * ", source.text), "utf-8")
    options = ["-proc:none", "-nowarn", "-encoding", "UTF-8", "-cp", _BUILT, "-d", _BUILT]
    sandbox.run([javac, *options, *paths], folder)
    main = languages.java_classes(project.entry.text, project.entry.path.stem)[0]
    class_path = os.pathsep.join([_BUILT, "src/main/resources", "resources", "src", os.curdir])
    main = f"{project.entry.package}.{main}".lstrip(".")
    return ["-Dfile.encoding=UTF-8", "-cp", class_path, "TiltyardHost", main]


def _c_options(language: str, paths: list[str]) -> list[str]:
    options = ["-w", "-fno-builtin", "-pthread", "-Dscanf_s=scanf", str(_HOSTS / "host.c")]
    options += (f"-I{one}" for one in sorted({_BUILT, *map(os.path.dirname, paths)}))
    return options + ["-std=gnu++2a", "-fpermissive"] * (language == CPP)


def _compile_c(sandbox: Sandbox, folder: str, paths: list[str], compiler: list[str]) -> list[str]:
    for name in ("windows.h", "Windows.h") * (os.name != "nt"):
        shutil.copyfile(_HOSTS / "windows.h", Path(folder, _BUILT, name))
    program = os.path.join(os.curdir, _BUILT, "program.exe")
    sources = [one for one in paths if not one.lower().endswith((".h", ".hpp"))]
    try:
        sandbox.run([*compiler, "-o", program, *sources[:1], "-lm"], folder)
    except Forfeit:  # The file is first tried alone, since a broken draft may lie beside it.
        if not sources[1:]:
            raise
        sandbox.run([*compiler, "-o", program, *sources, "-lm"], folder)
    Path(folder, program).chmod(0o700)  # A confined linker cannot change a file's mode.
    return [program]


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
