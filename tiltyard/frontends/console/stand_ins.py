"""Plain stand-ins for the characters that an output encoding lacks."""

import codecs

ERRORS = "tiltyard-stand-ins"

_LATIN = "a b v g d e zh z i y k l m n o p r s t u f kh ts ch sh shch ' y ' e yu ya yo".split()  # noqa: SIM905
_LOWER = dict(zip("абвгдежзийклмнопрстуфхцчшщъыьэюяё", _LATIN, strict=True))
_STAND_INS = {
    **_LOWER,
    **{letter.upper(): latin.capitalize() for letter, latin in _LOWER.items()},
    **dict.fromkeys("«»“”„", '"'),
    **dict.fromkeys("—–−", "-"),
    "’": "'",
    "…": "...",
    "№": "N",
    "×": "x",
    "±": "+/-",
    "·": ".",
    "█": "#",
    "▄": "_",
    "\u00a0": " ",
}


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    missing = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(character, "?") for character in missing), error.end


codecs.register_error(ERRORS, _stand_in)


def fitted(text: str, encoding: str) -> str:
    """The text as it will come out, so that its width can be measured."""
    return text if text.isascii() else text.encode(encoding, ERRORS).decode(encoding)
