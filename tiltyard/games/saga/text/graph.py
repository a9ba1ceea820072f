"""The graph of a finished run, and each of its points in words."""

from collections.abc import Sequence

from tiltyard.games.saga.rules import maps
from tiltyard.games.saga.rules.history import Point, slip
from tiltyard.games.saga.text.chances import rounded
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Chart
from tiltyard.i18n.numbers import percent

_MARKS = {"": " ", "gear": "+", "gamble": "?"}
_TURN = "^"  # Where bars share a column, the mark that sorts last is shown.


def chart(points: Sequence[Point], turn: int) -> Chart:
    marks = [_TURN if n == turn else _MARKS[one.kind] for n, one in enumerate(points)]
    legend = (
        "+ " + _("gear or a lesson"),
        "? " + _("a gamble"),
        f"{_TURN} " + _("the turning point"),
    )
    return Chart(
        _("Your chance against the champion, through the run"),
        [*(one.before for one in points), points[-1].after],
        [*marks, " "],
        [percent(one) for one in (0, 0.5, 1)],
        "  ".join(legend),
    )


def told(names: Names, points: Sequence[Point], number: int) -> str:
    """Where the knight was, what he chose, and what came of it."""
    point = points[number]
    run, duel = point.moment.run, point.moment.duel
    if duel:
        where = _("{name}, round {number}").format(
            name=names.rival(run, run.rival), number=duel.rounds + 1
        )
    elif run.in_town:
        where = names.town(run)
    else:
        day = max(len(run.path) + (run.phase == "map"), 1)
        where = _("Chapter {chapter}, day {day}").format(chapter=run.chapter + 1, day=day)
    shift = _("Your chance went from {before} to {after}.")
    shift = shift.format(before=rounded(point.before), after=rounded(point.after))
    return " ".join(
        filter(None, (f"{where}: {_choice(names, point)}.", _result(names, points, number), shift))
    )


def _choice(names: Names, point: Point) -> str:
    run, move = point.moment.run, point.moment.move
    verb, _space, what = move.partition(" ")
    match verb:
        case _ if point.moment.duel:
            return names.move(move)
        case "go":
            return names.place(maps.destination(run, move))
        case "choose":
            return _("{place}, “{choice}”").format(
                place=names.place(run.place), choice=names.choice(run.place, what)
            )
        case "claim" if what.split()[0] in run.content.techniques:
            return _("you learnt “{name}”").format(name=names.of("techniques", what.split()[0]))
        case "buy":
            return _("you bought “{name}”").format(name=names.item(what))
        case "claim" | "take":
            return _("you took “{name}”").format(name=names.item(what or run.pending))
        case "wager":
            return _("a duel on a wager ({name})").format(name=names.rival(run, run.rival))
        case "fair":
            return _("a duel ({name})").format(name=names.rival(run, run.rival))
    return _("the Super Game")


def _result(names: Names, points: Sequence[Point], number: int) -> str:
    moment, later = points[number].moment, points[number + 1 :]
    run = moment.run
    if moment.duel:
        if (found := slip(moment)) and found.is_mistake:
            return _("Better: {move}.").format(move=names.move(found.better))
        return _("That was a sound move, and the rest was luck.")
    if not (then := later and later[0].moment.run) or not then.lives:
        return _("There you fell.")
    is_lost = any(not one.won for one in then.duels[len(run.duels) :])
    lives = _("Lives went from {before} to {after}.").format(before=run.lives, after=then.lives)
    return " ".join([_("The duel was lost.")] * is_lost + [lives] * (run.lives != then.lives))
