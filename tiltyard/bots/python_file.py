"""Finds the bot in a Python file that was handed in without a function's name. Nothing is run."""

import ast
import warnings
from collections.abc import Iterator
from pathlib import Path

from tiltyard.bots.asking import calling_input
from tiltyard.core.errors import Refusal
from tiltyard.sandbox.limits import MB

_USUAL_NAMES = ("fighter", "bot")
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
    functions = [one for one in tree.body if isinstance(one, ast.FunctionDef)]
    assigned = (_names(one, ast.Store) for one in tree.body if isinstance(one, ast.Assign))
    defined = {getattr(one, "name", "") for one in tree.body}.union(*assigned)
    likely = [name for name in _USUAL_NAMES if name in defined][:1] or [
        one.name for one in functions if [arg.arg for arg in one.args.args] == ["view"]
    ]
    repeated = (node for node in ast.walk(tree) if isinstance(node, _REPEATED))
    reads_views = any(_names(node, ast.Load) & {"input", "stdin"} for node in repeated)
    if reads_views and (not likely or _names(tree, ast.Load) & {"loads", "eval"}):
        for line in _prompts(tree):
            raise calling_input(line, path.name)
        return None
    # Of several functions, the bot is the one that no other calls.
    likely = likely or [one.name for one in functions if len(one.args.args) == 1]
    called = {name for one in functions for name in _names(one, ast.Load) - {one.name}}
    if len(found := likely if len(likely) == 1 else [x for x in likely if x not in called]) == 1:
        return found[0]
    if not found and "stdin" in _names(tree, ast.Load):
        return None
    for line in _prompts(tree, even_silent=True):
        raise calling_input(line, path.name)
    raise Refusal(
        "it is not clear which function of {file} is the bot; call it fighter, or write "
        "{file}:NAME",
        file=path.name,
    )


def _names(tree: ast.AST, use: type[ast.expr_context]) -> set[str]:
    """The variables and attributes that the code reads, or those that it sets."""
    return {
        node.id if isinstance(node, ast.Name) else node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, use)
    }


def _prompts(tree: ast.Module, even_silent: bool = False) -> Iterator[int]:
    """The lines at which the file, as it loads, asks a person a question with input()."""
    for statement in tree.body:
        for node in ast.walk(statement) if isinstance(statement, ast.Assign | ast.Expr) else ():
            match node:
                case ast.Call(ast.Name("input"), prompt) if prompt or even_silent:
                    yield node.lineno
