"""The duel's view: two fighters, and what they have just done to each other."""

from typing import Literal, NamedTuple

from tiltyard.games.duel.art import READY, figure
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Lines
from tiltyard.session.screen import Figure, Gauge, Screen
from tiltyard.session.sprites import Sprite
from tiltyard.session.view import Meter, number


class Fighter(NamedTuple):
    health: Meter
    stamina: Meter
    pose: str = READY
    move: str = ""  # It is empty until both moves of the round are revealed.
    name: str = ""
    about: str = ""
    call: str = ""  # This is the move in words.

    def figure(self, sprite: Sprite, gauges: list[Gauge]) -> Figure:
        captions = [Line(self.call)] if self.call else []
        if lost := self.health.lost:
            sign = "-" if lost > 0 else "+"
            captions.append(Line(f"{sign}{number(abs(lost))}♥", "bad" if lost > 0 else "good"))
        return Figure("fighter", sprite, self.name, captions, gauges, self.about, self.pose)


class Preview(NamedTuple):
    move: str
    name: str
    stamina: float  # This is the change in the fighter's stamina.
    damage: float  # The move deals this much if it lands.


class FieldView(NamedTuple):
    round: int
    fighters: list[Fighter]
    asked_seat: int | None
    previews: list[Preview]
    lines: Lines
    tag: Literal["field"] = "field"

    def screen(self) -> Screen:
        scene = []
        for seat, one in enumerate(self.fighters):
            gauges = [
                one.health.gauge(_("Health"), "green"),
                one.stamina.gauge(_("Stamina"), "gold"),
            ]
            name = f"▶ {one.name}" if seat == self.asked_seat else one.name
            scene.append(one.figure(figure(seat, one.pose), gauges)._replace(name=name))
        heading = _("Round {number}").format(number=self.round)
        return Screen("duel/field", subtitle=heading, scene=scene, lines=self.lines)
