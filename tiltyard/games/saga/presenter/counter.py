"""The armourer's counter on screen: the wares or the kit, in the order and the part asked for."""

from collections.abc import Callable

from tiltyard.games.saga.text.armoury import ORDERS, Shelf
from tiltyard.i18n.language import _
from tiltyard.session.page import Action, action
from tiltyard.session.screen import Field

_LONGEST_SEARCH = 24


class Counter:
    def __init__(self, changed: Callable[[], object]) -> None:
        """`changed` is called whenever the list becomes another one."""
        self.shelf, self.is_searching, self._changed = Shelf(verbs=("buy",)), False, changed

    @property
    def is_selling(self) -> bool:
        return self.shelf.verbs == ("sell",)

    def caption(self) -> str:
        parts = [_("Your kit") if self.is_selling else _("For sale"), _(ORDERS[self.shelf.order])]
        sought = _("“{words}”").format(words=self.shelf.search)
        return " · ".join(parts + [sought] * bool(self.shelf.search))

    def fields(self) -> list[Field]:
        hint = _("a name, a slot or an effect")
        field = Field("text", _("Search"), self.shelf.search, (0, _LONGEST_SEARCH), hint)
        return [field] * self.is_searching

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
