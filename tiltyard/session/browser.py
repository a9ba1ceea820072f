"""What pages can do only in the browser: pass files in and out, and keep files of their own."""

import os
from collections.abc import Iterator, Mapping
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tiltyard.store.home import home

if TYPE_CHECKING:
    from tiltyard.store.mirror import KeptFile

BOT = "bot.py:bot"
"""The one bot that the browser runs: the player's own, from the workshop."""


class Browser:
    def __init__(self) -> None:
        self.upload = ("", b"")  # The request came with a file of this name and content.
        self.download: tuple[str, bytes] | None = None

    @contextmanager
    def uploaded(self) -> Iterator[str]:
        """Yields the upload as a file in the current folder, so messages give only its name."""
        from tempfile import TemporaryDirectory

        name, content = self.upload
        with TemporaryDirectory() as folder, chdir(folder):
            Path(name := os.path.basename(name)[-100:] or "file").write_bytes(content)
            yield name

    def new_tip(self, tips: Mapping[str, str]) -> tuple[str, str]:
        """Returns the topic and the text of the first tip that the player has not been given."""
        given = _topics_given() if tips else ()
        return next((tip for tip in tips.items() if _as_word(tip[0]) not in given), ("", ""))

    def mark_given(self, topic: str) -> None:
        kept_file("tips.txt").write_text(" ".join({*_topics_given(), _as_word(topic)}))


def kept_file(name: "KeptFile") -> Path:
    """One of the files that the browser stores between visits."""
    return Path(home(), name)


def _as_word(topic: str) -> str:
    """The file of topics is split at spaces, so a topic must have none."""
    return topic.replace(" ", "-")


def _topics_given() -> list[str]:
    with suppress(FileNotFoundError):
        return kept_file("tips.txt").read_text().split()
    return []
