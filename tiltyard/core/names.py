"""Names as users type them: players' names, and hints for a name or key that is misspelt."""

from collections.abc import Iterable

from tiltyard.core.errors import Refusal, excerpt

RUN = "run:"


def nearest(word: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    """Returns the known word of which `word` is a likely typo, or None."""
    from difflib import get_close_matches  # Only error paths need this import.

    typed, words = excerpt(word).lower(), list(known)
    # A looser match must have the same first letter, so that "name" is not taken for "game".
    alike = [one for one in words if one[:1] == typed[:1]]
    close = get_close_matches(typed, words, 1, 0.8) or get_close_matches(typed, alike, 1, cutoff)
    return close[0] if close else None


def unknown_key(key: str, known: Iterable[str]) -> Refusal:
    keys = list(known)
    same_alphabet = [one for one in keys if one.isascii() == str(key).isascii()] or keys
    facts = {"key": excerpt(key), "nearest": nearest(key, keys), "keys": ", ".join(same_alphabet)}
    if not facts["nearest"]:
        return Refusal("unknown key '{key}' (the valid ones: {keys})", **facts)
    return Refusal("unknown key '{key}'; the nearest valid key is '{nearest}'", **facts)


def unknown_name(name: str, known: Iterable[str]) -> Refusal:
    names = list(known)
    facts = {"name": excerpt(name), "nearest": nearest(name, names), "names": ", ".join(names)}
    if not facts["nearest"]:
        return Refusal("unknown name '{name}' (the known ones: {names})", **facts)
    return Refusal(
        "unknown name '{name}'; the nearest is '{nearest}' (all of them: {names})", **facts
    )


def player_name(text: str) -> str:
    """Normalises a player's name, so that a built-in one may be typed in any letter case."""
    name = text.strip()
    return name.lower() if name.isalpha() else name


def is_users_bot(name: str) -> bool:
    """Whether a player's name has the form path/to/bot.py:name or run:COMMAND."""
    return name.startswith(RUN) or name.rpartition(":")[0].lower().endswith(".py")
