"""A tourney as it is shown, with the duel's own fighters and gauges."""

from textual.content import Content

from tiltyard.core.match import Step
from tiltyard.core.rules import UNIT
from tiltyard.games.campaign import contests
from tiltyard.games.campaign.game import CampaignState
from tiltyard.games.campaign.run import Run
from tiltyard.games.duel.game import Round
from tiltyard.text.duel.narrator import DuelNarrator
from tiltyard.text.duel.words import action
from tiltyard.text.tui import duel as words
from tiltyard.tui.duel.lists import field, fitted_to, gauge
from tiltyard.tui.duel.poses import COLOURS, FALLEN, HIT, READY, VICTOR
from tiltyard.tui.page import Show
from tiltyard.tui.paint import FAINT, stacked, styled


class Tourney:
    def __init__(self, run: Run) -> None:
        self.run = run
        self._game = contests.tourney(run)
        self._shown = self._start = contests.tourney_start(run)
        self._poses = [READY, READY]
        self._revealed: tuple[str, ...] = ()
        self._wounds = [0, 0]

    def present(self, step: Step[CampaignState]) -> Show:
        """A choice alone shows nothing: only a finished round does."""
        before = step.before.duel
        assert before
        for played in (event for event in step.events if isinstance(event, Round)):
            self._poses, self._revealed, self._wounds = [READY, READY], (), [0, 0]
            yield 0.15
            self._poses, self._revealed = list(played.actions), played.actions
            yield 0.45
            self._shown = self._game.after(before, step.move)[0]
            if played.landed is not None:
                victim = 1 - played.landed
                self._poses[victim] = HIT
                self._wounds[victim] = before.health[victim] - played.health[victim]
            if 0 in played.health:
                yield 0.9
                self._poses = [VICTOR if health else FALLEN for health in played.health]

    def draw(self, narrator: DuelNarrator, width: int, height: int) -> Content:
        left, right = (self._gauges(seat, narrator.names[seat], width // 2 - 2) for seat in (0, 1))
        captions = [Content(), Content()]
        for seat, move in enumerate(self._revealed):
            captions[seat] = styled(f" {action(move).upper()} ", "bold")
            if wound := self._wounds[seat]:
                captions[seat] += styled(f"{words.wound(wound)} ", "bold $text-error")
        gauges = [mine + "    " + his for mine, his in zip(left, right, strict=True)]
        return stacked([*gauges, field(self._poses, captions, width, height - len(gauges))])

    def _gauges(self, seat: int, name: str, width: int) -> list[Content]:
        build, labels, state = self._game.builds[seat], words.labels(), self._shown
        size = max(len(labels["health"]), len(labels["stamina"])) + 1
        health, stamina = (labels[one].ljust(size) for one in ("health", "stamina"))
        full, about = self._start.health[seat], f" {build}"
        return [
            fitted_to(styled(name, f"bold {COLOURS[seat]}"), width - len(about))
            + styled(about, FAINT),
            gauge(health, state.health[seat], full, self._wounds[seat], "$success", width),
            gauge(stamina, state.stamina[seat], build.endurance * UNIT, 0, "$primary", width),
        ]
