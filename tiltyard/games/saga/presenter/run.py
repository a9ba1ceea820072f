"""Follows a saga. It passes each step to the arena or the card table that is on show."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tiltyard.core.game import FINISH, Outcome
from tiltyard.core.match import Step
from tiltyard.core.record import Record
from tiltyard.games.cards.text.questions import bet_refused
from tiltyard.games.cards.text.screen import demand
from tiltyard.games.saga.presenter import news, scenes
from tiltyard.games.saga.presenter.arena import DuelArena, FightArena
from tiltyard.games.saga.presenter.counter import Counter
from tiltyard.games.saga.presenter.fired import fired
from tiltyard.games.saga.presenter.graph import GraphPage
from tiltyard.games.saga.presenter.tavern import GamblerPresenter
from tiltyard.games.saga.rules import events, kit
from tiltyard.games.saga.rules.game import UNASKED, SagaState, SagaView
from tiltyard.games.saga.rules.run import Run, score
from tiltyard.games.saga.text import cards, fights, help, lookups, offers
from tiltyard.games.saga.text.account import next_rung, opened
from tiltyard.games.saga.text.duels import duel_text
from tiltyard.games.saga.text.narrator import SagaNarrator
from tiltyard.games.saga.text.offer import Offer
from tiltyard.games.saga.view import Account, Duel, House, RunView, Scene, choices
from tiltyard.i18n.language import _, current
from tiltyard.i18n.lines import Blocks, Line, Lines
from tiltyard.session.page import Action, Shell, action
from tiltyard.session.presenter import HOLD, Animation, Make, Presenter, game_help

_PAGES_IN = {"map": "MKD", "duel": "D", "armourer": "D", "fight": "K", "over": "K"}
_PAGES_IN |= {"strength": "D", "agility": "D", "wager": "KD", "reward": "KD"}
"""The pages that the footer lists in each phase. The others' keys work too."""
_SOLVING_SECONDS = 0.03  # A screen waits so long for odds. It then shows the rest as they come.
_HASTE = 0.25  # A contest that is being finished for the player is shown so much faster.


