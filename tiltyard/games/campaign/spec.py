from tiltyard.games.campaign.rules.game import Campaign
from tiltyard.games.campaign.rules.parameters import DIFFICULTIES
from tiltyard.games.campaign.rules.run import score
from tiltyard.session.spec import Entry

# Its one opponent, `rivals`, needs the solver, and so lives in the lab.
ENTRY = Entry(
    {**DIFFICULTIES, "classic": DIFFICULTIES["normal"]},
    lambda rules, _setup: Campaign(rules),
    {},
    ("поход", "кампания"),
    lambda state: score(state.run),
)
