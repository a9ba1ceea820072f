"""The statement of the knight's armoury, as checks. checklists/armoury.toml quotes it for each."""

import re
from collections import Counter

from tiltyard.classroom.marking.dialogue import Program, shown
from tiltyard.classroom.marking.players import armoury_words as words
from tiltyard.classroom.marking.players.squire import Operation, Visit, play_armoury
from tiltyard.classroom.marking.project import Project
from tiltyard.classroom.marking.prompts import has
from tiltyard.classroom.marking.source import JAVA
from tiltyard.classroom.marking.verdicts import PASS, Statement, Verdict, fail, unseen, worst
from tiltyard.i18n.language import N_, _

_TOPIC = "ammunit|knight|амуниц|рыцар"
_KEY_FIELDS = ("weight", "cost")
# These are the lines of the statement's example, with … for each number.
_EXAMPLE = {
    "menu": "Main menu:|1. Print knight stats|2. Show ammunition|3. Equip ammunition"
    "|4. Sort ammunition|5. Search ammunition|6. Exit|Choose option:",
    "stats": "Ammunition cost: …|Ammunition weight: …"
    "|Ammunition damage: …|Ammunition protection: …",
    "equip": "What kind of ammunition do you want to equip?",
    "equip sword": "Input sword weight:|Input sword cost:|Input sword damage:",
    "list sword": "Sword{damage=…, weight=…, cost=…}",
    "list helmet": "Helmet{protection=…, weight=…, cost=…}",
    "sort": "Choose sort type:|1. Cost|2. Weight",
    "search": "Choose search field:|1. Cost|2. Weight",
    "search cost": "Input minimum cost:|Input maximum cost:",
    "exit": "Bye!",
}


def judge_play(program: Program) -> dict[str, Verdict]:
    """Each option of the menu has a rule, which also fails if that option crashes."""
    visits = play_armoury(program)
    checks = {
        "stats": stats,
        "list": listing,
        "equip": equip,
        "sort": sort,
        "search": search,
        "exit": exiting,
    }
    verdicts = {name: _crash(visits, name) or check(visits) for name, check in checks.items()}
    return verdicts | {"wording": wording(visits)}


def judge_source(project: Project) -> dict[str, Verdict]:
    checks = {
        "no-collections": no_collections,
        "built-in-sort": built_in_sort,
        "packages": packages,
        "hierarchy": hierarchy,
    }
    if project.language != JAVA:
        reason = _("This requirement is about Java, and the program is in another language.")
        return dict.fromkeys(checks, unseen(reason))
    return {key: check(project) for key, check in checks.items()}


ARMOURY = Statement("armoury", N_("The Armoury"), _TOPIC, judge_play, judge_source)


def _crash(visits: list[Visit], name: str) -> Verdict | None:
    for visit in visits:
        dialogue = visit.dialogue
        for last in visit.operations[-1:]:
            if last.name == name and dialogue.ending == "crash" and not dialogue.ends_after_guess:
                return fail(_("The operation crashes."), last.lines + shown(dialogue.cause))
    return None


def _done(visits: list[Visit], name: str) -> list[Operation]:
    return [one for visit in visits for one in visit.operations if one.name == name and one.is_done]


def _known(items: list[words.Item]) -> Counter[tuple[float, float]]:
    """An item is known by its weight and its cost."""
    return Counter((one["weight"], one["cost"]) for one in items)


def _typed_in(visits: list[Visit]) -> list[Operation]:
    """The first run's equippings in which the squire gave the item's figures."""
    return [one for one in _done(visits[:1], "equip") if {*_KEY_FIELDS} <= one.typed.keys()]


def _is_lost(equipping: Operation) -> bool:
    """Whether the next list surely lacks the item, and does not just have unknown labels."""
    if not (listed := equipping.nearest("list", 1)):
        return False
    (figures,) = _known([equipping.typed])
    is_unread = not listed.items and {*figures} <= {*words.numbers_in(listed.result)}
    return figures not in _known(listed.items) and not is_unread


