"""The text of a strategy's weaknesses, and of a tournament's ranking."""

from collections.abc import Mapping, Sequence

from tiltyard.games.duel.rules.fighters import Fighter
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.text.words import action, strategy
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures, Line, Lines, printable, table
from tiltyard.i18n.numbers import fixed, percent, trimmed


def weakness(fighter: Fighter, foe: Build, figures: Figures, _width: int) -> Lines:
    values = _("The game is worth {value}; against a foe who knows this strategy it gets {got}.")
    lines = [
        Line(_("{first} v {second}").format(first=printable(str(fighter)), second=foe), "title"),
        Line(
            values.format(
                value=fixed(figures["value"], 4), got=fixed(figures["value_against_reply"], 4)
            )
        ),
        Line(
            _("Exploitability, from 0 to 2: {gap}").format(gap=fixed(figures["exploitability"], 4))
        ),
        Line(
            _("Its chance against that foe: {win}").format(
                win=percent(figures["win_against_reply"], 2)
            )
        ),
    ]
    if figures["leaks"]:
        lines += [Line(), Line(_("Where it loses most"), "title")]
    for leak in figures["leaks"]:
        amounts = (trimmed(f"{amount:.2f}") for amount in (*leak["health"], *leak["stamina"]))
        lines += [
            Line(_("Health: {0} against {1}. Stamina: {2} against {3}.").format(*amounts), "note"),
            Line(
                "  "
                + _(
                    "Loses {loss}. It plays: {played}; the reply: {reply}. Better: {perfect}."
                ).format(
                    loss=fixed(leak["loss"], 4),
                    played=_mix(leak["played"]),
                    reply=action(leak["reply"]),
                    perfect=_mix(leak["perfect"]),
                )
            ),
        ]
    return lines


def ranking(figures: Figures, width: int) -> Lines:
    ranked = figures["ranking"]
    places = [str(place) for place in range(1, len(ranked) + 1)]
    rows = [("", _("Strategy"), _("Score"), _("95% interval"), *places)]
    for place, row in zip(places, ranked, strict=True):
        bounds = [percent(bound, 1) for bound in row["interval"] or ()]
        cells = (row["against"].get(other["strategy"]) for other in ranked)
        rows.append(
            (
                place,
                strategy(row["strategy"]) + " !" * bool(row["forfeit"]),
                percent(row["score"], 1),
                "{}-{}".format(*bounds) if bounds else _("exact"),
                *(
                    "~" * bool(c["interval"]) + fixed(100 * c["score"], 0) if c else ""
                    for c in cells
                ),
            )
        )
    about = _("Builds: {builds}, in every pair and both seats. Seed: {seed}.")
    legend = _("The numbered columns give the score in % against each; ~ sampled, ! forfeited.")
    return [
        Line(about.format(builds=", ".join(figures["builds"]), seed=figures["seed"])),
        *table(rows, width, "><>>" + ">" * len(ranked)),
        Line(legend, "note"),
    ]


def waiting_for(names: Sequence[str]) -> str:
    """A long name keeps its end, which tells one bot's path from another's."""
    if not names:
        return _("Fighting")
    short = (printable(name if len(name) <= 22 else f"...{name[-19:]}") for name in names)
    return _("Waiting for {names}").format(names=" / ".join(short))


def chart_labels() -> tuple[str, str]:
    return _("Score, %, with 95% intervals where sampled"), _("The row's score against each, %")


def _mix(shares: Mapping[str, float]) -> str:
    return ", ".join(f"{action(move)} {percent(share)}" for move, share in shares.items())
