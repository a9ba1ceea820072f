"""Many runs by one bot, shared among the cores. Only counts are kept."""

import gc
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from random import Random
from typing import Any, NamedTuple

from tiltyard.bots.players import seated
from tiltyard.core.chance import dice, draw
from tiltyard.core.errors import Forfeit, Refusal
from tiltyard.core.game import CHANCE, Player
from tiltyard.core.progress import Progress, unwatched
from tiltyard.games.duel.rules.game import Round
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.solver.kernels.engines import LAB
from tiltyard.games.duel.solver.simulation import batches
from tiltyard.games.saga.bots import view_of
from tiltyard.games.saga.files.content_file import content_in
from tiltyard.games.saga.rules import odds
from tiltyard.games.saga.rules.game import Saga, SagaRules, SagaView
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.rules.sweeps import sweep
from tiltyard.games.saga.solver.built_in import BOTS
from tiltyard.games.saga.solver.player import gamblers
from tiltyard.games.saga.solver.recipes import DUELLING, ROUTES, SHOPPING, shrewd
from tiltyard.solving.workers import cores, in_processes

RULES = {"map": ROUTES, "armourer": SHOPPING, "duel": DUELLING}
_BATCH = 20
Counts = Counter[tuple[str, str]]


class Findings(NamedTuple):
    runs: int
    wins: int
    endings: dict[str, int]
    builds: dict[str, dict[str, int]]  # each build's runs and wins
    bought_in_wins: dict[str, int]
    mean_decisions: float
    most_decisions: int


def findings_of(counts: Counts, runs: int) -> Findings:
    def of(kind: str) -> dict[str, int]:
        return {key: count for (group, key), count in counts.most_common() if group == kind}

    builds = {
        key: {"runs": n, "wins": counts["won with", key]} for key, n in sorted(of("build").items())
    }
    lengths = {int(decisions): count for decisions, count in of("length").items()}
    mean = sum(decisions * count for decisions, count in lengths.items()) / runs
    wins = sum(of("won with").values())
    return Findings(runs, wins, of("ending"), builds, of("ware"), mean, max(lengths))


class Trial(NamedTuple):
    setup: Mapping[str, Any]
    rung: int
    bot: str  # a built-in one, or a file's
    seed: int
    build: Build | None = None  # instead of the bot's own choice
    shops: bool = True
    instead: tuple[tuple[str, str], ...] = ()  # phases that a named simple rule plays instead

    def choose(self, view: SagaView, rng: Random) -> str:
        phase = view.run.phase
        if self.build and phase in ("strength", "agility"):
            return f"{phase} {getattr(self.build, phase)}"
        if not self.shops:
            view = view._replace(legal_moves=tuple(m for m in view.legal_moves if m[:4] != "buy "))
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        if rule := dict(self.instead).get(phase):
            return RULES[phase][rule](view)
        return _player(self.bot)(view, rng)


def run_trial(
    trial: Trial, runs: int, jobs: int | None = None, progress: Progress = unwatched
) -> dict[str, Any]:
    counts: Counts = Counter()
    tasks = ((trial, batch) for batch in batches(runs, _BATCH))
    jobs = (jobs or cores()) if runs > 2 * _BATCH else 1
    for done, more in enumerate(in_processes(_play_batch, tasks, jobs), 1):
        counts.update(more)
        progress(min(done * _BATCH / runs, 1))
    return _figures(counts, runs)


def play_run(trial: Trial, number: int) -> tuple[Run, Counts]:
    """Plays one run. Returns its end, and its counts of decisions and of empty rounds."""
    game, rng = (
        Saga(SagaRules(trial.rung), content_in(trial.setup)),
        dice(trial.seed, "run", number),
    )
    state, counts = game.start(), Counts()
    while not game.outcome(state):
        if (seat := game.mover(state)) == CHANCE:
            move = draw(game.chances(state), rng)
        elif seat:
            move = gamblers(game.view(state, seat), rng)
        else:
            view = game.view(state, seat)
            try:
                move = trial.choose(view, rng)
            except Forfeit as cause:
                raise Refusal("run {number}: {cause}", number=number + 1, cause=cause) from None
            counts["decisions in", "duel" if state.duel else "other"] += len(view.legal_moves) > 1
        state, events = game.after(state, move)
        counts["all", "empty rounds"] += any(type(e) is Round and not e.wound for e in events)
    return state.run, counts


@lru_cache(maxsize=4)
def _player(bot: str) -> Player:
    return {**BOTS, "shrewd": shrewd}.get(bot) or seated(bot, view_of)


def _play_batch(trial: Trial, numbers: range) -> Counts:
    usual, thresholds = (odds.sweeper, odds.hold), gc.get_threshold()
    odds.sweeper, odds.hold = partial(LAB.bind, sweep), memoryview
    gc.set_threshold(30_000)  # The caches are large, and going through them often is slow.
    _player.cache_clear()  # A bot file starts afresh, so the result is the same for any jobs.
    counts: Counts = Counter()
    try:
        for number in numbers:
            run, own = play_run(trial, number)
            counts.update(own)
            counts.update(_facts(run, own["decisions in", "duel"] + own["decisions in", "other"]))
    finally:
        odds.sweeper, odds.hold = usual
        gc.set_threshold(*thresholds)
        gc.collect(1)  # This batch's plans hold their duels' tables. Older objects are caches.
    return counts


def _facts(run: Run, decisions: int) -> Iterator[tuple[str, str]]:
    build = str(run.build)
    yield from (("ending", run.ending), ("build", build), ("length", str(decisions)))
    yield "champion", run.champion
    if run.is_won:
        yield from (("won with", build), ("beaten", run.champion))
        yield from (("ware", name) for name in run.kit)
    yield from (("rounds", str(one.rounds)) for one in run.duels)
    yield from (("rival", name) for name in {one.rival for one in run.duels})
    yield from (("event", name) for name in {p.name for _c, p in run.route if p.kind == "event"})
    yield from (("item", name) for name in run.kit)


def _figures(counts: Counts, runs: int) -> dict[str, Any]:
    def of(kind: str) -> dict[str, int]:
        return {key: count for (group, key), count in sorted(counts.items()) if group == kind}

    def shared(kind: str) -> float:
        """Of what one run met, the share that another met too."""
        met = of(kind).values()
        return sum(n * (n - 1) for n in met) / max(sum(met) * (runs - 1), 1)

    rounds = sorted(Counter({int(key): n for key, n in of("rounds").items()}).elements()) or [0]
    decisions = of("decisions in")
    return findings_of(counts, runs)._asdict() | {
        "champions": {
            name: {"runs": n, "wins": counts["beaten", name]} for name, n in of("champion").items()
        },
        "median_duel_rounds": rounds[len(rounds) // 2],
        "long_duel_rounds": rounds[len(rounds) * 95 // 100],
        "empty_share": counts["all", "empty rounds"] / max(sum(rounds), 1),
        "duel_share": decisions.get("duel", 0) / max(sum(decisions.values()), 1),
        "shared": {f"{kind}s": shared(kind) for kind in ("rival", "event", "item")},
    }
