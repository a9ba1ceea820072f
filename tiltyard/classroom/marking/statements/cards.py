"""The statement of Rock-Paper-Scissors, as checks. Its dialogue is free, so they see less."""

import re

from tiltyard.classroom.marking.dialogue import Dialogue, Program, shown
from tiltyard.classroom.marking.players.gambler import BET, CARD, SUPER, Press, play_rounds, press
from tiltyard.classroom.marking.project import PASTED, Project
from tiltyard.classroom.marking.prompts import WORDS, has, last_lines, options, plain
from tiltyard.classroom.marking.verdicts import PASS, Statement, Verdict, fail, unseen, worst
from tiltyard.i18n.language import N_, _

_NOT_A_STACK = f"{BET}|{SUPER}|{WORDS['cards']['goal']}"
FILE_NAME, CHIPS, HAND = "rock_paper_scissors.py", "120", 3


def judge_play(program: Program) -> dict[str, Verdict]:
    rounds = play_rounds(program, _("A few rounds"), wants_super=False)
    with_super = play_rounds(program, _("The Super Game"), wants_super=True)
    return {
        "chips": chips(rounds),
        "keys": keys({key: press(program, key) for key in "CISEQ"}),
        "hand": hand(rounds),
        "super-game": super_game(with_super.lines(), program.project),
    }


def judge_source(project: Project) -> dict[str, Verdict]:
    return {"file-name": file_name(project), "colorama": colorama(project)}


CARDS = Statement("cards", N_("Rock-Paper-Scissors"), f"{CARD}|фишк", judge_play, judge_source)


def chips(rounds: Dialogue) -> Verdict:
    """Up to the first bet, the player's stack is shown as 120."""
    for turn in rounds.turns[:4]:
        for line in shown(turn.printed):
            stacks = {"".join(one) for one in re.findall(WORDS["cards"]["stack"], plain(line))}
            if CHIPS in stacks:
                return PASS
            if stacks and has(WORDS["cards"]["own"], line) and not has(_NOT_A_STACK, line):
                reason = _("The player starts with another number of chips.")
                return fail(reason, [line], CHIPS not in turn.printed and turn in rounds.turns[:2])
        if has(BET, last_lines(turn.printed)):
            break
    return unseen()


def keys(by_key: dict[str, list[Press]]) -> Verdict:
    """Q ends the program, and each other key shows something that junk does not."""
    verdicts = []
    is_heard = any(one.reply != one.to_junk for own in by_key.values() for one in own)
    for key, presses in by_key.items():
        replies = [one.reply for one in presses if one.reply != one.to_junk]
        # A program that shows its controls after any key shows them after C too.
        has_controls = any(has(r"(?s)\bq\b.*\be\b|\be\b.*\bq\b", one.to_junk) for one in presses)
        if (None in replies) if key == "Q" else (any(replies) or (key == "C" and has_controls)):
            verdicts.append(PASS)
        else:
            reason = _("The key {key} does not do its work.").format(key=key)
            is_sure = is_heard and not replies
            verdicts.append(fail(reason, presses[0].lines, is_sure) if presses else unseen())
    return worst(*verdicts)


def hand(rounds: Dialogue) -> Verdict:
    """The first choice of a card is among three."""
    for turn in rounds.turns[1:]:
        question, text = last_lines(turn.printed), plain(turn.printed)
        asks_card = has(CARD, text) and has(r"карт|card|\bход|move|выб|choose", question)
        if not asks_card or has(f"{BET}|{SUPER}", question):
            continue
        cards = [label for label in options(text).values() if has(CARD, label)]
        span = re.search(r"\b1\s*(?:-|–|\.\.|до|to)\s*(\d)\b", question)
        cards = cards or re.findall(rf"\b\d\b[^\d\n]{{0,12}}(?:{CARD})", last_lines(text, 6))
        size = len(cards) or (int(span[1]) if span else 0)
        dealt = (line for line in text.splitlines() if has("карт|выпал|рук|card|hand", line))
        if size == HAND or (not size and any(len(re.findall(CARD, one)) == HAND for one in dealt)):
            return PASS
        if size:
            reason = _("Cards to choose from: {count}.").format(count=size)
            is_sure = size > HAND or not has("ничья|tie|draw", text)  # A tie uses up a card.
            return fail(reason, shown(turn.printed)[-8:], is_sure)
    return unseen()


def super_game(lines: list[str], project: Project) -> Verdict:
    """A Super Game is offered, and its stake is named as a million."""
    if not any(has(SUPER, text) for text in lines + [one.text for one in project.sources]):
        return fail(_("The source has no word of a Super Game."))
    near = [line for at, line in enumerate(lines) if has(SUPER, "".join(lines[: at + 1][-6:]))]
    if any(has(WORDS["cards"]["million"], line) for line in near):
        return PASS
    sums = [line for line in lines if has(rf"(?:{SUPER})[^.!?]*?(?:тысяч|thousand|\d\W?000)", line)]
    return fail(_("The stake of the Super Game is not a million."), sums[:1]) if sums else unseen()


def file_name(project: Project) -> Verdict:
    """A learning platform may put the student's name before the file's."""
    if any(name.endswith(FILE_NAME) for name in project.files):
        return PASS
    if (name := project.entry.path.name) == PASTED:
        return unseen(_("A pasted program has no name."))
    return fail(_("The script is named {name}.").format(name=name))


def colorama(project: Project) -> Verdict:
    if any(name == "colorama" for one in project.sources for _at, name in one.libraries()):
        return PASS
    return fail(_("The source does not import colorama."), is_sure=project.is_readable)
