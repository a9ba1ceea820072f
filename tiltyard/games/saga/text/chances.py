"""The knight's chances in words: as they stand, and as a choice would change them."""

from tiltyard.games.saga.rules import odds, outlook
from tiltyard.games.saga.rules.outlook import Outlook
from tiltyard.games.saga.rules.rounds import DuelState
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text.names import Names
from tiltyard.games.saga.text.offer import Chance, Shift
from tiltyard.i18n.language import _
from tiltyard.i18n.numbers import percent


def standing(names: Names, run: Run, duel: DuelState | None, is_short: bool) -> list[Chance]:
    """The headline comes first. It is the duel under way, or else the next tourney.

    The words are short where they must fit a gauge.
    """
    if duel:
        share = odds.chance_now(run, duel)
        return [Chance("now", _("Odds in this duel"), rounded(share), share, ())]
    share, usual = odds.champion_chance(run), next(iter(names.winners[run.stage :]), ())
    label = _("Odds for the crown ({name})").format(name=names.rival(run, run.champion))
    winners = _("winners {range}") if is_short else _("winners usually have {range} by now")
    figure = rounded(share) + (f" ({winners.format(range=_range(*usual))})" if usual else "")
    crown = Chance("crown", _("Crown") if is_short else label, figure, share, usual)
    if not (host := outlook.next_host(run)):
        return [crown]
    share = odds.chance_against(run.unburdened(), host)
    label = _("Tourney") if is_short else _("Odds in the tourney")
    return [Chance("tourney", label, rounded(share), share, ()), crown]


def shifts(run: Run, then: Outlook, is_brief: bool = False) -> list[Shift]:
    """How the chances change. A brief list has only the chance against the champion."""
    found = [Shift("crown", odds.champion_chance(run), then.crown)]
    if not is_brief and (host := outlook.next_host(run)):
        found.insert(0, Shift("tourney", odds.chance_against(run, host), then.against(host)))
    return found


def shifted(found: list[Shift]) -> str:
    told = []
    for one in found:
        duel, pair = one.duel, (one.before, one.after)
        before, after = map(rounded, pair)
        if before == after and 0.01 < pair[0] < 0.99:
            before, after = (percent(share, 1) for share in pair)
        text = _("crown {before}→{after}") if duel == "crown" else _("tourney {before}→{after}")
        told += [text.format(before=before.rstrip("%\u00a0 "), after=after)] * (before != after)
    return ", ".join(told) or _("the odds stay as they are")


def _range(low: float, high: float) -> str:
    if low >= 0.99 or high < 0.01:
        return ">" + percent(0.99) if low >= 0.99 else "<" + percent(0.01)
    return f"{round(100 * low)}–{percent(high)}"


def rounded(share: float) -> str:
    """A chance in whole per cent, or near either end in tenths. Only a sure thing is 0 or 100."""
    if 0 < share < 0.0005 or 0.9995 <= share < 1 - 1e-9:
        return "<" + percent(0.001, 1) if share < 0.5 else ">" + percent(0.999, 1)
    return percent(share, int(0 < share < 0.0095 or 0.99 < share < 1 - 1e-9))
