"""Hero's events and choices, as sentences."""

from tiltyard.core.game import Outcome
from tiltyard.games.hero.rules import events
from tiltyard.games.hero.rules.game import Hero, HeroState
from tiltyard.games.hero.rules.parameters import Monster
from tiltyard.games.hero.text import flavour
from tiltyard.i18n.language import _, ngettext, npgettext
from tiltyard.i18n.lines import Line, Lines, Question, in_one_line, numbered
from tiltyard.session.narrator import Narrator


def lives(count: int) -> str:
    """Formats a number of lives as the object of a verb, as in "it gives you 5 lives"."""
    return ngettext("{n} life", "{n} lives", count).format(n=count)


def with_lives(count: int) -> str:
    if 100 <= count < 200:  # Russian says «со ста», not «с ста».
        phrase = npgettext("100 to 199", "with {n} life", "with {n} lives", count)
    else:
        phrase = ngettext("with {n} life", "with {n} lives", count)
    return phrase.format(n=count)


def status(state: HeroState, goal: int) -> str:
    line = _("Your lives: {lives}. Attack: {attack}. Slain: {kills} of {goal}.")
    return line.format(goal=goal, **state._asdict())


class HeroNarrator(Narrator[Hero]):
    def opening(self) -> Lines:
        rules = self.game.rules
        quest = ngettext(
            "You are a knight, and the kingdom needs you to slay {n} monster.",
            "You are a knight, and the kingdom needs you to slay {n} monsters.",
            rules.kills,
        )
        lines = [Line(_("Hero and Monsters"), "title"), Line(quest.format(n=rules.kills))]
        if rules.turn_limit:
            siege = ngettext(
                "The castle is under siege, and will hold for {n} turn.",
                "The castle is under siege, and will hold for {n} turns.",
                rules.turn_limit,
            )
            lines.append(Line(siege.format(n=rules.turn_limit)))
        return lines

    def describe(self, event: object, before: HeroState) -> Lines:
        match event:
            case events.TurnBegan(turn):
                return [Line(), Line(self.turn(turn), "title")]
            case events.MonsterMet(turn, monster):
                met = _("You meet a monster {with_lives} and an attack of {attack}.")
                return [
                    Line(met.format(with_lives=with_lives(monster.lives), attack=monster.attack)),
                    Line(self._about(flavour.ENTRANCES, turn, monster), "voice"),
                ]
            case events.Fought():
                return self._fought(event)
            case events.Fled(turn, monster):
                return [Line(self._about(flavour.RETREATS, turn, monster))]
            case events.AppleEaten(gain, total):
                gained = _("It gives you {gain}. Lives now: {lives}.")
                return [
                    Line(self.any_of(flavour.APPLES, before.turn), "voice"),
                    Line(gained.format(gain=lives(gain), lives=total), "good"),
                ]
            case events.SwordFound(attack):
                return [
                    Line(_("You find a sword with an attack of {attack}.").format(attack=attack)),
                    Line(self.any_of(flavour.SWORD_PLACES, before.turn), "voice"),
                ]
            case events.SwordSettled(True, attack):
                taken = _("You take the sword. Your attack is now {attack}.")
                return [Line(taken.format(attack=attack), "good")]
        return [Line(_("You walk past. The old sword is touched by your loyalty."))]

    def question(self, view: HeroState) -> Question:
        labels = {"fight": _("attack the monster"), "flee": _("run away")}
        if view.phase == "take?":
            take = _("take the sword and drop the old one")
            labels = {"take": take, "leave": _("walk past the sword")}
        options = numbered(labels)
        lines = [Line(status(view, self.game.rules.kills), "note"), self.forecast(view)]
        return Question(lines, in_one_line(options), options)

    def closing(self, state: HeroState, outcome: Outcome) -> Lines:
        stories = {
            "saved": _("The kingdom is saved, and the bards are already exaggerating."),
            "slain": _("The kingdom will need another knight."),
            "fallen": _("Time has run out, and the castle has fallen."),
        }
        tally = _("Turns: {turns}. Monsters slain: {kills} of {goal}.").format(
            turns=state.turn - 1, kills=state.kills, goal=self.game.rules.kills
        )
        won = outcome.result == "win"
        last = Line(_("Victory!"), "good") if won else Line(_("Game over"), "bad")
        return [Line(), Line(stories.get(outcome.ending, stories["slain"])), Line(tally), last]

    def summary(self) -> str:
        return self.rules_title()

    def turn(self, turn: int) -> str:
        limit = self.game.rules.turn_limit
        heading = _("Turn {turn} of {limit}") if limit else _("Turn {turn}")
        return heading.format(turn=turn, limit=limit)

    def forecast(self, state: HeroState) -> Line:
        if state.phase == "take?":
            change = state.sword - state.attack
            if change == 0:
                return Line(_("This sword is no better and no worse than yours."))
            if change > 0:
                return Line(_("This sword is stronger than yours by {n}.").format(n=change), "good")
            return Line(_("This sword is weaker than yours by {n}.").format(n=-change), "bad")
        facts = {"cost": lives(state.monster.attack), "left": state.lives - state.monster.attack}
        match self.game.rules.verdict(state.lives, state.attack, state.monster):
            case "kill":
                won = _("A fight would cost {cost} (leaving {left}), and slay it.")
                return Line(won.format(**facts), "good")
            case "escape":
                wasted = _("A fight would cost {cost} (leaving {left}), and it would get away.")
                return Line(wasted.format(**facts), "bad")
        return Line(_("A fight would cost {cost}, and you would die.").format(**facts), "bad")

    def monster(self, turn: int, monster: Monster) -> tuple[str, str]:
        """The monster's ID and its name."""
        names = flavour.NAMES[flavour.breed(self.game.rules, monster)]
        name = self.any_of(list(names.values()), turn)
        return next(pair for pair in ((key, _(one)) for key, one in names.items()) if name in pair)

    def _about(self, lines: tuple[str, ...], turn: int, monster: Monster) -> str:
        return self.any_of(lines, turn).format(name=self.monster(turn, monster)[1])

    def _fought(self, fight: events.Fought) -> Lines:
        if fight.verdict == "death":
            fatal = _("You charge bravely, but {name} strikes harder than you can bear.")
            return [Line(fatal.format(name=self.monster(fight.turn, fight.monster)[1]), "bad")]
        killed = fight.verdict == "kill"
        story = self._about(flavour.KILLS if killed else flavour.ESCAPES, fight.turn, fight.monster)
        price = _("You lose {cost}. Lives now: {lives}. Slain: {kills} of {goal}.").format(
            cost=lives(fight.monster.attack),
            lives=fight.lives,
            kills=fight.kills,
            goal=self.game.rules.kills,
        )
        lines = [Line(story, "good" if killed else "bad"), Line(price)]
        if fight.lives == 0:
            lines.append(Line(_("You are on your last breath, but still standing."), "bad"))
        return lines
