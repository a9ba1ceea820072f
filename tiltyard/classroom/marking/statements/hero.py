"""The statement of Hero and Monsters, as checks. checklists/hero.toml quotes it for each."""

import ast
import re
from collections import Counter

from tiltyard.classroom.marking import ledger
from tiltyard.classroom.marking.dialogue import Program, shown
from tiltyard.classroom.marking.players.hero_words import HERO_WORDS, question_in
from tiltyard.classroom.marking.players.knight import ATTACK, KILLS, LIVES, Game, Games, play_hero
from tiltyard.classroom.marking.project import Project
from tiltyard.classroom.marking.prompts import has, plain
from tiltyard.classroom.marking.source import JAVASCRIPT, PYTHON
from tiltyard.classroom.marking.verdicts import (
    PASS,
    Statement,
    Verdict,
    by_majority,
    doubted,
    fail,
    unseen,
    worst,
)
from tiltyard.i18n.language import N_, _

LOWEST, HIGHEST = 5, 30
_TOPIC = "чудов|монстр|monster|ябло|apple"


def judge_play(program: Program) -> dict[str, Verdict]:
    seen = play_hero(program)
    checks = {
        "start": start,
        "bad-input": bad_input,
        "ranges": ranges,
        "kill-rule": kill_rule,
        "damage": damage,
        "sword": sword,
        "apple": apple,
        "ending": ending,
    }
    if not any(step.kind == "monster" for step in seen.steps):  # This may be another game.
        return dict.fromkeys(checks, unseen())
    is_sure = _is_understood(seen)
    return {key: check(seen) if is_sure else doubted(check(seen)) for key, check in checks.items()}


def judge_source(project: Project) -> dict[str, Verdict]:
    classes, loops = r"\bclass\s+\w|\bstruct\s+\w+[^;]*\{[^}]*\(", r"\b(for|while)\b"
    return {
        "classes": _uses(project, (ast.ClassDef,), classes, _("The source defines no class.")),
        "loops": _uses(project, (ast.For, ast.While), loops, _("The source has no loop.")),
        "standard-library": standard_library(project),
    }


HERO = Statement("hero", N_("Hero and Monsters"), _TOPIC, judge_play, judge_source)


def _is_understood(seen: Games) -> bool:
    """No fault is sure unless nearly every question was known, and both kinds of them came. If a
    monster's attack has no known label, the wounds must also bear that reading out."""
    kinds = Counter(step.kind for step in seen.steps)
    are_known = min(kinds["monster"], kinds["sword"]) > kinds.total() / 10 > kinds["unknown"]
    # A figure that is absurdly large is more likely a year or a total than a random quantity.
    are_small = all(one.value <= 5 * HIGHEST for met in seen.readings for one in met.drawn)
    are_labelled = all(one.stat for met in seen.readings for one in met.monster or ())
    return are_known and are_small and (are_labelled or ledger.fighting(seen) == PASS)


def start(seen: Games) -> Verdict:
    """The knight begins with 10 lives and attack 10."""
    lives = _first(seen, "lives", LIVES, _("The knight starts with these lives: {found:g}."))
    attack = _first(seen, "attack", ATTACK, _("The knight starts with attack {found:g}."))
    return worst(lives, attack)


def _first(seen: Games, stat: str, right: int, reason: str) -> Verdict:
    """The lives are counted back from their first showing. Without one, the greeting must do."""
    firsts: list[tuple[float, list[str]]] = []
    is_count_sure = ledger.adding(seen) == PASS and ledger.fleeing(seen).outcome != "fail"
    for game in seen.surveys:
        first, *later = game.accounts
        greeting = [it for it in game.steps[0].figures if seen.reader.role_of(it)[0] == "greeting"]
        stated = [one for one in greeting if one.stat == stat]
        # A figure of the greeting is surely the knight's if it shares a line with his other one.
        neighbours = [one for one in greeting if one.stat and stated and one.line == stated[0].line]
        if stat == "lives" and later and (is_count_sure or not first.events):
            firsts.append((LIVES + first.found - first.expected, first.lines))
        elif stat == "attack" and game.first_attack:
            firsts.append((game.first_attack.value, [game.first_attack.line]))
        elif any(one.value == right for one in stated):
            firsts.append((right, []))
        elif len(stated) == 1 and len(neighbours) == 2:
            firsts.append((stated[0].value, [stated[0].line]))
    faults = [fail(reason.format(found=value), lines) for value, lines in firsts if value != right]
    return by_majority(len(firsts), faults, share=0.7)


