"""Follows a saga. It passes each step to the arena or the card table that is on show."""

from collections.abc import Sequence
from functools import partial

from tiltyard.core.game import Outcome
from tiltyard.core.match import Step
from tiltyard.games.cards.rules import events as card_events
from tiltyard.games.cards.text.questions import bet_refused
from tiltyard.games.cards.text.screen import demand
from tiltyard.games.duel.rules.game import Round
from tiltyard.games.saga.presenter import scenes
from tiltyard.games.saga.presenter.arena import DuelArena, FightArena
from tiltyard.games.saga.presenter.counter import Counter
from tiltyard.games.saga.presenter.tavern import GamblerPresenter
from tiltyard.games.saga.rules import events
from tiltyard.games.saga.rules.game import BY_CHANCE, SagaState, SagaView
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text import cards, duels, fights, help, lookups, offers
from tiltyard.games.saga.text.narrator import SagaNarrator
from tiltyard.games.saga.text.offer import Offer
from tiltyard.games.saga.view import Account, Duel, House, RunView, Scene, choices
from tiltyard.i18n.language import _, current
from tiltyard.i18n.lines import Blocks, Line, Lines, Row
from tiltyard.session.page import Action, Shell, action
from tiltyard.session.presenter import HOLD, Animation, Make, Presenter, game_help

_PAGES_IN = {"map": "MKD", "duel": "D", "armourer": "D", "fight": "K", "over": "K"}
_PAGES_IN |= {"strength": "D", "agility": "D"}
"""The pages that the footer lists in each phase. The others' keys work too."""


