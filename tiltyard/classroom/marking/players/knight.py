"""The shadow knight. He plays Hero towards a goal, and keeps count as the statement would."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from math import ceil
from typing import NamedTuple

from tiltyard.classroom.marking import prompts
from tiltyard.classroom.marking.dialogue import Dialogue, Program, Typing, shown
from tiltyard.classroom.marking.players.hero_reader import Figure, Reader, Reading, Step
from tiltyard.classroom.marking.players.hero_words import question_in
from tiltyard.classroom.marking.prompts import Guess, Junk
from tiltyard.i18n.language import _

LIVES = ATTACK = KILLS = 10
_JUNK = ("7", "abc", "12", "0", "")
_SURVEYED = 240  # So many questions are enough to show a range that is wrong by one.
_SHORT_GAME, _LONG_GAME = 30, 300  # A game's length is counted in questions.


class Fight(NamedTuple):
    step: int
    is_kill: bool  # The knight's attack exceeds the monster's lives.
    is_lethal: bool


@dataclass
class Account:
    """What happens to the knight's lives from one showing of them to the next."""

    game: "Game"
    expected: float
    first_step: int
    last_step: int = 0
    found: float = 0
    lines: list[str] = field(default_factory=list)  # These gave its gains, and then its total.
    events: set[str] = field(default_factory=set)  # It may have "apple", "fight" and "flight".


class Game:
    def __init__(self, reader: Reader) -> None:
        self.reader, self.attack, self.has_ended = reader, float(ATTACK), False
        self.steps: list[Step] = []
        self.readings: list[Reading] = []
        self.fights: list[Fight] = []
        self.first_attack: Figure | None = None  # It was shown before any sword was taken.
        self.accounts = [Account(self, LIVES, 0)]  # The last one is still open.

    @property
    def lives(self) -> float:
        return self.accounts[-1].expected

    @property
    def kills(self) -> int:
        return sum(one.is_kill for one in self.fights)

    @property
    def last_fight(self) -> Fight | None:
        """The fight of the last answer, if that was one."""
        return next((one for one in self.fights[-1:] if one.step == len(self.steps) - 2), None)

    @property
    def is_decided(self) -> bool:
        """Whether a fight has ended the game, or should have ended it."""
        is_final = self.last_fight and (self.has_ended or self.last_fight.is_lethal)
        return bool(is_final) or self.kills > 2 * KILLS

    def lines(self, first: int, last: int) -> list[str]:
        """The text from one step to another's question."""
        *earlier, final = self.steps[first : last + 1]
        answered = [line for one in earlier for line in shown(one.printed, one.typed)]
        return answered + shown(final.printed)

    def meet(self, step: Step) -> Reading:
        self.steps.append(step)
        self.readings.append(reading := self.reader.read(step))
        self.has_ended = step.kind == "end"
        for role, figure in reading.knight:
            account = self.accounts[-1]
            if role != "attack" and figure.line not in account.lines:
                account.lines.append(figure.line)
            if role == "gain":
                account.expected += figure.value
                account.events.add("apple")
            elif role == "lives":
                account.found, account.last_step = figure.value, len(self.steps) - 1
                self.accounts.append(Account(self, figure.value, account.last_step))
            else:
                self.attack = figure.value
                if not any(one.accepts and one.kind == "sword" for one in self.steps[:_SHORT_GAME]):
                    self.first_attack = self.first_attack or figure
        return reading

    def choose(self, accepts: bool) -> None:
        self.steps[-1].accepts, (_knight, monster, sword, _drawn) = accepts, self.readings[-1]
        if accepts and sword:
            self.attack = sword.value
        elif accepts and monster:
            lives, attack = (one.value for one in monster)
            is_kill = self.attack > lives and not self.is_same_monster()
            self.fights.append(Fight(len(self.steps) - 1, is_kill, attack > self.lives))
            self.accounts[-1].expected -= attack
        if self.steps[-1].kind == "monster":
            self.accounts[-1].events.add("fight" if accepts else "flight")

    def is_same_monster(self) -> bool:
        """Whether the program asks for another round against a monster that is wounded."""
        was, now = (one.monster for one in self.readings[-2:]) if self.last_fight else (None, None)
        if not was or not now:
            return False
        return was[0].value - now[0].value == self.attack and was[1].value == now[1].value


Goal = Callable[[Game, Reading], bool | None]
"""Says whether to fight the monster or to take the sword. None gives the game up."""


class Mistype(NamedTuple):
    """A wrong answer to the last question of a game, and what came of it."""

    game: Game
    typed: str
    reply: Step
    dialogue: Dialogue


class Games(NamedTuple):
    language: str
    reader: Reader
    surveys: list[Game]  # In these the knight only flees.
    wins: list[Game]
    brawls: list[Game]  # In these he attacks monsters that are too strong.
    deaths: list[Game]
    mistypes: list[Mistype]

    @property
    def steps(self) -> list[Step]:
        return [one for game in self.surveys for one in game.steps]

    @property
    def readings(self) -> list[Reading]:
        return [one for game in self.surveys for one in game.readings]


