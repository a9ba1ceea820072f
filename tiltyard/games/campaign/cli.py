"""`tiltyard campaign` and `tiltyard lab campaign`."""

from argparse import Namespace

from tiltyard.core.errors import Refusal
from tiltyard.core.names import unknown_name
from tiltyard.core.progress import Progress
from tiltyard.frontends.commands.fetching import KERNELS, WORKERS
from tiltyard.frontends.commands.lab import add_output, add_sampling, compute, present
from tiltyard.frontends.commands.options import add_coach, add_seed, add_tui
from tiltyard.frontends.commands.parser import Command, Parser, checked, whole_number
from tiltyard.frontends.commands.playing import start
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.campaign.rules.parameters import DIFFICULTIES
from tiltyard.games.campaign.session import new_run
from tiltyard.games.campaign.text.trial import findings
from tiltyard.games.duel.rules.fighters import parse_fighter
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Figures
from tiltyard.session.spec import GameSpec

_BOTS = ("random", "greedy", "careful")


def setup(spec: GameSpec, parser: Parser) -> None:
    _add_difficulty(parser)
    same = _("today's run, by UTC: the same for everyone")
    parser.add_argument("--daily", action="store_true", help=same)
    add_seed(parser)
    add_coach(parser)
    add_tui(parser)
    parser.set_defaults(run=_play, spec=spec)


def setup_lab(parser: Parser) -> None:
    who = _("who plays: random, careful (the default), greedy, or in the saga rote or bot.py:name")
    parser.add_argument("--bot", default="careful", metavar=_("NAME"), help=who)
    how_many = _("how many runs to play (default: 2000)")
    parser.add_argument(
        "--runs", type=whole_number(1, 10**9), default=2000, metavar="N", help=how_many
    )
    _add_difficulty(parser)
    instead = _("this build, instead of the bot's own choice")
    parser.add_argument("--build", type=checked(parse_fighter), metavar=_("BUILD"), help=instead)
    parser.add_argument("--no-shopping", action="store_true", help=_("never buy anything"))
    add_sampling(parser)
    add_output(parser)
    parser.set_defaults(run=_measure)


def _add_difficulty(parser: Parser) -> None:
    parser.add_argument(
        "--difficulty",
        type=str.lower,
        choices=list(DIFFICULTIES),
        help=_("how hard the run is (default: normal)"),
    )


def check_daily(arguments: Namespace) -> None:
    if arguments.daily and arguments.seed is not None:
        raise Refusal("--daily has its own seed, and takes no other")


def chosen_build(arguments: Namespace) -> Build | None:
    build: Build | None = arguments.build and arguments.build.build
    if build:
        DuelRules().check_build(build)
    return build


def _play(arguments: Namespace, terminal: Terminal) -> None:
    check_daily(arguments)
    difficulty = arguments.difficulty or "normal"
    start(new_run(arguments.spec, difficulty, arguments.seed, arguments.daily), arguments, terminal)


def _measure(arguments: Namespace, terminal: Terminal) -> None:
    if arguments.bot not in _BOTS:
        raise unknown_name(arguments.bot, _BOTS)
    build = chosen_build(arguments)

    def work(progress: Progress) -> Figures:
        from tiltyard.games.campaign.solver.trial import Trial, run_trial

        rules, seed = DIFFICULTIES[arguments.difficulty or "normal"], arguments.seed
        trial = Trial(rules, arguments.bot, seed, build, not arguments.no_shopping)
        return run_trial(trial, arguments.runs, arguments.jobs, progress)._asdict() | {"seed": seed}

    present(arguments, terminal, compute(_("Playing runs"), work, KERNELS + WORKERS), findings)


LAB_COMMANDS = {"campaign": Command(setup_lab, N_("let a bot play whole campaigns"))}
