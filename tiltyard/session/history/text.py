"""The saved games, the win rates, accuracy over time, and the dice against their odds."""

import time

from tiltyard.core.errors import Refusal
from tiltyard.core.game import HUMAN, Result
from tiltyard.core.history import History, Listed
from tiltyard.core.record import Record
from tiltyard.i18n.language import N_, _, explain
from tiltyard.i18n.lines import Line, Lines, Row, table
from tiltyard.i18n.numbers import fixed, percent
from tiltyard.session.messages import title
from tiltyard.session.narrator import narrator_for
from tiltyard.session.spec import GAMES, game_of

_AUDITED = {
    "monsters met": N_("Hero: monsters"),
    "apples met": N_("Hero: apples"),
    "swords met": N_("Hero: swords"),
    "high lives": N_("Hero: monsters of above-average lives"),
    "high attack": N_("Hero: monsters of above-average attack"),
    "high apple": N_("Hero: above-average apples"),
    "high sword": N_("Hero: above-average swords"),
    "first's coins": N_("Duel: coins won by the first fighter"),
    "R to 0": N_("Cards: rocks dealt to you"),
    "P to 0": N_("Cards: papers dealt to you"),
    "S to 0": N_("Cards: scissors dealt to you"),
    "R to 1": N_("Cards: rocks dealt to your rival"),
    "P to 1": N_("Cards: papers dealt to your rival"),
    "S to 1": N_("Cards: scissors dealt to your rival"),
    "surprises": N_("Cards: surprises"),
    "dodges": N_("Campaign: dodges"),
}


def history(chronicle: History, width: int) -> Lines:
    if not chronicle.games:
        return [no_games()]
    return [*table(game_rows(chronicle), width, "><<<<>"), *statistics(chronicle, width)]


def no_games() -> Line:
    return Line(_("No games yet. Each one is saved here as it is played."))


def game_rows(chronicle: History) -> list[tuple[str, ...]]:
    headings = (_("ID"), _("Begun"), _("Game"), _("Details"), _("Result"), _("Acc."))
    return [
        headings,
        *(_game_row(game, chronicle.accuracy.get(game.id)) for game in chronicle.games),
    ]


def statistics(chronicle: History, width: int) -> Lines:
    lines: list[Line | Row] = []
    if any(game.head and _marks(game.head) for game in chronicle.games):
        lines.append(Line(_("+ coached; * retried, and so left out of the win rates"), "note"))
    for rows, align in (
        (_score_rows(chronicle), "<>>>>"),
        (_best_rows(chronicle), "><<><"),
        (_trend_rows(chronicle), "<<>"),
    ):
        if len(rows) > 1:
            lines += [Line(), *table(rows, width, align)]
    if chronicle.no_coach:
        missing = _("Some games have no accuracy: {cause}.").format(
            cause=explain(chronicle.no_coach)
        )
        lines += [Line(), Line(missing, "note")]
    if chronicle.audit:
        honest = _("With fair dice, about one row in twenty falls outside its usual range.")
        lines += [Line(), *table(_audit_rows(chronicle), width, "<>>>"), Line(honest, "note")]
    return lines


def _score_rows(chronicle: History) -> list[tuple[str, ...]]:
    headings = (_("Your record"), _("Wins"), _("Losses"), _("Draws"), _("Win rate"))
    rows = (
        (title(game), str(wins), str(losses), str(draws), percent(wins / total))
        for game, wins, losses, draws in chronicle.scores
        if game in GAMES and (total := wins + losses + draws)
    )
    return [headings, *rows]


def _best_rows(chronicle: History) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [
        (_("Best scores"), _("Begun"), _("Details"), _("ID"), _("Result"))
    ]
    for score, game in chronicle.best_runs:
        number, begun, _title, details, result, _accuracy = _game_row(game, None)
        rows.append((str(score), begun, details, number, result))
    return rows


def _trend_rows(chronicle: History) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [(_("Unaided accuracy"), _("Oldest to newest"), _("Mean"))]
    for name in GAMES:
        scores = [
            chronicle.accuracy[game.id]
            for game in reversed(chronicle.games)
            if game.id in chronicle.accuracy and game.head and game.head.game == name
            if not _marks(game.head)
        ]
        if scores:
            latest = " ".join(str(round(score)) for score in scores[-12:])
            rows.append((title(name), latest, str(round(sum(scores) / len(scores)))))
    return rows


def _audit_rows(chronicle: History) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [
        (_("Chance in these games"), _("Seen"), _("Expected"), _("Usual"))
    ]
    for key, label in _AUDITED.items():
        if count := chronicle.audit.get(key):
            usual = "{}-{}".format(*count.usual_range)
            rows.append((_(label), str(count.seen), fixed(count.expected, 1), usual))
    return rows


def _marks(record: Record) -> str:
    return "+" * record.coached + "*" * (record.retried_at is not None)


def _game_row(game: Listed, accuracy: float | None) -> tuple[str, ...]:
    try:
        if record := game.head:
            details = narrator_for(game_of(record), record).summary()
            return (
                str(game.id),
                time.strftime(_("%Y-%m-%d"), time.localtime(record.started)),
                title(record.game),
                details,
                f"{_result(record, game.result)} {_marks(record)}".strip(),
                "" if accuracy is None else str(round(accuracy)),
            )
    except (Refusal, OverflowError, OSError):
        pass
    return (str(game.id), "", "", _("damaged, or from a newer Tiltyard"), "", "")


def _result(record: Record, result: Result | None) -> str:
    if result is None:
        return _("unfinished")
    if result == "draw":
        return _("draw")
    winner = 0 if result == "win" else 1
    if record.players.count(HUMAN) != 1:
        return (_("first won"), _("second won"))[winner]
    return _("won") if record.players.index(HUMAN) == winner else _("lost")
