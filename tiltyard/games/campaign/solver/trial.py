"""Many runs by one bot, shared among the cores. Only counts are kept."""

from collections import Counter
from random import Random
from typing import NamedTuple

from tiltyard.core.chance import dice, draw
from tiltyard.core.game import CHANCE
from tiltyard.core.progress import Progress, unwatched
from tiltyard.games.campaign.rules.game import Campaign, CampaignView
from tiltyard.games.campaign.rules.parameters import CampaignRules
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.campaign.solver.bots import BOTS
from tiltyard.games.campaign.solver.player import rivals
from tiltyard.games.campaign.solver.tourneys import solve_every_tourney
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.solver.simulation import batches
from tiltyard.solving.workers import cores, in_child_process, in_processes

Counts = Counter[tuple[str, str]]


class Trial(NamedTuple):
    rules: CampaignRules
    bot: str
    seed: int
    build: Build | None = None  # instead of the bot's own choice
    shops: bool = True

    def choose(self, view: CampaignView, rng: Random) -> str:
        if self.build and view.run.phase in ("strength", "agility"):
            return f"{view.run.phase} {getattr(self.build, view.run.phase)}"
        if not self.shops:
            view = view._replace(legal_moves=tuple(m for m in view.legal_moves if m[:4] != "buy "))
        return BOTS[self.bot](view, rng)


class Findings(NamedTuple):
    runs: int
    wins: int
    endings: dict[str, int]
    builds: dict[str, dict[str, int]]  # each build's runs and wins
    bought_in_wins: dict[str, int]
    mean_decisions: float
    most_decisions: int


def run_trial(
    trial: Trial, runs: int, jobs: int | None = None, progress: Progress = unwatched
) -> Findings:
    jobs = (jobs or cores()) if runs > 50 else 1
    if jobs > 1:  # Solving first fills the disk cache, so the workers need not load Numba.
        in_child_process(solve_every_tourney, progress)
    counts: Counts = Counter()
    tasks = ((trial, batch) for batch in batches(runs, 25))
    for done, more in enumerate(in_processes(_play_batch, tasks, jobs), 1):
        counts += more
        progress(done * 25 / runs)
    return findings_of(counts, runs)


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


def play_run(trial: Trial, number: int) -> tuple[Run, bool, int]:
    """Plays one run. Returns its final state, whether it was won, and the unforced choices made."""
    game, rng, decisions = Campaign(trial.rules), dice(trial.seed, "run", number), 0
    state = game.start()
    while not (outcome := game.outcome(state)):
        if (seat := game.mover(state)) == CHANCE:
            move = draw(game.chances(state), rng)
        else:
            view = game.view(state, seat)
            move = rivals(view, rng, in_the_lab=True) if seat else trial.choose(view, rng)
            decisions += seat == 0 and len(view.legal_moves) > 1
        state = game.apply(state, move)[0]
    return state.run, outcome.result == "win", decisions


def _play_batch(trial: Trial, numbers: range) -> Counts:
    counts: Counts = Counter()
    for number in numbers:
        run, won, decisions = play_run(trial, number)
        counts.update([("ending", run.ending), ("build", str(run.build))])
        if won:
            counts.update([("won with", str(run.build)), *(("ware", name) for name in run.kit)])
        counts["length", str(decisions)] += 1
    return counts