def _is_counted(equipping: Operation, fields: tuple[str, ...] = _KEY_FIELDS) -> bool:
    """Whether the stats grew by the item's figure, for any of these fields."""
    looks = [one.result if (one := equipping.nearest("stats", step)) else "" for step in (-1, 1)]
    return any(
        round(now - was, 2) == equipping.typed.get(field, 0)
        for field in fields
        for was, now in zip(*(words.totals_in(one, field) for one in looks), strict=False)
    )


def _with_list(operation: Operation, step: int) -> list[str]:
    """The operation's lines, with those of the list before it or after it."""
    parts = [operation, operation.nearest("list", step)][::step]
    return [line for one in parts if one for line in one.lines]


def stats(visits: list[Visit]) -> Verdict:
    """The stats are the totals of the listed items, on top of any figures of the knight's own."""
    looks, verdicts = _done(visits, "stats"), []
    if looks and not any(one.result.strip() for one in looks):
        return fail(_("The operation shows nothing."), looks[-1].lines)
    for field in words.FIELDS:
        sums = [
            (one, values, sum(item.get(field, 0) for item in listed.items))
            for one in looks
            if (values := words.totals_in(one.result, field))
            and (listed := one.nearest("list", -1))
            if field in _KEY_FIELDS or not any("other" in item for item in listed.items)
        ]
        own = [
            {round(one - total, 2) for one in values if one > total - 0.01}
            for _look, values, total in sums
        ]
        if len(sums) < 2 or not any(total for *_look, total in sums):
            continue
        if set.intersection(*own):
            verdicts.append(PASS)
        elif _crash(visits, "list") or listing(visits) != PASS:
            is_counted = all(_is_counted(one, (field,)) for one in _typed_in(visits))
            verdicts.append(PASS if is_counted else unseen())
        else:
            look, values, total = next(one for one in reversed(sums) if one[2] not in one[1])
            reason = _("The listed items add up to {right:g}, but the stats give {found:g}.")
            # A weapon may have a formula of its own, unless the label is the example's.
            is_sum = field in _KEY_FIELDS or has(f"ammunition {field}", look.result)
            reason = reason.format(right=total, found=values[0])
            verdicts.append(fail(reason, _with_list(look, -1), is_sum))
    return worst(*verdicts)


def listing(visits: list[Visit]) -> Verdict:
    """The list has every item that the stats count or that sorting shows."""
    for one in _typed_in(visits):
        if _is_lost(one) and _is_counted(one):
            reason = _("The stats count the new item, but the list does not show its figures.")
            return fail(reason, _with_list(one, 1))
    for one in _done(visits, "sort") if _typed_in(visits) else ():
        listed = one.nearest("list", -1)
        if listed and listed.items and _known(listed.items).keys() < _known(one.items).keys():
            return fail(_("The list lacks an item that sorting shows."), _with_list(one, -1))
    return PASS if any(one.items for one in _done(visits, "list")) else unseen()


def equip(visits: list[Visit]) -> Verdict:
    """A new item gets into the list or the stats, with the figures that were typed."""
    results = [{one.result for one in _done(visits[:1], name)} for name in ("list", "stats")]
    if not _typed_in(visits):  # The program has ready-made items, so any change shows it works.
        return PASS if max(map(len, results)) > 1 else unseen()
    reason = _("The item does not get into the list or the stats with the figures that were typed.")
    for one in _typed_in(visits):
        if _is_lost(one) and not _is_counted(one):
            # A knight who can carry no more may rightly refuse an item, and stay as he was.
            before, after = (one.nearest("list", step) for step in (-1, 1))
            has_changed = before and after and before.result != after.result
            is_refused = has(words.ARMOURY_WORDS["refusal"], one.result)
            is_never_added = len(results[0]) == 1 and not is_refused
            return fail(reason, _with_list(one, 1), has_changed or is_never_added)
        listed = after.items if (after := one.nearest("list", 1)) else []
        for item in (item for item in listed if _known([item]) == _known([one.typed])):
            wrong = (0, one.typed["weight"], one.typed["cost"])
            if any(item.get(field) in wrong for field in {"damage", "protection"} & {*one.typed}):
                return fail(reason, _with_list(one, 1))
    return PASS


