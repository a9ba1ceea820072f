"""All that there is to know of a rival, as he would meet this knight."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tiltyard.games.saga.rules import duels, odds
from tiltyard.games.saga.rules.moves import Side
from tiltyard.games.saga.rules.rounds import Stance, Terms, Weights, shares
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text import chances, effects, moves
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import _, pgettext
from tiltyard.i18n.lines import Blocks, Line, Table, capital
from tiltyard.i18n.numbers import percent


def dossier(names: Names, run: Run, name: str) -> Blocks:
    terms, rival = duels.terms_of(run, name), run.content.rival(name)
    chance = chances.rounded(odds.chance_against(run, name))
    lines: list[Line | Table] = [
        Line(names.rival(run, name), "title"),
        Line(names.rival(run, name, "about"), "voice"),
        Line(_("Your chance, with no mistakes: {chance}.").format(chance=chance)),
        Line(),
        _side_by_side(terms, duels.start(run, name).health),
        Line(),
        *_moves(names, terms),
        Line(),
        _habit(names, terms, False),
    ]
    if terms.habits[1] != terms.habits[0]:
        low = _("At health {n} or less:").format(n=terms.cornered)
        lines += [Line(), Line(low), _habit(names, terms, True)]
    if feints := "; ".join(" → ".join(map(names.move, pair)) for pair in terms.feints):
        lies = _("These tells lie {share} of the time: {feints}.")
        lines += [Line(), Line(lies.format(share=percent(1 - terms.honesty / 100), feints=feints))]
    lessons = (effects.listed(rival.trick), names.move(duels.lesson(run, name)))
    if lesson := ", ".join(filter(None, lessons)):
        lines.append(Line(_("A win teaches you: {trick}.").format(trick=lesson)))
    return lines


def _side_by_side(terms: Terms, health: tuple[int, int]) -> Table:
    stamina = (terms.knight.most_stamina, terms.rival.most_stamina)
    rows = [
        ("", _("You"), _("The rival")),
        (_("Health"), *map(str, health)),
        (pgettext("saga", "Stamina"), *map(str, stamina)),
        (_("Wins a clash of strikes"), f"{50 + terms.lead}%", f"{50 - terms.lead}%"),
        (_("Takes from turnips"), *map(str, terms.turnips)),
    ]
    return Table(rows, "<>>")


def _moves(names: Names, terms: Terms) -> Iterator[Line]:
    his = terms.rival
    yield from moves.listed(names, his)
    if always := effects.listed(moves.triggers(his)):
        yield Line(capital(always) + ".")
    strike = his.moves()["strike"].damage
    if fury := his.moves(is_cornered=True)["strike"].damage - strike:
        yield Line(capital(effects.phrase("fury", fury)) + ".")
    if any(one.primes for one in his.moves().values()):
        bonus = his.moves(is_primed=True)["strike"].damage - strike
        yield Line(capital(effects.phrase("primed", bonus)) + ".")


def _habit(names: Names, terms: Terms, is_cornered: bool) -> Table:
    def mix(tells: Weights) -> str:
        found = shares(tells).items()
        return ", ".join(names.move(one) + f" {percent(n)}" * (n < 1) for one, n in found)

    entries: Iterable[tuple[int, Weights]]
    if terms.in_turn:
        heading, entries = _("In turn"), enumerate(map(Counter, terms.habits[is_cornered]), 1)
    else:
        heading, levels = _("At stamina"), range(terms.rival.most_stamina, -1, -1)
        entries = ((n, terms.draws(Stance(Side(0), Side(n)), is_cornered)) for n in levels)
    return Table([(heading, _("The tell is")), *((str(n), mix(one)) for n, one in entries)], "<<")
