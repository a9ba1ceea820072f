"""Follows a duel or a fight, blow by blow."""

from collections.abc import Sequence

from tiltyard.games.duel.art import FALLEN, HIT, READY, VICTOR
from tiltyard.games.duel.view import Fighter
from tiltyard.games.saga import view
from tiltyard.games.saga.rules import fights
from tiltyard.games.saga.rules.events import Exchanged, FightEvent, damage, wound
from tiltyard.games.saga.rules.rounds import DuelState
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text.duels import DuelText
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import _
from tiltyard.session.presenter import Animation
from tiltyard.session.view import Meter

_KNIGHT_POSES = {"hit": "half", "heave": "strike", "guard": "block"}
_MONSTER_POSES = {"bite": "half", "dodge": "half"}


class DuelArena:
    """It follows tells and finished rounds alone, so a feint cannot show before its time."""

    def __init__(self, start: DuelState) -> None:
        self.duel = start
        self._fighters = [
            Fighter(Meter(health, health), Meter(side.stamina, side.stamina))
            for health, side in zip(start.health, start.stance[:2], strict=True)
        ]

    def show_tell(self, duel: DuelState) -> None:
        self.duel = duel
        self._fighters = [one._replace(pose=READY, move="") for one in self._fighters]

    def play(self, played: Exchanged, then: DuelState | None) -> Animation:
        """`then` is the duel after the round, unless that has ended it."""
        self._fighters = [
            Fighter(one.health._replace(lost=0), one.stamina, kind, move)
            for one, kind, move in zip(self._fighters, played.kinds, played.moves, strict=True)
        ]
        yield 0.5
        struck = {one.seat for one in played.happened if one.tag in ("hit", "pierce", "riposte")}
        for seat, one in enumerate(self._fighters):
            self._fighters[seat] = one._replace(
                health=one.health.moved_to(played.health[seat]),
                stamina=one.stamina._replace(amount=played.stamina[seat]),
                pose=HIT if seat in struck else one.pose,
            )
        ended = DuelState(played.health, self.duel.stance, played.number)
        self.duel = then._replace(tell="", coming="") if then else ended
        yield played
        yield 0.6
        if self.duel.is_over:
            poses = (VICTOR if one.health.amount else FALLEN for one in self._fighters)
            self._fighters = [one._replace(pose=next(poses)) for one in self._fighters]

    def scene(self, text: DuelText, rival: view.Rival, later: Sequence[str] = ()) -> view.Duel:
        """`later` has the tells of later rounds, where more than the next one is known."""
        duel, name = self.duel, text.names.move
        knight, foe = (
            one._replace(name=called, call=one.move and name(one.move).upper())
            for one, called in zip(self._fighters, (_("The knight"), text.rival), strict=True)
        )
        if duel.tell and not foe.move:
            pose = text.terms.rival.moves()[duel.tell].kind
            foe = foe._replace(pose=pose, call=name(duel.tell) + "?" * (text.terms.honesty < 100))
        if duel.stance.knight.is_primed and not knight.move:
            knight = knight._replace(call=_("charged"))
        number = duel.rounds + (not duel.is_over)
        tells = _tells(text, duel, later) if duel.tell else ([], [])
        return view.Duel([knight, foe], rival, number, *tells)


class FightArena:
    def __init__(self, run: Run, monster: str) -> None:
        self._id, self._fight = monster, fights.fight_with(run, monster)
        self._monster = Fighter(Meter(self._fight.most_lives, self._fight.most_lives), Meter(0, 0))
        self.settle(run)

    def settle(self, run: Run) -> None:
        """Brings both to rest between two exchanges."""
        lives, might = (
            Meter(run.lives, run.sheet.most_lives),
            Meter(run.might, run.sheet.most_might),
        )
        self.run, self._knight = run, Fighter(lives, might, READY if run.lives else FALLEN)
        self._monster = _after(self._monster, 0, READY)

    def play(self, event: FightEvent) -> Animation:
        self._knight = _after(self._knight, wound(event), _KNIGHT_POSES.get(event.tag, READY))
        self._monster = _after(self._monster, damage(event), _MONSTER_POSES.get(event.tag, READY))
        self.run = self.run._replace(lives=int(self._knight.health.amount))
        yield event
        yield 0.45 if self._monster.health.amount else 0.8

    def scene(self, names: Names) -> view.Fight:
        fight, turn = self._fight, self.run.fight.turn if self.run.fight else 0
        return view.Fight(
            knight=self._knight._replace(name=_("The knight")),
            monster=self._monster._replace(name=names.monster(self._id)),
            id=self._id,
            picture=fight.monster.figure,
            bites=fight.shown_bites(turn),
            dodge=fight.dodge / 100,
        )


def _tells(
    text: DuelText, duel: DuelState, later: Sequence[str]
) -> tuple[list[view.Tell], list[view.Tell]]:
    terms, coming = text.terms, []
    now = terms.moves(duel)[1]
    is_primed = now[duel.tell].primes
    for name in later or filter(None, [duel.coming]):
        move = terms.rival.moves(terms.corners(duel.health)[1], is_primed)[name]
        coming.append(view.Tell(text.thing(name, 1), move.damage))
        is_primed = move.primes
    deeds = terms.likely_deeds(duel).items()
    return [view.Tell(text.thing(one, 1), now[one].damage, n) for one, n in deeds], coming


def _after(fighter: Fighter, lost: int, pose: str) -> Fighter:
    health = Meter(max(fighter.health.amount - lost, 0), fighter.health.most, lost)
    return fighter._replace(health=health, pose=HIT if lost > 0 else pose)
