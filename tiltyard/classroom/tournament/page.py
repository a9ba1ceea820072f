"""A class's results as one HTML file, which can replay a fight of every pair."""

from itertools import groupby
from typing import Any

from tiltyard.classroom import words
from tiltyard.classroom.templating import environment
from tiltyard.classroom.tournament.meeting import STAND_OFF
from tiltyard.classroom.tournament.round_robin import Classroom
from tiltyard.classroom.words import _
from tiltyard.core.match import Match
from tiltyard.core.rules import UNIT
from tiltyard.games.duel import art
from tiltyard.games.duel.rules.game import Duel, Fight, Round
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.text.words import action
from tiltyard.i18n import language
from tiltyard.i18n.lines import printable
from tiltyard.session.sprites import PALETTE, Sprite

_POSES = (*ACTIONS, art.READY, art.FALLEN, art.VICTOR)


def classroom_page(held: Classroom) -> str:
    names = [printable(student.name) for student in held.students]
    replays = {
        "{}-{}".format(*pair): _replay(held, pair[::-1] if meeting.first else pair, meeting.shown)
        for pair, meeting in held.meetings.items()
        if meeting.shown
    }
    poses = {f"{pose}-{seat}": art.figure(seat, pose) for pose in _POSES for seat in (0, 1)}
    template = environment(__package__).get_template("page.html")
    return template.render(
        held=held,
        names=names,
        ranked=list(zip(held.ranking(), held.rows(), strict=True)),
        printed=[_as_text(held.printed(one)) for one in range(len(names))],
        data={"replays": replays, "actions": {one: action(one) for one in ACTIONS}},
        figures={name: _outlines(sprite) for name, sprite in poses.items()},
        STAND_OFF=STAND_OFF,
    )


def _as_text(printed: str) -> str:
    """Keeps the lines and their indents, and spells out other control codes."""
    return "\n".join(map(printable, printed.expandtabs(4).rstrip().splitlines()))


def _replay(held: Classroom, seated: tuple[int, ...], fight: Fight) -> dict[str, Any]:
    """The data from which replay.js shows a fight. In each pair, the first seat comes first."""
    names = [printable(held.students[place].name) for place in seated]
    first, second = (held.students[place].build for place in seated)
    assert first
    assert second
    duel = Duel(held.rules, (first, second))
    start = duel.start()
    events = (event for step in Match(duel).replay(fight.moves) for event in step.events)
    rounds = [((art.READY, art.READY), start.health + start.stamina)]
    rounds += ((one.actions, one.health + one.stamina) for one in events if isinstance(one, Round))
    winner = {"win": 0, "loss": 1}.get(fight.outcome.result)
    counts = held.against(*seated).counts
    return {
        "names": [f"{names[0]}, {first}", f"{names[1]}, {second}"],
        "rounds": [
            [*actions, *(f"{amount / UNIT:.8g}" for amount in amounts)]
            for actions, amounts in rounds
        ],
        "winner": winner,
        "result": _result(fight, "" if winner is None else names[winner]),
        "tally": _("In all their fights, the wins are %(wins)s : %(losses)s. Draws: %(draws)s.")
        % {kind: words.plain(counts[kind]) for kind in ("wins", "draws", "losses")},
    }


def _result(fight: Fight, winner: str) -> str:
    if fight.forfeit:
        cause = printable(language.explain(fight.forfeit))
        return _("%(name)s wins by forfeit: %(cause)s") % {"name": winner, "cause": cause}
    if fight.outcome.ending == "stand-off":
        return _("A draw by stand-off: no wound in %(count)s rounds.") % {"count": STAND_OFF}
    if fight.outcome.ending == "time":
        return _("A draw: the round limit is reached.")
    return _("%(name)s wins.") % {"name": winner}


def _outlines(sprite: Sprite) -> dict[str, str]:
    """For each colour, the path of its pixels."""
    paths: dict[str, str] = {}
    for y, row in enumerate(sprite):
        for letter, run in groupby(enumerate(row), lambda pixel: pixel[1]):
            if colour := PALETTE.get(letter):
                (x, _letter), *more = run
                paths[colour] = paths.get(colour, "") + f"M{x} {y}h{len(more) + 1}v1H{x}z"
    return paths
