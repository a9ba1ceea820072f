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
_RUN = 14  # tokens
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


def alike(
    students: Sequence[Sample], models: Sequence[Sample], starter: Sequence[Sample]
) -> list[Pair]:
    """Besides `starter`, code that nearly all the students have is taken for starter code."""
    pairs: list[Pair] = []
    given = {run for one in starter for run in one.runs}
    for language in sorted({one.language for one in students}):
        peers = [one for one in students if one.language == language]
        counts = Counter(run for one in peers for run in one.runs)
        common = {
            run for run, count in counts.items() if count >= max(3, _STARTER_SHARE * len(peers))
        }
        del counts
        everyone = peers + [one for one in models if one.language == language]
        # A program that is common code throughout may be one of a whole class of copies.
        own = [
            array("I", _own(one, given, common if place < len(peers) else set()))
            for place, one in enumerate(everyone)
        ]
        found: dict[tuple[int, ...], float] = {}
        for place in range(len(peers)):
            runs = set(own[place])
            shares = (
                (len(runs.intersection(theirs)) / min(len(runs), len(theirs)), -other)
                for other, theirs in enumerate(own)
                if other != place and min(len(runs), len(theirs)) >= _FEWEST_RUNS
            )
            found |= {
                tuple(sorted((place, -other))): share
                for share, other in nlargest(_NEAREST, shares)
                if share >= ALIKE
            }
        pairs += (
            Pair(share, (everyone[one], everyone[other]), array("I", {*own[one]} & {*own[other]}))
            for (one, other), share in found.items()
        )
    return sorted(pairs, key=lambda pair: -pair.share)


def _own(sample: Sample, given: set[int], common: set[int]) -> set[int]:
    runs = set(sample.runs) - given
    return rest if len(rest := runs - common) >= _FEWEST_RUNS else runs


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
