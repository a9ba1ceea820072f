"""A duel or a fight on screen: two figures, and what they have just done to each other."""

from tiltyard.core.rules import UNIT
from tiltyard.games.duel.art import FALLEN, HIT, READY, VICTOR, figure
from tiltyard.games.duel.rules.game import Round
from tiltyard.games.duel.text.words import action
from tiltyard.games.saga import art
from tiltyard.games.saga.rules import duels, fights
from tiltyard.games.saga.rules.events import FightEvent, damage, wound
from tiltyard.games.saga.rules.run import Run, SagaDuel
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import _, pgettext
from tiltyard.i18n.lines import Line
from tiltyard.session.presenter import Animation
from tiltyard.session.screen import Colour, Figure, Gauge
from tiltyard.session.sprites import flashed

_TACTIC_POSES = {"hit": "half", "heave": "strike", "guard": "block"}


class DuelArena:
    """It follows tells and finished rounds alone, so a feint cannot show before its time."""

    def __init__(self, run: Run, start: SagaDuel) -> None:
        self.run, self.duel, self._start = run, start, start.position
        self._poses, self._calls, self._wounds = [READY, READY], ["", ""], [0, 0]

    def show_tell(self, duel: SagaDuel) -> None:
        self.duel, self._poses = duel, [READY, duel.tell]
        self._calls = ["", action(duel.tell) + "?"]

    def play(self, played: Round) -> Animation:
        before = self.duel.position
        self._poses, self._wounds = list(played.actions), [0, 0]
        self._calls = [action(one).upper() for one in played.actions]
        yield 0.5
        self._wounds = [was - now for was, now in zip(before.health, played.health, strict=True)]
        self.duel = SagaDuel(type(before)(played.health, played.stamina, played.number))
        if played.landed is not None:
            self._poses[1 - played.landed] = HIT
        yield 0.6
        if 0 in played.health:
            self._poses = [VICTOR if health else FALLEN for health in played.health]

    def figures(self, names: Names) -> list[Figure]:
        run, position, poses = self.run, self.duel.position, self._poses
        sprites = figure(0, poses[0]), art.rival(duels.rival_of(run, run.rival)[0], poses[1])
        return [
            Figure(
                "fighter",
                sprites[seat],
                name,
                _captions(self._calls[seat], self._wounds[seat] // UNIT),
                [
                    _gauge(
                        _("Health"),
                        position.health[seat] // UNIT,
                        self._start.health[seat] // UNIT,
                        "green",
                        self._wounds[seat] // UNIT,
                    ),
                    _gauge(
                        pgettext("saga", "Stamina"),
                        position.stamina[seat] // UNIT,
                        self._start.stamina[seat] // UNIT,
                        "gold",
                    ),
                ],
                pose=poses[seat],
            )
            for seat, name in enumerate((_("The knight"), names.rival(run, run.rival)))
        ]


class FightArena:
    def __init__(self, run: Run, monster: str) -> None:
        self.run, self.monster, self._fight = run, monster, fights.fight_with(run, monster)
        self._lives = self._fight.most_lives
        self._poses, self._wounds = [READY, READY], [0, 0]

    def play(self, event: FightEvent) -> Animation:
        self._wounds = [wound(event), damage(event)]
        self._poses = [
            _TACTIC_POSES.get(event.tag, READY),
            "half" if event.tag in ("bite", "dodge") else READY,
        ]
        self._poses = [
            HIT if lost > 0 else pose for pose, lost in zip(self._poses, self._wounds, strict=True)
        ]
        self._lives = max(self._lives - damage(event), 0)
        self.run = self.run._replace(lives=max(self.run.lives - wound(event), 0))
        yield 0.45 if self._lives else 0.8

    def settle(self, run: Run) -> None:
        self.run, self._poses, self._wounds = run, [READY if run.lives else FALLEN, READY], [0, 0]

    def figures(self, names: Names) -> list[Figure]:
        run, (mine, its), (hurt, dealt) = self.run, self._poses, self._wounds
        beast = art.MONSTERS[self._fight.monster.figure]
        knight, beast = art.face_to_face(figure(0, mine), flashed(beast) if its == HIT else beast)
        lives = _gauge(_("Lives"), run.lives, run.sheet.most_lives, "red", hurt)
        might = _gauge(_("Might"), run.might, run.sheet.most_might, "orange")
        its_lives = _gauge(_("Lives"), self._lives, self._fight.most_lives, "green", dealt)
        return [
            Figure(
                "fighter", knight, _("The knight"), _captions("", hurt), [lives, might], pose=mine
            ),
            Figure(
                "fighter",
                beast,
                names.monster(self.monster),
                _captions("", dealt),
                [its_lives],
                pose=its,
            ),
        ]


def _captions(call: str, wound: int) -> list[Line]:
    return [Line(call)] * bool(call) + [
        Line(f"{-wound:+}♥", "bad" if wound > 0 else "good")
    ] * bool(wound)


def _gauge(label: str, amount: int, most: int, colour: Colour, lost: int = 0) -> Gauge:
    return Gauge(
        label, f"{amount}/{most}", amount / (most or 1), colour, max(lost, 0) / (most or 1)
    )
