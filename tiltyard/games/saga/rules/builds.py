"""Making a knight, in two choices: his strength, and then an agility that fits it."""

from tiltyard.games.duel.rules.parameters import Build, DuelRules

BUILDS = DuelRules().builds()


def building_moves(phase: str, build: Build) -> list[str]:
    if phase == "strength":
        return [f"strength {one.strength}" for one in BUILDS]
    return [f"agility {one.agility}" for one in BUILDS if one.strength == build.strength]
