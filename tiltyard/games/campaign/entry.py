from tiltyard.games.campaign.game import Campaign
from tiltyard.games.campaign.rules import DIFFICULTIES
from tiltyard.games.campaign.run import score
from tiltyard.games.registry import Entry

# Its one opponent, `rivals`, needs the solver, and so lives in the lab.
ENTRY = Entry(
    {**DIFFICULTIES, "classic": DIFFICULTIES["normal"]},
    lambda rules, _setup: Campaign(rules),
    {},
    ("поход", "кампания"),
    lambda state: score(state.run),
)
