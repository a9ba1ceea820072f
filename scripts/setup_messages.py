"""Set-up's few messages, in the user's language. Any Python 3 must be able to show them."""

import locale
import os
import sys


def say(english: str, russian: str) -> None:
    print(russian if _language().startswith("ru") else english, file=sys.stderr)


def _language() -> str:
    """The choice of `--lang`, or else of the system, found as `tiltyard.i18n.language` finds it."""
    words = " ".join(sys.argv).replace("=", " ").split()
    asked = words[words.index("--lang") + 1 :] if "--lang" in words else []
    named = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    system = locale.getlocale()[0] if os.name == "nt" else ""
    return next(filter(None, [*asked, *named, system]), "").lower()
