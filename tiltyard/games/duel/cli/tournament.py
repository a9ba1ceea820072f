"""`tiltyard lab exploit` and `tiltyard lab tournament`."""

from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING

from tiltyard.core.errors import Refusal
from tiltyard.core.names import player_name
from tiltyard.core.progress import Progress
from tiltyard.frontends.commands.fetching import CHARTS, KERNELS, WORKERS
from tiltyard.frontends.commands.lab import add_output, add_sampling, compute, present
from tiltyard.frontends.commands.options import add_rules, chosen_rules
from tiltyard.frontends.commands.parser import Parser, checked, whole_number
from tiltyard.frontends.console.output import warn
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.duel.cli.files import add_chart, write_chart
from tiltyard.games.duel.rules.example import BUILDS
from tiltyard.games.duel.rules.fighters import parse_fighter
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.text import tournament as text
from tiltyard.i18n.language import _, explain
from tiltyard.i18n.lines import Figures
from tiltyard.session.messages import solving
from tiltyard.session.spec import GameSpec
from tiltyard.store.csv_text import csv_text

if TYPE_CHECKING:
    from tiltyard.games.duel.solver.tournament import Score


def setup_exploit(spec: GameSpec, parser: Parser) -> None:
    who = _("a build and a positional strategy, such as 4/2/2:bot.py:name")
    parser.add_argument("fighter", type=checked(parse_fighter), metavar=_("FIGHTER"), help=who)
    parser.add_argument("foe", type=checked(_build), metavar=_("BUILD"), help=_("the foe's build"))
    add_rules(parser, spec)
    add_output(parser)
    parser.set_defaults(run=_exploit)


def setup_tournament(spec: GameSpec, parser: Parser) -> None:
    who = _("two or more: built-in names, or path/to/bot.py:name, which is run as code")
    parser.add_argument("names", nargs="+", type=player_name, metavar=_("STRATEGY"), help=who)
    parser.add_argument(
        "--builds",
        type=checked(lambda text: [_build(one) for one in text.split(",")]),
        metavar="4/2/2,2/4/2",
        help=_("every pair of these builds is played (default: the statement's two)"),
    )
    how_many = _("fights in each seating that has to be sampled (default: 100)")
    parser.add_argument(
        "--fights", type=whole_number(1, 10**9), default=100, metavar="N", help=how_many
    )
    add_sampling(parser)
    add_chart(parser, _("draw the ranking in a .png, .svg or .pdf file"))
    add_rules(parser, spec)
    add_output(parser, csv=True)
    parser.set_defaults(run=_tournament)


def _build(text: str) -> Build:
    return parse_fighter(text).build


def _exploit(arguments: Namespace, terminal: Terminal) -> None:
    def work(progress: Progress) -> Figures:
        from tiltyard.games.duel.solver.tables import DuelTables
        from tiltyard.games.duel.solver.weakness import weakness

        tables = DuelTables(chosen_rules(arguments), (arguments.fighter.build, arguments.foe))
        found = weakness(tables, arguments.fighter.strategy, progress=progress)
        return found._asdict() | {"leaks": [leak._asdict() for leak in found.leaks]}

    as_lines = partial(text.weakness, arguments.fighter, arguments.foe)
    present(arguments, terminal, compute(solving(), work, KERNELS), as_lines)


def _tournament(arguments: Namespace, terminal: Terminal) -> None:
    rules, names = chosen_rules(arguments), list(dict.fromkeys(arguments.names))
    if len(names) < 2:
        raise Refusal("a tournament needs at least two different strategies")
    usual = (
        BUILDS if set(BUILDS) <= set(rules.builds()) else [rules.builds()[len(rules.builds()) // 2]]
    )
    builds, seed = list(dict.fromkeys(arguments.builds or usual)), arguments.seed

    def work(progress: Progress) -> Figures:
        from tiltyard.games.duel.solver.tournament import tournament

        found = tournament(rules, names, builds, arguments.fights, seed, arguments.jobs, progress)
        warnings.extend(found.forfeits.values())
        ranking = [
            {
                "strategy": name,
                **_figures(score),
                "against": {one: _figures(found.scores[name, one]) for one in names if one != name},
                "forfeit": explain(found.forfeits[name]) if name in found.forfeits else None,
            }
            for name, score in found.ranking
        ]
        return {"ranking": ranking, "builds": list(map(str, builds)), "seed": seed}

    warnings: list[Refusal] = []
    figures = compute(_("Fighting"), work, KERNELS + WORKERS + CHARTS * bool(arguments.chart))
    for forfeit in warnings:
        warn(forfeit)
    if arguments.csv:
        terminal.output.write(csv_text(_csv_rows(figures["ranking"])))
    else:
        present(arguments, terminal, figures, text.ranking)
    if arguments.chart:
        write_chart(arguments.chart, partial(_chart, figures))


def _figures(score: "Score") -> Figures:
    return {"score": score.mean, "interval": score.interval if score.variance else None}


def _csv_rows(ranking: list[Figures]) -> list[list[object]]:
    names = [row["strategy"] for row in ranking]
    rows: list[list[object]] = [["strategy", "score", "low", "high", *names]]
    for row in ranking:
        against = (row["against"].get(name, {}).get("score") for name in names)
        rows.append([row["strategy"], row["score"], *(row["interval"] or (None, None)), *against])
    return rows


def _chart(figures: Figures, file_format: str) -> bytes:
    from tiltyard.games.duel.report.pictures.ranking import ranking_chart

    return ranking_chart(figures["ranking"], file_format)
