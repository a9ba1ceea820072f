"""Learns what each number of a Hero program means, from how it behaves while the knight only flees.

A *slot* is one place for a number in one kind of line. The knight's lives are in a slot that only
rises, and his attack in one that changes only with his sword. A monster's figures are in slots that
jump about, and come only with the question about a monster. Words settle what behaviour cannot.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from tiltyard.classroom.marking.players.hero_words import without_numbers, wording_of

Slot = tuple[str, str, int]
_MOST_LINES = 200  # Any more of one step are not read.
_ENOUGH = 4  # A slot must be seen this often to be understood.


class Figure(NamedTuple):
    value: float
    line: str
    stat: str
    subject: str  # It comes from the figure's own line.
    owner: str  # It is the subject, or else that of an earlier line, such as a heading.
    slots: tuple[Slot, ...]  # They go by the template and owner, the template, and the skeleton.
    is_distinct: bool  # The line has other numbers or a noun, so its skeleton can identify it.


@dataclass
class Step:
    """All that is printed up to a question about a monster, a sword or an apple, and the answer."""

    printed: str
    kind: str  # The last step of a game has "end".
    typed: str | None = None
    accepts: bool = False

    @cached_property
    def figures(self) -> list[Figure]:
        found, heading = [], ""
        for line in self.printed.splitlines()[-_MOST_LINES:]:
            blanked, numbers = without_numbers(line)
            template, skeleton, stats, own = wording_of(blanked)
            # "Its attack" continues the subject of the line before, unless that was the knight.
            subjects = ["" if one == "it" and heading != "you" else one for one in own]
            is_distinct = len(stats) > 1 or own[-1] in ("monster", "sword", "apple")
            for at, number in enumerate(numbers):
                owner = subjects[at] or heading
                slots = (owner or "nobody", template, at), ("", template, at), ("*", skeleton, at)
                figure = Figure(number, line, stats[at], subjects[at], owner, slots, is_distinct)
                found += [figure] * (figure.stat != "ignored")
            heading = subjects[-1] or heading
        return found


class Reading(NamedTuple):
    knight: list[tuple[str, Figure]]  # These are "gain", "lives" and "attack", as they came.
    monster: tuple[Figure, Figure] | None  # These are its lives and its attack.
    sword: Figure | None
    drawn: list[Figure]  # These are all the random quantities.

    def of_knight(self, role: str) -> list[Figure]:
        return [figure for own, figure in self.knight if own == role]


class _Sighting(NamedTuple):
    figure: Figure
    game: int
    step: int
    kind: str
    swords: tuple[int, int]  # So many have been met, and so many taken.
    held: float | None  # This is the sword that was taken last.
    follows_taking: bool


class Reader:
    def __init__(self, games: Sequence[Sequence[Step]] = ()) -> None:
        """Learns from these games. The second pass knows which sword the knight holds."""
        self.roles: dict[Slot, str] = {}
        for _pass in range(2):
            sightings = defaultdict(list)
            for one in self._sightings(games):
                for slot in one.figure.slots:
                    sightings[slot].append(one)
            self.roles = {
                slot: _role(seen) for slot, seen in sightings.items() if seen[_ENOUGH - 1 :]
            }
        self._settle_gains(games)
        for role in ("attack", "new attack"):
            self._settle_attack({s: sightings[s] for s, own in self.roles.items() if own == role})

    def read(self, step: Step) -> Reading:
        known = [(*self.role_of(one), one) for one in step.figures]
        knight: list[tuple[str, Figure]] = []
        for _line, group in groupby(known, lambda found: id(found[2].line)):
            # A line may give the total before the gain, or the old total beside the new one.
            ranked = sorted(group, key=lambda found: found[2].value)
            best = {role: figure for role, _is_loose, figure in ranked}
            knight += ((role, best[role]) for role in ("gain", "lives", "attack") if role in best)
        # Of several candidates, the best known wins. Of two in one slot, the later does.
        met = {
            one.slots[0]: (one.owner == "you", not one.stat, loose, one)
            for r, loose, one in known
            if r == step.kind
        }
        likeliest = [one for *_rank, one in sorted(met.values(), key=lambda found: found[:3])]
        stats = {one.stat: one for one in reversed(likeliest)}
        # If only one of a monster's two figures has a known label, the other is what is left.
        if (spare := stats.pop("", None)) and len(stats) == 1:
            stats["attack" if "lives" in stats else "lives"] = spare
        sword = likeliest[0] if step.kind == "sword" and likeliest else None
        monster = (stats["lives"], stats["attack"]) if len(stats) == 2 and not sword else None
        drawn = [one for role, one in knight if role == "gain"]
        return Reading(knight, monster, sword, drawn + ([sword] if sword else [*stats.values()]))

    def role_of(self, figure: Figure) -> tuple[str, bool]:
        """Returns the role, and whether only the line's skeleton shows it."""
        exact, loose, by_skeleton = map(self.roles.get, figure.slots)
        role = loose if exact is None or loose in ("lives", "attack") else exact
        is_met = by_skeleton in ("monster", "sword")
        # A named monster may always have the same figures, which only the skeleton shows to vary.
        is_named = is_met and role != by_skeleton and figure.owner != "you" and figure.is_distinct
        if role is None or (is_named and role != "gain"):
            return (by_skeleton or "") if is_met or figure.is_distinct else "", True
        return role, False

    def _sightings(self, games: Sequence[Sequence[Step]]) -> Iterator[_Sighting]:
        for game, steps in enumerate(games):
            swords, held, has_taken = (0, 0), None, False
            for at, step in enumerate(steps):
                for one in step.figures:
                    yield _Sighting(one, game, at, step.kind, swords, held, has_taken)
                if has_taken := step.kind == "sword" and step.accepts:
                    held = sword.value if (sword := self.read(step).sword) else None
                swords = swords[0] + (step.kind == "sword"), swords[1] + has_taken

    def _settle_gains(self, games: Sequence[Sequence[Step]]) -> None:
        """An apple's text may give its gain twice. Its total may pass for a gain too, if the lives
        also fall, as they do where fleeing costs some."""
        excesses = defaultdict(list)
        for step in (step for steps in games for step in steps):
            gains = [one for one in step.figures if self.role_of(one)[0] == "gain"]
            for first, then in pairwise(gains):
                for slot in then.slots if first.slots[2] != then.slots[2] else ():
                    excesses[slot].append(then.value - first.value)
        for slot, found in excesses.items():
            if len(found) >= _ENOUGH and sum(one >= 0 for one in found) > 0.9 * len(found):
                self.roles[slot] = "lives" if max(found) > 0 else ""

    def _settle_attack(self, rivals: dict[Slot, list[_Sighting]]) -> None:
        """If some slots follow the sword, the others are something else. If none does, the program
        may be wrong, and the words decide."""
        matches = {
            s: [one.figure.value == one.held for one in seen if one.held]
            for s, seen in rivals.items()
        }
        kept = {slot for slot, found in matches.items() if len(found) > 1 and all(found)}
        for slot, seen in rivals.items() if not kept else ():
            is_status = self.roles[slot] == "attack" and not seen[0].figure.subject
            owners = {one.figure.owner for one in seen}
            is_his = owners == {"you"} or (is_status and owners != {"monster"})
            kept |= {slot} if is_his and seen[0].figure.stat == "attack" else set()
        self.roles |= {slot: "attack" * (slot in kept) for slot in rivals}


