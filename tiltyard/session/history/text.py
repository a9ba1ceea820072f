"""The saved games, the win rates, accuracy over time, and the dice against their odds."""

import time
from collections.abc import Callable

from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN
from tiltyard.core.history import History, Listed
from tiltyard.core.record import Record
from tiltyard.i18n.language import _, explain
from tiltyard.i18n.lines import Blocks, Line, Table
from tiltyard.i18n.numbers import fixed, percent
from tiltyard.session.spec import Games, spec_of

Label = Callable[[int, Record | None], str]


def _number(game_id: int, _record: Record | None) -> str:
    return str(game_id)


def legend() -> str:
    return _("+ coached; * retried; ~ somebody else's. The last two are left out of the win rates")


def history_lines(games: Games, history: History) -> Blocks:
    if not history.games:
        return [no_games()]
    return [Table(game_rows(games, history), "><<<<>"), *statistics(games, history)]


def no_games() -> Line:
    return Line(_("No games yet. Each one is saved here as it is played."))


def game_rows(games: Games, history: History, label: Label = _number) -> list[tuple[str, ...]]:
    headings = (_("ID"), _("Begun"), _("Game"), _("Details"), _("Result"), _("Acc."))
    return [
        headings,
        *(_game_row(games, game, history.accuracy.get(game.id), label) for game in history.games),
    ]


def statistics(games: Games, history: History, label: Label = _number) -> Blocks:
    lines: list[Line | Table] = []
    if any(game.head and _marks(game.head) for game in history.games):
        lines.append(Line(legend(), "note"))
    for rows, align in (
        (_score_rows(games, history), "<>>>>"),
        (_best_rows(games, history, label), "><<><"),
        (_trend_rows(games, history), "<<>"),
    ):
        if len(rows) > 1:
            lines += [Line(), Table(rows, align)]
    if history.no_coach:
        missing = _("Some games have no accuracy: {cause}.").format(cause=explain(history.no_coach))
        lines += [Line(), Line(missing, "note")]
    if history.audit:
        honest = _("With fair dice, about one row in twenty falls outside its usual range.")
        lines += [Line(), Table(_audit_rows(games, history), "<>>>"), Line(honest, "note")]
    return lines


def _score_rows(games: Games, history: History) -> list[tuple[str, ...]]:
    headings = (_("Your record"), _("Wins"), _("Losses"), _("Draws"), _("Win rate"))
    rows = (
        (_(games[game].title), str(wins), str(losses), str(draws), percent(wins / total))
        for game, wins, losses, draws in history.scores
        if game in games and (total := wins + losses + draws)
    )
    return [headings, *rows]


def _best_rows(games: Games, history: History, label: Label) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [
        (_("Best scores"), _("Begun"), _("Details"), _("ID"), _("Result"))
    ]
    for score, game in history.best_runs:
        number, begun, _title, details, result, _accuracy = _game_row(games, game, None, label)
        rows.append((str(score), begun, details, number, result))
    return rows


def _trend_rows(games: Games, history: History) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [(_("Unaided accuracy"), _("Oldest to newest"), _("Mean"))]
    for name in games:
        scores = [
            history.accuracy[game.id]
            for game in reversed(history.games)
            if game.id in history.accuracy and game.head and game.head.game == name
            if not _marks(game.head)
        ]
        if scores:
            latest = " ".join(str(round(score)) for score in scores[-12:])
            rows.append((_(games[name].title), latest, str(round(sum(scores) / len(scores)))))
    return rows


def _audit_rows(games: Games, history: History) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [
        (_("Chance in these games"), _("Seen"), _("Expected"), _("Usual"))
    ]
    for key, label in (one for spec in games.values() for one in spec.dice_labels.items()):
        if count := history.audit.get(key):
            usual = "{}-{}".format(*count.usual_range)
            rows.append((_(label), str(count.seen), fixed(count.expected, 1), usual))
    return rows


def _marks(record: Record) -> str:
    return "+" * record.coached + "*" * (record.retried_at is not None) + "~" * record.shared


def _game_row(games: Games, game: Listed, accuracy: float | None, label: Label) -> tuple[str, ...]:
    try:
        if record := game.head:
            spec = spec_of(games, record)
            details = spec.narrator()(spec.game_of(record), record).summary()
            return (
                label(game.id, record),
                time.strftime(_("%Y-%m-%d"), time.localtime(record.started)),
                _(spec.title),
                details,
                f"{_result(record, game)} {_marks(record)}".strip(),
                "" if accuracy is None else str(round(accuracy)),
            )
    except (Refusal, OverflowError, OSError):
        pass
    return (label(game.id, game.head), "", "", _("damaged, or from a newer Tiltyard"), "", "")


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
