"""The content's own words in the reader's language, and what winners usually have."""

from tiltyard.games.duel.text.words import action
from tiltyard.games.saga.rules.content import BASIC_MOVES, Winners, Words
from tiltyard.games.saga.rules.run import Place, Run
from tiltyard.games.saga.text.offer import Thing
from tiltyard.i18n.language import N_, _, current, pgettext
from tiltyard.i18n.lines import printable

_SECTIONS = {
    "monster": "monsters",
    "guardian": "monsters",
    "rival": "rivals",
    "event": "events",
    "camp": "camps",
    "tavern": "gamblers",
}
_KINDS = {
    "monster": N_("monster"),
    "guardian": N_("guardian"),
    "rival": N_("rival"),
    "event": N_("encounter"),
    "camp": N_("camp"),
    "armourer": N_("armourer"),
    "tavern": N_("tavern"),
}


class Names:
    def __init__(self, words: Words, winners: Winners = ()) -> None:
        self._words, self.winners = words, winners

    def text(self, *place: str) -> str:
        """The text at a place in the content, or an empty string if it has none."""
        return printable(self._words.get(".".join(place), {}).get(current(), ""))

    def of(self, section: str, key: str) -> str:
        """An entry's name. The key stands in if an old run holds an entry that has none."""
        return self.text(section, key, "name") or key

    def item(self, key: str) -> str:
        return self.of("items", key)

    def move(self, key: str) -> str:
        """A basic move or a technique, as it is named within a sentence."""
        name = action(key) if key in BASIC_MOVES else self.of("techniques", key)
        return name[:1].lower() + name[1:]

    def monster(self, key: str) -> str:
        return self.of("monsters", key)

    def thing(self, run: Run, section: str, key: str) -> Thing:
        """An entry of "items", "monsters" or "techniques", with what its picture needs."""
        name = self.of(section, key)
        if section == "items":
            return Thing("item", key, run.content.items[key].slot, name)
        if section == "monsters":
            return Thing("monster", key, run.content.monsters[key].figure, name)
        return Thing("move", key, run.content.techniques[key].like, name)

    def rival(self, run: Run, key: str, part: str = "name") -> str:
        section = "champions" if key in run.content.champions else "rivals"
        return self.of(section, key) if part == "name" else self.text(section, key, part)

    def chapter(self, run: Run) -> str:
        name = self.of("chapters", run.chapter_name)
        return _("Chapter {number}: {name}").format(number=run.chapter + 1, name=name)

    def town(self, run: Run) -> str:
        return self.text("chapters", run.chapter_name, "town") or run.chapter_name

    def place(self, place: Place) -> str:
        if place.kind in ("armourer", "tavern"):
            return _("The armourer") if place.kind == "armourer" else _("The tavern")
        return self.of(_SECTIONS[place.kind], place.name)

    def about(self, place: Place) -> str:
        return self.text(_SECTIONS[place.kind], place.name, "about")

    def choice(self, place: Place, key: str, part: str = "label") -> str:
        found = self.text(_SECTIONS[place.kind], place.name, "choices", key, part)
        return found or (key if part == "label" else "")


def kind(name: str) -> str:
    return _(_KINDS[name])


def slot(name: str) -> str:
    return {
        "sword": pgettext("slot", "sword"),
        "shield": pgettext("slot", "shield"),
        "helmet": pgettext("slot", "helmet"),
        "mail": pgettext("slot", "mail"),
        "lance": pgettext("slot", "lance"),
        "bow": pgettext("slot", "bow"),
        "charm": pgettext("slot", "charm"),
        "pocket": pgettext("slot", "pocket"),
    }[name]