def _role(seen: list[_Sighting]) -> str:
    figure, values = seen[0].figure, {one.figure.value for one in seen}
    kinds = {one.kind for one in seen} - {"end"}
    pairs = [(one, later) for one, later in pairwise(seen) if one.game == later.game]
    is_apples = "apple" in figure.slots[2][1]
    if max(values) <= 3 and len(values) == 1:  # This is a key of a menu, or a count of kills.
        return ""
    is_first = not any(one.step for one in seen) and not pairs and not is_apples
    if is_first and (len(values) == 1 or figure.subject == "you"):
        return "greeting"
    if all(one.follows_taking or not one.step for one in seen) and len(seen) > _ENOUGH + 1:
        return "new attack" if figure.stat == "attack" else ""
    for count in (0, 1) if figure.stat == "attack" or figure.subject == "sword" else ():
        calm = [pair for pair in pairs if pair[0].swords[count] == pair[1].swords[count]]
        if len(calm) >= _ENOUGH and all(a.figure.value == b.figure.value for a, b in calm):
            return "attack"
    if len(pairs) >= _ENOUGH and (role := _running_role(figure, pairs, kinds)) is not None:
        return role
    if len(values) < (2 if pairs else 3):
        return ""
    if is_apples or (all(one.figure.owner == "apple" for one in seen) and len(kinds) > 1):
        return "gain"
    is_once_a_step = len({(one.game, one.step) for one in seen}) > 0.9 * len(seen)
    return kinds.pop() if len(kinds) == 1 and (is_once_a_step or figure.subject) else ""


def _running_role(
    figure: Figure, pairs: list[tuple[_Sighting, _Sighting]], kinds: set[str]
) -> str | None:
    """The role of a slot that holds a running total. It is None for any other slot."""
    changes = [later.figure.value - one.figure.value for one, later in pairs]
    steps = sum(later.step - one.step for one, later in pairs)
    if min(changes) >= 0 and any(changes) and (len(pairs) >= 3 * _ENOUGH or sum(changes) > 50):
        # A count of turns or of apples rises too, but more slowly.
        is_named = figure.stat == "lives" or figure.subject == "apple"
        return "lives" if sum(changes) > 2.2 * steps or (is_named and max(changes) > 3) else ""
    # Lives may also fall, or stand still. They are then known by their label and their repeats.
    repeats = changes.count(0) / len(changes)
    is_status = figure.stat == "lives" and figure.owner != "monster" and len(pairs) > 0.5 * steps
    if is_status and "apple" not in figure.slots[2][1] and repeats > 0.3 and len(kinds) > 1:
        return "lives"
    return None
