"""The turns of Hero and Monsters."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from tiltyard.core.chance import uniform
from tiltyard.core.game import CHANCE, Events, Game, Outcome
from tiltyard.games.hero.rules import events
from tiltyard.games.hero.rules.parameters import PRESETS, HeroRules, Monster

# Chance settles an encounter one number at a time, which keeps each list of outcomes short.
Phase = Literal["road", "apple", "sword", "monster", "claws", "fight?", "take?"]
CHOICES = {"fight?": ("fight", "flee"), "take?": ("take", "leave")}


class HeroState(NamedTuple):
    """Hero's state. Nothing in it is hidden, so it is also the player's view."""

    lives: int
    attack: int
    kills: int = 0
    turn: int = 1
    phase: Phase = "road"
    monster: Monster = Monster(0, 0)
    sword: int = 0
    dead: bool = False


class Hero(Game[HeroState, HeroState]):
    seats = 1
    notation = r"fight|flee|take|leave|meet (monster|apple|sword)|(lives|attack|apple|sword) \d+"
    presets = PRESETS
    rules: HeroRules

    def start(self) -> HeroState:
        return HeroState(self.rules.lives, self.rules.attack)

    def outcome(self, state: HeroState) -> Outcome | None:
        if state.dead:
            return Outcome("loss", "slain")
        if state.kills >= self.rules.kills:
            return Outcome("win", "saved")
        if 0 < self.rules.turn_limit < state.turn:
            return Outcome("loss", "fallen")
        return None

    def mover(self, state: HeroState) -> int:
        return 0 if state.phase in CHOICES else CHANCE

    def chances(self, state: HeroState) -> Mapping[str, int]:
        if state.phase != "road":
            return uniform(*self._roll(state.phase))
        weights = {
            "meet monster": self.rules.monster_weight,
            "meet apple": self.rules.apple_weight,
            "meet sword": self.rules.sword_weight,
        }
        return {move: weight for move, weight in weights.items() if weight}

    def audited(self, state: HeroState, move: str) -> Mapping[str, int]:
        verb, what = move.split()
        if verb == "meet":
            return {f"{what}s met": 1}
        _verb, (low, high) = self._roll(state.phase)
        return {f"high {verb}": int(2 * int(what) > low + high)}

    def choices(self, state: HeroState) -> Sequence[str]:
        return CHOICES[state.phase]

    def obvious_move(self, state: HeroState) -> str | None:
        rules = self.rules
        if state.phase == "take?":
            return "take" if state.sword > state.attack else "leave"
        if rules.verdict(state.lives, state.attack, state.monster) != "kill":
            return "flee"
        if state.kills + 1 == rules.kills:
            return "fight"
        # Under a turn limit, fleeing may leave no time to win, and then the fight is obvious.
        if not self.is_hopeless(self.after(state, "flee")[0]):
            return None
        return "flee" if self.is_hopeless(self.after(state, "fight")[0]) else "fight"

    def is_hopeless(self, state: HeroState) -> bool:
        """Whether even the best of luck could not bring the kills in time."""
        if state.phase in CHOICES:
            return all(self.is_hopeless(self.after(state, one)[0]) for one in self.choices(state))
        rules, needed = self.rules, self.rules.kills - state.kills
        if state.dead or not needed:
            return state.dead
        best_sword = rules.sword_attack[1] if rules.sword_weight else 0
        lacking = needed * rules.monster_attack[0] + rules.inclusive - state.lives
        can_slay = rules.prey(max(state.attack, best_sword))
        if not can_slay or (lacking > 0 and not rules.apple_weight):
            return True
        apples = max(-(-lacking // rules.apple_lives[1]), 0)
        last_turn = state.turn - 1 + needed + apples + (not rules.prey(state.attack))
        return 0 < rules.turn_limit < last_turn

    def view(self, state: HeroState, seat: int) -> HeroState:
        return state

    def after(self, state: HeroState, move: str) -> tuple[HeroState, Events]:
        match move.split():
            case ["meet", ("monster" | "apple" | "sword") as encounter]:
                return state._replace(phase=encounter), (events.TurnBegan(state.turn),)
            case ["apple", gain]:
                eaten = events.AppleEaten(int(gain), state.lives + int(gain))
                return _end_turn(state._replace(lives=eaten.lives), eaten)
            case ["sword", attack]:
                found = events.SwordFound(int(attack))
                return state._replace(phase="take?", sword=found.attack), (found,)
            case ["lives", amount]:
                return state._replace(phase="claws", monster=Monster(int(amount), 0)), ()
            case ["attack", attack]:
                met = events.MonsterMet(state.turn, Monster(state.monster.lives, int(attack)))
                return state._replace(phase="fight?", monster=met.monster), (met,)
            case ["fight"]:
                verdict = self.rules.verdict(state.lives, state.attack, state.monster)
                lives = max(0, state.lives - state.monster.attack)
                kills = state.kills + (verdict == "kill")
                fought = events.Fought(state.turn, state.monster, verdict, lives, kills)
                state = state._replace(lives=lives, kills=kills, dead=verdict == "death")
                return _end_turn(state, fought)
            case ["flee"]:
                return _end_turn(state, events.Fled(state.turn, state.monster))
        kept = state.sword if move == "take" else state.attack
        return _end_turn(state._replace(attack=kept), events.SwordSettled(move == "take", kept))

    def _roll(self, phase: Phase) -> tuple[str, tuple[int, int]]:
        """The verb and the range of the number that chance rolls in this phase."""
        return {
            "apple": ("apple", self.rules.apple_lives),
            "sword": ("sword", self.rules.sword_attack),
            "monster": ("lives", self.rules.monster_lives),
            "claws": ("attack", self.rules.monster_attack),
        }[phase]


def _end_turn(state: HeroState, event: object) -> tuple[HeroState, Events]:
    knight = HeroState(state.lives, state.attack, state.kills, state.turn + 1, dead=state.dead)
    return knight, (event,)
