"""How a bot did against each style, and where it loses."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import cast

from tiltyard.bots.confined_bot import ConfinedBot
from tiltyard.core.progress import Progress, part
from tiltyard.core.record import Record
from tiltyard.games.duel.bots import duel_strategy
from tiltyard.games.duel.coach import DuelAdvisor
from tiltyard.games.duel.rules.game import Duel
from tiltyard.games.duel.rules.strategies import STRATEGY_NAMES
from tiltyard.games.duel.solver.bot_trial import FIGHTS, MAX_ROUNDS, Trial
from tiltyard.games.duel.text import words
from tiltyard.games.duel.text.explainer import DuelExplainer
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Table, capital
from tiltyard.i18n.numbers import from_units
from tiltyard.session.coach.advice_text import amount, best_play
from tiltyard.session.opponents import opponent
from tiltyard.session.page import Action, Page, Shell, action
from tiltyard.session.screen import Figure, Screen
from tiltyard.session.spec import GameSpec


def trial_work(spec: GameSpec, record: Record) -> Callable[[Progress], Trial]:
    """A trial as the work of a task, which is run again after each of the bot's answers."""
    game, trial = cast(Duel, spec.game_of(record)), None

    def work(progress: Progress) -> Trial:
        nonlocal trial
        if not trial:
            strategy = duel_strategy(record.players[0])
            advisor = DuelAdvisor(game, part(progress, 0, 0.3))
            foes = {name: opponent(spec, name, game) for name in STRATEGY_NAMES}
            trial = Trial(game, strategy, foes, advisor.advise)
        trial.finish(part(progress, 0.3, 1))
        return trial

    return work


class TrialPage(Page):
    def __init__(self, shell: Shell, record: Record, trial: Trial) -> None:
        super().__init__(shell)
        self._record, self._trial, self._explainer = record, trial, DuelExplainer(trial.game)
        self._printed = trial.bot.printed if isinstance(trial.bot, ConfinedBot) else ""
        self._tallies = [trial.tally(foe) for foe in STRATEGY_NAMES]
        self.cursor = min(range(len(STRATEGY_NAMES)), key=lambda row: self._tallies[row]["win"])

    def draw(self) -> Screen:
        rows = [(_("Foe"), _("Wins"), _("Draws"), _("Losses"))]
        for foe, one in zip(STRATEGY_NAMES, self._tallies, strict=True):
            rows.append((words.played_by(foe), str(one["win"]), str(one["draw"]), str(one["loss"])))
        wins, fights = sum(one["win"] for one in self._tallies), FIGHTS * len(STRATEGY_NAMES)
        score = _("Won: {wins} of {fights}").format(wins=wins, fights=fights)
        printed = [Line(line) for line in self._printed.splitlines()[-20:]]
        return Screen(
            "duel/trial",
            _("The bot's trial"),
            score,
            caption=capital(words.style(STRATEGY_NAMES[self.cursor])) + ".",
            scene=[Figure("printed", name=_("What it printed last"), lines=printed)]
            * bool(printed),
            lines=[Line(_("Where the bot loses most"), "title"), *self._slips()],
            table=Table(rows, "<>>>", self.cursor),
        )

    def actions(self) -> Sequence[Action]:
        foe = STRATEGY_NAMES[self.cursor]
        seed, moves, result, _errors = self._trial.worst_fight(foe)
        record = self._record._replace(
            players=(self._record.players[0], foe), seed=seed, moves=moves
        )
        if result == "draw":  # The trial cut this fight short.
            record = record._replace(rules={**record.rules, "round_limit": MAX_ROUNDS})
        return [
            action(
                "enter", _("review its worst fight"), partial(self.shell.review, record), "button"
            ),
            action("W", _("watch it"), partial(self.shell.replay, record), "button"),
            action("up", "", partial(self.point, self.cursor - 1)),
            action("down", "", partial(self.point, self.cursor + 1)),
        ]

    def common_actions(self) -> Sequence[Action]:
        return super().common_actions()[1:]

    def point(self, cursor: int) -> None:
        self.cursor = cursor % len(STRATEGY_NAMES)

    def _slips(self) -> Iterator[Line]:
        if not (slips := self._trial.worst_slips(3)):
            yield Line(_("The coach finds no fault in any single move."), "good")
        told = _("With stamina {mine} against {his} it chose “{move}”. Times: {times}.")
        example = _("At worst that cost {amount} of the chance to win. Better there: {move}.")
        for move, view, advice, times, _total in slips:
            mine, his = from_units(view.me.stamina), from_units(view.foe.stamina)
            cost = amount("chance", advice.options[move].cost)
            yield Line()
            yield Line(told.format(mine=mine, his=his, move=words.action(move), times=times), "bad")
            yield Line(example.format(amount=cost, move=best_play(self._explainer, advice)))
            yield Line(self._explainer.position(view), "faint")
