"""Record the results of new lab commands, at a release: python -m tests.release.record

A command that has its result is never recorded again.
"""

import json
import os
import tempfile

from tests.release.observe import CORPUS, load, run


def record():
    rows = []
    with tempfile.TemporaryDirectory() as os.environ["TILTYARD_HOME"]:
        for command, recorded in load("lab.json").items():
            result = recorded or json.loads(run("lab", *command.split(), "--json"))
            rows.append(f"{json.dumps(command)}: {json.dumps(result)}")
    (CORPUS / "lab.json").write_bytes(("{\n" + ",\n".join(rows) + "\n}\n").encode())


if __name__ == "__main__":
    os.environ |= {"LANGUAGE": "en", "COLUMNS": ""}
    record()