class SagaPresenter(Presenter[SagaNarrator]):
    def __init__(self, narrator: SagaNarrator) -> None:
        super().__init__(narrator)
        self._names = narrator.names
        self._run: Run = self.state.run  # This is the latest run that has a scene.
        self._arena: DuelArena | FightArena | None = None
        self._table: GamblerPresenter | None = None
        self._counter = Counter(self._to_the_top)
        self._listed: tuple[object, list[Offer]] = (None, [])
        self._news: list[tuple[object, SagaState]] = []  # Each event has the state before it.

    @property
    def is_in_fight(self) -> bool:
        return self._arena is not None

    def present(self, step: Step[SagaState], is_followed: bool) -> Animation:
        before, after = step.before, step.after
        is_forced = step.mover == 0 and len(self.narrator.game.choices(before)) == 1
        if is_forced:  # A pause lets the player see why he had no choice.
            yield 1.0 if self._arena or self._table else HOLD
        if step.mover == 0 and not (is_forced and before.duel):
            self._news = []
        if self._table and before.cards:
            yield from self._table.follow(step)
        for event in step.events:
            yield from self._follow(event, before, after)
        if (before.duel or before.cards) and after.run.phase != before.run.phase:
            yield 0 if step.move.startswith("pay") else HOLD  # A contest's end stays on show.
            lasting = events.Result | events.Arrived | events.Met
            self._news = [one for one in self._news if isinstance(one[0], lasting)]
        self.state = after
        if after.run.phase not in BY_CHANCE or not self._run.champion:
            self._enter(after, step)

    def view(self, asked: SagaView | None, outcome: Outcome | None) -> RunView:
        run, names, scene = self._shown_run, self._names, self._scene(asked, outcome)
        duel = self._arena.duel if isinstance(self._arena, DuelArena) else None
        where = [names.town(run) if run.in_town else names.chapter(run)] if run.places else []
        if isinstance(scene, Duel):
            where.append(_("Round {number}").format(number=scene.round))
        return RunView(
            title=self.narrator.title(),
            heading=" · ".join(where),
            chapter=run.chapter_name,
            knight=scenes.knight(names, run, duel) if run.build.endurance else None,
            scene=scene,
            offers=[] if outcome else self._offers(),
            is_asked=asked is not None,
            lines=self.narrator.closing(self.state, outcome)[1:] if outcome else self._lines(asked),
        )

    def actions(self, asked: SagaView, make: Make) -> Sequence[Action]:
        if self._table and asked.cards and not self._table.debt:
            return self._table.actions(asked.cards, make)
        listed = [Action(one, partial(make, one.move)) for one in choices(self._offers())]
        return listed + self._counter.actions() if self._run.phase == "armourer" else listed

    def side_actions(self, shell: Shell) -> Sequence[Action]:
        if self._counter.is_searching or self._table:
            return ()
        pages = lookups.pages(self._names, self._shown_run)
        listed_keys = _PAGES_IN.get(self._run.phase, "MK")

        def read(key: str) -> None:
            label, text = pages[key]
            shell.read(label.capitalize(), text())

        return [
            action(key, label * (key in listed_keys), partial(read, key))
            for key, (label, _text) in pages.items()
        ]

    def fill(self, value: str) -> None:
        (self._table or self._counter).fill(value)

    def tips(self, asked: SagaView) -> dict[str, str]:
        if self._table and asked.cards:
            return self._table.tips(asked.cards)
        return help.tips(self._run)

    def help(self) -> Blocks:
        return [*self.narrator.quest(), *help.rules(self._run), *game_help()]

    @property
    def _shown_run(self) -> Run:
        return self._arena.run if self._arena else self._run

    def _follow(self, event: object, before: SagaState, after: SagaState) -> Animation:
        if isinstance(event, events.Met) and event.tag == "monster":
            self._arena, self._run = FightArena(after.run, event.who), after.run
        if isinstance(event, Round) and isinstance(self._arena, DuelArena):
            yield from self._arena.play(event)
        self._news.append((event, before))
        if isinstance(event, events.FightEvent) and isinstance(self._arena, FightArena):
            yield from self._arena.play(event)
        elif isinstance(event, events.Event):
            yield event

    def _enter(self, state: SagaState, step: Step[SagaState]) -> None:
        """Sets the stage for the state that a step has led to."""
        run, is_new = state.run, state.run.phase != self._run.phase
        if state.duel:
            if not step.before.duel or not isinstance(self._arena, DuelArena):
                self._arena, self.cursor = DuelArena(run, state.duel), 0
            elif step.move.startswith("tell"):
                self._arena.show_tell(state.duel)
        elif run.phase == "fight" and isinstance(self._arena, FightArena):
            self._arena.settle(run)
        else:
            self._arena = None
        if not state.cards:
            self._table = None
        elif not step.before.cards:
            self._table = GamblerPresenter(run, self._names, self.narrator.record)
        self._run = run
        if is_new:
            self._counter = Counter(self._to_the_top)
        if not state.duel and (is_new or run.phase != "fight"):
            self._to_the_top()

    def _to_the_top(self) -> None:
        """The cursor starts on the first choice that is open and safe, or on a middling stat."""
        ranks = [(bool(one.disabled_reason), one.is_risky) for one in self._offers()]
        self.cursor = ranks.index(min(ranks)) if ranks else 0
        if self._run.phase in ("strength", "agility"):
            self.cursor = 1 + (self._run.phase == "strength")

    def _offers(self) -> list[Offer]:
        run, arena = self._run, self._arena
        if self._table:
            return offers.debts(run) if self._table.debt else []
        if isinstance(arena, DuelArena):
            return [] if 0 in arena.duel.position.health else duels.offers(run, arena.duel)
        if run.phase in (*BY_CHANCE, "over") or self._counter.is_searching:
            return []
        # Both the view and the actions need these on every request, so they are kept.
        if self._listed[0] != (terms := (run, self._counter.shelf, current())):
            self._listed = (terms, offers.offers(self._names, run, None, self._counter.shelf))
        return self._listed[1]

    def _scene(self, asked: SagaView | None, outcome: Outcome | None) -> Scene:
        if outcome:
            return Account(self._run.ending)
        if self._arena:
            return self._arena.scene(self._names)
        if self._table and self._table.debt:
            return House("debt", [demand(), Line(_("How will you pay?"), "title")])
        if self._table:
            return self._table.scene(asked)
        if self._run.phase == "armourer":
            return self._counter.scene(self._names, self._run)
        return scenes.scene(self._names, self._run)

    def _lines(self, asked: SagaView | None) -> Lines:
        """Tells what has happened since the player's last move, and what the foe is about to do."""
        lines, arena = self._latest_lines(), self._arena
        if isinstance(arena, DuelArena) and arena.duel.tell:
            return [*lines, duels.tell(self._names, arena.run, arena.duel)]
        if isinstance(arena, FightArena) and asked:
            return [*lines, fights.intent(asked.run)]
        if self._table and asked and asked.cards:
            is_refused = self._table.bet.is_refused
            return [bet_refused(asked.cards)] if is_refused else [*lines, *cards.seen(asked.seen)]
        return lines

    def _latest_lines(self) -> Lines:
        """A round, or an exchange of blows, makes one row."""
        lines: list[Line | Row] = []
        for event, before in self._news:
            said = self.sentences(event, before)
            if isinstance(event, events.FightEvent | events.Feinted | Round):
                row = lines.pop() if lines and isinstance(lines[-1], Row) else Row(())
                assert isinstance(row, Row)
                lines.append(Row((*row.spans, *(Line(f"{text} ", tone) for text, tone in said))))
            else:
                lines += _not_on_show(event, said)
        return lines


def _not_on_show(event: object, said: list[Line]) -> list[Line]:
    """Of what is said about an event, returns the part that the scene does not show."""
    match event:
        case events.Met("monster" | "rival") | card_events.Opened():
            return said[1:]  # The first line is the foe's name, or the deck.
        case events.Arrived("house"):
            return said
        case events.Met() | events.Arrived() | card_events.RoundBegan() | card_events.DeckCast():
            return []
        case card_events.Dealt(hand, again=False) if len(set(hand)) > 1:
            return []  # The hand stays on show while the player chooses from it.
    return [one for one in said if one.tone != "voice"]
