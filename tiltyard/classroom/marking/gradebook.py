"""Marks a student or a whole class in the sandbox, on all cores."""

from argparse import Namespace
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tiltyard.classroom import SOLUTIONS
from tiltyard.classroom.marking import running
from tiltyard.classroom.marking.hosts import python
from tiltyard.classroom.marking.likeness import Pair, Sample, alike, sample_of
from tiltyard.classroom.marking.marker import STATEMENTS, Marks, mark, unplayed
from tiltyard.classroom.marking.rubric import Rubric, score
from tiltyard.classroom.marking.submissions import Submission, one_student, whole_class
from tiltyard.classroom.marking.verdicts import Statement, unseen
from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress
from tiltyard.i18n import language
from tiltyard.i18n.language import _, explain
from tiltyard.sandbox.box import Sandbox, opened
from tiltyard.sandbox.confined import SandboxFailure
from tiltyard.sandbox.folders import remove
from tiltyard.solving.workers import cores, in_processes
from tiltyard.store.files import blamed_on, os_cause


class Row(NamedTuple):
    name: str
    marks: Marks
    score: float | None


class Gradebook(NamedTuple):
    statement: Statement
    rubric: Rubric
    seed: int
    rows: list[Row]
    pairs: list[Pair]


def mark_all(rubric: Rubric, order: Namespace, progress: Progress) -> Gradebook:
    """`order` holds the arguments of `tiltyard mark`."""
    statement, seed, is_class = STATEMENTS[order.statement], order.seed, order.is_class
    starter = [_sample(statement, order.starter, order.starter)] if order.starter else []
    with TemporaryDirectory(prefix="tiltyard-") as scratch:
        with blamed_on(order.path):
            path = Path(order.path)
            students = whole_class(path, Path(scratch)) if is_class else [one_student(path)]
            if not is_class:  # A lone submission that cannot be read is the user's own error.
                students[0].project(statement.topic)
        rows, samples = [], []
        private = order.path if is_class else ""
        with opened(order.trust, running.tools(), [python.__name__], private) as sandbox:
            progress(0.01)  # The progress line no longer says that it is getting ready.
            work = partial(_marked, sandbox, statement, seed, is_class, language.current())
            jobs = min(order.jobs or cores(), len(students)) if is_class else 1
            with closing(in_processes(work, ([one] for one in students), jobs)) as results:
                for student, (marks, sample) in zip(students, results, strict=True):
                    rows.append(Row(student.name, marks, score(marks, rubric)))
                    samples += [sample] if sample else []
                    progress(len(rows) / len(students))
    pairs = alike(samples, _models(statement), starter) if is_class else []
    return Gradebook(statement, rubric, seed, rows, pairs)


def _marked(
    sandbox: Sandbox, statement: Statement, seed: int, is_class: bool, spoken: str, work: Submission
) -> tuple[Marks, Sample | None]:
    language.use(spoken)
    folder = sandbox.take_in()
    try:
        project = work.project(statement.topic)
        build = partial(running.built, sandbox, folder, project)
        marks = mark(statement, project, build, seed)
        return marks, sample_of(work.name, project) if is_class else None
    except SandboxFailure:
        raise
    except Exception as error:  # Whatever one student's work does to the marker, the rest go on.
        cause = os_cause(error) if isinstance(error, OSError) else error
        text = explain(cause) if isinstance(cause, Refusal) else repr(cause)
        reason = _("The work could not be marked: {cause}.").format(cause=text)
        return Marks(unplayed(statement, unseen(reason))), None
    finally:
        remove(folder)


def _models(statement: Statement) -> list[Sample]:
    folders = sorted(SOLUTIONS.glob(f"{statement.name}*"))
    return [_sample(statement, _("Tiltyard's model solution"), str(one)) for one in folders]


def _sample(statement: Statement, name: str, path: str) -> Sample:
    with blamed_on(path):
        return sample_of(name, one_student(Path(path)).project(statement.topic))
