"""A bot file in the browser, as the engine sees it. Its code runs only in the confined Python."""

from collections.abc import Sequence
from pathlib import Path

from tiltyard.bots import inline
from tiltyard.bots.asking import legal_weights
from tiltyard.bots.browser_sandbox import BROKEN, Confinement, Stopped
from tiltyard.bots.process import MOVE_SECONDS
from tiltyard.bots.views import View
from tiltyard.core.errors import Forfeit, excerpt
from tiltyard.i18n import language

_LOAD_SECONDS = 10


class ConfinedBot:
    """Making one and asking it both raise `Unanswered` at first, so they belong in a task."""

    lost = None  # A bot that hangs here does not forfeit.

    def __init__(self, name: str, confinement: Confinement) -> None:
        self.name, self.printed, self._confinement = name, "", confinement
        self.restart()

    def ask(self, views: Sequence[View], seed: float = 0) -> list[dict[str, float]]:
        arguments = (language.current(), self.name, views, seed)
        report = self._confinement.call(inline.move, *arguments, seconds=MOVE_SECONDS, afresh=False)
        answers = self._result(report)
        if not isinstance(answers, list) or len(answers) != len(views):
            raise Stopped(BROKEN)
        return [legal_weights(one, self.name, views[at]) for at, one in enumerate(answers)]

    def close(self) -> None:
        self._confinement.stop()

    def restart(self) -> None:
        source = Path(self.name.rpartition(":")[0]).read_bytes()
        arguments = (language.current(), self.name, source)
        report = self._confinement.call(inline.load, *arguments, seconds=_LOAD_SECONDS, afresh=True)
        self.is_positional = self._result(report) is True

    def _result(self, report: object) -> object:
        match report:
            case [result, str(fault), str(printed)]:
                self.printed = (self.printed + printed)[-inline.KEPT_OUTPUT :]
                if fault:
                    raise Forfeit("{message}", message=excerpt(fault, 1000))
                return result
        raise Stopped(BROKEN)
