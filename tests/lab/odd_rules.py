from hypothesis import strategies as st

from tiltyard.games.duel.rules.moves import Move, MoveTable
from tiltyard.games.duel.rules.parameters import Build, DuelRules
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
        "clash_chance": st.sampled_from([0.5, 0, 0.07]),
        "strike_miss": st.sampled_from([0, 0, 0.3]),
        "half_miss": st.sampled_from([0, 0, 0.5]),
        "strike_pierce": st.sampled_from([0, 0.5]),
        "block_riposte": st.sampled_from([0, 0, 0.5]),
    }
    rules = DuelRules(**draw(st.fixed_dictionaries(values | chosen)))
    builds = st.sampled_from([build for build in rules.builds() if build.endurance <= 3])
    first, second = draw(builds), draw(builds)
    own_health = draw(st.dictionaries(st.just(str(first)), st.integers(1, rules.health + 1)))
    return DuelTables(rules.changed({"build_health": own_health}), (first, second))


def geared(first, second):
    """A small fight in which the two fighters have these tables of moves."""
    tables = {Build(3, 3, 2): first, Build(4, 2, 2): second}

    class GearedRules(DuelRules):
        def move_table(self, build):
            return tables[build]

    return DuelTables(GearedRules(health=3, round_limit=200), tuple(tables))


@st.composite
def geared_duels(draw):
    """Each fighter has a table of his own, in which any key may do anything."""
    move = st.builds(
        Move,
        cost=st.sampled_from([0, 50, 100]),
        damage=st.sampled_from([0, 100, 200]),
        miss=st.sampled_from([0, 25]),
        pierce=st.sampled_from([0, 100]),
        is_guard=st.booleans(),
        riposte=st.sampled_from([0, 100]),
    )

    def table():
        moves = [draw(move), draw(move), draw(move), draw(move)._replace(cost=-50)]
        return MoveTable(tuple(draw(st.permutations(moves))), 100, draw(st.integers(0, 60)))

    return geared(table(), table())
