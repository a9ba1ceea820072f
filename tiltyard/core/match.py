"""The one runner that plays, resumes and replays every game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Generic, NamedTuple

from tiltyard.core.chance import dice, draw
from tiltyard.core.errors import Forfeit, IllegalMove, Refusal, excerpt
from tiltyard.core.game import CHANCE, Events, Game, Outcome, Player, StateT, ViewT

FORFEIT = "forfeit"
"""A pseudo-move that can end any game. It does not change the state."""


class Step(NamedTuple, Generic[StateT]):
    number: int  # A game's moves are numbered from 0.
    before: StateT
    mover: int
    move: str
    events: Events
    after: StateT


class Match(Generic[StateT, ViewT]):
    def __init__(
        self,
        game: Game[StateT, ViewT],
        seed: int = 0,
        computers: Mapping[int, Player] | None = None,
    ) -> None:
        """Seats that are not among `computers` are played from outside, through `play`."""
        self.game = game
        self.seed = seed
        self.computers = computers or {}
        self.state = game.start()
        self.moves: list[str] = []
        self.forfeit: Forfeit | None = None  # This says why a bot has just lost.
        self._turns_taken: Counter[int] = Counter()

    @property
    def is_forfeited(self) -> bool:
        return self.moves[-1:] == [FORFEIT]

    @property
    def outcome(self) -> Outcome | None:
        if self.is_forfeited:
            return Outcome("win" if self.mover else "loss", FORFEIT)
        return self.game.outcome(self.state)

    @property
    def mover(self) -> int:
        return self.game.mover(self.state)

    @property
    def view(self) -> ViewT:
        """The position as the seat that moves next sees it."""
        return self.game.view(self.state, self.mover)

    def play(self, move: str) -> Step[StateT]:
        before, mover = self.state, self.mover
        if self.is_forfeited:
            raise IllegalMove("'{move}' cannot be played in this position", move=excerpt(move))
        self.state, events = self.game.apply(before, move)
        self.moves.append(move)
        self._turns_taken[mover] += 1
        return Step(len(self.moves) - 1, before, mover, move, events, self.state)

    def advance(self) -> Iterator[Step[StateT]]:
        """Lets chance and the computers move, until the game ends or it is a person's turn."""
        while not self.outcome and (self.mover == CHANCE or self.mover in self.computers):
            mover = self.mover
            occasion = self.game.occasion(self.state) if mover == CHANCE else ""
            rng = dice(self.seed, mover, occasion or self._turns_taken[mover])
            if mover == CHANCE:
                yield self.play(draw(self.game.chances(self.state), rng))
                continue
            try:
                move = self.computers[mover](self.view, rng)
            except Forfeit as forfeit:
                self.forfeit = forfeit
                self.moves.append(FORFEIT)
            else:
                yield self.play(move)

    def replay(self, moves: Iterable[str]) -> Iterator[Step[StateT]]:
        """Plays recorded moves. No dice are thrown and no opponent is asked."""
        for move in moves:
            if move == FORFEIT and not self.outcome and self.mover != CHANCE:
                self.moves.append(move)
                continue
            try:
                step = self.play(move)
            except Refusal as cause:
                number = len(self.moves) + 1
                raise Refusal("move {number}: {cause}", number=number, cause=cause) from cause
            yield step
