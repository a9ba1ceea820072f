from hypothesis import strategies as st

from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.solver.tables import DuelTables

costs = st.sampled_from([0, 0.25, 0.5, 1, 1.5, 3])


@st.composite
def small_duels(draw, **chosen):
    """Small fights under whatever a designer might try, free blocks and stand-offs included."""
    values = {
        "health": st.integers(1, 9),
        "strike_cost": costs,
        "half_cost": costs,
        "block_cost": costs,
        "recovery": st.sampled_from([0.5, 1, 2.25]),
        "half_share": st.sampled_from([0.3, 0.5, 1]),
    }
    rules = DuelRules(**draw(st.fixed_dictionaries(values | chosen)))
    builds = st.sampled_from([build for build in rules.builds() if build.endurance <= 3])
    return DuelTables(rules, (draw(builds), draw(builds)))
