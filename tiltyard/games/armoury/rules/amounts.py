"""Weights, costs and powers: exact decimals, as people type and spreadsheets write them."""

import re
from decimal import Decimal

from tiltyard.core.errors import Refusal, excerpt

MAX_AMOUNT = 1_000_000_000
# Three digits after a point or comma are refused: 1,000 is a thousand to some and one to others.
_AMOUNT = r"\+?([0-9]{1,12}|[0-9]{1,3}( [0-9]{3}){1,3})([.,][0-9]{1,2})?"
_CURRENCY = r"^[$€£₽]\s*|\s*([$€£₽]|руб\.?|р\.)$"
_GROUPED = r"[0-9]{1,3}([ ,.'’])[0-9]{3}(\1[0-9]{3})*((?!\1)[.,][0-9]+)?"
_NOISE = Decimal("1e-9")  # Binary arithmetic leaves 0.1 + 0.2 as 0.30000000000000004.


def parse_amount(text: str) -> Decimal:
    plain = " ".join(text.split())  # Spreadsheets group digits with no-break spaces.
    if re.fullmatch(_AMOUNT, plain):
        amount = Decimal(plain.replace(" ", "").replace(",", "."))
        if amount <= MAX_AMOUNT:
            return amount
    raise Refusal(
        "'{value}' is not a number from 0 to {high} with at most two decimals",
        value=excerpt(text),
        high=MAX_AMOUNT,
    )


def cell_amount(cell: str) -> Decimal:
    """Parses like `parse_amount`, but allows a currency sign, grouping, zeros or an exponent."""
    text = re.sub(_CURRENCY, "", " ".join(cell.split()))
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", text):
        raise Refusal("{value} could be thousands or a fraction", value=text)
    if (grouped := re.fullmatch(_GROUPED, text)) and not text.startswith("0"):
        text = text.replace(grouped[1], "")
    try:
        return parse_amount(text)
    except Refusal:
        if re.fullmatch(r"\+?([0-9]{1,12}[.,]?|[.,](?=[0-9]))[0-9]*([eE][-+]?0{0,2}[0-9])?", text):
            number = Decimal(text.replace(",", "."))
            if number < 10**12 and abs(number - round(number, 2)) < _NOISE:
                return parse_amount(f"{round(number, 2).normalize():f}")
        return parse_amount(cell)  # This raises an error that quotes the cell as it was typed.
