"""Diagrams of the program. Fields are read from the code itself."""

from textwrap import wrap

from tiltyard.classroom.report.pictures.boxes import Arrow, Box, Shape
from tiltyard.classroom.report.source import fields_of
from tiltyard.classroom.words import _
from tiltyard.games.duel.rules.fighters import Fighter
from tiltyard.games.duel.rules.game import Duel, DuelState, DuelView, Round, Side
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.strategies import Strategy

_FIELD_LENGTH = 31


def diagrams() -> dict[str, list[Arrow]]:
    return {"parts": parts(), "types": data_types(), "loop": fight_loop(), "flow": data_flow()}


def parts() -> list[Arrow]:
    def part(column: int, row: int, folder: str, job: str) -> Box:
        return Box(99 + 231 * column, 36 + 96 * row, 194, 68, wrap(job, 26), title=folder)

    commands = part(1, 0, "games/duel/cli", _("The commands and their arguments"))
    console = part(0, 1, "frontends/console", _("Questions to the player, and his answers"))
    text = part(1, 1, "games/duel/text", _("Events as sentences"))
    report = part(2, 1, "classroom/report", _("This document"))
    rules = part(1, 2, "games/duel/rules", _("The duel's rules, and computer players"))
    solver = part(2, 2, "games/duel/solver", _("Exact odds, the solver and fast simulation"))
    core = part(1, 3, "core", _("The game loop and the dice"))
    return [
        Arrow(commands, console, via=[(console.x, commands.y)]),
        *(Arrow(*pair) for pair in ((commands, text), (text, rules), (rules, core))),
        *(Arrow(*pair) for pair in ((report, text), (report, solver), (solver, rules))),
        Arrow(console, core, via=[(console.x, core.y)]),
    ]


def data_types() -> list[Arrow]:
    grid = ((Fighter, Build, Side), (Duel, DuelRules, DuelView), (DuelState, Round, Strategy))
    boxes, top = {}, 2
    for row in grid:
        heights = [30 + 14 * len(_members(kind)) for kind in row]
        for x, height, kind in zip((99, 330, 561), heights, row, strict=True):
            y = top + max(heights) / 2
            boxes[kind] = Box(x, y, 194, height, _members(kind), "type", kind.__name__)
        top += max(heights) + 30
    holds = [(Fighter, Build), (Side, Build), (Duel, Build), (Duel, DuelRules), (DuelView, Side)]
    holds += [(DuelView, DuelRules), (DuelView, Round), (DuelState, Round)]
    uses = [(Duel, DuelState), (Strategy, DuelView)]
    arrows = [Arrow(boxes[whole], boxes[held]) for whole, held in holds]
    return arrows + [Arrow(boxes[user], boxes[used], style="dashed") for user, used in uses]


def fight_loop() -> list[Arrow]:
    def step(y: int, text: str, shape: Shape = "process", aside: bool = False) -> Box:
        x, width, letters = (560, 170, 22) if aside else (240, 330, 42)
        if shape == "decision":
            return Box(x, y, width, 80, wrap(text, 24), shape)
        if shape == "terminator":
            return Box(x, y, 120, 28, [text], shape)
        return Box(x, y, width, 42, wrap(text, letters), shape)

    start = step(16, _("Start"), "terminator")
    fill = step(72, _("Give both fighters full health and stamina"))
    over = step(160, _("Is a health at 0, or the round limit met?"), "decision")
    choose = step(250, _("Each picks, unseen, an action that he can pay for"))
    tie = step(334, _("Can these actions end in several ways?"), "decision")
    land = step(424, _("Find whose blow lands, if any, and take its damage off the foe's health"))
    pay = step(488, _("Charge or restore each one's stamina"))
    show = step(552, _("Save the moves and tell the round"))
    verdict = step(160, _("Announce the result"), aside=True)
    end = step(222, _("End"), "terminator", aside=True)
    coin = step(334, _("Draw lots"), aside=True)
    plain_steps = [(start, fill), (fill, over), (choose, tie), (land, pay), (pay, show)]
    return [
        *(Arrow(*pair) for pair in [*plain_steps, (verdict, end)]),
        Arrow(over, verdict, _("yes")),
        Arrow(over, choose, _("no")),
        Arrow(tie, coin, _("yes")),
        Arrow(tie, land, _("no")),
        Arrow(coin, land, via=[(coin.x, land.y)]),
        Arrow(show, over, via=[(40, show.y), (40, over.y)]),
    ]


def data_flow() -> list[Arrow]:
    def node(column: int, row: int, text: str, shape: Shape = "process") -> Box:
        return Box(72 + 246 * column, 24 + 96 * row, 138, 44, wrap(text, 15), shape)

    player = node(0, 0, _("The player"), "outside")
    given = node(1, 0, _("Arguments and the rules file"), "outside")
    cache = node(2, 0, _("Cache of solutions"), "store")
    console = node(0, 1, _("The console"))
    duel = node(1, 1, _("The duel's rules"))
    lab = node(2, 1, _("The lab"))
    narrator = node(0, 2, _("The narrator"))
    match = node(1, 2, _("The match"))
    report = node(2, 2, _("The report"))
    saves = node(0, 3, _("Saved games"), "store")
    strategy = node(1, 3, _("A strategy"))
    page = node(2, 3, _("The document"), "outside")
    return [
        Arrow(player, console, _("keys; text"), "both"),
        Arrow(given, duel, _("rules, builds")),
        Arrow(lab, cache, _("tables"), "both"),
        Arrow(duel, lab, _("transitions")),
        Arrow(console, match, _("a move")),
        Arrow(narrator, console, _("lines")),
        Arrow(match, duel, _("a move; the next state"), "both"),
        Arrow(lab, report, _("odds")),
        Arrow(match, narrator, _("events")),
        Arrow(match, report, _("fights")),
        Arrow(match, saves, _("moves"), "both"),
        Arrow(match, strategy, _("a view; a move"), "both"),
        Arrow(report, page, _("pages")),
    ]


def _members(kind: type) -> list[str]:
    """Fields, with the long types cut to their outermost name; for the game, its methods too."""
    members = []
    for name, annotation in fields_of(Duel.__init__ if kind is Duel else kind).items():
        field = f"{name}: {annotation}"
        members.append(field if len(field) <= _FIELD_LENGTH else field.partition("[")[0])
    if kind is Duel:
        for name, value in vars(Duel).items():
            if callable(value) and not name.startswith("_"):
                members.append(f"{name}()")
    return members
