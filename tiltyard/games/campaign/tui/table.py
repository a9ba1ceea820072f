"""The tavern's table and the Super Game's, with the card game's own cloth. A chip is a coin."""

from textual.content import Content

from tiltyard.core.match import Step
from tiltyard.core.record import Record
from tiltyard.frontends.tui.page import Show
from tiltyard.frontends.tui.paint import centred, stacked
from tiltyard.games.campaign.rules import contests
from tiltyard.games.campaign.rules.content import RIVALS
from tiltyard.games.campaign.rules.game import CampaignState
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.campaign.text import screen as words
from tiltyard.games.cards import art
from tiltyard.games.cards.presenter import Shown
from tiltyard.games.cards.text import screen as card_words
from tiltyard.games.cards.tui import panels
from tiltyard.games.cards.tui import table_view as felt


class Table:
    def __init__(self, run: Run, record: Record) -> None:
        game, host = contests.card_table(run), RIVALS[run.chapter].tavern
        self.is_super = run.phase == "super"
        self.shown = Shown(game)
        self._portrait = art.COLLECTOR if self.is_super else art.PORTRAITS[host]
        seated = record._replace(players=(record.players[0], host))
        self._host = card_words.TableNarrator(game, seated)

    def present(self, step: Step[CampaignState], after: CampaignState) -> Show:
        yield from self.shown.present(step._replace(before=step.before.cards))  # type: ignore[arg-type]
        if after.cards:  # The campaign answers the table's first questions itself.
            self.shown.table = after.cards.table

    def host(self) -> str:
        return card_words.labels()["house"] if self.is_super else self._host.name()

    def title(self) -> str:
        return card_words.super_title() if self.is_super else words.stacks(self.shown.table)

    def draw_host(self, width: int, height: int) -> Content:
        speech = self._host.speech(None if self.is_super else self.shown.remark, self.is_super)
        return panels.speaker(self._portrait, speech, width, height)

    def draw_felt(self, width: int, height: int) -> Content:
        shown = self.shown
        if shown.showdown:
            rows = felt.showdown(shown, width, height)
        elif shown.hand:
            rows = felt.hand(shown, width, height)
        elif shown.table.phase == "bet":
            rows = felt.notice(art.CHIPS, words.your_bet(shown.bet.amount), width, min(height, 10))
        else:
            rows = felt.three_kinds(width, height)
        return stacked(centred(row, width) for row in rows)
