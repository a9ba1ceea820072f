"""The frame of a card game: whoever deals on the left, and the cloth on the right."""

from textual.containers import Horizontal


class CardRoom(Horizontal):
    DEFAULT_CSS = """
    CardRoom Canvas { content-align: left middle; }
    CardRoom #rival { min-width: 28; }
    CardRoom #felt {
        width: 2fr; padding: 0; color: #f2ecdc; background: #1c4a36; border: round #c9a24a;
        border-title-color: #f0c75e; border-title-style: bold; border-title-align: center;
        border-subtitle-color: #f2ecdc; border-subtitle-align: center;
    }
    CardRoom.super #felt { background: #38101c; border: double #f0c75e; }
    """
