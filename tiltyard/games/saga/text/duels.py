"""A duel in words: the tell, what each move would do against it, and the rival's dossier."""

from collections.abc import Iterable

from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules.game import Round
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.text.words import action
from tiltyard.games.saga.rules import duels, odds
from tiltyard.games.saga.rules.duels import DuelTerms, Weights
from tiltyard.games.saga.rules.run import Run, SagaDuel
from tiltyard.games.saga.text import effects
from tiltyard.games.saga.text.names import Names
from tiltyard.games.saga.text.offer import Offer, Preview
from tiltyard.i18n.language import N_, _, pgettext
from tiltyard.i18n.lines import Blocks, Line, Table, capital
from tiltyard.i18n.numbers import percent

_TELLS = {
    "strike": N_("{name} swings back for a STRIKE"),
    "half": N_("{name} measures a jab, a HALF STRIKE"),
    "block": N_("{name} shifts the shield to BLOCK"),
    "rest": N_("{name} is puffing for a REST"),
}


def tell(names: Names, run: Run, state: SagaDuel) -> Line:
    shares = odds.deed_shares(duels.terms_of(run, run.rival), state)
    sign = _(_TELLS[state.tell]).format(name=names.rival(run, run.rival))
    true = shares.pop(state.tell)
    if not shares:
        return Line(_("{sign}, and means it.").format(sign=sign), "title")
    doubt = _("{sign}: {true}, or else {feint}.")
    return Line(doubt.format(sign=sign, true=percent(true), feint=action(*shares)), "title")


def offers(run: Run, state: SagaDuel) -> list[Offer]:
    """Each move, with what it does if the tell is true."""
    terms, position = duels.terms_of(run, run.rival), state.position
    rounds = terms.rounds_at(position.health)
    ways, stamina = odds.round_ways(*rounds.moves, terms.turnips), position.stamina[0]

    def offer(move: str) -> Offer:
        change = (rounds.moves[0].stamina_after(stamina, move) - stamina) // UNIT
        label = capital(action(move)) + f" ({change:+})" * bool(change)
        if not state.tell:  # The last round is still on show.
            return Offer(move, label, "")
        if move not in duels.choices(terms, state):
            return Offer(move, label, _("not enough stamina"), "spent")
        previews = [Preview(*way, stamina=change) for way in ways[move, state.tell]]
        is_risky = any(one.taken * UNIT >= position.health[0] for one in previews)
        has_blow = any(one.wound for one in rounds.blows[move, state.tell])
        forecast = _forecast(ways[move, state.tell], has_blow)
        if change * UNIT == -stamina:
            forecast = _("{forecast}; then you must rest").format(forecast=forecast)
        return Offer(move, label, forecast, "", is_risky, previews)

    return [offer(move) for move in ACTIONS]


def _forecast(ways: list[odds.Way], has_blow: bool) -> str:
    (share, hurt, dealt), *others = ways
    if not has_blow:
        turnips = _("no blow, so turnips: you take {hurt}, the rival {dealt}")
        return turnips.format(hurt=hurt, dealt=dealt)
    if others:
        clash = _("a clash: {share} to deal {dealt}, or else take {hurt}")
        return clash.format(share=percent(share), dealt=dealt, hurt=others[0][1])
    return _("you take {n}").format(n=hurt) if hurt else _("you deal {n}").format(n=dealt)


def deeds(names: Names, run: Run, played: Round) -> Line:
    mine, his = map(action, played.actions)
    told = _("You: {mine}. {name}: {his}.")
    return Line(told.format(mine=mine, name=names.rival(run, run.rival), his=his))


