"""The armoury in line mode. In English it matches the statement's dialogue byte for byte."""

from decimal import Decimal

from tiltyard.core.errors import Refusal
from tiltyard.frontends.console.output import OutputClosed, print_notice
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.armoury.rules.amounts import parse_amount
from tiltyard.games.armoury.session import ArmourySession
from tiltyard.games.armoury.text import menus as text
from tiltyard.i18n.language import _, explain
from tiltyard.i18n.lines import Line, Lines
from tiltyard.session.messages import menu, program, quoted


def run_menu(terminal: Terminal, session: ArmourySession) -> None:
    marker, terminal.marker = terminal.marker, ""  # The statement has no "> " before answers.
    try:
        while (choice := terminal.choose(text.main_menu())) != "exit":
            terminal.show(_carry_out(terminal, session, choice))
    except (EOFError, OutputClosed, KeyboardInterrupt):
        session.save()
        if session.save_path:
            path, full = quoted(session.save_path), " --full" * session.full
            command = f"{program()} armoury --kit {path} --save {path}{full}"
            print_notice(_("The kit is saved. To go on: {command}").format(command=command))
        raise
    finally:
        terminal.marker = marker
    session.save()
    terminal.show([Line(_("Bye!"))])


def _carry_out(terminal: Terminal, session: ArmourySession, choice: str) -> Lines:
    knight = session.knight
    parameters = {name: text.parameter_name(name) for name in session.parameters}
    match choice:
        case "stats":
            return text.stats(knight.stats, session.full)
        case "show":
            return text.listing(knight.kit)
        case "sort":
            parameter = terminal.choose(menu(_("Choose sort type:"), parameters))
            return text.listing(knight.sorted_by(parameter))
        case "search":
            parameter = terminal.choose(menu(_("Choose search field:"), parameters))
            low, high = (_ask_amount(terminal, prompt) for prompt in text.ask_bounds(parameter))
            if low > high:
                return [text.backward_range()]
            found = knight.within(parameter, low, high)
            return text.listing(found) if found else [text.nothing_found()]
    return _equip(terminal, session)


def _equip(terminal: Terminal, session: ArmourySession) -> Lines:
    kinds = {text.kind_name(kind): kind for kind in session.catalogue}
    heading = _("What kind of ammunition do you want to equip?")
    kind = kinds[terminal.choose(menu(heading, {name: name for name in kinds}))]
    prompts = (text.ask_parameter(kind, name) for name in ("weight", "cost", kind.power_name))
    item = kind(*(_ask_amount(terminal, prompt) for prompt in prompts))
    try:
        session.equip(item)
    except Refusal as refusal:
        return _invalid(refusal)
    return []


def _ask_amount(terminal: Terminal, prompt: str) -> Decimal:
    while True:
        try:
            return parse_amount(terminal.answer(prompt))
        except Refusal as refusal:
            terminal.show(_invalid(refusal))


def _invalid(refusal: Refusal) -> Lines:
    return [Line(_("Invalid input: {cause}.").format(cause=explain(refusal)), "bad")]
