"""Sentences that belong to no one game."""

import os
import re
import sys
from collections.abc import Sequence

from tiltyard.core.names import is_users_bot
from tiltyard.i18n.language import _, decimal_point
from tiltyard.i18n.lines import Line, Lines, Question, as_list, numbered


def menu(heading: str, labels: dict[str, str]) -> Question:
    options = numbered(labels)
    return Question([Line(heading, "title"), *as_list(options)], _("Choose option:"), options)


def invalid_answer(keys: Sequence[str]) -> Line:
    listed = keys[0]
    if len(keys) > 1:
        listed = _("{others} or {last}").format(others=", ".join(keys[:-1]), last=keys[-1])
    return Line(_("Invalid input. Enter {keys}.").format(keys=listed), "bad")


def program() -> str:
    """The command that starts Tiltyard for this user."""
    installed = os.path.basename(sys.argv[0]) in ("tiltyard", "tiltyard.exe")
    return os.environ.get("TILTYARD_COMMAND") or ("tiltyard" if installed else "python -m tiltyard")


def quoted(path: str) -> str:
    return path if re.fullmatch(r"[\w./:-]+", path) else f'"{path}"'


def forfeited() -> Line:
    return Line(_("Here a bot failed to move, and forfeited the game."), "bad")


def how_to_resume(game_id: int | None, players: Sequence[str]) -> str:
    if game_id is None:
        return _("The game has stopped, and could not be saved.")
    if not game_id:
        return _("No move was made, so there is nothing to save.")
    bots = "".join(f" --bot {quoted(name)}" for name in players if is_users_bot(name))
    return _("The game is saved. To go on: {command}").format(
        command=f"{program()} resume {game_id}{bots}"
    )


def how_to_review(game_id: int) -> str:
    return _("To see what was skill and what was luck: {command}").format(
        command=f"{program()} review {game_id}"
    )


def resumed(game_id: int | None) -> Line:
    if game_id is None:
        return Line(_("A second try, from the same position."), "note")
    return Line(_("Game {id} goes on from where it stopped.").format(id=game_id), "note")


def solving() -> str:
    return _("Solving")


def exploitability(gap: float) -> Line:
    line = _("Exploitability, the most that best replies could gain: {gap}")
    return Line(line.format(gap=decimal_point(f"{gap:.1e}")))


def too_small(size: tuple[int, int], least: tuple[int, int]) -> Lines:
    return [
        Line(_("The window is too small"), "title"),
        Line(_("It is {0} x {1}, and must be at least {2} x {3}.").format(*size, *least)),
        Line(_("Enlarge it, or leave with Ctrl-C: the game is saved.")),
    ]
