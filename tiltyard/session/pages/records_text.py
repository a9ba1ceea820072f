"""The words of the history's screen and the review's."""

from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Lines


def history_title() -> str:
    return _("History")


def open_key(is_finished: bool) -> str:
    return _("review") if is_finished else _("go on")


def statistics_key() -> str:
    return _("statistics")


def history_explanation() -> Lines:
    return [
        Line(_("History"), "title"),
        Line(_("Enter or a click goes on with an unfinished game, and reviews a finished one.")),
        Line(_("The last column is your accuracy: 100 is perfect play, whatever the luck.")),
        Line(_("+ coached; * retried, and so left out of the win rates")),
        Line(_("S shows win rates, accuracy over time, and what the dice did against their odds.")),
    ]


def review_keys() -> dict[str, str]:
    return {
        "left": _("earlier"),
        "right": _("later"),
        "error": _("next error"),
        "retry": _("retry"),
        "summary": _("full review"),
    }


def accuracy(score: float | None) -> str:
    return "" if score is None else _("Accuracy: {score} of 100.").format(score=round(score))[:-1]


def decision_of(number: int, count: int) -> str:
    return _("{number} of {count}").format(number=number, count=count)


def predictable() -> Line:
    return Line(_("You were predictable: see S."), "bad")


def review_explanation() -> Lines:
    return [
        Line(_("The review"), "title"),
        Line(_("Each bar of the chart is one of your decisions; the last is the result.")),
        Line(
            _("The arrows, or a click on the chart, choose a decision. M goes to the next error.")
        ),
        Line(_("A move is graded by what you could know, against a perfect opponent.")),
        Line(_("The start, both sides' errors and luck add up to the result.")),
        Line(_("R plays again from the chosen decision, with new luck.")),
    ]
