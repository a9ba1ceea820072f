"""The statement of the duel, as checks of the fight that a program prints."""

from collections.abc import Iterator
from itertools import pairwise, permutations
from math import ceil, floor

from tiltyard.classroom.marking.dialogue import Program
from tiltyard.classroom.marking.players.herald import STATS, UNFAIR, Fighter, Log, play_duel
from tiltyard.classroom.marking.verdicts import (
    PASS,
    Statement,
    Verdict,
    by_majority,
    fail,
    unseen,
    worst,
)
from tiltyard.i18n.language import N_, _

POINTS, STRONGEST, HEALTH = 8, 5, 50
_STEPS = (0, 0.5, 1)


def judge_play(program: Program) -> dict[str, Verdict]:
    logs = play_duel(program)
    checks = {"builds": builds, "stamina": stamina, "damage": damage, "ending": ending}
    return {key: check(logs) for key, check in checks.items()}


DUEL = Statement("duel", N_("The Duel"), "ловкост|вынослив|agility|stamina|endurance", judge_play)


def _fair(logs: list[Log]) -> Iterator[tuple[Log, Fighter, Fighter]]:
    """Each fighter of each fair fight whose log could be read, with his foe."""
    return ((log, *pair) for log in logs[:-1] for pair in permutations(log.fighters, 2))


def _is_every_round(log: Log) -> bool:
    """A log that skips rounds shows it by its many leaps of stamina."""
    steps = [abs(b.value - a.value) for one in log.fighters for a, b in pairwise(one.stamina)]
    return sum(one not in _STEPS for one in steps) <= 0.12 * len(steps)


def builds(logs: list[Log]) -> Verdict:
    """Each stat is from 1 to 5, they sum to 8, and health starts at 50."""
    # A program may put a lawful fighter in place of one that it has refused.
    unfair = ([one.value for one in fighter.build[:2]] for fighter in logs[-1].fighters)
    if logs[-1].was_asked and any(build in ([], [*UNFAIR[:2]]) for build in unfair):
        reason = _("A fighter with the stats 5, 4 and 3 is allowed to fight.")
        return fail(reason, logs[-1].dialogue.lines()[:14])
    verdicts = []
    for log, (build, (health, *_later), *_rest), foe in _fair(logs):
        values, is_whole = [one.value for one in build], len(build) == len(STATS)
        if is_whole and (sum(values) != POINTS or min(values) < 1 or max(values) > STRONGEST):
            return fail(_("These stats break the statement's limits."), log.between(*build[::2]))
        # The first figure may come after a blow, and then the two fighters' figures differ.
        if health.value > HEALTH or health.value == foe.health[0].value < HEALTH - STRONGEST:
            return fail(_("The fighter does not start with 50 health."), [log.lines[health.line]])
        verdicts.append(PASS if is_whole or log.was_asked else unseen())
    return worst(*verdicts)


def stamina(logs: list[Log]) -> Verdict:
    """Stamina stays between 0 and the endurance, and moves by 1 or by a half."""
    trials, faults = 0, []
    for log, fighter, _foe in _fair(logs):
        most = fighter.build[-1].value if len(fighter.build) == len(STATS) else STRONGEST
        for was, now in pairwise(fighter.stamina):
            trials += 1
            reason = _("Stamina goes from {was:g} to {now:g}.").format(was=was.value, now=now.value)
            if not 0 <= now.value <= most:
                return fail(reason, log.between(was, now))
            if abs(now.value - was.value) not in _STEPS:
                is_sure = _is_every_round(log) and len(fighter.stamina) >= len(fighter.health)
                faults.append(fail(reason, log.between(was, now), is_sure))
    return by_majority(trials, faults, share=0.02)


def damage(logs: list[Log]) -> Verdict:
    """A wound is the foe's strength, or half of it, which may be rounded either way."""
    trials, faults = 0, []
    reason = _("Health falls by {found:g}, though the foe's strength is {right:g}.")
    for log, fighter, foe in _fair(logs):
        if not foe.build or not _is_every_round(log):
            continue
        blow = foe.build[0].value
        for was, now in pairwise(fighter.health):
            trials += bool(wound := was.value - now.value)
            if now.value > 0 and wound not in (0, blow, blow / 2, floor(blow / 2), ceil(blow / 2)):
                faults.append(fail(reason.format(found=wound, right=blow), log.between(was, now)))
    blocking = _blocking(logs)
    return blocking if blocking.outcome == "fail" else by_majority(trials, faults, share=0.2)


def _blocking(logs: list[Log]) -> Verdict:
    """A fighter is not wounded in a round in which he blocks. Health must be shown every round."""
    trials, faults = 0, []
    for log, fighter, _foe in (one for one in _fair(logs) if _is_every_round(one[0])):
        rounds = list(pairwise(fighter.health))
        for was, now in rounds if any(was.value == now.value for was, now in rounds[2:]) else ():
            if any(was.line < one.line <= now.line for one in fighter.blocks):
                trials += 1
                fault = fail(_("A fighter who blocks is wounded."), log.between(was, now))
                faults += [fault] * (now.value < was.value)
    return by_majority(trials, faults, share=0.25)


def ending(logs: list[Log]) -> Verdict:
    """The fight ends when a health reaches 0, and not before."""
    verdicts = []
    for log in (one for one in logs[:-1] if one.fighters):
        health = min((one.health for one in log.fighters), key=lambda column: column[-1].value)
        fallen, last = [one for one in health if one.value <= 0], health[-1]
        is_at_the_end = len(log.lines) <= last.line + 30
        if len(fallen) > 2 or len({one.value for one in fallen}) > 1:
            reason = _("The fight goes on after a fighter has no health.")
            verdicts.append(fail(reason, log.between(*fallen[:2])))
        elif last.value <= STRONGEST:  # The last blow may come with no figures after it.
            verdicts.append(PASS)
        elif log.dialogue.ending == "exit" and len(health) < 1000 and is_at_the_end:
            reason = _("The fight ends while both fighters have health.")
            verdicts.append(fail(reason, log.lines[last.line - 2 :]))
    return worst(*verdicts)
