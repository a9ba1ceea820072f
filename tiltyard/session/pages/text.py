"""The words around every screen."""

from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Lines


def help_key() -> str:
    return _("help")


def options_key() -> str:
    return _("settings")


def back_key() -> str:
    return _("back")


def quit_key() -> str:
    return _("quit")


def cancel_key() -> str:
    return _("cancel")


def choose_key() -> str:
    return _("choose")


def scroll_keys() -> tuple[str, str]:
    return _("up"), _("down")


def coach_key(is_shown: bool) -> str:
    return _("hide the coach") if is_shown else _("coach")


def review_key() -> str:
    return _("review the game")


def again_key() -> str:
    return _("play again")


def hall_key() -> str:
    return _("to the hall")


def help_title() -> str:
    return _("Help")


def coach_title() -> str:
    return _("Coach")


def no_coach(cause: str) -> Line:
    return Line(_("The game goes on without the coach: {cause}.").format(cause=cause), "bad")


def while_waiting() -> Line:
    return Line(_("The answer is kept, so next time there is no wait."), "note")


def too_small(size: tuple[int, int], least: tuple[int, int]) -> Lines:
    return [
        Line(_("The window is too small"), "title"),
        Line(_("It is {0} x {1}, and must be at least {2} x {3}.").format(*size, *least)),
        Line(_("Enlarge it, or leave with Ctrl-C: the game is saved.")),
    ]


def game_keys() -> Lines:
    """The end of every game's help."""
    return [
        Line(),
        Line(_("In every game"), "title"),
        Line(_("Press a button's key, or click it. Any key skips an animation.")),
        Line(_("H shows or hides the coach; the history notes a game in which you used it.")),
        Line(_("Every move is saved. Esc leaves the game, and the hall lets you go on with it.")),
    ]
