"""The saga, which is the campaign that joins the other four games."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress
from tiltyard.core.record import VERSION, Record
from tiltyard.frontends.spec import Spec
from tiltyard.i18n.language import N_
from tiltyard.session.spec import Variant

if TYPE_CHECKING:
    from tiltyard.core.game import Game, Player
    from tiltyard.frontends.commands.parser import Command, Parser
    from tiltyard.frontends.tui.canvas import Stage
    from tiltyard.session.coach.advisor import Advisor
    from tiltyard.session.narrator import Narrator
    from tiltyard.session.page import Shell
    from tiltyard.session.presenter import Presenter
    from tiltyard.session.sprites import Sprite
    from tiltyard.store.saves import Saves


class SagaSpec(Spec):
    name = "saga"
    command = "campaign"
    title = N_("The Saga")
    summary = N_("all four games as one knight's run")
    about = N_("All four games in one run: a branching road, rivals to read, and a champion.")
    dice_labels = {"feints": N_("Saga: feints"), "bites dodged": N_("Saga: dodges")}
    solved_opponent = "gamblers"
    is_scored = is_reviewed = True

    def game(self) -> type[Game[Any, Any]]:
        from tiltyard.games.saga.rules.game import Saga

        return Saga

    def game_of(self, record: Record) -> Game[Any, Any]:
        from tiltyard.games.saga.files.content_file import EDITION, content_in, words_in
        from tiltyard.games.saga.files.winners import winners_on
        from tiltyard.games.saga.rules.game import Saga, SagaRules

        if len(record.players) != Saga.seats:
            raise Refusal("the field '{field}' is missing or damaged", field="players")
        rules = SagaRules().changed(record.rules)
        is_measured = record.setup.get("edition") == EDITION and "changes" not in record.setup
        winners = winners_on(rules.rung) if is_measured else ()
        return Saga(rules, content_in(record.setup), words_in(record.setup), winners)

    def narrator(self) -> type[Narrator[Any]]:
        from tiltyard.games.saga.text.narrator import SagaNarrator

        return SagaNarrator

    def presenter(self) -> type[Presenter[Any]]:
        from tiltyard.games.saga.presenter.run import SagaPresenter

        return SagaPresenter

    def advisor(self) -> type[Advisor]:
        from tiltyard.games.saga.coach import SagaAdvisor

        return SagaAdvisor

    def picture(self, variant: str) -> Sprite:
        from tiltyard.session.sprites import PICTURES

        return PICTURES["crown"]

    def solve_opponent(self, game: Any, progress: Progress) -> Player:
        from tiltyard.games.saga.solver.player import gamblers

        return gamblers

    def open(self, shell: Shell) -> None:
        from tiltyard.games.saga.pages import SagaMenu

        shell.open(SagaMenu(shell, self))

    def under_way(self, saves: Saves, record: Record) -> int | None:
        from tiltyard.games.saga.session import under_way

        return under_way(saves, record)

    def line_variants(self, saves: Saves) -> Sequence[Variant]:
        from tiltyard.games.saga.pages import line_variants

        return line_variants(self, saves)

    def again(self, record: Record) -> Record:
        """A new run, on the next rung after a win. It has a new seed, so it is no daily run."""
        from tiltyard.games.saga.session import new_saga
        from tiltyard.games.saga.text.account import next_rung
        from tiltyard.session.records import replayed

        if not record.rules.get("own_content"):
            run = replayed({self.name: self}, record).match.state.run
            return new_saga(self, next_rung(run, record) or run.rung)
        setup = {key: one for key, one in record.setup.items() if key != "daily"}
        return super().again(record._replace(setup=setup))

    def shortened(self, record: Record) -> Record:
        from tiltyard.games.saga.files.content_file import shortened

        return record._replace(setup=shortened(record.setup), version=VERSION)

    def result_to_share(self, record: Record) -> str:
        from tiltyard.games.saga.text.account import result
        from tiltyard.games.saga.text.names import Names
        from tiltyard.session.records import replayed

        match = replayed({self.name: self}, record).match
        game: Any = match.game
        return result(Names(game.words), match.state.run, record) if match.state.run.ending else ""

    def setup_command(self, parser: Parser) -> None:
        from tiltyard.games.saga.cli import setup

        setup(self, parser)

    def lab_commands(self) -> Mapping[str, Command]:
        from tiltyard.games.saga.cli import LAB_COMMANDS

        return LAB_COMMANDS

    def stages(self) -> Mapping[str, type[Stage]]:
        from tiltyard.games.saga.tui.stages import STAGES

        return STAGES
