"""Weights, costs and the like: exact decimals, as people type them."""

import re
from decimal import Decimal

from tiltyard.core.errors import Refusal, excerpt

MAX_AMOUNT = 1_000_000_000
# Three digits after a point or comma are refused: 1,000 is a thousand to some and one to others.
_AMOUNT = r"\+?([0-9]{1,12}|[0-9]{1,3}( [0-9]{3}){1,3})([.,][0-9]{1,2})?"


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
