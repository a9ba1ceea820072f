"""The lists, where the fight is held: two fighters, their gauges, and the ground under them."""

from collections.abc import Sequence

from textual.content import Content

from tiltyard.frontends.tui.paint import bar, centred, stacked, styled
from tiltyard.frontends.tui.sprites import PALETTE, fitted
from tiltyard.games.duel.art import figure
from tiltyard.i18n.numbers import from_units

_FIGURES_WIDTH = len(" 49.5/50")  # so that the bars end together, and keep their length


def fitted_to(text: Content, width: int) -> Content:
    """Exactly this wide."""
    return text.truncate(max(width, 1), ellipsis=True, pad=True)


def gauge(label: str, amount: int, most: int, lost: int, style: str, width: int) -> Content:
    """What the latest round took is shaded, between what is left and what is long gone."""
    count = f" {from_units(amount)}/{from_units(most)}".rjust(_FIGURES_WIDTH)
    room = max(width - len(label) - len(count), 1)
    cells = bar(amount / most, room, style)
    if lost:
        start = cells.plain.count("█")
        end = max(round((amount + lost) / most * room), start)
        cells = cells[:start] + styled("▒" * (end - start), "$warning") + cells[end:]
    return styled(label) + cells + styled(count, "bold")


def field(poses: Sequence[str], captions: Sequence[Content], width: int, height: int) -> Content:
    """The fighters face to face, each over his caption, under bunting if there is room for it."""
    pair = zip(figure(0, poses[0]), figure(1, poses[1]), strict=True)
    picture = tuple(left + right for left, right in pair)
    # Under a talkative coach they lose their legs, rather than vanish.
    art = fitted(picture, width, max(height - 1, len(picture) // 2))[: max(height - 1, 0)]
    sky = [Content()] * (height - 1 - len(art))
    if len(sky) > 1:
        sky[1 if len(sky) > 2 else 0] = _bunting(width)
    # A fighter's feet are a little behind the middle of his half of the picture.
    reach = max(art[0].cell_length * 3 // 10 if art else 0, 13)
    ground = styled("▀" * width, PALETTE["e"])
    for caption, middle in zip(captions, (width // 2 - reach, width // 2 + reach), strict=True):
        start = max(middle - caption.cell_length // 2, 0)
        ground = ground[:start] + caption + ground[start + caption.cell_length :]
    return stacked([*sky, *(centred(row, width) for row in art), ground])


def _bunting(width: int) -> Content:
    flags = (styled("▀█▀", PALETTE["uyr"[n % 3]]) for n in range((width + 1) // 4))
    return centred(Content(" ").join(flags), width)
