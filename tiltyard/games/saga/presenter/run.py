"""A saga on screen. It passes each step to the arena or the card table that is on show."""

from collections.abc import Sequence
from functools import partial

from tiltyard.core.game import Outcome
from tiltyard.core.match import Step
from tiltyard.games.cards.art import COLLECTOR
from tiltyard.games.duel.rules.game import Round
from tiltyard.games.saga import art
from tiltyard.games.saga.presenter.arena import DuelArena, FightArena
from tiltyard.games.saga.presenter.counter import Counter
from tiltyard.games.saga.presenter.listing import listed
from tiltyard.games.saga.presenter.route import route
from tiltyard.games.saga.presenter.tavern import GamblerPresenter
from tiltyard.games.saga.rules import events
from tiltyard.games.saga.rules.game import BY_CHANCE, SagaState, SagaView
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text import cards, duels, fights, help, lookups, offers, screen, standing
from tiltyard.games.saga.text.narrator import SagaNarrator
from tiltyard.games.saga.text.offer import Offer
from tiltyard.i18n.lines import Blocks, Line
from tiltyard.session.page import Action, Shell, action
from tiltyard.session.presenter import HOLD, Animation, Make, Presenter, game_help
from tiltyard.session.screen import Figure, Screen

_PAGES_IN = {"map": "MKD", "duel": "D", "armourer": "D", "fight": "K", "over": "K"}
_PAGES_IN |= {"strength": "D", "agility": "D"}
"""The pages that the footer lists in each phase. The others' keys work too."""


class SagaPresenter(Presenter[SagaNarrator]):
    def __init__(self, narrator: SagaNarrator) -> None:
        super().__init__(narrator)
        self._names = narrator.names
        self._run: Run = self.state.run  # the latest that has a scene
        self._arena: DuelArena | FightArena | None = None
        self._table: GamblerPresenter | None = None
        self._counter = Counter(self._to_the_top)
        self._news: list[tuple[object, SagaState]] = []

    @property
    def is_in_fight(self) -> bool:
        return self._arena is not None

    def present(self, step: Step[SagaState], is_followed: bool) -> Animation:
        before, after = step.before, step.after
        is_forced = step.mover == 0 and len(self.narrator.game.choices(before)) == 1
        if is_forced:  # He should see why he had no choice.
            yield 1.0 if self._arena or self._table else HOLD
        if step.mover == 0 and not (is_forced and before.duel):
            self._news = []
        if self._table and before.cards:
            yield from self._table.follow(step, is_followed)
        for event in step.events:
            yield from self._follow(event, before, after)
        if (before.duel or before.cards) and after.run.phase != before.run.phase:
            yield 0 if step.move.startswith("pay") else HOLD  # A contest's end stays on show.
            self._news = [
                (event, state)
                for event, state in self._news
                if isinstance(event, events.Result | events.Arrived | events.Met)
            ]
        self.state = after
        if after.run.phase not in BY_CHANCE or not self._run.champion:
            self._enter(after, step)

    def draw(self, view: SagaView | None, outcome: Outcome | None) -> Screen:
        run, arena, names = self._run, self._arena, self._names
        news = screen.news(self.narrator, self._news)
        if outcome:
            story = self.narrator.closing(self.state, outcome)[1:]
            drawn = Screen("saga/account", scene=[Figure("picture", art.ending(run))], lines=story)
        elif arena:
            drawn = Screen(
                "saga/arena", scene=arena.figures(names), lines=[*news, *self._intent(view)]
            )
        elif self._table and not self._table.shown.debt:
            drawn = self._table.draw(view.cards if view else None, None)
            refused = drawn.lines[-1:] if self._table.shown.bet.is_refused else ()
            drawn = drawn._replace(lines=refused or [*news, *cards.seen(view.seen if view else "")])
        else:
            drawn = self._between_contests()._replace(lines=news)
        shown = arena.run if arena else run
        duel = arena.duel if isinstance(arena, DuelArena) else None
        return drawn._replace(
            title=self.narrator.title(),
            subtitle=screen.place(names, shown, duel),
            gauges=() if outcome else screen.gauges(names, shown, duel)[-1 if arena else 0 :],
            # Between questions the list stays on show, so that the scene keeps its size.
            choices=[] if view or outcome else [one.choice for one in listed(self._offers(), str)],
        )

    def actions(self, view: SagaView, make: Make) -> Sequence[Action]:
        if self._table and view.cards and not self._table.shown.debt:
            return self._table.actions(view.cards, make)
        at_counter = self._counter.actions() if self._run.phase == "armourer" else []
        return [*listed(self._offers(), make), *at_counter]

    def side_actions(self, shell: Shell) -> Sequence[Action]:
        if self._counter.is_searching or self._table:
            return ()
        pages = lookups.pages(self._names, self._arena.run if self._arena else self._run)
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

    def tips(self, view: SagaView) -> dict[str, str]:
        return self._table.tips(view.cards) if self._table and view.cards else help.tips(self._run)

    def help(self) -> Blocks:
        return [*self.narrator.quest(), *help.rules(self._run), *game_help()]

    def _follow(self, event: object, before: SagaState, after: SagaState) -> Animation:
        if isinstance(event, events.Met) and event.tag == "monster":
            self._arena = FightArena(after.run, event.who)
            self._run = after.run
        if isinstance(event, Round) and isinstance(self._arena, DuelArena):
            yield from self._arena.play(event)
        self._news.append((event, before))
        if isinstance(event, events.FightEvent) and isinstance(self._arena, FightArena):
            yield from self._arena.play(event)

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
            return offers.debts(run) if self._table.shown.debt else []
        if isinstance(arena, DuelArena):
            return [] if 0 in arena.duel.position.health else duels.offers(run, arena.duel)
        if run.phase in (*BY_CHANCE, "over") or self._counter.is_searching:
            return []
        return offers.offers(self._names, run, None, self._counter.shelf)

    def _intent(self, view: SagaView | None) -> list[Line]:
        arena = self._arena
        if isinstance(arena, DuelArena):
            return [duels.tell(self._names, arena.run, arena.duel)] if arena.duel.tell else []
        return [fights.intent(view.run)] if view else []

    def _between_contests(self) -> Screen:
        run, names, counter = self._run, self._names, self._counter
        if self._table:
            return Screen("story", scene=[Figure("picture", COLLECTOR, lines=screen.demand())])
        if run.phase == "map":
            return Screen("saga/map", route=route(names, run))
        if run.phase != "armourer":
            return Screen(
                "story",
                scene=[Figure("picture", art.scenery(run), lines=standing.preface(names, run))],
            )
        about = screen.at_the_counter(names, run, counter.shelf, counter.is_searching)
        knight = Figure(
            "picture", art.knight(run), lines=[Line(counter.caption(), "title"), *about]
        )
        return Screen("saga/counter", scene=[knight], fields=counter.fields())
