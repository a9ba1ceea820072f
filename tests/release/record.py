"""Record the results of new cases, at a release: python -m tests.release.record

A case that has its results is never recorded again.
"""

import json
import lzma
import os
import tempfile

from tests.release.observe import CORPUS, load, run, saved_game


def save(name, cases):
    rows = (f"{json.dumps(key)}: {json.dumps(case)}" for key, case in cases.items())
    data = ("{\n" + ",\n".join(rows) + "\n}\n").encode()
    (CORPUS / name).write_bytes(lzma.compress(data) if name.endswith(".xz") else data)


def record():
    games, transcripts, lab = map(load, ("games.json", "transcripts.json.xz", "lab.json"))
    for name, case in games.items():
        if name not in transcripts:
            with tempfile.TemporaryDirectory() as os.environ["TILTYARD_HOME"]:
                transcripts[name] = run(case["command"], case["answers"])
                if os.path.exists(os.path.join(os.environ["TILTYARD_HOME"], "games.sqlite3")):
                    case |= saved_game(1)
    with tempfile.TemporaryDirectory() as os.environ["TILTYARD_HOME"]:
        lab = {key: found or json.loads(run(f"lab {key} --json")) for key, found in lab.items()}
    save("games.json", games)
    save("transcripts.json.xz", transcripts)
    save("lab.json", lab)


if __name__ == "__main__":
    os.environ |= {"LANGUAGE": "en", "COLUMNS": ""}
    record()