def bad_input(seen: Games) -> Verdict:
    """Anything but 1 or 2 gets a message and the same question."""
    for game, typed, reply, dialogue in seen.mistypes:
        asked = game.steps[-1].printed
        old = {one.value for one in game.readings[-1].drawn}
        has_moved_on = any(one.value not in old for one in seen.reader.read(reply).drawn)
        # Java's Scanner and C++'s cin wait past an empty line, and the program never sees it.
        is_heard = typed or seen.language in (PYTHON, JAVASCRIPT)
        has_news = Counter(shown(reply.printed)) - Counter(shown(asked))
        if not question_in(asked).yes.isdigit():
            reason = _("The question is not answered with 1 or 2.")
        elif reply.kind == "end" and dialogue.ending != "left":
            reason = _("A wrong answer ends the game, crashes it or hangs it.")
            reply.printed = "\n".join([*shown(dialogue.turns[-1].printed)[:4], dialogue.cause])
        elif has_moved_on:
            reason = _("A wrong answer is taken for a move, and the game goes on.")
        elif reply.kind != "end" and is_heard and not has_news:
            reason = _("A wrong answer gets no message.")
        else:
            continue
        return fail(reason, shown(asked, typed)[-5:] + shown(reply.printed)[:8])
    return PASS if seen.mistypes else unseen()


def ranges(seen: Games) -> Verdict:
    """Every random quantity lies within 5 to 30."""
    drawn = [one for met in seen.readings for one in met.drawn]
    # Monsters may grow as the game goes on. A low figure there may be that of a wounded one.
    later = (one for game in seen.wins for met in game.readings for one in met.monster or ())
    drawn += (one for one in later if one.value > HIGHEST)
    if outside := {one.slots[2]: one for one in drawn if not LOWEST <= one.value <= HIGHEST}:
        values = ", ".join(dict.fromkeys(f"{one.value:g}" for one in outside.values()))
        lines = list(dict.fromkeys(one.line for one in outside.values()))
        return fail(_("Outside the range: {values}.").format(values=values), lines[:4])
    parts = [(met.monster, met.sword, met.of_knight("gain")) for met in seen.readings]
    is_complete = drawn and all(map(any, zip(*parts, strict=True)))
    return PASS if is_complete else unseen()


def kill_rule(seen: Games) -> Verdict:
    """A monster with more lives than the knight's attack does not bring the victory nearer."""
    needed = min((game.kills for game in seen.wins if _is_won(game)), default=KILLS)
    brawls = [game for game in seen.brawls if game.has_ended and len(game.fights) > game.kills]
    early = [game for game in brawls if _is_won(game) and game.kills < needed]
    if early:
        step = next(one.step for one in early[0].fights if not one.is_kill)
        reason = _(
            "A monster that was too strong counted as killed: the game was won with only this "
            "many lawful kills: {kills}."
        )
        lines = [*_around(early[0], step), "…", *_last_words(early[0])[-2:]]
        is_sure = len(early) == len(brawls) and (len(early) > 1 or not early[0].kills)
        return fail(reason.format(kills=early[0].kills), lines, is_sure)
    is_beaten = any(game.last_fight and not game.last_fight.is_kill for game in brawls)
    return PASS if is_beaten or any(map(_is_won, brawls)) else unseen()


def _is_won(game: Game) -> bool:
    """Whether the game ended with a fight that the knight should have survived, and did."""
    if not game.has_ended or not game.last_fight or game.last_fight.is_lethal:
        return False
    is_good = has(HERO_WORDS["good-news"], game.steps[-1].printed)
    is_due = len(game.fights) >= KILLS
    if has(HERO_WORDS["bad-news"], game.steps[-1].printed):
        return is_good and is_due
    return is_due or (is_good and len(game.fights) > 2)


def _around(game: Game, step: int) -> list[str]:
    """The question of this step, its answer, and the start of the reply."""
    asked = shown(game.steps[step].printed, game.steps[step].typed)
    return asked[-6:] + shown(game.steps[step + 1].printed)[:5]


def _last_words(game: Game) -> list[str]:
    return shown(game.steps[-2].printed, game.steps[-2].typed)[-5:] + shown(game.steps[-1].printed)


def damage(seen: Games) -> Verdict:
    """A fight takes the monster's attack off the knight's lives, for good, and a flight nothing."""
    return fleeing if (fleeing := ledger.fleeing(seen)).outcome == "fail" else ledger.fighting(seen)


def sword(seen: Games) -> Verdict:
    """A sword's attack is shown. It becomes the knight's if he takes it, and not otherwise."""
    offers = [plain(step.printed) for step in seen.steps if step.kind == "sword"]
    if offers and not any(met.sword for met in seen.readings):
        texts = (re.split(HERO_WORDS["sword"], one, maxsplit=1)[-1] for one in offers)
        is_sure = len(offers) > 20 and not any(re.search(r"\d\d|[3-9]", text) for text in texts)
        step = next(one for one in seen.steps if one.kind == "sword")
        return fail(_("The sword's attack is not shown."), shown(step.printed)[-5:], is_sure)
    if verdicts := ledger.arming(seen):
        return worst(*verdicts)
    # The knight's attack is never shown, but the monsters may fall as if the swords work.
    armed = (one for one in seen.wins if one.kills == KILLS and one.attack > ATTACK)
    return PASS if any(map(_is_won, armed)) else unseen()


