"""Runs the probe by itself: python -m tiltyard.sandbox. The status is 0 if the sandbox holds."""

import sys

from tiltyard.core.errors import Refusal
from tiltyard.i18n import language
from tiltyard.i18n.language import _, explain
from tiltyard.sandbox.box import opened

if __name__ == "__main__":
    language.use(language.system_language())
    try:
        with opened():
            print(_("The sandbox holds: a test program could not get out."))
    except Refusal as refusal:
        sys.exit(explain(refusal))
