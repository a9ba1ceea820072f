"""The account of a finished run."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from tiltyard.core.record import Record
from tiltyard.games.duel.text.words import action
from tiltyard.games.saga.rules import odds
from tiltyard.games.saga.rules.run import FinishedDuel, Run, score, score_parts
from tiltyard.games.saga.text import effects
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Line, printable
from tiltyard.i18n.numbers import fixed, percent

_PARTS = {
    "monsters": N_("monsters {:+}"),
    "guardians": N_("guardians {:+}"),
    "duels": N_("duels {:+}"),
    "crown": N_("the crown {:+}"),
    "rung": N_("the rung {:+}"),
    "gold": N_("gold {:+}"),
    "debt": N_("the debt {:+}"),
}
THRESHOLDS = (0.02, 0.06, 0.15)
"""The least chance lost by an inaccuracy, a mistake and a blunder, here and in the review."""


class Decision(NamedTuple):
    cost: float  # the chance that the move lost
    rival: str
    round: int
    move: str
    better: str


def account(names: Names, run: Run, record: Record) -> list[Line]:
    parts = ", ".join(_(_PARTS[key]).format(n) for key, n in score_parts(run).items() if n)
    paragraphs = [
        [verdict(run.is_won), Line(_ending(names, run), "voice")],
        [Line(_("The road"), "title"), *_route(names, run)],
        [Line(_("Skill and luck"), "title"), *_duels(names, run)] if run.duels else [],
        [
            Line(_("Score: {score}").format(score=score(run)), "title"),
            *[Line(_("Made of: {parts}.").format(parts=parts))] * bool(parts),
            Line(_("Seed: {seed}").format(seed=record.seed)),
        ],
        [Line(_("To share"), "title"), Line(result(names, run, record))],
    ]
    return [line for lines in paragraphs if lines for line in (Line(), *lines)]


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
    fall = names.rival(run, run.champion, "end")
    match run.ending:
        case "crowned":
            return f"{fall} " + _("The kingdom is saved.")
        case "cursed":
            feast = _(
                "The kingdom is saved. At the feast one guest eats nothing, and keeps your receipt."
            )
            return f"{fall} {feast}"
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


def _duels(names: Names, run: Run) -> list[Line]:
    """Parts each duel's result into the odds at its start, the player's errors, and luck."""
    lines, decisions = [], list[Decision]()
    told = _("{name}: {outcome}. At the start {chance}, your errors {errors}, luck {luck}.")
    for duel in run.duels:
        own, chance = list(_decisions(duel)), odds.chance_against(duel.knight, duel.rival)
        lost, name = sum(one.cost for one in own), names.rival(run, duel.rival)
        parts = {"errors": _points(-lost), "luck": _points(duel.won - chance + lost)}
        outcome = _("won") if duel.won else _("lost")
        lines.append(Line(told.format(name=name, outcome=outcome, chance=percent(chance), **parts)))
        decisions += own
    mistakes = [(n, one) for n, one in enumerate(decisions, 1) if one.cost >= THRESHOLDS[0]]
    if not mistakes:
        return [*lines, Line(_("No move of yours is worth taking back."), "good")]
    told = _("Decision {number}, {name}, round {round}: {move} cost {cost}. Better: {better}.")
    lines.append(Line(_("The costliest moves, which the review lets you retry:"), "note"))
    for number, one in sorted(mistakes, key=lambda pair: -pair[1].cost)[:3]:
        where = {"number": number, "name": names.rival(run, one.rival), "round": one.round}
        moves = {"move": action(one.move), "better": action(one.better)}
        lines.append(Line(told.format(cost=effects.chance(one.cost), **where, **moves), "bad"))
    return lines


def _decisions(duel: FinishedDuel) -> Iterator[Decision]:
    """The moves that were not forced. The review counts the same ones."""
    solved = odds.against(duel.knight, duel.rival)
    for state, move in duel.choices:
        if len(chances := solved.by_move(state)) > 1:
            better = max(chances, key=chances.__getitem__)
            cost = chances[better] - chances[move]
            yield Decision(cost, duel.rival, state.position.rounds + 1, move, better)


def _points(share: float) -> str:
    return fixed(100 * share, 0, signed=bool(round(100 * share))) + "%"
