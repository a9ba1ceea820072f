"""Finds programs that are much alike, by runs of tokens in which names and texts do not count."""

import zlib
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nlargest
from typing import NamedTuple

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Name, Number, String, is_token_subtype

from tiltyard.classroom.marking.project import Project

ALIKE = 0.6  # This share of the smaller program's runs must be in the other.
_RUN = 14  # Sources are compared in runs of so many tokens.
_FEWEST_RUNS = 40  # A program with fewer runs of its own says nothing of its origin.
_NEAREST = 3  # A program is shown beside at most so many others.
_STARTER_SHARE = 0.8
# Tokens of these kinds count as these words, or as nothing. The first kind that fits is taken.
_WORDS = ((Comment, ""), (String.Doc, ""), (Name, "name"), (String, "text"), (Number, "number"))


class Sample(NamedTuple):
    """A program as it is compared."""

    name: str
    language: str
    runs: Sequence[int]  # These are the hashes of its different runs of tokens.
    packed: bytes  # This is the text, compressed, since a whole class is kept in memory.

    @property
    def text(self) -> str:
        return zlib.decompress(self.packed).decode()


class Pair(NamedTuple):
    share: float
    samples: tuple[Sample, Sample]
    shared: Sequence[int]


def sample_of(name: str, project: Project) -> Sample:
    text = "\n".join(one.text.strip("\n") for one in project.sources)
    runs = array("I", {run for run, _lines in _runs(text, project.language)})
    return Sample(name, project.language, runs, zlib.compress(text.encode(errors="replace")))


def alike(students: list[Sample], models: list[Sample], starter: list[Sample]) -> list[Pair]:
    """The most alike come first."""
    given = {run for one in starter for run in one.runs}
    pairs: list[Pair] = []
    for language in sorted({one.language for one in students}):
        peers = _without_starter([one for one in students if one.language == language], given)
        pairs += _pairs(peers, [one for one in models if one.language == language])
    return sorted(pairs, key=lambda pair: -pair.share)


def _without_starter(peers: list[Sample], given: set[int]) -> list[Sample]:
    """Code that nearly all the students have is taken for starter code too. But a program with no
    other code keeps it, since it may be one of a whole class of copies."""
    counts = Counter(run for one in peers for run in one.runs)
    common = {run for run in counts if counts[run] >= max(3, _STARTER_SHARE * len(peers))}
    own = ((one, set(one.runs) - given) for one in peers)
    return [one._replace(runs=array("I", runs - common or runs)) for one, runs in own]


def _pairs(peers: list[Sample], models: list[Sample]) -> Iterator[Pair]:
    peers = [one for one in peers if len(one.runs) >= _FEWEST_RUNS]
    everyone, paired = peers + models, set()
    for place, one in enumerate(peers):
        runs = set(one.runs)
        shares = [len(runs.intersection(it.runs)) / min(len(runs), len(it.runs)) for it in everyone]
        others = (at for at, share in enumerate(shares) if at != place and share >= ALIKE)
        for other in nlargest(_NEAREST, others, key=shares.__getitem__):
            if (other, place) not in paired:
                paired.add((place, other))
                shared = array("I", runs.intersection(everyone[other].runs))
                yield Pair(shares[other], (one, everyone[other]), shared)


def marked_lines(sample: Sample, shared: Sequence[int]) -> Iterator[tuple[str, bool]]:
    """Yields each line of the program, and whether a shared run touches it."""
    wanted, text = set(shared), sample.text
    touched = {
        line for run, lines in _runs(text, sample.language) if run in wanted for line in lines
    }
    return ((line, number in touched) for number, line in enumerate(text.split("\n")))


def _runs(text: str, language: str) -> Iterator[tuple[int, list[int]]]:
    """Yields the hash of each run, with the lines of its tokens."""
    words: list[str] = []
    lines: list[int] = []
    line = 0
    for kind, value in get_lexer_by_name(language, stripnl=False).get_tokens(text):
        word = next((word for own, word in _WORDS if is_token_subtype(kind, own)), value.strip())
        if word and not (word == "text" and words[-1:] == [word]):
            words.append(word)
            lines.append(line)
        line += value.count("\n")
    for start in range(len(words) - _RUN + 1):
        run = " ".join(words[start : start + _RUN])
        yield zlib.crc32(run.encode(errors="replace")), lines[start : start + _RUN]
