"""Making a knight, in two choices: his strength, and then an agility that fits it."""

from tiltyard.games.duel.rules.parameters import Build, DuelRules

BUILDS = DuelRules().builds()


def with_agility(build: Build, agility: int) -> Build:
    """Completes a build of which only the strength is known. Endurance gets what is left."""
    return next(one for one in BUILDS if one[:2] == (build.strength, agility))


def building_moves(phase: str, build: Build) -> list[str]:
    if phase == "strength":
        return list(dict.fromkeys(f"strength {one.strength}" for one in BUILDS))
    return [f"agility {one.agility}" for one in BUILDS if one.strength == build.strength]
