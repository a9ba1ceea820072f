"""The lab's figures for one pair of fighters."""

from collections.abc import Mapping, Sequence

from tiltyard.games.duel.rules.fighters import Fighter
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.text.words import action
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures, Line, Lines, printable, table
from tiltyard.i18n.numbers import fixed, grouped, percent, trimmed
from tiltyard.session.messages import exploitability


def odds(fighters: Sequence[Fighter], figures: Figures, width: int) -> Lines:
    rows = [("", _("Exact"))]
    chances = (figures["win"], figures["loss"], figures["draw"])
    rows += zip(_outcomes(), (percent(chance, 4) for chance in chances), strict=True)
    rows.append((_("Mean rounds"), fixed(figures["rounds"], 4)))
    return [_heading(fighters), *table(rows, width, "<>")]


def simulation(fighters: Sequence[Fighter], figures: Figures, width: int) -> Lines:
    fights, intervals = figures["fights"], figures["intervals"]
    rows = [("", _("Fights"), _("Estimate"), _("95% interval"))]
    for label, key in zip(_outcomes(), ("wins", "losses", "draws"), strict=True):
        span = _span([percent(bound, 2) for bound in intervals[key]])
        rows.append((label, grouped(figures[key]), percent(figures[key] / fights, 2), span))
    span = _span([fixed(bound, 2) for bound in intervals["rounds"] or ()])
    rows.append((_("Mean rounds"), "", fixed(figures["rounds"], 2), span))
    run = _("Fights: {fights}. Seed: {seed}.").format(fights=grouped(fights), seed=figures["seed"])
    return [_heading(fighters), Line(run), *table(rows, width, "<>>>")]


def solution(fighters: Sequence[Fighter], figures: Figures, width: int) -> Lines:
    value = _("Value to the first fighter, from -1 to 1: {value}")
    rows = [(_("Opening mix"), *(str(fighter.build) for fighter in fighters))]
    rows += [
        (action(one), *(percent(mix[one], 2) for mix in figures["opening"])) for one in ACTIONS
    ]
    return [
        _heading(fighters),
        Line(value.format(value=fixed(figures["value"], 7))),
        exploitability(figures["exploitability"]),
        Line(_("Positions solved: {count}").format(count=grouped(figures["positions"]))),
        Line(),
        *odds(fighters, figures, width)[1:],
        Line(),
        *table(rows, width, "<>>"),
    ]


def weakness(fighter: Fighter, foe: Build, figures: Figures, _width: int) -> Lines:
    values = _("The game is worth {value}; against a foe who knows this strategy it gets {got}.")
    value, got = fixed(figures["value"], 4), fixed(figures["value_against_reply"], 4)
    gap, win = fixed(figures["exploitability"], 4), percent(figures["win_against_reply"], 2)
    lines = [
        Line(_("{first} v {second}").format(first=printable(str(fighter)), second=foe), "title"),
        Line(values.format(value=value, got=got)),
        Line(_("Exploitability, from 0 to 2: {gap}").format(gap=gap)),
        Line(_("Its chance against that foe: {win}").format(win=win)),
    ]
    if figures["leaks"]:
        lines += [Line(), Line(_("Where it loses most"), "title")]
    for leak in figures["leaks"]:
        amounts = (trimmed(f"{amount:.2f}") for amount in (*leak["health"], *leak["stamina"]))
        position = _("Health: {0} against {1}. Stamina: {2} against {3}.").format(*amounts)
        mistake = _(
            "Loses {loss}. It plays: {played}; the reply: {reply}. Better: {perfect}."
        ).format(
            loss=fixed(leak["loss"], 4),
            played=_mix(leak["played"]),
            reply=action(leak["reply"]),
            perfect=_mix(leak["perfect"]),
        )
        lines += [Line(position, "note"), Line(f"  {mistake}")]
    return lines


def _mix(shares: Mapping[str, float]) -> str:
    return ", ".join(f"{action(move)} {percent(share)}" for move, share in shares.items())


def _heading(fighters: Sequence[Fighter]) -> Line:
    first, second = (printable(f"{one.name} {one}".strip()) for one in fighters)
    return Line(_("{first} v {second}").format(first=first, second=second), "title")


def _outcomes() -> tuple[str, str, str]:
    return _("First wins"), _("Second wins"), _("Draw")


def _span(bounds: Sequence[str]) -> str:
    return _("{0} to {1}").format(*bounds) if bounds else ""
