"""Making two fighters, with their chances in view."""

from collections.abc import Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from tiltyard.frontends.tui.buttons import Buttons
from tiltyard.frontends.tui.canvas import Canvas
from tiltyard.frontends.tui.page import Key, Page
from tiltyard.frontends.tui.paint import CURSOR, FAINT, centred, pressing, stacked, styled, wrapped
from tiltyard.frontends.tui.sprites import fitted
from tiltyard.games.duel.art import COLOURS, READY, figure
from tiltyard.games.duel.pages.builder import Draft, newcomers
from tiltyard.games.duel.rules.fighters import Fighter, to_setup
from tiltyard.games.duel.rules.parameters import BLOCK, PRESETS, REST, STRIKE, Build, DuelRules
from tiltyard.games.duel.text import screen as words
from tiltyard.games.duel.text.words import fighter_name
from tiltyard.games.duel.tui.field import fitted_to
from tiltyard.games.duel.tui.match_ups import MatchUps
from tiltyard.i18n.lines import Lines
from tiltyard.session.messages import title
from tiltyard.session.spec import new_record

_FIELDS = (*Build._fields, "player", "name")
_POSES = {"strength": STRIKE, "agility": BLOCK, "endurance": REST}
_LABEL_WIDTH = 15


class BuilderPage(Page):
    DEFAULT_CSS = """
    BuilderPage #fighters { height: 2fr; min-height: 13; }
    BuilderPage MatchUps { min-height: 6; max-height: 13; }
    """

    def __init__(
        self,
        rules: DuelRules | None = None,
        seed: int | None = None,
        coached: bool = False,
        fighters: Sequence[Fighter] | None = None,
    ) -> None:
        super().__init__()
        self._preset = "" if rules else "quick"  # empty: the rules were given, and stay
        self._rules = rules or PRESETS[self._preset]
        self._seed = seed
        self._coached = coached
        self._drafts = [Draft(fighter) for fighter in fighters or newcomers(self._rules)]
        self._seat, self._field = 0, _FIELDS[0]
        self._match_ups = MatchUps(lambda: [draft.build for draft in self._drafts])
        self._buttons = Buttons(self._buttons_now)

    def heading(self) -> str:
        return title("duel")

    def aside(self) -> str:
        return words.allowance(self._rules)

    def explanation(self) -> Lines:
        return words.builder_explanation(self._rules)

    def content(self) -> ComposeResult:
        with Horizontal(id="fighters"):
            for seat in (0, 1):
                yield Canvas(partial(self._draw_fighter, seat), partial(words.seat_title, seat))
        yield self._match_ups
        yield self._buttons

    def keys(self) -> Sequence[Key]:
        labels = words.builder_keys()
        return [
            Key("up", "", partial(self._move, -1)),
            Key("down", labels["next"], partial(self._move, 1)),
            Key("left", "", partial(self._change, -1)),
            Key("right", "" if self._is_typing else labels["change"], partial(self._change, 1)),
            Key("Tab", labels["other"], self._switch),
            *(key._replace(label="") for key in self._buttons_now()),
        ]

    def common_keys(self) -> Sequence[Key]:
        """In a name, letters and signs are only text."""
        return [key for key in super().common_keys() if len(key.key) > 1 or not self._is_typing]

    def press(self, key: str) -> bool:
        """A click on a fighter presses `SEAT:FIELD:VALUE`; the value may be empty, + or -."""
        if key.count(":") != 2:
            return super().press("Tab" if key in ("tab", "shift+tab") else key)
        seat, self._field, value = key.split(":")
        self._seat = int(seat)
        if value.isdigit():
            self._drafts[self._seat].set_stat(self._field, int(value), self._rules)
        elif value:
            self._change(int(value + "1"))
        self.redraw()
        return True

    def redraw(self) -> None:
        self._buttons.redraw()
        super().redraw()

    def on_mount(self) -> None:
        self._match_ups.solve(self._rules)

    def on_key(self, event: events.Key) -> None:
        if self._is_typing and (event.is_printable or event.key == "backspace"):
            draft = self._drafts[self._seat]
            if event.is_printable:
                draft.type(event.character or "")
            else:
                draft.name = draft.name[:-1]
            event.stop()
            event.prevent_default()
            self.redraw()

    def on_paste(self, event: events.Paste) -> None:
        if self._is_typing:
            self._drafts[self._seat].type(event.text)
            self.redraw()

    @property
    def _is_typing(self) -> bool:
        return self._field == "name" and not self.has_class("cramped")

    def _buttons_now(self) -> Sequence[Key]:
        buttons = [Key("enter", words.builder_keys()["fight"], self._fight)]
        if self._preset and not self._is_typing:
            buttons.append(Key("R", words.rules_key(self._preset), self._change_rules))
        return buttons

    def _move(self, step: int) -> None:
        """Past one fighter's last field lies the other's first."""
        place = self._seat * len(_FIELDS) + _FIELDS.index(self._field) + step
        self._seat, self._field = place // len(_FIELDS) % 2, _FIELDS[place % len(_FIELDS)]

    def _switch(self) -> None:
        self._seat = 1 - self._seat

    def _change(self, step: int) -> None:
        draft = self._drafts[self._seat]
        if self._field == "player":
            draft.change_player(step)
        elif self._field in Build._fields:
            draft.set_stat(self._field, getattr(draft.build, self._field) + step, self._rules)

    def _change_rules(self) -> None:
        self._preset = "classic" if self._preset == "quick" else "quick"
        self._rules = PRESETS[self._preset]
        self._match_ups.solve(self._rules)

    def _fight(self) -> None:
        fighters = [draft.fighter for draft in self._drafts]
        players = [fighter.strategy for fighter in fighters]
        record = new_record("duel", self._rules, players, self._seed, to_setup(fighters))
        self.yard.games.play(record, self._coached)

    def _draw_fighter(self, seat: int, width: int, height: int) -> Content:
        """The portrait, a word on the field under the cursor or else on the player, the fields."""
        field = self._field if seat == self._seat else "player"
        hint = words.hint(field, self._drafts[seat].player)
        picture, room = figure(seat, _POSES.get(field, READY)), height - len(_FIELDS)
        if room >= 14:
            art = fitted(picture, width, room - 2)
            top = [centred(row, width) for row in (*art, *wrapped([hint], width))]
        else:
            art = fitted(picture, width // 2, room)
            text = wrapped([hint], width - (art[0].cell_length if art else 0) - 1)
            text = [Content()] * ((len(art) - len(text)) // 2) + text + [Content()] * len(art)
            top = [a + " " + b for a, b in zip(art, text, strict=False)]
        above = max(room - len(top) - 1, 0) // 2 if room < 14 else (room - 2 - len(art)) // 2
        top = [*[Content()] * above, *top, *[Content()] * room][:room]
        rows = (centred(self._draw_field(seat, one, min(width, 44)), width) for one in _FIELDS)
        return stacked([*top, *rows])

    def _draw_field(self, seat: int, field: str, width: int) -> Content:
        draft, key = self._drafts[seat], f"{seat}:{field}:"
        is_current = (seat, field) == (self._seat, self._field)
        label = f"{'▶' if is_current else ' '} {words.labels()[field]}".ljust(_LABEL_WIDTH)
        row = pressing(key, styled(label, CURSOR if is_current else "") + " ")
        room = width - _LABEL_WIDTH - 1
        if field == "name":
            name = styled(draft.name, "bold")
            while is_current and name and name.cell_length > room - 2:
                name = name[1:]
            name += "▏" if is_current else ""
            name += "" if draft.name else styled(fighter_name("", seat), FAINT)
            return row + pressing(key, fitted_to(Content(" ") + name, room))
        if field == "player":
            value = centred(styled(words.player(draft.player), "bold"), room - 6)
        else:
            value = centred(self._pips(seat, field, room - 6), room - 6)
        less, more = (
            pressing(key + sign, styled(f" {arrow} ", "$text-primary"))
            for sign, arrow in ("-◂", "+▸")
        )
        return row + less + fitted_to(value, room - 6) + more

    def _pips(self, seat: int, stat: str, room: int) -> Content:
        value, most = getattr(self._drafts[seat].build, stat), self._rules.stat_range[1]
        count = styled(f"{value:>{len(str(most))}}", "bold")
        if 2 * most + len(count) > room:
            return count
        pips = (
            pressing(
                f"{seat}:{stat}:{n}", styled("■ ", COLOURS[seat]) if n <= value else styled("· ")
            )
            for n in range(1, most + 1)
        )
        return Content("").join(pips) + count


PAGE = BuilderPage
