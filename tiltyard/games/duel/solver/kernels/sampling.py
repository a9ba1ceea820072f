"""Playing fights with dice, a few nanoseconds a round."""

import numpy as np

from tiltyard.solving.arrays import Array

DIE_BITS = 31
FIELD_BITS = 21
"""A fight's standing is one integer of three fields: the rounds, j and i that are left, each minus
one and below a guard bit. A round subtracts from all three at once, and a field that runs out
borrows from its guard bit."""
_GUARD = 1 << (FIELD_BITS - 1)
_GUARDS = _GUARD | _GUARD << FIELD_BITS | _GUARD << 2 * FIELD_BITS
_LANES = 8
_STEP = np.uint64(0x9E3779B97F4A7C15)
_FACES = np.uint64(2**DIE_BITS - 1)


def packed(i: int | Array, j: int | Array, rounds: int) -> Array:
    return np.asarray(i | j << FIELD_BITS | rounds << 2 * FIELD_BITS)


def _scrambled(counter: np.uint64) -> np.uint64:
    """SplitMix64's output function (Steele, Lea and Flood, 2014)."""
    z = (counter ^ (counter >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return z ^ (z >> np.uint64(31))


def _pick(thresholds: Array, at: np.uint64, die: np.uint64) -> np.uint64:
    first, second = (
        np.uint64(die >= thresholds[at]),
        np.uint64(die >= thresholds[at + np.uint64(1)]),
    )
    return first + second + np.uint64(die >= thresholds[at + np.uint64(2)])


def play_fights(
    by_alias: bool,
    cuts: Array,
    thresholds: Array,
    outcomes: Array,
    start: Array,
    key: np.uint64,
    first: int,
    count: int,
    tally: Array,
) -> None:
    """Add the wins, losses, draws, rounds and squared rounds of `count` fights to `tally`.

    `start` is the packed standing, the stamina index and the layer's offset in `thresholds`. Each
    outcome is three numbers too: what it takes from the standing, the new stamina index, and what
    it takes from the offset. Each fighter's die is compared with his three thresholds; or, with
    `by_alias`, one die picks among all outcomes of a stamina index by Walker's alias method.
    A pair of actions has two equally likely outcomes; or, if there are `cuts`, four, with three
    thresholds for one more die.

    A fight's dice depend on `key` and its own number alone, so any split of the work gives the same
    sum. A round is a chain of loads without a branch, and several fights take turns so that the
    processor can overlap their chains.
    """
    # Each fight has the three numbers of `start`, and a counter for its dice.
    lanes = np.empty(4 * _LANES, np.uint64)
    one, two, three = np.uint64(1), np.uint64(2), np.uint64(3)
    # These are the bits of an outcome's number.
    guards, ways = np.uint64(_GUARDS), two if len(cuts) else one
    shift = np.uint64(4) + ways
    end, begun = np.uint64(0), 0
    while begun < count or end:
        while begun < count and end < len(lanes):
            lanes[end], lanes[end + one], lanes[end + two] = start[0] | guards, start[1], start[2]
            lanes[end + three] = _scrambled(key + np.uint64(first + begun) * _STEP)
            end, begun = end + np.uint64(4), begun + 1
        lane = np.uint64(0)
        while True:
            lanes[lane + three] += _STEP
            bits, s = _scrambled(lanes[lane + three]), lanes[lane + one]
            die = bits >> np.uint64(64 - DIE_BITS)
            if by_alias:
                column = s << shift | bits & ((one << shift) - one)
                outcome = (column + column + np.uint64(die >= thresholds[column])) * three
            else:
                at = (lanes[lane + two] + s) * np.uint64(6)
                a = _pick(thresholds, at, die)
                b = _pick(thresholds, at + three, bits >> one & _FACES)
                pair, way = a << two | b, bits & one
                if len(cuts):
                    way = _pick(cuts, pair * three, _scrambled(bits) & _FACES)
                outcome = (s << shift | pair << ways | way) * three
                lanes[lane + two] -= outcomes[outcome + two]
            standing = lanes[lane] - outcomes[outcome]
            lanes[lane], lanes[lane + one] = standing, outcomes[outcome + one]
            if standing & guards != guards:
                break
            lane += np.uint64(4)
            lane = lane if lane < end else np.uint64(0)
        over = np.int64(standing)
        rounds = ((np.int64(start[0]) | _GUARDS) >> 2 * FIELD_BITS) - (over >> 2 * FIELD_BITS)
        tally[0 if not over >> FIELD_BITS & _GUARD else 1 if not over & _GUARD else 2] += 1
        tally[3] += rounds
        tally[4] += rounds * rounds
        end -= np.uint64(4)
        for field in range(4):
            lanes[lane + np.uint64(field)] = lanes[end + np.uint64(field)]
