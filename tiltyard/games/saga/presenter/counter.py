"""The armourer's counter: the wares or the kit, in the order and the part asked for."""

from collections.abc import Callable

from tiltyard.games.saga import view
from tiltyard.games.saga.rules import kit
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text.armoury import ORDERS, Shelf, basket, offers
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line
from tiltyard.session.page import Action, action
from tiltyard.session.screen import Field

_LONGEST_SEARCH = 24


class Counter:
    def __init__(self, changed: Callable[[], object]) -> None:
        """`changed` is called whenever the list becomes another one."""
        self.shelf = Shelf(verbs=("buy",), has_odds_of_sales=True)
        self.is_searching, self._changed = False, changed

    @property
    def is_selling(self) -> bool:
        return self.shelf.verbs == ("sell",)

    def scene(self, names: Names, run: Run) -> view.Counter:
        order, search, *_rest = self.shelf
        found = offers(names, run, self.shelf)
        caption = [_("Your kit") if self.is_selling else _("For sale"), _(ORDERS[order])]
        caption += [_("“{words}”").format(words=search)] * bool(search)
        if search and not found:
            about = Line(_("Nothing matches."), "note")
        elif self.is_searching:
            about = Line(", ".join(one.label for one in found))
        elif self.shelf.basket:
            about = Line(basket(names, run, self.shelf.basket))
        elif run.kit:
            about = Line(_("You wear: {kit}.").format(kit=", ".join(map(names.item, run.kit))))
        else:
            about = Line(_("Nothing but good intentions."))
        hint = _("a name, a slot or an effect")
        field = Field("text", _("Search"), search, (0, _LONGEST_SEARCH), hint)
        story = [Line(" · ".join(caption), "title"), about]
        return view.Counter(self.shelf.basket, field if self.is_searching else None, story)

    def pick(self, run: Run, name: str) -> None:
        """Puts a ware into the basket, or back on the shelf."""
        wanted = [*self.shelf.without_slot(run, name), *[name] * (name not in self.shelf.basket)]
        self.shelf = self.shelf._replace(basket=tuple(wanted))
        self.check_basket(run)

    def check_basket(self, run: Run) -> None:
        """Puts back what he cannot pay for, as after selling an item that lowered prices."""
        self.shelf = self.shelf._replace(basket=tuple(kit.with_basket(run, self.shelf.basket)[1]))

    def take_basket(self) -> tuple[str, ...]:
        basket, self.shelf = self.shelf.basket, self.shelf._replace(basket=())
        return basket

    def fill(self, value: str) -> None:
        self.shelf = self.shelf._replace(search=value[:_LONGEST_SEARCH])

    def actions(self) -> list[Action]:
        shelf = self.shelf
        if self.is_searching:
            return [
                action("enter", _("show these"), lambda: self._show(self.shelf), "button"),
                action("escape", _("back"), lambda: self._show(shelf._replace(search=""))),
            ]
        other = shelf._replace(verbs=("buy",) if self.is_selling else ("sell",), search="")
        return [
            action("V", _("buy") if self.is_selling else _("sell"), lambda: self._show(other)),
            action("S", _("sort"), lambda: self._show(shelf.resorted())),
            action("F", _("search"), lambda: self._show(shelf._replace(search=""), True)),
        ]

    def _show(self, shelf: Shelf, is_searching: bool = False) -> None:
        self.shelf, self.is_searching = shelf, is_searching
        self._changed()
