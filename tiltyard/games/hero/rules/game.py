"""The turns of Hero and Monsters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tiltyard.core.chance import uniform
from tiltyard.core.game import CHANCE, Events, Game, Outcome
from tiltyard.games.hero.rules import events
from tiltyard.games.hero.rules.parameters import PRESETS, HeroRules, Monster

# Chance settles an encounter one number at a time, which keeps each list of outcomes short.
Phase = Literal["road", "apple", "sword", "monster", "claws", "fight?", "take?"]
CHOICES = {"fight?": ("fight", "flee"), "take?": ("take", "leave")}


@dataclass(frozen=True)
class HeroState:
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
        rules = self.rules
        match state.phase:
            case "apple":
                return uniform("apple", rules.apple_lives)
            case "sword":
                return uniform("sword", rules.sword_attack)
            case "monster":
                return uniform("lives", rules.monster_lives)
            case "claws":
                return uniform("attack", rules.monster_attack)
        weights = {
            "meet monster": rules.monster_weight,
            "meet apple": rules.apple_weight,
            "meet sword": rules.sword_weight,
        }
        return {move: weight for move, weight in weights.items() if weight}

    def audited(self, state: HeroState, move: str) -> Mapping[str, int]:
        verb, what = move.split()
        if verb == "meet":
            return {f"{what}s met": 1}
        bounds = {
            "lives": self.rules.monster_lives,
            "attack": self.rules.monster_attack,
            "apple": self.rules.apple_lives,
            "sword": self.rules.sword_attack,
        }
        return {f"high {verb}": int(2 * int(what) > sum(bounds[verb]))}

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
        late = [self.is_hopeless(self.after(state, move)[0]) for move in ("flee", "fight")]
        return None if not late[0] else "flee" if late[1] else "fight"

    def is_hopeless(self, state: HeroState) -> bool:
        """Whether even the best of luck could not bring the kills in time."""
        if state.phase in CHOICES:
            return all(self.is_hopeless(self.after(state, one)[0]) for one in self.choices(state))
        rules, needed = self.rules, self.rules.kills - state.kills
        if state.dead or not needed:
            return state.dead
        best_sword = rules.sword_attack[1] if rules.sword_weight else 0
        lacking = needed * rules.monster_attack[0] + rules.inclusive - state.lives
        if not rules.prey(max(state.attack, best_sword)) or (
            lacking > 0 and not rules.apple_weight
        ):
            return True
        apples = max(-(-lacking // rules.apple_lives[1]), 0)
        last_turn = state.turn - 1 + needed + apples + (not rules.prey(state.attack))
        return 0 < rules.turn_limit < last_turn

    def view(self, state: HeroState, seat: int) -> HeroState:
        return state

    def after(self, state: HeroState, move: str) -> tuple[HeroState, Events]:
        match move.split():
            case ["meet", ("monster" | "apple" | "sword") as encounter]:
                return replace(state, phase=encounter), (events.TurnBegan(state.turn),)
            case ["apple", gain]:
                lives = state.lives + int(gain)
                return self._end_turn(state, events.AppleEaten(int(gain), lives), lives=lives)
            case ["sword", attack]:
                found = events.SwordFound(int(attack))
                return replace(state, phase="take?", sword=found.attack), (found,)
            case ["lives", amount]:
                return replace(state, phase="claws", monster=Monster(int(amount), 0)), ()
            case ["attack", attack]:
                met = events.MonsterMet(state.turn, Monster(state.monster.lives, int(attack)))
                return replace(state, phase="fight?", monster=met.monster), (met,)
            case ["fight"]:
                return self._fight(state)
            case ["flee"]:
                return self._end_turn(state, events.Fled(state.turn, state.monster))
        kept = state.sword if move == "take" else state.attack
        return self._end_turn(state, events.SwordSettled(move == "take", kept), attack=kept)

    def _fight(self, state: HeroState) -> tuple[HeroState, Events]:
        verdict = self.rules.verdict(state.lives, state.attack, state.monster)
        lives = max(0, state.lives - state.monster.attack)
        kills = state.kills + (verdict == "kill")
        fought = events.Fought(state.turn, state.monster, verdict, lives, kills)
        return self._end_turn(
            replace(state, dead=verdict == "death"), fought, lives=lives, kills=kills
        )

    def _end_turn(self, state: HeroState, event: object, **knight: int) -> tuple[HeroState, Events]:
        return HeroState(
            knight.get("lives", state.lives),
            knight.get("attack", state.attack),
            knight.get("kills", state.kills),
            state.turn + 1,
            dead=state.dead,
        ), (event,)
