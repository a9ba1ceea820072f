"""One source file of a student's, and what can be read from it without running it."""

import ast
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import PurePosixPath

PYTHON, JAVA, C, CPP, JAVASCRIPT = "Python", "Java", "C", "C++", "JavaScript"
LANGUAGES = {".py": PYTHON, ".pyw": PYTHON, ".java": JAVA, ".c": C, ".h": C, ".hpp": CPP}
LANGUAGES |= dict.fromkeys((".cpp", ".cc", ".cxx"), CPP)
LANGUAGES |= dict.fromkeys((".js", ".mjs", ".cjs"), JAVASCRIPT)
_MAIN = re.compile(r"\b(void|int|auto)\s+main\s*\(")
_OF_NODE = "readline|fs|path|os|util|crypto|process|events|timers|child_process|stream|assert|tty"
_LIBRARIES = {
    JAVA: r"\bimport\s+(?:static\s+)?+(?!javax?\.)(\w+)",
    JAVASCRIPT: rf"""(?:require\(|from)\s*["'](?!\.|node:|(?:{_OF_NODE}|url)["'/])([\w@-]+)""",
    **dict.fromkeys((C, CPP), r"#\s*include\s*<(boost|fmt|SFML|SDL|n?curses|Qt?[A-Z])"),
}
_COMMENT_OR_TEXT = re.compile(
    r"""(?s)//[^\n]*|/\*.*?(?:\*/|$)|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*+`"""
)


class Source:
    def __init__(self, path: str, text: str) -> None:
        self.path, self.text = PurePosixPath(path), text
        self.language = LANGUAGES.get(self.path.suffix.lower(), "")

    @cached_property
    def code(self) -> str:
        """The text of a C-like language, without its comments and strings, but with every line."""
        text = "" if self.language == PYTHON else self.text
        return _COMMENT_OR_TEXT.sub(lambda found: " " + "\n" * found[0].count("\n"), text)

    @cached_property
    def tree(self) -> ast.Module | None:
        """It is None if the text is not valid Python."""
        faults = (SyntaxError, ValueError, RecursionError, MemoryError)
        with suppress(*faults), warnings.catch_warnings(action="ignore"):
            return ast.parse(self.text) if self.language == PYTHON else None
        return None

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.tree)) if self.tree else []

    @cached_property
    def package(self) -> str:
        found = re.search(r"\bpackage\s+([\w.]+)\s*;", self.code) if self.language == JAVA else None
        return found[1] if found else ""

    @cached_property
    def names(self) -> set[str]:
        """The words by which another source would refer to this one."""
        if self.language == JAVA:
            return set(re.findall(r"\b(?:class|interface|enum|record)\s+(\w+)", self.code))
        return {self.path.parent.name if self.path.stem == "__init__" else self.path.stem}

    @cached_property
    def mentions(self) -> set[str]:
        lines = re.findall(r"\b(?:import|include|require|from)\b.*", self.text)
        return set(re.findall(r"[\w-]+", self.code if self.language == JAVA else " ".join(lines)))

    @property
    def can_start(self) -> bool:
        return self.language in (PYTHON, JAVASCRIPT) or bool(_MAIN.search(self.code))

    @property
    def is_test(self) -> bool:
        is_named = re.search(
            r"(^|/)(tests?/|test_|conftest\.py|setup\.py)|[_.]test\.\w+$", str(self.path)
        )
        return bool(is_named or self.mentions & {"unittest", "pytest", "junit"})

    def libraries(self) -> Iterator[tuple[int, str]]:
        """Yields the line and the name of each import that is not of the standard library."""
        for node in self.nodes:
            if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
                modules = (getattr(node, "module", None) or one.name for one in node.names)
                names = {one.partition(".")[0] for one in modules} - sys.stdlib_module_names
                yield from ((node.lineno, name) for name in sorted(names))
        text = self.code if self.language == JAVA else self.text
        for found in re.finditer(_LIBRARIES.get(self.language, "(?!)"), text):
            yield text.count("\n", 0, found.end()) + 1, found[1]

    def idle_function(self) -> ast.FunctionDef | None:
        """The largest function that needs no arguments, and that no other function calls."""
        top = self.tree.body if self.tree else []
        inside = {one: list(ast.walk(one)) for one in top if isinstance(one, ast.FunctionDef)}
        uses = ((own, one.id) for own in inside for one in inside[own] if isinstance(one, ast.Name))
        called = {name for own, name in uses if name != own.name}
        bare = (one for one in inside if len(one.args.args) == len(one.args.defaults))
        idle = (one for one in bare if one.name not in called)
        return max(idle, key=lambda one: len(inside[one]), default=None)

    def line(self, number: int) -> str:
        """A line as evidence, with its place."""
        return f"{self.path.name}:{number}: {self.text.split(chr(10))[number - 1].strip()[:200]}"

    def line_at(self, found: re.Match[str]) -> str:
        return self.line(found.string.count("\n", 0, found.end()) + 1)
