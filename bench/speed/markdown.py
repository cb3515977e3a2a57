"""Tables that read well in a terminal and in the docs."""

import re
from collections.abc import Sequence

from .machine import BenchError

MET, MISSED = "✓", "✗"
LEGEND = f"A cell shows meshcrypt/stock, times faster, and any target: {MET} met, {MISSED} missed."

Row = Sequence[str]


def number(value: float) -> str:
    """Three significant digits, or the whole number if it is longer."""
    return f"{value:.0f}" if abs(value) >= 99.95 else f"{value:#.3g}"


def at_least(value: float, goal: float | None) -> str:
    return "" if goal is None else f" {MET if value >= goal else MISSED}{goal:g}"


def at_most(value: float, limit: float) -> str:
    return f" {MET if value <= limit else MISSED}{limit:g}"


def comparison(ours: float, stock: float, ratio: float, goal: float | None) -> str:
    return f"{number(ours)}/{number(stock)} {number(ratio)}×{at_least(ratio, goal)}"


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
