"""Passing a game on by a link or a file, and opening a link that came from somebody else."""

import time
from collections.abc import Sequence
from functools import partial

from tiltyard.core.errors import Refusal
from tiltyard.core.names import is_users_bot
from tiltyard.core.record import Record
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line
from tiltyard.session.links import challenge, from_link, to_link
from tiltyard.session.opponents import check_players
from tiltyard.session.page import Action, Page, Shell, action
from tiltyard.session.records import Replayed, replayed
from tiltyard.session.screen import Figure, Screen
from tiltyard.session.spec import Games, GameSpec, spec_of
from tiltyard.session.transfer import add_games, export_one


class SharePage(Page):
    def __init__(
        self, shell: Shell, games: Games, record: Record, is_finished: bool, shown: Screen | None
    ) -> None:
        """`shown` is the game's last screen, from which the picture of the result is drawn."""
        super().__init__(shell)
        self._shown = shown or Screen("")
        self._games, self._record, self._is_finished = games, record, is_finished
        self._is_open = _can_be_tried(spec_of(games, record), record)
        self._challenge = to_link(games, challenge(record)) if self._is_open else None
        self._whole = to_link(games, record) if is_finished else None

    def draw(self) -> Screen:
        record, scene = self._record, []
        if self._is_finished and not record.shared:
            link, name = self._challenge or "", _("Your result")
            scene.append(Figure("boast", name=name, about=self._result, link=link, id=record.game))
        if self._is_open:
            about = _("Your friend plays the same rules with the same luck. Who does better?")
            if record.retried_at is not None:
                about = _("Your friend begins where your second try began, with the same luck.")
            scene.append(_link(_("A challenge"), about, self._challenge))
        if self._is_finished:
            about = _("Your friend can watch every move, and open the review.")
            scene.append(_link(_("This game"), about, self._whole))
        note = _("A link holds the whole game, fighters' names too. Nothing goes to a server.")
        screen = Screen("share", _("Share"), scene=scene, lines=[Line(note, "faint")])
        return screen._replace(view=self._shown.view, ending=self._shown.ending)

    def actions(self) -> Sequence[Action]:
        return [action("E", _("save as a file"), self._export, "button")]

    def common_actions(self) -> Sequence[Action]:
        return super().common_actions()[1:]

    @property
    def _result(self) -> str:
        if own := spec_of(self._games, self._record).result_to_share(self._record):
            return own
        spec, _record, match, _steps = game = replayed(self._games, self._record)
        assert match.outcome
        ending = spec.presenter()(game.narrator).ending(match.outcome).title
        return _("Tiltyard") + f", {_(spec.title)} ({game.narrator.summary()}): {ending}"

    def _export(self) -> None:
        assert self.shell.browser
        name = f"tiltyard-{self._record.game}-{self._record.started}.json"
        record = self._record._replace(shared=self._record.shared or self._is_finished)
        self.shell.browser.download = (name, export_one(self._games, record).encode())


class LinkPage(Page):
    """Nothing is played or saved until the player asks for it."""

    def __init__(self, shell: Shell, games: Games, link: str) -> None:
        super().__init__(shell)
        self._games = games
        try:
            self._game = _opened(games, link)
        except Refusal as cause:
            raise Refusal("This link cannot be opened: {cause}.", cause=cause) from None

    def draw(self) -> Screen:
        spec, record, match, _steps = self._game
        heading = _("A finished game") if match.outcome else _("A challenge")
        offer = _("You get the same rules and the same luck as the one who sent this.")
        if match.outcome:
            offer = _("Watch it move by move, or try the same luck yourself.")
        story = [
            Line(f"{_(spec.title)}: {self._game.narrator.summary()}", "title"),
            *[Line(offer)] * (not spec.is_retired),
            Line(_("Seed: {seed}").format(seed=record.seed), "faint"),
        ]
        picture = Figure("picture", spec.picture(""), lines=story, id=spec.name)
        return Screen("story", heading, scene=[picture])

    def actions(self) -> Sequence[Action]:
        button, (spec, record, match, _steps) = partial(action, place="button"), self._game
        if not match.outcome:
            return [button("enter", _("take it up"), self._play)]
        review = button("R", _("review the game"), partial(self.shell.review, record))
        return [
            button("enter", _("watch it"), partial(self.shell.replay, record)),
            *[review] * (spec.is_reviewed and not match.is_forfeited),
            *[button("N", _("try the same luck"), self._play)] * _can_be_tried(spec, record),
            action("K", _("keep it in the history"), self._keep),
        ]

    def common_actions(self) -> Sequence[Action]:
        return super().common_actions()[1:]

    def _play(self) -> None:
        self.shell.play(challenge(self._game.record)._replace(started=int(time.time())))

    def _keep(self) -> None:
        outcome = self._game.match.outcome
        assert outcome
        kept = (self._game.record._replace(shared=True), outcome.result)
        self.shell.warn(add_games(self._games, self.shell.saves, [kept]))


def _opened(games: Games, link: str) -> Replayed:
    game = replayed(games, from_link(games, link))
    if not game.match.outcome:
        if _has_bot(game.record):
            raise Refusal("it names a bot, and a link never runs code")
        check_players(game.spec, game.record.players, ())
    return game


def _can_be_tried(spec: GameSpec, record: Record) -> bool:
    """Whether somebody else can start a game with the same rules and luck."""
    return not (spec.is_retired or _has_bot(record))


def _has_bot(record: Record) -> bool:
    return any(map(is_users_bot, record.players))


def _link(name: str, about: str, link: str | None) -> Figure:
    if link:
        return Figure("link", name=name, lines=[Line(about)], link=link)
    return Figure("link", name=name, lines=[Line(_("It is too long for a link: send the file."))])
