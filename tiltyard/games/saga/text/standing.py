"""The knight as he stands, and what is said above each kind of choice."""

from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.text.words import stats
from tiltyard.games.saga.rules import duels
from tiltyard.games.saga.rules.fights import MOST_DODGE
from tiltyard.games.saga.rules.rounds import DuelState
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text import armoury, chances, effects, moves
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, capital


def status(names: Names, run: Run, duel: DuelState | None) -> Line:
    """The line that stands in line mode for the screen's gauges."""
    line = _("Lives {lives}/{most}, might {might}, gold {gold}, load {load}/{capacity}.")
    facts = {"most": run.sheet.most_lives, "load": run.sheet.load, "capacity": run.effects.capacity}
    odds = (f"{one.label}: {one.figure}." for one in chances.standing(names, run, duel, False))
    return Line(" ".join([line.format(**facts, **run._asdict()), *odds]), "note")


def knight(names: Names, run: Run) -> list[Line]:
    """The knight's page: his stats, his items, and all that the road has done to him."""
    has = run.effects
    limited = {"dodge": min(max(has.dodge, 0), MOST_DODGE), "might": run.sheet.most_might}
    road = _(
        "Against monsters: attack {attack}, dodge {dodge}%, armour {armour}, max might {might}."
    )
    lines = [
        Line(capital(stats(Build(*has[:3]))), "title"),
        Line(road.format(**has._asdict() | limited)),
        Line(_("Load: {load} of {capacity}.").format(load=run.sheet.load, capacity=has.capacity)),
    ]
    if run.sheet.overload:
        burden = effects.listed(run.content.overload.times(run.sheet.overload))
        lines.append(Line(_("Overload: {effects}.").format(effects=burden), "bad"))
    lines += [Line(), Line(_("Moves in a duel"), "title")]
    known = duels.knights_moves(run)
    lines += [Line(f"{capital(names.move(one))}: {moves.technique(run, one)}.") for one in known]
    lines += [Line(), Line(_("The kit"), "title")]
    lines += [Line(f"{names.item(one)} — {armoury.described(names, run, one)}.") for one in run.kit]
    lines += [Line(_("Nothing but good intentions."), "voice")] * (not run.kit)
    if gains := effects.listed(run.gains):
        lines += [Line(), Line(_("From the road: {effects}.").format(effects=gains))]
    if run.debt:
        debt = effects.listed(run.content.debts[run.debt])
        lines.append(Line(_("The debt: {effects}.").format(effects=debt), "bad"))
    return [*lines, Line(), Line(_("Hardships"), "title"), *hardships(names, run)]


def hardships(names: Names, run: Run) -> list[Line]:
    rungs = list(run.content.rungs.items())[: run.rung]
    return [
        Line(f"{number}. {names.of('rungs', key)}: {effects.hardship(one)}.")
        for number, (key, one) in enumerate(rungs, 1)
    ]


def preface(names: Names, run: Run) -> list[Line]:
    """The heading and the story of a choice that is not on the map or in a contest."""
    match run.phase:
        case "strength" | "agility":
            waits = _("{name} waits at the end of the road.")
            asked = _("Make a knight to beat that. First, his strength.")
            if run.phase == "agility":
                asked = _(
                    "Agility wins clashes and reads feints. "
                    "Endurance gives lives, might and stamina."
                )
            return [
                Line(waits.format(name=names.rival(run, run.champion)), "title"),
                Line(names.rival(run, run.champion, "about"), "voice"),
                Line(asked),
            ]
        case "event":
            return [Line(names.place(run.place), "title"), Line(names.about(run.place), "voice")]
        case "loot":
            about = capital(armoury.described(names, run, run.pending)) + "."
            return [Line(names.item(run.pending), "title"), Line(about)]
        case "wager":
            dare = _("Fight fair, or take a handicap for a rare prize.")
            return [Line(names.rival(run, run.rival), "title"), Line(dare)]
        case "reward" if not run.route:
            advice = _("Your old master has time for one lesson. It adds a move to your duels.")
            return [Line(_("A parting lesson"), "title"), Line(advice, "voice")]
        case "reward" if run.in_town:
            return [Line(_("The winner's pick"), "title"), Line(_("You may take one."), "voice")]
        case "reward":
            lesson = _("Your rival shows you how it was meant to go.")
            return [Line(_("A lesson"), "title"), Line(lesson, "voice")]
        case "plea":
            when = _("You are carried off the sand.") if run.lives else _("All goes dark.")
            offer = _(
                "A footman bends over you with a black envelope. The house makes this offer once."
            )
            return [Line(when, "title"), Line(offer, "voice")]
    return []
