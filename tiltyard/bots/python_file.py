"""Finds the bot in a Python file that was handed in without a function's name. Nothing is run."""

import ast
import warnings
from collections.abc import Iterator
from pathlib import Path

from tiltyard.bots.asking import CALLS_INPUT
from tiltyard.core.errors import Refusal
from tiltyard.sandbox.limits import MB

_USUAL_NAMES = ("fighter", "bot")
_VIEW_FIELDS = {"legal_moves", "me", "foe"}
_REPEATED = (ast.For, ast.While, ast.FunctionDef, ast.comprehension)


def function_in(path: Path) -> str | None:
    """The name of the bot's function, or None if the file is a program that reads views itself."""
    if path.stat().st_size > MB:
        return _USUAL_NAMES[0]
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(path.read_bytes())
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return _USUAL_NAMES[0]  # Loading the file will report the error, with its line.
    function, used = _likeliest_function(tree), _names(tree)
    if any(_reads_input(node) for node in ast.walk(tree) if isinstance(node, _REPEATED)):
        # A function that takes a real view may lie beside a loop with which its author tries it.
        takes_view = used & _VIEW_FIELDS or (function == _USUAL_NAMES[0] and "loads" not in used)
        if not (function and takes_view and ("__name__" in used or "loads" not in used)):
            for line in _prompts(tree):
                raise Refusal(CALLS_INPUT, line=line, file=path.name)
            return None
    if function or "stdin" in used:
        return function
    for line in _prompts(tree, even_silent=True):
        raise Refusal(CALLS_INPUT, line=line, file=path.name)
    raise Refusal(
        "it is not clear which function of {file} is the bot; call it fighter, or write "
        "{file}:NAME",
        file=path.name,
    )


def _likeliest_function(tree: ast.Module) -> str | None:
    """One with a usual name, or else the only one that takes one argument and is not a helper."""
    defined: set[str] = set()
    candidates: list[ast.FunctionDef | ast.ClassDef] = []
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(name)]):
                defined.add(name)
            case ast.ImportFrom(names=names):
                defined |= {one.asname or one.name for one in names}
            case ast.FunctionDef(name, arguments):
                defined.add(name)
                candidates += [statement] * (len(arguments.args) == 1)
            case ast.ClassDef(name, body=body):
                defined.add(name)
                candidates += [statement for one in body if getattr(one, "name", "") == "__call__"]
    helpers = {name for one in candidates for name in _names(one) - {one.name}}
    found = [name for name in _USUAL_NAMES if name in defined][:1]
    found = found or [one.name for one in candidates if one.name not in helpers]
    return found[0] if len(found) == 1 else None


def _reads_input(tree: ast.AST) -> bool:
    calls = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    return "stdin" in _names(tree) or any(getattr(one, "id", "") == "input" for one in calls)


def _names(tree: ast.AST) -> set[str]:
    """The variables and attributes that the code mentions."""
    named = (node for node in ast.walk(tree) if isinstance(node, ast.Name | ast.Attribute))
    return {node.id if isinstance(node, ast.Name) else node.attr for node in named}


def _prompts(tree: ast.Module, even_silent: bool = False) -> Iterator[int]:
    """The lines at which the file, as it loads, asks a person a question with input()."""
    for statement in tree.body:
        for node in ast.walk(statement) if isinstance(statement, ast.Assign | ast.Expr) else ():
            match node:
                case ast.Call(ast.Name("input"), prompt) if prompt or even_silent:
                    yield node.lineno
