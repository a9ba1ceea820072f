"""Follows a duel or a fight, blow by blow."""

from tiltyard.games.duel.art import FALLEN, HIT, READY
from tiltyard.games.duel.presenter import Pair
from tiltyard.games.duel.rules.game import DuelState, Round
from tiltyard.games.duel.text.words import action
from tiltyard.games.duel.view import Fighter
from tiltyard.games.saga import view
from tiltyard.games.saga.presenter.scenes import rival
from tiltyard.games.saga.rules import duels, fights, odds
from tiltyard.games.saga.rules.events import FightEvent, damage, wound
from tiltyard.games.saga.rules.run import Run, SagaDuel
from tiltyard.games.saga.text.fights import SHOWN_BITES
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import _
from tiltyard.session.presenter import Animation
from tiltyard.session.view import Meter

_KNIGHT_POSES = {"hit": "half", "heave": "strike", "guard": "block"}
_MONSTER_POSES = {"bite": "half", "dodge": "half"}


class DuelArena(Pair):
    """It follows tells and finished rounds alone, so a feint cannot show before its time."""

    def __init__(self, run: Run, start: SagaDuel) -> None:
        super().__init__(start.position)
        self.run, self.duel = run, start

    def show_tell(self, duel: SagaDuel) -> None:
        self.duel = duel
        self.fighters = [
            one._replace(pose=pose, move="")
            for one, pose in zip(self.fighters, (READY, duel.tell), strict=True)
        ]

    def play(self, played: Round) -> Animation:
        self.show_moves(played.actions)
        yield 0.5
        self.show_result(played)
        self.duel = SagaDuel(DuelState(played.health, played.stamina, played.number))
        yield played
        yield 0.6
        if 0 in played.health:
            self.show_knockout()

    def scene(self, names: Names) -> view.Duel:
        run, tell, position = self.run, self.duel.tell, self.duel.position
        knight, foe = self.named(0, _("The knight")), self.named(1, names.rival(run, run.rival))
        if tell and not foe.move:
            foe = foe._replace(call=action(tell) + "?")
        deeds = odds.deed_shares(duels.terms_of(run, run.rival), self.duel) if tell else {}
        number = position.rounds + (0 not in position.health)
        return view.Duel([knight, foe], rival(run, run.rival), number, tell, list(deeds.items()))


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
            bites=[fight.bite(turn + ahead) for ahead in range(SHOWN_BITES)],
            dodge=fight.dodge / 100,
        )


def _after(fighter: Fighter, lost: int, pose: str) -> Fighter:
    health = Meter(max(fighter.health.amount - lost, 0), fighter.health.most, lost)
    return fighter._replace(health=health, pose=HIT if lost > 0 else pose)
