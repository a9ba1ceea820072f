"""Amounts as a spreadsheet writes them in its cells."""

import re
from decimal import Decimal

from tiltyard.core.errors import Refusal
from tiltyard.games.armoury.rules.amounts import parse_amount

_CURRENCY = r"^[$€£₽]\s*|\s*([$€£₽]|руб\.?|р\.)$"
_NOISE = Decimal("1e-9")  # Binary arithmetic leaves 0.1 + 0.2 as 0.30000000000000004.


def cell_amount(cell: str) -> Decimal:
    """Parses like `parse_amount`, but allows a currency sign, grouping, zeros or an exponent."""
    text = re.sub(_CURRENCY, "", " ".join(cell.split()))
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", text):
        raise Refusal("{value} could be thousands or a fraction", value=text)
    if grouped := re.fullmatch(
        r"[0-9]{1,3}([ ,.'’])[0-9]{3}(\1[0-9]{3})*((?!\1)[.,][0-9]+)?", text
    ):
        text = text if text.startswith("0") else text.replace(grouped[1], "")
    try:
        return parse_amount(text)
    except Refusal:
        if re.fullmatch(r"\+?([0-9]{1,12}[.,]?|[.,](?=[0-9]))[0-9]*([eE][-+]?0{0,2}[0-9])?", text):
            number = Decimal(text.replace(",", "."))
            if number < 10**12 and abs(number - round(number, 2)) < _NOISE:
                return parse_amount(f"{round(number, 2).normalize():f}")
        return parse_amount(cell)  # This raises an error that quotes the cell as it was typed.