def apple(seen: Games) -> Verdict:
    """An apple adds what it says, tells the total, and asks nothing."""
    steps = seen.steps
    if len(asked := [step for step in steps if step.kind == "apple"]) > len(steps) / 10:
        return fail(_("The apple asks a question."), shown(asked[0].printed)[-4:])
    gains = [one for met in seen.readings for one in met.of_knight("gain")]
    if gains and "lives" not in seen.reader.roles.values():
        # The lives soon pass any random figure, so a total would show as a number above them all.
        highest = max(one.value for met in seen.readings for one in met.drawn)
        is_sure = all(one.value <= max(highest, HIGHEST) for step in steps for one in step.figures)
        reason = _("The knight is not told how many lives he now has.")
        return fail(reason, [gains[0].line], is_sure)
    return ledger.adding(seen)


def ending(seen: Games) -> Verdict:
    """The tenth kill ends with «Победа!», and death with «игра окончена»."""
    steps = [step for game in seen.surveys for step in game.steps[1:] if step.kind != "end"]
    alone = rf"(?m)(^|[.!])\W*({HERO_WORDS['game-over']})\W*$"
    early = [step for step in steps if has(alone, step.printed)]
    if len(early) > len(steps) / 10:
        return fail(_("The game says that it is over, and goes on."), shown(early[0].printed))
    fled = [game for game in seen.surveys if game.has_ended and len(game.steps) > KILLS]
    if len(won := [one for one in fled if has(HERO_WORDS["victory"], one.steps[-1].printed)]) > 1:
        return fail(_("A knight who only flees wins the game."), _last_words(won[0]))
    return worst(_victory(seen), _death(seen))


def _victory(seen: Games) -> Verdict:
    ended = [game for game in seen.wins if game.has_ended and game.last_fight]
    tenth = [game for game in ended if game.kills == KILLS]
    if any(has(HERO_WORDS["victory"], game.steps[-1].printed) for game in tenth):
        return PASS
    if len(tenth) > 1:
        return fail(_("The tenth kill does not end with «Победа!»."), _last_words(tenth[0]))
    if len(endless := [game for game in seen.wins if game.kills > 2 * KILLS]) > 1 and not ended:
        lines = _around(endless[0], endless[0].fights[KILLS - 1].step)
        is_sure = sword(seen) == PASS and not any(map(_is_won, seen.brawls))
        return fail(_("The game goes on after the tenth kill."), lines, is_sure)
    if len(won := list(filter(_is_won, ended))) > 1 and len({game.kills for game in won}) == 1:
        reason = _("The game is won with kill number {kills}.").format(kills=won[0].kills)
        return fail(reason, _last_words(won[0]))
    return unseen(_("The marker could not win the game."))


def _death(seen: Games) -> Verdict:
    """The knight dies of a monster whose attack exceeds his lives, and of none that he can kill."""
    last = [(game, game.last_fight) for game in seen.deaths if game.last_fight]
    dead = [game for game, fight in last if fight.is_lethal and game.has_ended]
    spared = [game for game, fight in last if fight.is_lethal and not game.has_ended]
    slain = [game for game, it in last if game.has_ended and it.is_kill and not it.is_lethal]
    wrong = spared + [game for game in slain if not _is_won(game)]
    if dead and not any(has(HERO_WORDS["game-over"], game.steps[-1].printed) for game in dead):
        reason = _("The knight's death does not end with «игра окончена».")
        return fail(reason, _last_words(dead[0]))
    if len(wrong) > 1 and damage(seen) == start(seen) == ledger.adding(seen) == PASS:
        reason = _("The game goes on after a blow that should kill the knight.")
        reason = reason if spared else _("A blow that should not kill the knight does.")
        return fail(reason, _last_words(wrong[0]))
    return PASS if dead else unseen(_("The marker could not bring about the knight's death."))


def _uses(project: Project, nodes: tuple[type, ...], words: str, reason: str) -> Verdict:
    for one in project.sources:
        if any(isinstance(node, nodes) for node in one.nodes) or re.search(words, one.code):
            return PASS
    return fail(reason) if project.is_readable else unseen()


def standard_library(project: Project) -> Verdict:
    files, sources = project
    own = set(re.split(r"[./]", "/".join([*files, *(one.package for one in sources)])))
    for source, line, name in ((one, *found) for one in sources for found in one.libraries()):
        if name not in own:
            return fail(_("It uses {library}.").format(library=name), [source.line(line)])
    return PASS if project.is_readable else unseen()
