"""The list of saved games, and the win rates."""

import time
from collections.abc import Sequence

from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN, Result
from tiltyard.core.record import Record
from tiltyard.games.registry import GAMES, game_of
from tiltyard.text.common import title
from tiltyard.text.language import _
from tiltyard.text.lines import Line, Lines, table
from tiltyard.text.narrator import narrator_for
from tiltyard.text.numbers import percent

Listed = tuple[int, Record | None, Result | None]
Score = tuple[str, int, int, int]


def history(games: Sequence[Listed], scores: Sequence[Score], width: int) -> Lines:
    if not games:
        return [Line(_("No games yet. Each one is saved here as it is played."))]
    lines = [*table(game_rows(games), width, "><<<<")]
    if scores:
        lines += [Line(), *table(score_rows(scores), width, "<>>>>")]
    return lines


def game_rows(games: Sequence[Listed]) -> list[tuple[str, ...]]:
    headings = (_("ID"), _("Begun"), _("Game"), _("Details"), _("Result"))
    return [headings, *(_game_row(*game) for game in games)]


def score_rows(scores: Sequence[Score]) -> list[tuple[str, ...]]:
    headings = (_("Your record"), _("Wins"), _("Losses"), _("Draws"), _("Win rate"))
    rows = (
        (title(game), str(wins), str(losses), str(draws), percent(wins / total))
        for game, wins, losses, draws in scores
        if game in GAMES and (total := wins + losses + draws)
    )
    return [headings, *rows]


def _game_row(game_id: int, record: Record | None, result: Result | None) -> tuple[str, ...]:
    try:
        if record:
            details = narrator_for(game_of(record), record).summary()
            begun = time.strftime(_("%Y-%m-%d"), time.localtime(record.started))
            return (str(game_id), begun, title(record.game), details, _result(record, result))
    except (Refusal, OverflowError, OSError):
        pass
    return (str(game_id), "", "", _("damaged, or from a newer Tiltyard"), "")


def _result(record: Record, result: Result | None) -> str:
    if result is None:
        return _("unfinished")
    if result == "draw":
        return _("draw")
    winner = 0 if result == "win" else 1
    if record.players.count(HUMAN) != 1:
        return (_("first won"), _("second won"))[winner]
    return _("won") if record.players.index(HUMAN) == winner else _("lost")
