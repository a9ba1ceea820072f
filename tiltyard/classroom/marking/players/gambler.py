"""The gambler plays Rock-Paper-Scissors by guesswork, and presses the statement's keys."""

import re
from functools import partial
from typing import NamedTuple

from tiltyard.classroom.marking import prompts
from tiltyard.classroom.marking.dialogue import Dialogue, Program, Typing, shown
from tiltyard.classroom.marking.prompts import WORDS, Guess, Junk, has, last_lines, options, plain
from tiltyard.i18n.language import _

CARD, BET, SUPER = (WORDS["cards"][name] for name in ("card", "bet", "super"))


class Press(NamedTuple):
    """A key, pressed at a question that twice gave one answer to junk."""

    to_junk: str
    reply: str | None  # It is None if the program ended.
    lines: list[str]


def play_rounds(program: Program, title: str, wants_super: bool) -> Dialogue:
    return program.play(title, partial(_playing, wants_super))


def press(program: Program, key: str) -> list[Press]:
    """A press after which the program crashed or hung is left out."""
    presses: list[Press] = []
    dialogue = program.play(_("The key {key}").format(key=key), partial(_pressing, key, presses))
    return [one for one in presses if one.reply is not None or dialogue.ending == "exit"]


def _answers(printed: str, wants_super: bool = False) -> list[Guess]:
    """The likely answers to a question of a round, best first."""
    question, menu, likely = last_lines(printed), options(printed), list[str | None]()
    likely.append(prompts.key_for(SUPER, menu) if wants_super else None)
    if has(SUPER, last_lines(printed, 2)):
        yes, no = prompts.yes_and_no(printed) or (None, prompts.key_for(r"нет|\bno\b", menu))
        likely.append(yes if wants_super else no)
    if has(BET, question) and not options(question):
        likely += [*re.findall(r"\b(?:[2-9]|[12]\d)\b", last_lines(printed, 2))[-1:], "10"]
    is_by_name = has(CARD, printed) and not re.search(r"\b1\b", last_lines(printed, 12))
    likely += re.findall(CARD, plain(printed))[-1:] if is_by_name else [prompts.go_on(printed)]
    likely += ["1", "r", "a", "камень", "ножницы", "бумага", "да", ""]
    return [Guess(one) for one in likely if one is not None]


def _playing(wants_super: bool, printed: str) -> Typing:
    asked, attempt = "", 0
    for _question in range(40):
        is_refused = last_lines(printed) == asked and len(shown(printed)) < 3
        asked, attempt = last_lines(printed), attempt + 1 if is_refused else 0
        answers = _answers(printed, wants_super)
        printed = yield answers[attempt % len(answers)]


def _pressing(key: str, presses: list[Press], printed: str) -> Typing:
    """A start screen may take no keys, so the key is tried at each of the first questions."""
    for _question in range(6):
        if not prompts.is_pause(printed) and not prompts.asks_name(printed):
            to_junk = yield Junk("Z")
            printed = yield Junk("Z")
            for letter in (key, key.lower()) if printed == to_junk else ():
                presses.append(Press(to_junk, None, lines := shown(printed, letter)[-4:]))
                printed = yield Junk(letter)
                if key == "Q" and printed != to_junk:  # The program may ask whether to quit.
                    is_twice = has(r"еще раз|again", last_lines(printed, 2))
                    printed = yield Junk(letter if is_twice else prompts.go_on(printed))
                presses[-1] = Press(to_junk, printed, lines + shown(printed))
                if printed != to_junk and key != "Q":
                    return
        printed = yield _answers(printed)[0]
