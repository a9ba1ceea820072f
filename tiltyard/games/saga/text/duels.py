"""A duel in words: the tells, what each move would do against them, and each round."""

from typing import NamedTuple

from tiltyard.games.saga.rules import duels, rounds
from tiltyard.games.saga.rules.events import Exchanged, Hurt, Winded
from tiltyard.games.saga.rules.moves import Way
from tiltyard.games.saga.rules.rounds import DuelState, Terms
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text import moves
from tiltyard.games.saga.text.names import Names
from tiltyard.games.saga.text.offer import Offer, Preview, Thing
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Line, capital
from tiltyard.i18n.numbers import percent

_TELLS = {
    "strike": N_("{name} swings back for a STRIKE"),
    "half": N_("{name} lines up a HALF STRIKE"),
    "block": N_("{name} shifts the shield to BLOCK"),
    "rest": N_("{name} is puffing for a REST"),
}


class DuelText(NamedTuple):
    names: Names
    terms: Terms
    rival: str  # This is his name, in the reader's language.

    def tell(self, state: DuelState) -> Line:
        deeds = self.terms.likely_deeds(state)
        sign = _(_TELLS.get(state.tell) or N_("{name} is readying a technique: {move}"))
        sign = sign.format(name=self.rival, move=self.names.move(state.tell).upper())
        if damage := self.terms.moves(state)[1][state.tell].damage:
            sign += " (" + _("deals {n}").format(n=damage) + ")"
        true = deeds.pop(state.tell)
        if not deeds:
            return Line(_("{sign}, and means it.").format(sign=sign), "title")
        doubt = _("{sign}: {true}, or else {feint}.")
        feint = self.names.move(*deeds)
        return Line(doubt.format(sign=sign, true=percent(true), feint=feint), "title")

    def coming(self, state: DuelState) -> list[Line]:
        """The next tell, if the rival shows it."""
        if not state.coming:
            return []
        his = self.terms.moves(state)[1]
        is_primed = his[state.tell].primes
        move = self.terms.rival.moves(self.terms.corners(state.health)[1], is_primed)[state.coming]
        about = "" if state.coming in ("block", "rest") else moves.described(move, self.terms.rival)
        told = _("Next: {move}").format(move=self.names.move(state.coming))
        return [Line(told + f" ({about})" * bool(about) + ".", "note")]

    def offers(self, state: DuelState) -> list[Offer]:
        """Each move, with what it does if the tell is true and if it lies."""
        return [self._offer(state, move) for move in self.terms.knight.names]

    def round(self, played: Exchanged) -> list[Line]:
        mine, his = map(self.names.move, played.moves)
        told = _("You: {mine}. {name}: {his}.").format(mine=mine, name=self.rival, his=his)
        is_over = 0 in played.health  # Then nothing but the wounds matters any more.
        happened = [one for one in played.happened if isinstance(one, Hurt) or not is_over]
        return [Line(told), *moves.happenings(happened)]

    def condition(self, state: DuelState) -> list[Line]:
        line = _("{name}: health {health}, stamina {stamina}")
        return [
            Line("  " + line.format(name=name, health=health, stamina=side.stamina), "note")
            for name, health, side in zip(
                (_("The knight"), self.rival), state.health, state.stance[:2], strict=True
            )
        ]

    def thing(self, move: str, seat: int) -> Thing:
        side = self.terms.rival if seat else self.terms.knight
        return Thing("move", move, side.moves()[move].kind, self.names.move(move))

    def _offer(self, state: DuelState, move: str) -> Offer:
        terms, knight = self.terms, state.stance.knight
        cost = terms.moves(state)[0][move].cost
        change = min(-cost, terms.knight.most_stamina - knight.stamina)
        label = capital(self.names.move(move)) + f" ({change:+})" * bool(change)
        offer = Offer(move, label, "", subject=self.thing(move, 0), cost=-change)
        if not state.tell:  # The last round is still on show.
            return offer
        if move not in rounds.choices(terms, state):
            reason = (
                _("you are forced to another move") if knight.forced else _("not enough stamina")
            )
            return offer._replace(terms=reason, disabled_reason="spent")
        ways = [terms.ways(state, move, one) for one in terms.likely_deeds(state)]
        previews = [
            _preview(way, change, is_feint)
            for is_feint, found in zip((False, True), ways, strict=False)
            for way in found
        ]
        told = moves.forecast(ways[0])
        if ways[1:] and (lie := moves.forecast(ways[1], True)) != moves.forecast(ways[0], True):
            told = _("{true}; feint: {lie}").format(true=told, lie=lie)
        spent = terms.knight.after(knight, ways[0][0].changes[0])
        if not spent.stamina and terms.knight.able(spent) == ("rest",):
            told = _("{forecast}; then you must rest").format(forecast=told)
        is_risky = any(one.taken >= state.health[0] for one in previews if not one.is_feint)
        return offer._replace(terms=told, is_risky=is_risky, previews=previews)


def _preview(way: Way, stamina: int, is_feint: bool) -> Preview:
    drained = sum(
        max(one.amount, 0) for one in way.happened if isinstance(one, Winded) and one.seat
    )
    return Preview(way.share, *way.wounds, stamina, 0, is_feint)._replace(
        drained=drained, forces=bool(way.changes[1].forced), charges=way.changes[0].is_primed
    )


def duel_text(names: Names, run: Run) -> DuelText:
    return DuelText(names, duels.terms_of(run, run.rival), names.rival(run, run.rival))
