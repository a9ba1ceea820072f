"""Hero's view: the knight and what he has met."""

from typing import Literal, NamedTuple

from tiltyard.games.hero.art import SPRITES
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Lines
from tiltyard.session.screen import Figure, Gauge, Screen
from tiltyard.session.sprites import flashed
from tiltyard.session.view import Meter


class Thing(NamedTuple):
    """The knight, or what stands before him: a monster, a sword, an apple or a landmark."""

    id: str  # It is also the ID of the picture.
    name: str = ""
    lives: int | None = None  # An apple's lives are those that it gives.
    attack: int | None = None
    monster: str = ""  # This tells a monster from the others of its breed.


class Preview(NamedTuple):
    """The knight's figures as a move would leave them."""

    move: str
    lives: int
    attack: int
    kills: int
    is_fatal: bool


class RoadView(NamedTuple):
    heading: str
    turn: int
    knight: Thing
    met: Thing
    kills: Meter
    turns_left: Meter | None
    scale: int  # Lives and attacks share it, so that their bars can be compared.
    blow: Literal["", "flash", "aftermath"]  # This is the stage of a fight's animation.
    previews: list[Preview]
    lines: Lines
    tag: Literal["road"] = "road"

    def screen(self) -> Screen:
        progress = [self.kills.gauge(_("Slain"), "green")]
        if left := self.turns_left:
            progress += [
                Gauge(_("Turns left"), str(left.amount), left.amount / left.most, "orange")
            ]
        scene = [
            self._figure("player", self.knight, "strike", progress),
            self._figure("rival", self.met, "hit", []),
        ]
        return Screen("scene", subtitle=self.heading, scene=scene, lines=self.lines)

    def _figure(self, role: str, thing: Thing, pose: str, more_gauges: list[Gauge]) -> Figure:
        gauges = []
        if thing.lives is not None:
            lives = Gauge(_("Lives"), str(thing.lives), thing.lives / self.scale, "red")
            gain = lives._replace(figure=f"+{thing.lives}", colour="green")
            gauges.append(gain if thing.id == "apple" else lives)
        if thing.attack is not None:
            gauges.append(Gauge(_("Attack"), str(thing.attack), thing.attack / self.scale, "blue"))
        sprite = flashed(SPRITES[thing.id]) if self.blow == "flash" else SPRITES[thing.id]
        pose = pose if self.blow else ""
        return Figure(role, sprite, thing.name, gauges=gauges + more_gauges, pose=pose)
