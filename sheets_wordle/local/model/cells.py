"""One cell: what it holds, what typing puts in it, and what each kind of read gives."""

import math
import re
from datetime import date, timedelta
from typing import NamedTuple

from ..errors import ApiError
from .formats import DATE_PATTERNS, NUMBER_PATTERNS, freeze, number_format, thaw
from .formulas import Formula
from .schema import Json

Value = str | bool | float | Formula | None
Plain = str | bool | int | float

_LONGEST = 50_000
_DAY_ZERO = date(1899, 12, 30)
_NUMBER = re.compile(r"[-+]?((\d{1,3}(,\d{3})+|\d+)(\.\d*)?|\.\d+)([eE][-+]?\d+)?", re.ASCII)
_DATES = {
    "yyyy-mm-dd": re.compile(r"(?P<y>\d{4})-(?P<m>\d\d?)-(?P<d>\d\d?)", re.ASCII),
    "M/d/yyyy": re.compile(r"(?P<m>\d\d?)/(?P<d>\d\d?)/(?P<y>\d{4})", re.ASCII),
}


class Cell(NamedTuple):
    """`format`, `rule` and `runs` are frozen JSON.

    They hold a CellFormat, a DataValidationRule, and `{"textFormatRuns": [...]}`.
    """

    value: Value = None
    format: str = ""
    rule: str = ""
    note: str = ""
    runs: str = ""

    def holding(self, value: Value) -> "Cell":
        """A new value erases the runs of the old one, as at Google."""
        return Cell(value, self.format, self.rule, self.note)


BLANK = Cell()


def literal(given: Plain) -> Value:
    """A value taken as it is, with no parsing."""
    if isinstance(given, str):
        if len(given) > _LONGEST:
            raise ApiError(
                f"Your input contains more than the maximum of {_LONGEST} characters "
                "in a single cell."
            )
        return given or None
    return given if isinstance(given, bool) else float(given)


def from_extended(given: Json) -> Value:
    if len(given) > 1:
        raise ApiError("An ExtendedValue can hold only one kind of value.")
    value = literal(next(iter(given.values()), ""))
    return Formula(str(value)) if value and "formulaValue" in given else value


def to_extended(value: str | bool | float | Formula) -> Json:
    if isinstance(value, Formula):
        return {"formulaValue": value.text}
    if isinstance(value, bool):
        return {"boolValue": value}
    if isinstance(value, str):
        return {"stringValue": value}
    return {"numberValue": _int_if_whole(value)}


def typed_into(cell: Cell, text: str) -> Cell:
    """The cell after a person in an en_US spreadsheet has typed `text` and pressed Enter."""
    value = literal(text)
    if text.startswith("'"):
        return cell.holding(text[1:] or None)
    if text.startswith("=") and len(text) > 1:
        return cell.holding(Formula(text))
    if cell.format and number_format(cell.format).get("type") == "TEXT":
        return cell.holding(value)
    bare = text.strip()
    if bare.upper() in ("TRUE", "FALSE"):
        return cell.holding(bare.upper() == "TRUE")
    if _NUMBER.fullmatch(bare) and math.isfinite(number := float(bare.replace(",", ""))):
        if "," in bare:
            cell = _shown_as(cell, "NUMBER", "#,##0.00" if "." in bare else "#,##0")
        return cell.holding(number)
    if text.startswith("+") and len(text) > 1:
        return cell.holding(Formula("=" + text))
    return _dated(cell, bare) or cell.holding(value)


def _shown_as(cell: Cell, kind: str, pattern: str) -> Cell:
    shape = {"numberFormat": {"type": kind, "pattern": pattern}}
    return cell._replace(format=freeze(thaw(cell.format) | shape))


def _dated(cell: Cell, text: str) -> Cell | None:
    for pattern, shape in _DATES.items():
        if found := shape.fullmatch(text):
            try:
                day = date(int(found["y"]), int(found["m"]), int(found["d"]))
            except ValueError:
                return None
            return _shown_as(cell, "DATE", pattern).holding(float((day - _DAY_ZERO).days))
    return None


def text_runs(cell: Cell) -> list[Json]:
    return list(thaw(cell.runs).get("textFormatRuns", ()))


def _int_if_whole(number: float) -> int | float:
    return int(number) if number.is_integer() and abs(number) < 1e15 else number


def calculated(cell: Cell) -> str | bool | float | None:
    return cell.value.result() if isinstance(cell.value, Formula) else cell.value


def _date_text(cell: Cell, serial: float) -> str | None:
    shape = number_format(cell.format)
    if shape.get("type") != "DATE" or not -693_593 <= serial < 2_958_466:  # years 1 to 9999
        return None
    layout = DATE_PATTERNS.get(shape.get("pattern", ""), DATE_PATTERNS["M/d/yyyy"])
    return layout.format(_DAY_ZERO + timedelta(days=math.floor(serial)))


def formatted(cell: Cell) -> str:
    value = calculated(cell)
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, bool):
        return str(value).upper()
    layout = NUMBER_PATTERNS.get(number_format(cell.format).get("pattern", ""), ".15G")
    return _date_text(cell, value) or format(value, layout)


def rendered(cell: Cell, option: str, dates: str) -> Plain:
    """What a values read gives, under its valueRenderOption and dateTimeRenderOption."""
    if cell.value is None:
        return ""
    if option == "FORMATTED_VALUE":
        return formatted(cell)
    if option == "FORMULA" and isinstance(cell.value, Formula):
        return cell.value.text
    value = calculated(cell)
    if isinstance(value, float):
        if dates == "FORMATTED_STRING" and (day := _date_text(cell, value)):
            return day
        return _int_if_whole(value)
    return "" if value is None else value


def as_typed(cell: Cell) -> str:
    """What to type to get this cell's value again: the formula bar's text."""
    if isinstance(cell.value, Formula):
        return cell.value.text
    text = formatted(cell)
    needs_mark = isinstance(cell.value, str) and typed_into(cell, text).value != text
    return "'" + text if needs_mark else text
