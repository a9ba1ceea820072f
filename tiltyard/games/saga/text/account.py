"""The account of a finished run."""

from itertools import groupby

from tiltyard.core.record import Record
from tiltyard.games.saga.rules import history, odds
from tiltyard.games.saga.rules.game import SagaState
from tiltyard.games.saga.rules.run import Run, score, score_parts
from tiltyard.games.saga.text import graph
from tiltyard.games.saga.text.chances import rounded
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Blocks, Line, printable

_PARTS = {
    "monsters": N_("monsters {:+}"),
    "guardians": N_("guardians {:+}"),
    "duels": N_("duels {:+}"),
    "crown": N_("the crown {:+}"),
    "rung": N_("the rung {:+}"),
    "gold": N_("gold {:+}"),
    "debt": N_("the debt {:+}"),
}


def account(names: Names, state: SagaState, record: Record) -> Blocks:
    run, points = state.run, history.points(state)
    parts = ", ".join(_(_PARTS[key]).format(n) for key, n in score_parts(run).items() if n)
    turn = history.turning_point(points, run, names.winners)
    ladder = [Line(one, "good") for one in [opened(run, record)] if one]
    paragraphs: list[Blocks] = [
        [verdict(run.is_won), Line(_ending(names, run), "voice"), *ladder],
        [graph.chart(points, turn)],
        [Line(_("The turning point"), "title"), Line(graph.told(names, points, turn))],
        [Line(_("The duels"), "title"), *_duels(names, state)] if run.duels else [],
        [Line(_("The road"), "title"), *_route(names, run)],
        [
            Line(_("Score: {score}").format(score=score(run)), "title"),
            *[Line(_("Made of: {parts}.").format(parts=parts))] * bool(parts),
            Line(_("Seed: {seed}").format(seed=record.seed)),
        ],
        [Line(_("To share"), "title"), Line(result(names, run, record))],
    ]
    return [line for lines in paragraphs if lines for line in (Line(), *lines)]


def next_rung(run: Run, record: Record) -> int | None:
    """The rung that this run has opened. Only a first try under the built-in content opens one."""
    is_usual = (
        not record.rules.get("own_content") and record.retried_at is None and not record.shared
    )
    return run.rung + 1 if run.is_won and is_usual and run.rung < len(run.content.rungs) else None


def opened(run: Run, record: Record) -> str:
    rung = next_rung(run, record)
    return _("Rung {n} is now open.").format(n=rung) if rung else ""


def verdict(won: bool) -> Line:
    return Line(_("Victory!"), "good") if won else Line(_("Game over"), "bad")


def result(names: Names, run: Run, record: Record) -> str:
    """The run's result in one line to share, which gives nothing of the map away."""
    day = printable(str(record.setup.get("daily", "")))[:10]
    which = day or _("seed {seed}").format(seed=record.seed)
    ending = {
        "crowned": _("crowned"),
        "cursed": _("crowned, in debt"),
        "unhorsed": _("unhorsed by the champion"),
        "slain": _("slain in chapter {n}").format(n=run.chapter + 1),
    }[run.ending]
    line = _(
        "Tiltyard, the Saga, {which}, rung {rung}: {ending}. Duels {won}/{duels}, score {score}."
    )
    if record.rules.get("own_content"):
        which += ", " + _("custom rules")
    if record.coached or record.retried_at is not None:
        line += " " + _("With help.")
    won = sum(one.won for one in run.duels)
    return line.format(
        which=which, rung=run.rung, ending=ending, won=won, duels=len(run.duels), score=score(run)
    )


def _ending(names: Names, run: Run) -> str:
    match run.ending:
        case "crowned":
            return _("The kingdom is saved.")
        case "cursed":
            return _(
                "The kingdom is saved. At the feast one guest eats nothing, and keeps your receipt."
            )
        case "slain" if run.fight:
            hat = _("The road ends here, and {name} gets a new hat.")
            return hat.format(name=names.monster(run.fight.monster))
    kept = _("{name} keeps the crown, and your horse.")
    return kept.format(name=names.rival(run, run.champion))


def _route(names: Names, run: Run) -> list[Line]:
    chapters, lines = list(run.content.chapters), []
    for chapter, visits in groupby(run.route, key=lambda visit: visit[0]):
        stops = " → ".join(names.place(place) for _chapter, place in visits)
        lines.append(Line(f"{names.of('chapters', chapters[chapter])}: {stops}."))
    kit = _("The museum has your kit: {kit}.").format(kit=", ".join(map(names.item, run.kit)))
    return [*lines, *[Line(kit)] * bool(run.kit)]


def _duels(names: Names, state: SagaState) -> list[Line]:
    run, lines = state.run, []
    mistakes = [pair for pair in enumerate(history.slips(state), 1) if pair[1].is_mistake]
    for number, duel in enumerate(run.duels):
        told = _("{name}: won, from a chance of {chance}.")
        if not duel.won:
            told = _("{name}: lost, from a chance of {chance}.")
        chance = rounded(odds.chance_against(duel.knight, duel.rival))
        count = sum(len(one.moment.run.duels) == number for _decision, one in mistakes)
        errors = _("Mistakes: {n}.").format(n=count) if count else _("No mistakes.")
        lines.append(
            Line(f"{told.format(name=names.rival(run, duel.rival), chance=chance)} {errors}")
        )
    if mistakes:
        lines.append(Line(_("The costliest moves, which the review lets you retry:"), "note"))
    told = _("Decision {number}, {name}, round {round}: {move} cost {cost}. Better: {better}.")
    for number, (moment, cost, better) in sorted(mistakes, key=lambda pair: -pair[1].cost)[:3]:
        assert moment.duel
        where = {"name": names.rival(run, moment.run.rival), "round": moment.duel.rounds + 1}
        moves = {"move": names.move(moment.move), "better": names.move(better)}
        lines.append(Line(told.format(number=number, cost=rounded(cost), **where, **moves), "note"))
    return lines
