"""The history's tables: the games, the win rates, accuracy over time, and the dice."""

import time
from contextlib import suppress

from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.core.record import Record
from tiltyard.i18n.language import _, explain
from tiltyard.i18n.lines import Blocks, Line, Table
from tiltyard.i18n.numbers import fixed, percent
from tiltyard.session.history.gather import History
from tiltyard.session.spec import Games, spec_of
from tiltyard.store.saves import Listed, Saves


def legend() -> str:
    return _("+ coached; * retried; ~ somebody else's. The last two are left out of the win rates")


def history_lines(games: Games, history: History, saves: Saves) -> Blocks:
    if not history.games:
        return [no_games()]
    return [game_table(games, history, saves), *statistics(games, history, saves)]


def no_games() -> Line:
    return Line(_("No games yet. Each one is saved here as it is played."))


def game_table(games: Games, history: History, saves: Saves) -> Table:
    rows = [[_("ID"), _("Begun"), _("Game"), _("Details"), _("Result"), _("Acc.")]]
    for game in history.games:
        accuracy = str(round(history.accuracy[game.id])) if game.id in history.accuracy else ""
        rows.append([saves.label(game.id, game.head), *_described(games, game), accuracy])
    return Table(rows, "><<<<>")


def statistics(games: Games, history: History, saves: Saves) -> Blocks:
    lines: list[Line | Table] = []
    if any(game.head and _marks(game.head) for game in history.games):
        lines.append(Line(legend(), "note"))
    for table in (_win_rates(games, history), _best(games, history, saves), _trend(games, history)):
        if len(table.rows) > 1:
            lines += [Line(), table]
    if history.no_coach:
        missing = _("Some games have no accuracy: {cause}.").format(cause=explain(history.no_coach))
        lines += [Line(), Line(missing, "note")]
    if history.audit:
        honest = _("With fair dice, about one row in twenty falls outside its usual range.")
        lines += [Line(), _dice(games, history), Line(honest, "note")]
    return lines


def _win_rates(games: Games, history: History) -> Table:
    rows = [[_("Your record"), _("Wins"), _("Losses"), _("Draws"), _("Win rate")]]
    for game, *results in history.scores:
        if game in games and (total := sum(results)):
            rows.append([_(games[game].title), *map(str, results), percent(results[0] / total)])
    return Table(rows, "<>>>>")


def _best(games: Games, history: History, saves: Saves) -> Table:
    rows = [[_("Best scores"), _("Begun"), _("Details"), _("ID"), _("Result")]]
    for score, game in history.best_runs:
        begun, _title, details, result = _described(games, game)
        rows.append([str(score), begun, details, saves.label(game.id, game.head), result])
    return Table(rows, "><<><")


def _trend(games: Games, history: History) -> Table:
    rows = [[_("Unaided accuracy"), _("Oldest to newest"), _("Mean")]]
    for name in games:
        scores = [
            history.accuracy[game.id]
            for game in reversed(history.games)
            if game.id in history.accuracy and game.head and game.head.game == name
            if not _marks(game.head)
        ]
        if scores:
            latest = " ".join(str(round(score)) for score in scores[-12:])
            rows.append([_(games[name].title), latest, str(round(sum(scores) / len(scores)))])
    return Table(rows, "<<>")


def _dice(games: Games, history: History) -> Table:
    rows = [[_("Chance in these games"), _("Seen"), _("Expected"), _("Usual")]]
    for key, label in (one for spec in games.values() for one in spec.dice_labels.items()):
        if count := history.audit.get(key):
            usual = "{}-{}".format(*count.usual_range)
            rows.append([_(label), str(count.seen), fixed(count.expected, 1), usual])
    return Table(rows, "<>>>")


def _marks(record: Record) -> str:
    return "+" * record.coached + "*" * (record.retried_at is not None) + "~" * record.shared


def _described(games: Games, game: Listed) -> tuple[str, str, str, str]:
    """Returns the game's date, title, details and result."""
    with suppress(Refusal, OverflowError, OSError):
        if record := game.head:
            spec = spec_of(games, record)
            begun = time.strftime(_("%Y-%m-%d"), time.localtime(record.started))
            details = spec.narrator()(spec.game_of(record), record).summary()
            result = f"{_result(record, game)} {_marks(record)}".strip()
            return begun, _(spec.title), details, result
    return "", "", _("damaged, or from a newer Tiltyard"), ""


def _result(record: Record, game: Listed) -> str:
    if (result := game.result) is None:
        return _("unfinished")
    if game.is_forfeited:
        return _("a bot failed")
    if result == "draw":
        return _("draw")
    winner = 0 if result == "win" else 1
    if record.players.count(HUMAN) != 1:
        return (_("first won"), _("second won"))[winner]
    return _("won") if record.players.index(HUMAN) == winner else _("lost")