def effect(run: Run, played: Round) -> Line:
    if played.landed is None:
        hurt, dealt = duels.terms_of(run, run.rival).turnips
        turnips = _("The stands throw turnips: you take {hurt}, the rival {dealt}.")
        return Line(turnips.format(hurt=hurt, dealt=dealt), "voice")
    won, lost = {
        "pierce": (N_("You drive {n} through the block."), N_("{n} comes through your block.")),
        "riposte": (N_("You stop it, and answer for {n}."), N_("Blocked, and answered for {n}.")),
    }.get(played.how, (N_("You land it, for {n}."), N_("You are hit, for {n}.")))
    story = _(lost if played.landed else won).format(n=played.wound // UNIT)
    return Line(story, "bad" if played.landed else "good")


def condition(names: Names, run: Run, state: SagaDuel) -> list[Line]:
    line = _("{name}: health {health}, stamina {stamina}")
    called, position = (_("The knight"), names.rival(run, run.rival)), state.position
    return [
        Line("  " + line.format(name=name, health=health // UNIT, stamina=stamina // UNIT), "note")
        for name, health, stamina in zip(called, position.health, position.stamina, strict=True)
    ]


def dossier(names: Names, run: Run, name: str) -> Blocks:
    """All that there is to know of a rival, as he would meet this knight."""
    terms, rival = duels.terms_of(run, name), run.content.rival(name)
    (his, his_cornered), chance = terms.tables[1], effects.chance(odds.chance_against(run, name))
    lines: list[Line | Table] = [
        Line(names.rival(run, name), "title"),
        Line(names.rival(run, name, "about"), "voice"),
        Line(_("Your chance, with no mistakes: {chance}.").format(chance=chance)),
        Line(),
        _side_by_side(terms, (duels.knight_health(run, run.lives), duels.rival_health(run, name))),
        Line(),
        _habit(_("At stamina"), terms.habits[0]),
    ]
    if terms.habits[1] != terms.habits[0]:
        low = _("At health {n} or less, and stamina").format(n=terms.cornered)
        lines += [Line(), _habit(low, terms.habits[1])]
    if fury := (his_cornered.of("strike").damage - his.of("strike").damage) // UNIT:
        lines.append(Line(capital(effects.phrase("fury", fury)) + "."))
    if kick := his.of("rest").damage // UNIT:
        lines.append(Line(capital(effects.phrase("kick", kick)) + "."))
    if feints := "; ".join(f"{action(tell)} → {action(deed)}" for tell, deed in terms.feints):
        lies = _("These tells lie {share} of the time: {feints}.")
        lines += [Line(), Line(lies.format(share=percent(1 - terms.honesty / 100), feints=feints))]
    if trick := effects.listed(rival.trick):
        lines.append(Line(_("A win teaches you: {trick}.").format(trick=trick)))
    return lines


def _side_by_side(terms: DuelTerms, health: tuple[int, int]) -> Table:
    def row(heading: str, amounts: Iterable[int]) -> tuple[str, ...]:
        return heading, *(str(one // UNIT) for one in amounts)

    (mine, _mine_cornered), (his, _his_cornered) = terms.tables
    strikes, halves, blocks, _rests = zip(mine.moves, his.moves, strict=True)
    rows = [
        ("", _("You"), _("The rival")),
        (_("Health"), *map(str, health)),
        row(pgettext("saga", "Stamina"), (mine.most_stamina, his.most_stamina)),
        row(_("Strike"), (one.damage for one in strikes)),
        row(_("…through a block"), (one.pierce for one in strikes)),
        row(_("Half strike"), (one.damage for one in halves)),
        row(_("…through a block"), (one.pierce for one in halves)),
        row(_("A block's answer"), (one.riposte for one in blocks)),
        (_("Wins a clash of strikes"), f"{50 + mine.speed}%", f"{50 - mine.speed}%"),
        (_("Takes from turnips"), *map(str, terms.turnips)),
    ]
    return Table(rows, "<>>")


def _habit(heading: str, levels: tuple[Weights, ...]) -> Table:
    def mix(tells: Weights) -> str:
        whole = sum(dict(tells).values())
        return ", ".join(action(one) + f" {percent(n / whole)}" * (n < whole) for one, n in tells)

    rows = [(str(stamina), mix(tells)) for stamina, tells in enumerate(levels)]
    return Table([(heading, _("The tell is")), *reversed(rows)], "<<")
