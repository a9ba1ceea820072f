"""Lists every stance that a duel can come to, with the formula for the knight's chance in it.

That chance is a sum over the tells, of the best over his moves, of a sum over what may follow.
The formulas depend on the healths only through who is cornered. They depend on the knight's stamina
only through the moves that he can pay for. So each is listed once, for a stance with no stamina.
"""

from functools import cache

from tiltyard.games.saga.rules.moves import Side, ways
from tiltyard.games.saga.rules.rounds import Stance, Terms, shares

Corners = tuple[bool, bool]
Term = tuple[float, int, int, int, int]
"""A chance, the health that each side loses, the stamina that he gains, and the next stance."""
Option = tuple[int, list[Term]]
"""One move. Bit N of the number is set if the knight can make it with N stamina."""
Formulas = list[list[tuple[float, list[Option]]]]
"""For each stance: each tell's chance, and the knight's options against it."""
_Result = tuple[float, int, int, int, Side, Side]  # This is a `Term` with both sides for a stance.


def without_stamina(stance: Stance) -> Stance:
    return stance._replace(knight=stance.knight._replace(stamina=0))


def listed(terms: Terms) -> tuple[dict[Stance, int], dict[Corners, Formulas]]:
    """Returns each stance's number, and the formulas for each pair of who is cornered."""
    found = [without_stamina(terms.start((1, 1)).stance)]
    numbers = {found[0]: 0}

    @cache
    def number(knight: Side, rival: Side, step: int, coming: str) -> int:
        stance = Stance(knight, rival, step, "" if rival.forced else coming)
        if stance not in numbers:
            numbers[stance] = len(found)
            found.append(stance)
        return numbers[stance]

    alike = _alike(terms)
    listers = {corners: _Lister(terms, corners) for corners in alike.values()}
    formulas: dict[Corners, Formulas] = {corners: [] for corners in listers}
    for stance in found:  # The list grows as new stances are met.
        for corners, lister in listers.items():
            formulas[corners].append(tells := [])
            step = terms.next_step(stance.step, corners[1])
            for drawn, share in shares(terms.draws(stance, corners[1])).items():
                tell, coming = terms.shown(stance, drawn)
                options = [
                    (
                        mask,
                        [
                            (n, hurt, dealt, gain, number(mine, his, step, coming))
                            for n, hurt, dealt, gain, mine, his in results
                        ],
                    )
                    for mask, results in lister.options(stance.knight, stance.rival, tell)
                ]
                tells.append((share, options))
    return numbers, {corners: formulas[same] for corners, same in alike.items()}


class _Lister:
    """Works out what may follow a tell. Many stances ask the same, so each answer is kept."""

    def __init__(self, terms: Terms, corners: Corners) -> None:
        self._terms, self._corners = terms, corners
        self.options, self._levels = cache(self._options), cache(self._levels_of)
        self._met, self._rival_after = cache(self._meetings), cache(terms.rival.after)

    def _options(self, knight: Side, rival: Side, tell: str) -> list[tuple[int, list[_Result]]]:
        after, flags = self._rival_after, Side(0, *rival[1:])
        options = {move: (mask, list[_Result]()) for move, mask in self._levels(knight).items()}
        for deed, share in shares(self._terms.deeds(tell, rival)).items():
            for move, n, hurt, dealt, gain, mine, his in self._met(knight, flags, tell, deed):
                options[move][1].append((share * n, hurt, dealt, gain, mine, after(rival, his)))
        return list(options.values())

    def _meetings(
        self, knight: Side, rival: Side, tell: str, deed: str
    ) -> list[tuple[str, float, int, int, int, Side, Side]]:
        """Each way in which a move of the knight's can meet the deed, with the rival's change."""
        terms, corners = self._terms, self._corners
        mine = terms.knight.against(rival, corners[0], knight.is_primed)
        his = terms.paid(terms.rival.against(knight, corners[1], rival.is_primed), tell, deed)
        return [
            (move, way.share, *way.wounds, own.stamina, Side(0, *own[1:]), change)
            for move in self._levels(knight)
            for way in ways(mine[move], his, terms.lead, terms.turnips, deed != tell)
            for own, change in [way.changes]
        ]

    def _levels_of(self, knight: Side) -> dict[str, int]:
        masks: dict[str, int] = {}
        for level in range(self._terms.knight.most_stamina + 1):
            for move in self._terms.knight.able(knight._replace(stamina=level)):
                masks[move] = masks.get(move, 0) | 1 << level
        return masks


def _alike(terms: Terms) -> dict[Corners, Corners]:
    """Being cornered changes nothing for most fighters, who then need no formulas of their own."""
    mine = terms.knight.tables[0] != terms.knight.tables[1]
    his = terms.rival.tables[0] != terms.rival.tables[1] or terms.habits[0] != terms.habits[1]
    return {(i, j): (i and mine, j and his) for i in (False, True) for j in (False, True)}
