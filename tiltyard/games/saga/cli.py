"""`tiltyard campaign` and `tiltyard lab campaign`, which play the saga with `--rules`."""

import os
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from tiltyard.core.errors import Refusal
from tiltyard.core.names import is_users_bot, unknown_name
from tiltyard.core.progress import Progress
from tiltyard.frontends.commands.fetching import KERNELS, WORKERS
from tiltyard.frontends.commands.lab import compute, present
from tiltyard.frontends.commands.parser import Parser, whole_number
from tiltyard.frontends.commands.playing import start
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.campaign import cli as classic
from tiltyard.games.campaign.spec import CampaignSpec
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures
from tiltyard.session.spec import GameSpec

Run = Callable[[Namespace, Terminal], None]
_BOTS = ("random", "rote", "careful")


def setup(spec: GameSpec, parser: Parser) -> None:
    classic.setup(CampaignSpec(), parser)
    _add_rules(parser, partial(_play, spec))


def setup_lab(parser: Parser) -> None:
    classic.setup_lab(parser)
    _add_rules(parser, _measure)


def _add_rules(parser: Parser, run_saga: Run) -> None:
    about = _("the classic campaign (the default), the saga, or a TOML file of the saga's content")
    parser.add_argument(
        "--rules", default="classic", metavar="classic|saga|" + _("FILE"), help=about
    )
    any_rung = _("the saga's rung, whether or not you have opened it (default: 1)")
    parser.add_argument("--rung", type=whole_number(1, 20), metavar="N", help=any_rung)
    run_classic: Run = parser.get_default("run")

    def run(arguments: Namespace, terminal: Terminal) -> None:
        source = arguments.rules
        if source.lower() == "classic":
            if arguments.rung or is_users_bot(getattr(arguments, "bot", "")):
                raise Refusal("rungs and bot files are for the saga; add --rules saga")
            return run_classic(arguments, terminal)
        if arguments.difficulty:
            raise Refusal("the saga has rungs, not difficulties; use --rung")
        if source.lower() != "saga" and not os.path.exists(source):
            raise Refusal(
                "{place}: there is no such file, and no such preset ({presets})",
                place=source,
                presets="classic, saga",
            )
        return run_saga(arguments, terminal)

    parser.set_defaults(run=run)


def _play(spec: GameSpec, arguments: Namespace, terminal: Terminal) -> None:
    from tiltyard.games.saga.session import new_saga, under_way
    from tiltyard.store.saves import Saves

    classic.check_daily(arguments)
    record = new_saga(spec, arguments.rung or 1, arguments.seed, arguments.daily, arguments.rules)
    with Saves() as saves:
        if game_id := under_way(saves, record):
            record = saves.load(game_id)
    start(record, arguments, terminal, game_id)


def _measure(arguments: Namespace, terminal: Terminal) -> None:
    from tiltyard.games.saga.session import edition_of, rules_for
    from tiltyard.games.saga.text.names import Names
    from tiltyard.games.saga.text.trial import findings

    if arguments.bot not in _BOTS and not is_users_bot(arguments.bot):
        raise unknown_name(arguments.bot, _BOTS)
    build, edition = classic.chosen_build(arguments), edition_of(arguments.rules)
    rung, seed = rules_for(edition, arguments.rung or 1).rung, arguments.seed

    def work(progress: Progress) -> Figures:
        from tiltyard.games.saga.solver.trial import Trial, run_trial

        trial = Trial(
            edition.as_setup(), rung, arguments.bot, seed, build, not arguments.no_shopping
        )
        return run_trial(trial, arguments.runs, arguments.jobs, progress) | {
            "seed": seed,
            "rung": rung,
        }

    figures = compute(_("Playing runs"), work, KERNELS + WORKERS)
    present(arguments, terminal, figures, partial(findings, Names(edition.words)))
