"""The pages that a player can look up at any time: the map, the knight and the dossiers."""

from collections.abc import Callable
from functools import partial

from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.saga.rules import journey, maps
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text import places, standing
from tiltyard.games.saga.text.dossier import dossier
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Blocks, Line


def pages(names: Names, run: Run) -> dict[str, tuple[str, Callable[[], Blocks]]]:
    """What can be looked up at any time, by its key: a label, and the text."""
    dossiers = {"D": (_("dossiers"), partial(_dossiers, names, run))}
    if not run.places:
        return dict(dossiers) if run.champion else {}
    return {
        "M": (_("map"), lambda: places.the_map(names, run, in_full=True)),
        "K": (_("knight"), lambda: standing.knight(names, run)),
        **dossiers,
    }


def _dossiers(names: Names, run: Run) -> Blocks:
    if not run.places:
        stand_in = Line(_("Until your knight is made, one of 3/3/2 stands in."), "note")
        knight = journey.knighted(run, Build(3, 3, 2))
        return [stand_in, *dossier(names, knight, run.champion)]
    ahead = (maps.place_at(run, day, lane) for day, lane in sorted(maps.reachable(run)))
    known = [run.rival] * (run.phase in ("wager", "duel"))
    known += [one.name for one in ahead if one.kind == "rival"] + [run.host, run.champion]
    files = (
        dossier(names, run if name == run.rival else run.unburdened(), name)
        for name in dict.fromkeys(filter(None, known))
    )
    return [block for one in files for block in (*one, Line(), Line())][:-1]
