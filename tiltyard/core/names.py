"""Finding what a misspelt name was meant to be."""

from collections.abc import Iterable

from tiltyard.core.errors import Refusal, excerpt


def nearest(word: str, known: Iterable[str], cutoff: float = 0.0) -> str | None:
    from difflib import get_close_matches  # Only mistakes pay for this import.

    matches = get_close_matches(excerpt(word), list(known), n=1, cutoff=cutoff)
    return matches[0] if matches else None


def unknown_key(key: str, known: Iterable[str]) -> Refusal:
    return Refusal(
        "unknown key '{key}'; the nearest valid key is '{nearest}'",
        key=excerpt(key),
        nearest=nearest(key, known),
    )


def unknown_name(name: str, known: Iterable[str]) -> Refusal:
    names = list(known)
    if not nearest(name, names, 0.5):
        return Refusal(
            "unknown name '{name}' (the known ones: {names})",
            name=excerpt(name),
            names=", ".join(names),
        )
    return Refusal(
        "unknown name '{name}'; the nearest is '{nearest}' (all of them: {names})",
        name=excerpt(name),
        nearest=nearest(name, names),
        names=", ".join(names),
    )


def player_name(text: str) -> str:
    """A built-in player's name, typed in any letter case."""
    name = text.strip()
    return name.lower() if name.isalpha() else name


def is_bot_file(name: str) -> bool:
    """Whether a player's name has the form path/to/bot.py:name."""
    return name.rpartition(":")[0].lower().endswith(".py")