def sort(visits: list[Visit]) -> Verdict:
    """Sorting shows all the items, in the order of the chosen field."""
    verdicts = []
    for one in _done(visits, "sort"):
        kit = one.nearest("list", -1)
        if not kit or len(kit.items) < 2 or (one.chosen and not one.field):
            continue
        # The list may be printed twice, as it was and as it is.
        last, fields = one.items[-len(kit.items) :], [one.field] if one.field else _KEY_FIELDS
        columns = [[item[field] for item in last if field in item] for field in fields]
        # The example sorts upwards. A dialogue of the student's own may sort either way.
        is_example = has("choose sort type", "".join(one.lines)) and one.chosen == [one.field]
        columns += [] if is_example else [column[::-1] for column in columns]
        if not one.items:
            is_blank = not one.result.strip()
            verdicts.append(fail(_("The operation shows no items."), one.lines, is_blank))
        elif not any(column == sorted(column) for column in columns):
            verdicts.append(fail(_("The items are not in order."), one.lines, one.field))
        elif one.field in _KEY_FIELDS and _known(kit.items) - _known(one.items):
            verdicts.append(fail(_("An item is missing."), _with_list(one, -1)))
        else:
            verdicts.append(PASS)
    return worst(*verdicts)


def search(visits: list[Visit]) -> Verdict:
    """A search shows the listed items that lie within the range, and no others."""
    verdicts = []
    for one in _done(visits, "search"):
        kit, answers = one.nearest("list", -1), sum(line.startswith("»") for line in one.lines)
        if not kit or len(one.typed) < 2 or answers > 5 or one.field not in _KEY_FIELDS:
            continue
        low, high, found = one.typed["low"], one.typed["high"], _known(one.items).keys()
        inside = _known([item for item in kit.items if low <= item[one.field] <= high]).keys()
        missing = inside - found
        if (found - inside) & _known(kit.items).keys():
            verdicts.append(fail(_("An item outside the range is shown."), _with_list(one, -1)))
        elif missing:
            is_read = one.items or not {*missing.pop()} <= {*words.numbers_in(one.result)}
            reason = _("An item within the range is not shown.")
            verdicts.append(fail(reason, _with_list(one, -1), is_read))
        elif inside:
            verdicts.append(PASS)
    return worst(*verdicts)


def exiting(visits: list[Visit]) -> Verdict:
    """After a few operations, Exit ends the program."""
    dialogue = visits[0].dialogue
    for one in _done(visits, "exit"):
        lines = one.lines[:2] + shown(dialogue.turns[-1].printed)
        return fail(_("The menu comes back, and the program goes on."), lines)
    is_chosen = any(one.name == "exit" for one in visits[0].operations)
    return PASS if is_chosen and dialogue.ending == "exit" else unseen()


def wording(visits: list[Visit]) -> Verdict:
    """The example's lines are printed in their order. Letter case, spaces and colons aside."""
    if not visits[0].operations:
        return unseen()
    verdicts = [_as_in_example("menu", visits[0].dialogue.lines(0, 1))]
    for one in (one for visit in visits for one in visit.operations if one.is_done):
        listed = re.findall(r"(?m)^\W*\d*\W*(sword|helmet)\b.*\d", one.result.lower())
        details = listed if one.name == "list" else one.chosen[:1]
        parts = dict.fromkeys([one.name, *(f"{one.name} {detail}" for detail in details)])
        # An operation that prints nothing at all breaks its own rule, and not this one.
        if one.name != "exit" and one.lines[2:]:
            verdicts += (_as_in_example(part, one.lines) for part in parts if part in _EXAMPLE)
    if exiting(visits) == PASS:
        verdicts.append(_as_in_example("exit", visits[0].dialogue.lines(-2)[-3:]))
    return worst(*verdicts)


