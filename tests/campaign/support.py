"""A knight, and ways to move him."""

from tiltyard.core.match import Match
from tiltyard.games.campaign.rules.game import Campaign, CampaignState
from tiltyard.games.campaign.rules.parameters import DIFFICULTIES
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.campaign.solver.bots import careful
from tiltyard.games.campaign.solver.player import rivals
from tiltyard.games.duel.rules.parameters import Build

NORMAL = DIFFICULTIES["normal"]
GAME = Campaign(NORMAL)
KNIGHT = Run(NORMAL, "town", days=20, gold=50, lives=20, build=Build(3, 3, 2))
LOSES_THE_SUPER_GAME = (
    "deck 14,9,7",
    "deal RRR",
    "deal PPP",
    "keep",
    "keep",
    "throw R",
    "throw P",
)


def state_after(run, *moves):
    state = CampaignState(run)
    for move in moves:
        state = GAME.apply(state, move)[0]
    return state


def run_after(run, *moves):
    return state_after(run, *moves).run


def whole_run(seed, bot=careful):
    match = Match(GAME, seed, {0: bot, 1: rivals})
    return match, list(match.advance())
