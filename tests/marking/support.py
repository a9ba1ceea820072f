import shutil

import pytest

from tiltyard.classroom import SOLUTIONS

MODELS = {
    "hero": "hero/hero.py",
    "duel": "duel/duel.py",
    "cards": "cards/rock_paper_scissors.py",
    "armoury": "armoury-python/armoury.py",
}


def needs(*tools):
    missing = [one for one in tools if not shutil.which(one)]
    return pytest.mark.skipif(bool(missing), reason=f"needs {missing}")


def changed(text, *changes):
    """The changes are pairs of an old text, which must be there, and a new one."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def model(statement, *changes):
    text = (SOLUTIONS / MODELS[statement]).read_text(encoding="utf-8")
    # The duel's series of a thousand fights takes longer than its marking.
    return changed(text.replace("second, 1000)", "second, 2)"), *changes)


def write(folder, files):
    for name, content in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def with_outcome(outcome, marks):
    return {key for key, verdict in marks.verdicts.items() if verdict.outcome == outcome}
