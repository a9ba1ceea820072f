"""Reads a hotkey that was typed on either the Latin or the Russian keyboard layout."""

# The Russian layout's letters, in the order of the Latin keys that they share.
LAYOUT = dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True))
# Cyrillic letters that look Latin. «е» shares its key with T, but no hotkey is T, so it means E.
LOOK_ALIKES = {"е": "e", "і": "i", "ѕ": "s"}
_MEANT = LAYOUT | LOOK_ALIKES | {",": "?"}  # On the Russian layout, the key of ? types a comma.


def key_meant(answer: str) -> str:
    """A hotkey in upper case and in Latin, whichever layout it was typed on."""
    answer = answer.strip().lower()
    return _MEANT.get(answer, answer).upper()
