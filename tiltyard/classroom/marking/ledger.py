"""Audits the knight's figures in Hero: do they follow each fight, flight, apple and sword?"""

from collections import Counter, defaultdict
from itertools import pairwise

from tiltyard.classroom.marking.players.hero_words import HERO_WORDS
from tiltyard.classroom.marking.players.knight import Account, Game, Games
from tiltyard.classroom.marking.prompts import has
from tiltyard.classroom.marking.verdicts import PASS, Verdict, by_majority, doubted, fail
from tiltyard.i18n.language import _


def fighting(seen: Games) -> Verdict:
    """An apple or a flight may share an account with the fight only if it is known to add up."""
    spoilers = {"apple"} if adding(seen) != PASS else set()
    spoilers |= {"flight"} if fleeing(seen).lines else set()
    fights = [one for one in _accounts(seen.wins) if "fight" in one.events]
    fought = [one for one in fights if not spoilers & _events(one)]
    reason = _("After the fight the knight's lives should be {right:g}, but they are {found:g}.")
    return _audit(fought, reason)


def fleeing(seen: Games) -> Verdict:
    fled = [one for one in _accounts(seen.surveys) if _events(one) == {"flight"}]
    reason = _("The knight fled, so his lives should be {right:g}, but they are {found:g}.")
    verdict = _audit(fled, reason, share=0.2)
    # A program may give lives to a knight who flees "to gather strength".
    is_gift = all(one.found >= one.expected for one in fled)
    return doubted(verdict) if is_gift else verdict


def adding(seen: Games) -> Verdict:
    """Only a game's first apples count, since a program may put a cap on the knight's lives."""
    eaten, kept = list[Account](), list[Account]()
    for game in seen.surveys:
        own = _accounts([game])
        eaten += [one for one in own if one.events == {"apple"}][:4]
        kept += (now for was, now in pairwise(own) if "apple" in was.events and not now.events)
    reason = _("After the apple the knight's lives should be {right:g}, but they are {found:g}.")
    return lost if (lost := _audit(kept, reason)).outcome == "fail" else _audit(eaten, reason)


def arming(seen: Games) -> list[Verdict]:
    """Judges the attack after swords that were taken, and after those that were left."""
    reason = _("The knight's attack should now be {right:g}, but it is {found:g}.")
    trials, faults = Counter[bool](), defaultdict(list)
    for game in seen.surveys:
        shown = [met.of_knight("attack")[-1:] for met in game.readings]
        offers = [(at, met.sword) for at, met in enumerate(game.readings) if met.sword]
        for (step, offered), (following, _next) in pairwise(offers):
            is_taken = game.steps[step].accepts
            rights = [offered] if is_taken else shown[step]
            last = max((at for at in range(step + 1, following + 1) if shown[at]), default=0)
            if rights and last:
                trials[is_taken] += 1
                if (right := rights[0].value) != (found := shown[last][0].value):
                    text = reason.format(right=right, found=found)
                    faults[is_taken].append(fail(text, game.lines(step, last)))
    return [by_majority(count, faults[is_taken], share=0.3) for is_taken, count in trials.items()]


def _accounts(games: list[Game]) -> list[Account]:
    """A game's first account rests on an assumed start, and its last is open."""
    return [one for game in games for one in game.accounts[1:-1]]


def _events(account: Account) -> set[str]:
    """An apple counts even if its gain was not understood."""
    game = account.game
    steps = game.steps[account.first_step + 1 : account.last_step + 1]
    text = "\n".join(step.printed for step in steps)
    is_unread = has(HERO_WORDS["apple"], text) and "gain" not in game.reader.roles.values()
    return account.events | ({"apple"} if is_unread else set())


def _audit(accounts: list[Account], reason: str, share: float = 0.5) -> Verdict:
    faults = []
    for one in accounts:
        if abs(one.found - one.expected) > 0.01:
            lines = one.game.lines(one.first_step, one.last_step)
            faults.append(fail(reason.format(right=one.expected, found=one.found), lines))
    return by_majority(len(accounts), faults, share)
