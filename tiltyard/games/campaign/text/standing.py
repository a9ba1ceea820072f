"""The knight's status lines, shown above his choices."""

from tiltyard.games.campaign.rules import contests
from tiltyard.games.campaign.rules.content import RIVALS
from tiltyard.games.campaign.rules.parameters import KILLS_BY_CHAPTER
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.campaign.text import names
from tiltyard.games.duel.text.words import stats
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, capital


def preface(run: Run) -> list[Line]:
    match run.phase:
        case "strength":
            first = _("Spend 8 points. First strength, which wounds on the road and in tourneys:")
            return [Line(first)]
        case "agility":
            rest = _(
                "Agility dodges, and lands first in a tourney. Endurance gives lives and stamina."
            )
            return [Line(rest)]
        case "plea":
            late = _("You can no longer be in time. A footman coughs politely at your elbow.")
            return [Line(late, "bad")]
    return [status(run), sheet(run), *curse(run)]


def status(run: Run) -> Line:
    line = _("Days: {days} ({spare} spare). Lives: {lives} of {most}. Gold: {gold}. Slain: {n}.")
    facts = {"days": run.days, "spare": run.spare, "lives": run.lives, "gold": run.gold}
    kills = f"{len(run.slain)}/{KILLS_BY_CHAPTER[-1]}"
    return Line(line.format(most=run.sheet.most_lives, n=kills, **facts), "note")


def sheet(run: Run) -> Line:
    """The knight's stats. After the last road, only those that count in a tourney are shown."""
    line = _("Attack {attack}, armour {armour}, dodge {dodge}%, load {load} of {capacity}.")
    if not run.has_road_ahead:
        line = _("{stats}; load {load} of {capacity}.")
    return Line(line.format(stats=capital(stats(run.sheet.fighter)), **run.sheet._asdict()), "note")


def curse(run: Run) -> list[Line]:
    cursed = _("Cursed: {curse}.")
    return [Line(cursed.format(curse=names.curse(run.curse)), "bad")] if run.curse else []


def town_talk(run: Run) -> list[Line]:
    """Introduces this town's rival and the champion, because gear is bought for both."""
    rival, champion = RIVALS[run.chapter], RIVALS[-1]
    here = _("Your rival is {name}.").format(name=names.rival(rival.name))
    talk = [Line(f"{here} {names.rival_style(rival.name)}", "voice")]
    if rival is not champion:
        health = contests.tourney_health(run._replace(chapter=len(RIVALS) - 1))[1]
        ahead = _("Arm for the champion too: {stats}, health {health}.")
        talk.append(Line(ahead.format(stats=stats(champion.build), health=health)))
    return talk
