"""The knight as he stands, and what is said above each kind of choice."""

from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.text.words import stats
from tiltyard.games.saga.rules import odds
from tiltyard.games.saga.rules.fights import MOST_DODGE
from tiltyard.games.saga.rules.run import Run, SagaDuel
from tiltyard.games.saga.text import armoury, effects
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, capital


def status(names: Names, run: Run, duel: SagaDuel | None) -> Line:
    """The line that stands in line mode for the screen's gauges."""
    line = _(
        "Lives {lives}/{most}, might {might}, gold {gold}, load {load}/{capacity}. "
        "{odds}: {chance}."
    )
    facts = {"most": run.sheet.most_lives, "load": run.sheet.load, "capacity": run.effects.capacity}
    label, chance = odds_label(names, run), effects.chance(odds.champion_chance(run, duel))
    return Line(line.format(odds=label, chance=chance, **facts, **run._asdict()), "note")


def odds_label(names: Names, run: Run) -> str:
    return _("Odds v {name}").format(name=names.rival(run, run.champion))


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
    lines += [Line(), Line(_("The kit"), "title")]
    lines += [Line(f"{names.item(one)} — {armoury.described(run, one)}.") for one in run.kit]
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
        Line(f"{number}. {names.of('rungs', key)}: {effects.listed(one.effects)}.")
        for number, (key, one) in enumerate(rungs, 1)
    ]


def preface(names: Names, run: Run) -> list[Line]:
    """The heading and the story of a choice that is not on the map or in a contest."""
    match run.phase:
        case "strength" | "agility":
            waits = _("At the end of the road waits {name}.")
            asked = _("Make a knight to beat that. First, his strength.")
            if run.phase == "agility":
                asked = _(
                    "Agility wins clashes and dodges. Endurance gives lives, might and stamina."
                )
            return [
                Line(waits.format(name=names.rival(run, run.champion)), "title"),
                Line(names.rival(run, run.champion, "about"), "voice"),
                Line(asked),
            ]
        case "event":
            return [Line(names.place(run.place), "title"), Line(names.about(run.place), "voice")]
        case "loot":
            about = capital(armoury.described(run, run.pending)) + "."
            return [Line(names.item(run.pending), "title"), Line(about)]
        case "plea":
            when = _("You are carried off the sand.") if run.lives else _("All goes dark.")
            offer = _(
                "A footman bends over you with a black envelope. The house makes this offer once."
            )
            return [Line(when, "title"), Line(offer, "voice")]
    return []
