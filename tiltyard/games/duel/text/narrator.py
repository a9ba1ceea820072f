"""The duel's rounds and choices, as sentences. Verbs are in the present tense, which in Russian
needs no gender."""

from tiltyard.core.game import HUMAN, Outcome
from tiltyard.core.match import Step
from tiltyard.core.record import Record
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules.fighters import from_setup
from tiltyard.games.duel.rules.game import Duel, DuelState, DuelView, Round
from tiltyard.games.duel.rules.moves import ACTIONS, Move
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.text import words
from tiltyard.games.duel.text.help import clash, twists
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Line, Lines, Option, Question, in_one_line
from tiltyard.i18n.numbers import from_units
from tiltyard.session.narrator import Narrator

_DEEDS = {
    "strike": N_("{name} strikes"),
    "half": N_("{name} strikes at half strength"),
    "block": N_("{name} blocks"),
    "rest": N_("{name} rests"),
}
_PARRIES = (
    N_("The blow rings off the shield."),
    N_("The shield takes it, and asks for more."),
    N_("Blocked. The armourer hears it and smiles."),
)
_MISSES = (
    N_("A miss. The air will never be the same."),
    N_("A miss, though it looked well from the stands."),
)
_LULLS = (
    N_("No blow is struck. A pie seller does good trade."),
    N_("No blow is struck. They glare with great skill."),
    N_("No blow is struck. Somebody in the stands yawns."),
)


class DuelNarrator(Narrator[Duel]):
    def __init__(self, game: Duel, record: Record) -> None:
        super().__init__(game, record)
        self._given_names = [fighter.name for fighter in from_setup(record.setup)]
        self.leaving_key = "Q" if HUMAN in record.players else "Ctrl-C"
        self.is_secret = record.players.count(HUMAN) == 2

    @property
    def names(self) -> tuple[str, str]:
        return words.fighter_names(self._given_names)

    def opening(self) -> Lines:
        lines = [Line(_("The Duel"), "title"), *self.introductions()]
        rules = self.game.rules
        unusual = [clash(rules)] * (rules.clash_chance != DuelRules.clash_chance)
        lines += [Line(one, "note") for one in (*unusual, *twists(rules).values())]
        if self.is_secret:
            lines.append(Line(_("What you type is hidden until both have chosen."), "note"))
        return lines

    def introductions(self) -> list[Line]:
        lines = []
        for seat, player in enumerate(self.record.players):
            name, build = self.names[seat], self.game.builds[seat]
            fighter = _("{name}: {stats}; health {health}.")
            health = self.game.rules.health_of(build)
            lines.append(Line(fighter.format(name=name, stats=words.stats(build), health=health)))
            if player not in ("", HUMAN):
                lines.append(Line(f"  {words.strategy(player)}: {words.style(player)}", "voice"))
        return lines

    def describe(self, event: Round, before: DuelState | None = None) -> Lines:
        heading = _("Round {number}").format(number=event.number)
        return [
            Line(),
            Line(heading, "title"),
            Line(self.deeds(event)),
            self.effect(event),
            *(self._condition(seat, event.health[seat], event.stamina[seat]) for seat in (0, 1)),
        ]

    def question(self, view: DuelView) -> Question:
        options = [
            Option(str(key), move, f"{words.action(move)} ({_price(view.me.moves.of(move))})")
            for key, move in enumerate(ACTIONS, start=1)
            if move in view.legal_moves
        ]
        turn = _("{name}, your move. Stamina: {stamina}.")
        call = turn.format(name=self.names[view.seat], stamina=from_units(view.me.stamina))
        return Question([Line(call, "title")], in_one_line(options), options)

    def closing(self, state: DuelState, outcome: Outcome) -> Lines:
        lasted = Line(_("The fight lasted {rounds}.").format(rounds=words.rounds(state.rounds)))
        if outcome.result == "draw":
            return [Line(), lasted, Line(_("A draw: the judges have gone home."), "title")]
        seat = 0 if outcome.result == "win" else 1
        verdict = _("{name} wins! Health left: {health}.")
        health = from_units(state.health[seat])
        return [Line(), lasted, Line(verdict.format(name=self.names[seat], health=health), "good")]

    def suspense(self, step: Step[DuelState]) -> float:
        return 0 if HUMAN in self.record.players else 0.04

    def summary(self) -> str:
        first, second = self.game.builds
        return _("{first} v {second}").format(first=first, second=second)

    def deeds(self, played: Round) -> str:
        if not any(played.stamina_before):
            return _("Both are spent, and must rest.")
        deeds = (
            (_(_DEEDS[action]) if stamina else _("{name} is spent and must rest")).format(name=name)
            for name, action, stamina in zip(
                self.names, played.actions, played.stamina_before, strict=True
            )
        )
        return "; ".join(deeds) + "."

    def effect(self, played: Round) -> Line:
        moves = zip(self.game.moves, played.actions, strict=True)
        attackers = sum(bool(table.of(action).damage) for table, action in moves)
        if played.landed is None:
            told = _MISSES if played.how == "miss" else _PARRIES if attackers else _LULLS
            return Line(self.any_of(told, played.number), "voice")
        first, second = self.game.builds
        if played.how == "pierce":
            story = _("{name} drives the blow through the block. Damage: {wound}.")
        elif played.how == "riposte":
            story = _("{name} stops the blow, and answers it. Damage: {wound}.")
        elif attackers == 1:
            story = _("{name} lands the blow. Damage: {wound}.")
        elif len(self.game.blows[played.actions]) == 1:
            story = _("{name} is quicker, and lands the blow. Damage: {wound}.")
        elif first.agility == second.agility:
            story = _("They are equally quick, but {name} has the luck. Damage: {wound}.")
        else:
            story = _("The blades cross, and {name} gets there first. Damage: {wound}.")
        ours = self.record.players[played.landed] == HUMAN
        theirs = self.record.players[1 - played.landed] == HUMAN
        return Line(
            story.format(name=self.names[played.landed], wound=from_units(played.wound)),
            "plain" if ours == theirs else "good" if ours else "bad",
        )

    def _condition(self, seat: int, health: int, stamina: int) -> Line:
        condition = _("{name}: health {health}, stamina {stamina} of {endurance}").format(
            name=self.names[seat],
            health=from_units(health),
            stamina=from_units(stamina),
            endurance=from_units(self.game.builds[seat].endurance * UNIT),
        )
        return Line("  " + condition, "note")


def _price(move: Move) -> str:
    """Formats the change in stamina that a move makes, with its sign."""
    return "+" * (move.cost < 0) + from_units(-move.cost)