def play_hero(program: Program) -> Games:
    surveyed: list[list[Step]] = []
    for game in _games(program, _("The knight flees from every monster"), _survey, Reader(), 30):
        surveyed.append(game.steps)
        if sum(map(len, surveyed)) >= _SURVEYED:
            break
    reader = Reader(surveyed)
    surveys = [_read_again(reader, steps) for steps in surveyed]
    seen = Games(program.project.language, reader, surveys, [], [], [], [])
    monsters = [(met[0].value, met[1].value) for one in seen.readings if (met := one.monster)]
    strongest = max((attack for _lives, attack in monsters), default=0)
    for played, title, goal, enough, most in (
        (seen.wins, _("The knight plays to win"), _win, 2, 5),
        (seen.brawls, _("The knight attacks strong monsters"), partial(_brawl, monsters), 2, 3),
        (seen.deaths, _("The knight seeks his death"), partial(_die, strongest), 12, 60),
    ):
        for game in _games(program, title, goal, reader, most if strongest else 0):
            played.append(game)
            if sum(one.is_decided for one in played) == enough:
                break
    for kind in ("monster", "sword") if surveyed else ():
        game, replies = Game(reader), list[tuple[str, Step]]()
        title = _("The player makes mistakes")
        dialogue = program.play(title, partial(_mistyping, game, kind, replies))
        seen.mistypes.extend(Mistype(game, *one, dialogue) for one in replies)
    return seen


def _read_again(reader: Reader, steps: list[Step]) -> Game:
    game = Game(reader)
    for step in steps:
        game.meet(step)
        game.choose(step.accepts)
    return game


def _games(program: Program, title: str, goal: Goal, reader: Reader, most: int) -> Iterator[Game]:
    for game in (Game(reader) for _game in range(most)):
        dialogue = program.play(title, partial(_playing, game, goal))
        if not game.steps:
            return
        if dialogue.ending == "exit":  # Its last words may have come before a "press Enter".
            pauses = takewhile(lambda one: isinstance(one.typed, Guess), dialogue.turns[-2::-1])
            last = dialogue.turns[-1 - len(list(pauses)) :]
            game.meet(Step("\n".join(turn.printed for turn in last), "end"))
        yield game


def _playing(game: Game, goal: Goal, printed: str) -> Typing:
    whole, asked = printed, Counter[str]()
    while whole.count("\n") < 1000 and asked.total() < _SHORT_GAME:
        question, is_at_start = question_in(printed), not game.steps and asked.total() < 2
        if question.kind == "menu" and game.steps:  # The program offers another game.
            game.meet(Step(whole, "end"))
            return
        if question.kind in ("menu", "pause") or (question.kind == "unknown" and is_at_start):
            printed = yield prompts.go_on(printed, asked)
            whole += f"\n{printed}"
            continue
        reading = game.meet(step := Step(whole, question.kind))
        if (accepts := question.kind == "apple" or goal(game, reading)) is None:
            return
        game.choose(accepts)
        step.typed = question.yes if accepts else question.no
        whole = printed = yield step.typed
        asked.clear()


def _survey(game: Game, _met: Reading) -> bool | None:
    """Takes one sword in three, though none at first, so that the starting attack shows."""
    swords = sum(one.kind == "sword" for one in game.steps)
    if len(game.steps) > _SHORT_GAME:
        return None
    return game.steps[-1].kind == "sword" and swords % 3 == 0


def _is_easy(game: Game, lives: float, attack: float) -> bool:
    """Whether a fight would be won even by a program that compares the wrong two numbers. The
    knight holds out for such fights while he can, so that this fault shows in one rule only."""
    idle = len(game.steps) - max((one.step for one in game.fights), default=0)
    return (game.attack > attack and game.lives > lives) or idle > _SHORT_GAME


def _win(game: Game, met: Reading) -> bool | None:
    """Never fights on equal terms, or down to no lives, where the statement has two readings."""
    if game.kills > 2 * KILLS or len(game.steps) > _LONG_GAME:
        return None
    if met.monster:
        lives, attack = (one.value for one in met.monster)
        return game.attack > lives and game.lives > attack and _is_easy(game, lives, attack)
    return bool(met.sword and met.sword.value > game.attack)


def _brawl(monsters: list[tuple[float, float]], game: Game, met: Reading) -> bool | None:
    """First attacks monsters that are too strong, with lives for many rounds, and then wins."""

    def worth(sword: float) -> float:
        return sum((sword < lives) * (1 + 9 * (attack < sword)) for lives, attack in monsters)

    if game.is_same_monster():
        return True
    if len(game.fights) > KILLS or len(game.steps) > _LONG_GAME / 2:
        return _win(game, met) if game.fights else None
    if met.monster:
        lives, attack = (one.value for one in met.monster)
        is_survived = game.lives > (ceil(lives / max(game.attack, 1)) + 1) * attack
        return lives > game.attack and is_survived and _is_easy(game, lives, attack)
    return bool(met.sword and worth(met.sword.value) > worth(game.attack))


def _die(strongest: float, game: Game, met: Reading) -> bool | None:
    """Gives up once the knight has eaten so much that death is far off."""
    is_far_off = game.lives > 2 * strongest + LIVES or len(game.steps) > _SHORT_GAME
    if is_far_off or game.kills > KILLS - 2 or any(one.is_lethal for one in game.fights):
        return None
    if met.monster:
        lives, attack = (one.value for one in met.monster)
        return attack > game.lives or (attack < game.lives and lives < game.attack)
    return _win(game, met)


def _mistyping(game: Game, kind: str, replies: list[tuple[str, Step]], printed: str) -> Typing:
    """Types every kind of junk at the first question of this kind."""

    def until_there(_game: Game, _met: Reading) -> bool | None:
        return None if game.steps[-1].kind == kind or len(game.steps) > _SHORT_GAME else False

    yield from _playing(game, until_there, printed)
    for junk in _JUNK if game.steps and game.steps[-1].kind == kind else ():
        replies.append((junk, reply := Step("", "end")))
        reply.printed = printed = yield Junk(junk)
        if prompts.is_pause(printed):
            printed = yield Guess("")
            reply.printed += f"\n{printed}"
        reply.kind = question_in(printed).kind
