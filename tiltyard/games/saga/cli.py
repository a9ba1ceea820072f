"""`tiltyard campaign` and `tiltyard lab campaign`.

Every lab command loads this module, so it imports the saga itself only when that is played.
"""

from argparse import SUPPRESS, Namespace
from functools import partial
from typing import NoReturn

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress
from tiltyard.frontends.commands.fetching import KERNELS, WORKERS
from tiltyard.frontends.commands.lab import add_output, add_sampling, compute, present
from tiltyard.frontends.commands.options import add_coach, add_seed, add_tui
from tiltyard.frontends.commands.parser import Command, Parser, checked, whole_number
from tiltyard.frontends.commands.playing import start
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.duel.rules.fighters import parse_fighter
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Figures
from tiltyard.session.spec import GameSpec
from tiltyard.store.saves import Saves


def setup(spec: GameSpec, parser: Parser) -> None:
    _add_rules(parser)
    same = _("today's run, by UTC: the same for everyone")
    parser.add_argument("--daily", action="store_true", help=same)
    again = _("play a finished run again from its turning point (default: the last game)")
    any_id = whole_number(1, 10**9)
    parser.add_argument("--again", type=any_id, nargs="?", const=0, metavar="ID", help=again)
    add_seed(parser)
    add_coach(parser)
    add_tui(parser)
    parser.set_defaults(run=partial(_play, spec))


def setup_lab(parser: Parser) -> None:
    who = _("who plays: random, rote, newcomer, careful (the default), or bot.py:name")
    parser.add_argument("--bot", default="careful", metavar=_("NAME"), help=who)
    count, how_many = whole_number(1, 10**9), _("how many runs to play (default: 200)")
    parser.add_argument("--runs", type=count, default=200, metavar="N", help=how_many)
    _add_rules(parser)
    instead = _("this build, instead of the bot's own choice")
    parser.add_argument("--build", type=checked(parse_fighter), metavar=_("BUILD"), help=instead)
    parser.add_argument("--no-shopping", action="store_true", help=_("never buy anything"))
    add_sampling(parser)
    add_output(parser)
    parser.set_defaults(run=_measure)


def _add_rules(parser: Parser) -> None:
    about = _("the saga (the default), or a TOML file of your own content")
    parser.add_argument("--rules", default="saga", metavar="saga|" + _("FILE"), help=about)
    any_rung = _("the saga's rung, whether or not you have opened it (default: 1)")
    parser.add_argument("--rung", type=whole_number(1, 20), default=1, metavar="N", help=any_rung)
    parser.add_argument("--difficulty", type=checked(_refuse_difficulty), help=SUPPRESS)


def _refuse_difficulty(_name: str) -> NoReturn:
    raise Refusal("the classic campaign is retired, and the saga has rungs instead; use --rung")


def _play(spec: GameSpec, arguments: Namespace, terminal: Terminal) -> None:
    from tiltyard.games.saga.session import from_the_turning_point, new_saga, under_way

    if arguments.daily and arguments.seed is not None:
        raise Refusal("--daily has its own seed, and takes no other")
    terms = (arguments.daily, arguments.seed, arguments.rung, arguments.rules)
    if arguments.again is not None and terms != (False, None, 1, "saga"):
        raise Refusal("--again keeps the run's own terms, and takes no others")
    record = new_saga(spec, arguments.rung, arguments.seed, arguments.daily, arguments.rules)
    with Saves() as saves:
        if arguments.again is not None:
            record = from_the_turning_point(spec, saves, arguments.again)
        if game_id := under_way(saves, record):
            record = saves.load(game_id)
    start(record, arguments, terminal, game_id)


def _measure(arguments: Namespace, terminal: Terminal) -> None:
    from tiltyard.games.saga.session import edition_of, rules_for
    from tiltyard.games.saga.solver.built_in import check_name
    from tiltyard.games.saga.text.names import Names
    from tiltyard.games.saga.text.trial import findings

    check_name(arguments.bot)
    if build := arguments.build and arguments.build.build:
        DuelRules().check_build(build)
    edition, seed = edition_of(arguments.rules), arguments.seed
    rung, shops = rules_for(edition, arguments.rung).rung, not arguments.no_shopping

    def work(progress: Progress) -> Figures:
        from tiltyard.games.saga.solver.trial import Trial, run_trial

        trial = Trial(edition.as_setup(), rung, arguments.bot, seed, build, shops)
        found = run_trial(trial, arguments.runs, arguments.jobs, progress)
        return found | {"seed": seed, "rung": rung}

    figures = compute(_("Playing runs"), work, KERNELS + WORKERS)
    present(arguments, terminal, figures, partial(findings, Names(edition.words)))


LAB_COMMANDS = {"campaign": Command(setup_lab, N_("let a bot play whole campaigns"))}
