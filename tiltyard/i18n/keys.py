"""What a typed answer was meant to be."""

# The Russian layout's letters, in the order of the Latin keys that they share.
LAYOUT = dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True))
# No hotkey is T, so a Cyrillic «е» can only be an E that looks like one.
LOOK_ALIKES = {"е": "e", "і": "i", "ѕ": "s"}
_MEANT = LAYOUT | LOOK_ALIKES | {",": "?"}  # On the Russian layout, the key of ? types a comma.


def key_meant(answer: str) -> str:
    """A hotkey in upper case and in Latin, whichever layout it was typed on."""
    answer = answer.strip().lower()
    return _MEANT.get(answer, answer).upper()
