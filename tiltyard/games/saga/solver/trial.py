"""Many runs by one bot, shared among the cores. Only counts are kept."""

import gc
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from random import Random
from typing import Any, NamedTuple

from tiltyard.bots.players import seated
from tiltyard.core.chance import dice, draw
from tiltyard.core.errors import Forfeit, Refusal
from tiltyard.core.game import CHANCE, Player
from tiltyard.core.progress import Progress, unwatched
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.simulation import batches
from tiltyard.games.saga.bots import view_of
from tiltyard.games.saga.files.content_file import content_in
from tiltyard.games.saga.rules import odds, shortcuts, sweeps
from tiltyard.games.saga.rules.events import Exchanged
from tiltyard.games.saga.rules.game import Saga, SagaRules, SagaState, SagaView
from tiltyard.games.saga.rules.rounds import DuelState
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.solver.built_in import BOTS, unless_forced
from tiltyard.games.saga.solver.player import gamblers
from tiltyard.solving.workers import cores, in_processes

_BATCH = 10
_FOREGONE = 0.05  # A duel is foregone if it begins with a chance this near to 0 or to 1.
Fact = tuple[str, Any]
"""Something that is counted: its kind, and its value, such as ("ending", "crowned")."""


class Trial(NamedTuple):
    setup: Mapping[str, Any]
    rung: int
    bot: str | Player  # A name is that of a built-in bot, or of a user's.
    seed: int
    build: Build | None = None  # This overrides the bot's own choice.
    shops: bool = True
    also: Callable[[SagaState], Iterable[Fact]] | None = None  # It finds more facts in a run.

    def knight(self) -> Player:
        """Seats the bot afresh, and holds it to the trial's build and shopping."""
        bot = self.bot
        player = unless_forced(bot if callable(bot) else BOTS.get(bot) or seated(bot, view_of))

        def choose(view: SagaView, rng: Random) -> str:
            phase = view.run.phase
            if self.build and phase in ("strength", "agility"):
                return f"{phase} {getattr(self.build, phase)}"
            allowed = (move for move in view.legal_moves if self.shops or move[:4] != "buy ")
            return player(view._replace(legal_moves=tuple(allowed)), rng)

        return choose


def run_trial(
    trial: Trial, runs: int, jobs: int | None = None, progress: Progress = unwatched
) -> dict[str, Any]:
    return figures(count_facts(trial, runs, jobs, progress), runs)


def count_facts(
    trial: Trial, runs: int, jobs: int | None = None, progress: Progress = unwatched
) -> Counter[Fact]:
    counts: Counter[Fact] = Counter()
    tasks = ((trial, batch) for batch in batches(runs, _BATCH))
    jobs = (jobs or cores()) if runs > 2 * _BATCH else 1
    for done, more in enumerate(in_processes(_play_batch, tasks, jobs), 1):
        counts.update(more)
        progress(min(done * _BATCH / runs, 1))
    return counts


def _play_batch(trial: Trial, numbers: range) -> Counter[Fact]:
    """Each batch seats its own bot, so that the result is the same for any number of jobs."""
    game, counts = Saga(SagaRules(trial.rung), content_in(trial.setup)), Counter[Fact]()
    players = (trial.knight(), gamblers)
    with sweeps.compiled_by(LAB.bind), _rare_garbage_collection():
        for number in numbers:
            try:
                counts.update(_play(trial, game, players, dice(trial.seed, "run", number)))
            except Forfeit as cause:
                raise Refusal("run {number}: {cause}", number=number + 1, cause=cause) from None
    return counts


@contextmanager
def _rare_garbage_collection() -> Iterator[None]:
    """The caches are large, so the collector is slow to go through them."""
    thresholds = gc.get_threshold()
    gc.set_threshold(30_000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
        gc.collect(1)  # This frees the planners, which hold their duels' tables in cycles.


def _play(trial: Trial, game: Saga, players: tuple[Player, Player], rng: Random) -> Iterator[Fact]:
    """Plays one run, and yields all that is counted of it."""
    state, decisions = game.start(), 0
    while not game.outcome(state):
        if (seat := game.mover(state)) == CHANCE:
            move = draw(game.chances(state), rng)
        else:
            move = players[seat](view := game.view(state, seat), rng)
            if seat == 0 and len(view.legal_moves) > 1:
                decisions += 1
                yield "decision", "duel" if state.duel else "other"
            if state.duel and not state.duel.rounds:
                yield "start", _start_of(state.run, state.duel)
        state, events = game.after(state, move)
        happened = (part for one in events if type(one) is Exchanged for part in one.happened)
        yield from [("round", "empty")] * any(part.tag == "turnips" for part in happened)
    run, build = state.run, str(state.run.build)
    yield from (("ending", run.ending), ("length", decisions))
    yield from (("build", build), ("champion", run.champion))
    if run.is_won:
        yield from (("build won", build), ("champion won", run.champion))
        yield from (("item won", name) for name in run.kit)
    yield from (("rounds", one.rounds) for one in run.duels)
    yield from trial.also(state) if trial.also else ()
    yield from (("rival", name) for name in {one.rival for one in run.duels})
    yield from (("event", name) for name in {p.name for _c, p in run.route if p.kind == "event"})
    yield from (("item", name) for name in run.kit)


def _start_of(run: Run, duel: DuelState) -> str:
    """A decided duel is one that the screen offers to finish in one tap."""
    if shortcuts.is_decided(run, duel):
        return "decided"
    chance = odds.chance_against(run, run.rival)
    return "foregone" if min(chance, 1 - chance) < _FOREGONE else "open"


def figures(counts: Counter[Fact], runs: int) -> dict[str, Any]:
    of: defaultdict[str, Counter[Any]] = defaultdict(Counter)
    for (kind, value), count in counts.most_common():
        of[kind][value] = count

    def results(kind: str) -> dict[str, dict[str, int]]:
        won = of[f"{kind} won"]
        return {name: {"runs": n, "wins": won[name]} for name, n in sorted(of[kind].items())}

    def shared(kind: str) -> float:
        """Of what one run met, the share that another met too."""
        met = of[kind].values()
        return sum(n * (n - 1) for n in met) / max(sum(met) * (runs - 1), 1)

    rounds, decisions = sorted(of["rounds"].elements()) or [0], of["decision"].total()
    return {
        "runs": runs,
        "wins": of["build won"].total(),
        "endings": dict(of["ending"]),
        "builds": results("build"),
        "bought_in_wins": dict(of["item won"]),
        "mean_decisions": decisions / runs,
        "most_decisions": max(of["length"]),
        "champions": results("champion"),
        "median_duel_rounds": rounds[len(rounds) // 2],
        "long_duel_rounds": rounds[len(rounds) * 95 // 100],
        "empty_share": of["round"]["empty"] / max(sum(rounds), 1),
        "foregone_share": of["start"]["foregone"] / max(len(rounds) - of["start"]["decided"], 1),
        "decided_share": of["start"]["decided"] / len(rounds),
        "duel_share": of["decision"]["duel"] / max(decisions, 1),
        "shared": {f"{kind}s": shared(kind) for kind in ("rival", "event", "item")},
    }
