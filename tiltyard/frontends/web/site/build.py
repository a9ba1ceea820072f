"""Builds the site in the cache, and copies it out for a host."""

import hashlib
import json
import shutil
from functools import partial
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress, part
from tiltyard.frontends.web.site.lessons import write_lessons
from tiltyard.frontends.web.site.node import PACKAGE, npm, put_in_place, web_cache, workspace
from tiltyard.frontends.web.site.shell import write_shell
from tiltyard.session.pages.hall import Doors
from tiltyard.session.spec import Games
from tiltyard.solving import prebuilt
from tiltyard.solving.cache import cached

_VERSIONS = "tiltyard-" + "[0-9a-f]" * 12
_NOT_SOURCES = {"__pycache__", "node_modules"}
_NOT_IN_THE_BROWSER = {
    *("cli", "client", "commands", "console", "tui", "__main__", "bridge", "child", "seeding"),
    # These serve only a class's sandbox.
    *("box", "confined", "confinement", "escapes", "folders", "installed", "keeper", "languages"),
    *("probe", "system_calls", "usage", "handed_in", "cells", "python_file", "script"),
    # These serve only the parts of the lab that need NumPy, which the browser lacks.
    *("env", "envs", "charts", "search", "simulation", "sampler", "sampling"),
    *("bot_odds", "answers", "traced"),
    # Of the classroom, the browser has only a student's check of his own program.
    *("report", "tournament", "solutions", "handouts", "templating", "sheets", "command"),
    *("running", "gradebook", "likeness", "workbook"),
}
_LOADED_FIRST = ("pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip", "tiltyard.xz")


def built_site(games: Games, doors: Doors, progress: Progress) -> Path:
    """Returns the site's folder, building it first if any file of the package has changed."""
    sources = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in sorted(PACKAGE.rglob("*"))
        if path.is_file() and not _NOT_SOURCES & set(path.relative_to(PACKAGE).parts)
    }
    library, credit = _text_library()
    version = "tiltyard-" + hashlib.sha256(repr(sources | library).encode()).hexdigest()[:12]
    if (site := web_cache() / version).exists():
        return site
    with workspace() as folder:
        progress(0.2)
        with ZipFile(folder / "sources.zip", "w") as archive:
            for name, data in (sources | library).items():
                if _is_for_the_browser(Path(name)):
                    archive.writestr(name, data)
        npm(folder, ["run", "build"], {"TILTYARD_SITE_VERSION": version})
        made = folder / "dist"
        with open(made / version / "licences.md", "a", encoding="utf-8") as licences:
            licences.write(credit)
        _write_solutions(made / version, games, part(progress, 0.4, 1))
        lessons = write_lessons(made / version, games)
        size = sum((made / version / name).stat().st_size for name in _LOADED_FIRST)
        write_shell(made, games, doors, {"version": version, "lessons": lessons, "bytes": size})
        _list_files_for_offline(made, version)
        put_in_place(made, site)
    return site


def copy_site(site: Path, folder: Path) -> None:
    """Copies the site over any earlier one in the folder, and leaves all other files alone."""
    earlier = list(folder.glob(_VERSIONS))
    for path in () if earlier else sorted(site.iterdir()):
        if (folder / path.name).exists():
            raise Refusal("it has its own {name}; choose an empty folder", name=path.name)
    shutil.copytree(site, folder, dirs_exist_ok=True)
    for path in earlier:
        if path.name != site.name:
            shutil.rmtree(path)


def _text_library() -> tuple[dict[str, bytes], str]:
    """The Python sources of charset-normalizer, and its part of the page of licences."""
    library = distribution("charset-normalizer")
    files = library.files or []
    sources = {path.as_posix(): path.read_binary() for path in files if path.suffix == ".py"}
    licence = next(path.read_text("utf-8") for path in files if path.name == "LICENSE")
    return sources, f"\n## charset-normalizer - {library.version} (MIT)\n\n{licence}"


def _is_for_the_browser(path: Path) -> bool:
    is_used = path.suffix in (".py", ".json", ".toml", ".txt") or path.name == "tiltyard.mo"
    return is_used and not _NOT_IN_THE_BROWSER & set(path.with_suffix("").parts)


def _write_solutions(folder: Path, games: Games, progress: Progress) -> None:
    def solved(solvers: prebuilt.Solvers, progress: Progress) -> list[memoryview]:
        return [memoryview(prebuilt.archive(solvers, progress))]

    archives = [one for spec in games.values() for one in spec.site_solvers().items()]
    for done, (name, solvers) in enumerate(archives):
        share = part(progress, done / len(archives), (done + 1) / len(archives))
        (data,) = cached(("site", name, list(solvers)), partial(solved, solvers, share))
        (folder / f"{name}.zip").write_bytes(data)


def _list_files_for_offline(site: Path, version: str) -> None:
    script = site / "offline.js"
    paths = (path for path in site.rglob("*.*") if path not in (script, site / "index.html"))
    files = sorted(path.relative_to(site).as_posix() for path in paths)
    listing = json.dumps({"version": version, "files": files})
    script.write_bytes(f"const SITE = {listing};\n".encode() + script.read_bytes())