class SagaPresenter(Presenter[SagaNarrator]):
    def __init__(self, narrator: SagaNarrator) -> None:
        super().__init__(narrator)
        self._names = narrator.names
        self._run: Run = self.state.run  # This is the latest run that has a scene.
        self._arena: DuelArena | FightArena | None = None
        self._table: GamblerPresenter | None = None
        self._counter = Counter(self._to_the_top)
        self._is_finishing = self._is_list_new = self._has_just_come = False
        self._closing: tuple[str, Blocks] = ("", ())
        self._listed: tuple[object, list[Offer]] = (None, [])
        self._news: list[tuple[object, SagaState]] = []  # Each event has the state before it.

    @property
    def is_in_fight(self) -> bool:
        return self._arena is not None

    def present(self, step: Step[SagaState], is_followed: bool) -> Animation:
        before, after = step.before, step.after
        is_forced = step.mover == 0 and len(self.narrator.game.choices(before)) == 1
        if is_forced and not self._is_finishing:  # A pause shows why he had no choice.
            yield 1.0 if self._arena or self._table else HOLD
        if step.mover == 0 and not (is_forced and (before.duel or before.cards)):
            self._news = []
        if self._table and before.cards:
            yield from self._table.follow(step)
        for event in step.events:
            for frame in self._follow(event, before, after):
                yield frame * _HASTE if self._is_finishing and isinstance(frame, float) else frame
        if (before.duel or before.cards) and after.run.phase != before.run.phase:
            yield 0 if step.move.startswith("pay ") else HOLD  # A contest's end stays on show.
            lasting = events.Result | events.Arrived | events.Met | events.Weakened
            self._news = [one for one in self._news if isinstance(one[0], lasting)]
        self.state = after
        if after.run.phase not in UNASKED or not self._run.champion:
            self._enter(after, step)

    def view(self, asked: SagaView | None, outcome: Outcome | None) -> RunView:
        run, names, scene = self._shown_run, self._names, self._scene(asked, outcome)
        duel = self._arena.duel if isinstance(self._arena, DuelArena) else None
        where = [names.town(run) if run.in_town else names.chapter(run)] if run.places else []
        if isinstance(scene, Duel):
            where.append(_("Round {number}").format(number=scene.round))
        # Arriving at these has solved duels already, so their choices' odds come with the polls.
        is_late = self._has_just_come and run.phase in ("map", "wager")
        self._has_just_come &= asked is None
        if basket := self._counter.shelf.basket:
            run = kit.with_basket(run, basket)[0]
        return RunView(
            title=self.narrator.title(),
            heading=" · ".join(where),
            chapter=run.chapter_name,
            is_in_town=run.in_town,
            knight=scenes.knight(names, run, duel) if run.build.endurance else None,
            scene=scene,
            offers=[] if outcome else self._offers(0 if is_late or not asked else _SOLVING_SECONDS),
            fired=fired(run, (event for event, _before in self._news)),
            is_asked=asked is not None,
            lines=self._account(outcome) if outcome else self._lines(asked),
        )

    def actions(self, asked: SagaView, make: Make) -> Sequence[Action]:
        if self._table and asked.cards and not self._table.debt:
            return self._table.actions(asked.cards, make)
        listed = [
            Action(one, partial(self._choose, make, one.move)) for one in choices(self._offers())
        ]
        has_tools = self._run.phase == "armourer" and not self.is_in_browser
        return listed + self._counter.actions() if has_tools else listed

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

    def last_actions(self, shell: Shell, played: Record) -> Sequence[Action]:
        def open_graph() -> None:
            shell.open(GraphPage(shell, self._names, self.state, played))

        return [action("P", _("graph"), open_graph, "button")] * bool(self._run.ending)

    def again_label(self) -> str:
        rung = next_rung(self._run, self.narrator.record)
        return _("on to rung {n}").format(n=rung) if rung else _("play again")

    def take_cursor(self) -> int | None:
        """It starts on the first choice that is open and safe, or on a middling stat."""
        if self._is_list_new:
            ranks = [(bool(one.disabled_reason), one.is_risky) for one in self._offers()]
            self.cursor, self._is_list_new = ranks.index(min(ranks)) if ranks else 0, False
            if self._run.phase in ("strength", "agility"):
                self.cursor = 1 + (self._run.phase == "strength")
        return super().take_cursor()

    def fill(self, value: str) -> None:
        (self._table or self._counter).fill(value)

    def remembered(self) -> Any:
        return list(self._counter.shelf.basket)

    def restore(self, remembered: Any) -> None:
        for name in remembered:
            if self._run.phase == "armourer" and name in self._run.stock:
                self._counter.pick(self._run, name)

    def tips(self, asked: SagaView) -> dict[str, str]:
        if self._table and asked.cards:
            return self._table.tips(asked.cards)
        return help.tips(self._run)

    def help(self) -> Blocks:
        return [
            *self.narrator.quest(),
            *help.rules(self._run, not self.is_in_browser),
            *game_help(),
        ]

    @property
    def _shown_run(self) -> Run:
        return self._arena.run if isinstance(self._arena, FightArena) else self._run

    def _choose(self, make: Make, move: str) -> None:
        """A ware only goes into the basket, which is paid for on leaving."""
        self._is_finishing = move == FINISH
        if move.startswith("buy "):
            self._counter.pick(self._run, move.removeprefix("buy "))
            return
        for name in self._counter.take_basket() if move == "onward" else ():
            make(f"buy {name}")
        make(move)

    def _account(self, outcome: Outcome) -> Blocks:
        if self._closing[0] != current():
            self._closing = (current(), self.narrator.closing(self.state, outcome)[1:])
        return self._closing[1]

    def _follow(self, event: object, before: SagaState, after: SagaState) -> Animation:
        if isinstance(event, events.Met) and event.tag == "monster":
            self._arena, self._run = FightArena(after.run, event.who), after.run
        if isinstance(event, events.Exchanged) and isinstance(self._arena, DuelArena):
            for frame in self._arena.play(event, None if 0 in event.health else after.duel):
                self._news += [(event, before)] * (frame is event)
                yield frame
            return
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
                self._arena, self.cursor = DuelArena(state.duel), 0
            elif step.move.startswith("tell "):
                self._arena.show_tell(state.duel)
        elif run.phase == "fight" and isinstance(self._arena, FightArena):
            self._arena.settle(run)
        else:
            self._arena, self._is_finishing = None, False
        if not state.cards:
            self._table = None
        elif not step.before.cards:
            self._table = GamblerPresenter(run, self._names, self.narrator.record)
        self._run, self._has_just_come = run, True
        if is_new:
            self._counter = Counter(self._to_the_top)
        self._counter.check_basket(run)
        if not state.duel and (is_new or run.phase != "fight"):
            self._to_the_top()

    def _to_the_top(self) -> None:
        self._is_list_new = True

    def _offers(self, seconds: float = 0) -> list[Offer]:
        run, arena = self._run, self._arena
        if self._table:
            return offers.debts(run) if self._table.debt else []
        duel = arena.duel if isinstance(arena, DuelArena) else None
        if run.phase in (*UNASKED, "over") or self._counter.is_searching or (duel and duel.is_over):
            return []
        # Both the view and the actions need these on every request, so they are kept.
        shelf = self._counter.shelf
        if self.is_in_browser:  # It has the room for the wares and the kit at once.
            shelf = shelf._replace(verbs=("buy", "sell"))
        terms = (run, duel, shelf, current())
        if self._listed[0] != terms or (seconds and any(one.is_pending for one in self._listed[1])):
            found = offers.offers(self._names, run, duel, shelf, seconds)
            self._listed = (terms, found + offers.finishing(run, duel))
        return self._listed[1]

    def _scene(self, asked: SagaView | None, outcome: Outcome | None) -> Scene:
        if outcome:
            return Account(
                self._run.ending, score(self._run), opened(self._run, self.narrator.record)
            )
        if isinstance(self._arena, DuelArena):
            rival = scenes.rival(self._names, self._run, self._run.rival)
            return self._arena.scene(duel_text(self._names, self._run), rival)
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
        lines, arena = news.lines(self._news, self.sentences), self._arena
        if isinstance(arena, DuelArena) and arena.duel.tell:
            text = duel_text(self._names, self._run)
            return [*lines, text.tell(arena.duel), *text.coming(arena.duel)]
        if isinstance(arena, FightArena) and asked:
            return [*lines, fights.intent(asked.run)]
        if self._table and asked and asked.cards:
            is_refused = self._table.bet.is_refused
            return [bet_refused(asked.cards)] if is_refused else [*lines, *cards.seen(asked.seen)]
        return lines
