"""Tables that read well in a terminal and in the docs."""

import re
from collections.abc import Sequence

from .machine import BenchError

LEGEND = "A cell shows meshcrypt/stock, and how many times faster meshcrypt is."

Row = Sequence[str]


def number(value: float) -> str:
    """Three significant digits, or the whole number if it is longer."""
    return f"{value:.0f}" if abs(value) >= 99.95 else f"{value:#.3g}"


def comparison(ours: float, stock: float, ratio: float) -> str:
    return f"{number(ours)}/{number(stock)} {number(ratio)}×"


def table(header: Row, rows: Sequence[Row]) -> str:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    rule = ["-" * width for width in widths]
    return "\n".join(
        "| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) + " |"
        for row in [header, rule, *rows]
    )


def replace_section(page: str, name: str, text: str) -> str:
    """Replaces what stands between <!-- bench:NAME --> and <!-- /bench -->."""
    opening, closing = f"<!-- bench:{name} -->", "<!-- /bench -->"
    page, count = re.subn(f"{opening}.*?{closing}", lambda _: f"{opening}\n{text}\n{closing}", page, flags=re.DOTALL)
    if count != 1:
        raise BenchError(f"the page needs one pair of markers {opening} and {closing}")
    return page