def _as_in_example(part: str, lines: list[str]) -> Verdict:
    def squeezed(text: str) -> str:
        return re.sub(r"[\s:]", "", text.lower())

    rest = squeezed("".join(line for line in lines if not line.startswith("»")))
    for line in _EXAMPLE[part].split("|"):
        if not (found := re.search(re.escape(squeezed(line)).replace("…", r"-?[\d.]+"), rest)):
            # The example has only one search, so another word for the field is left to the teacher.
            is_sure = part != "search cost" or squeezed(line.rpartition(" ")[0]) not in rest
            return fail(_("The example has “{line}” here.").format(line=line), lines, is_sure)
        rest = rest[found.end() :]
    return PASS


def no_collections(project: Project) -> Verdict:
    """A class of the student's own may be called List, and an unused import is no use."""
    prefix = "Array|Linked|Hash|LinkedHash|Tree|Enum|Sorted|Priority"
    kinds = f"(?:{prefix})?(?:List|Set|Map|Queue|Deque)|Collections?|Stack|Vector|Hashtable"
    used = rf"\b(?:{kinds})(?=\s*[<(]|\.\w|\s+\w+\s*[=;,)])"
    lines = [
        source.line_at(found)
        for source, found in project.found(used)
        if found[0] not in project.names
        and re.search(rf"java\.util\.(\*|{found[0]}\b)", source.code)
    ]
    reason = _("The source uses a collection.")
    return fail(reason, list(dict.fromkeys(lines))[:3]) if lines else PASS


def built_in_sort(project: Project) -> Verdict:
    """A bare call of `sort` is Java's own only if the student has no method of that name."""
    is_own = project.found(r"[\w\]>]\s+sort\s*\([^)]*\)\s*(throws[^{]*)?\{")
    calls = r"(Arrays|Collections)\s*(\.|::)\s*(sort|parallelSort)\b|\.sorted\("
    if not project.found(calls if is_own else calls + r"|\bsort\s*\("):
        swaps = project.found(r"\w+\[[^\]]*\]\s*=\s*(te?mp|t|buf\w*|key|swap)\s*;")
        lines = [source.line_at(found) for source, found in swaps[:2]]
        return fail(_("The source calls none of Java's sorting methods."), lines)
    if not project.found(r"Compara(tor|ble)|\bsort(ed)?\s*\([^;]*(->|::)"):
        return fail(_("The source has neither a Comparator nor a Comparable."))
    return PASS


def packages(project: Project) -> Verdict:
    if len({one.package for one in project.sources}) > 1:
        return PASS
    paths = [str(one.path) for one in project.sources]
    return fail(_("All the classes are in one package, or in none."), paths[:6])


def hierarchy(project: Project) -> Verdict:
    """Whether a subclass really changes behaviour is left to the teacher."""
    family = set()
    for _source, heir in project.found(r"\b(?:class|record|enum|interface)\s+(\w+)([^{;]*)"):
        heading = re.sub(r"<.*?>|\(.*?\)", "", heir[2])
        if parents := project.names & set(re.findall(r"\w+", heading)):
            family |= {heir[1], *parents}
    if not family:
        return fail(_("No class extends or implements another of the program's own."))
    public = r"\bpublic\s+(?!static|final|abstract|class|enum|interface)[\w\[\]<>]+\s+\w+\s*[=;,]"
    lines = [one.line_at(found) for one, found in project.found(public) if one.names <= family]
    return fail(_("An item's fields are public."), lines[:3]) if lines else PASS
