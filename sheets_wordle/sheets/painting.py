"""From a plan to requests. Text is always sent as `stringValue`, which Google never parses.

The requests of one plan may be sent in consecutive batches. Each is under 100 kB, and the entries
come last, from the top down.
"""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby, repeat, starmap
from math import ceil

from sheets_wordle.grid.diff import SPANS, TEXT, Aspects, Patch, Plan
from sheets_wordle.grid.picture import BLACK, PLAIN, WHITE, Cell, Control, Frame, Span, Style
from sheets_wordle.grid.places import Area, Place, Value, bounds, rectangles
from sheets_wordle.sheets import Json
from sheets_wordle.sheets.requests import grid_range

_VALUE, _FORMAT, _RULE = "userEnteredValue", "userEnteredFormat", "dataValidation"
_GRID = ("rowCount", "columnCount", "frozenRowCount", "frozenColumnCount", "hideGridlines")
_SIDES = ("top", "bottom", "left", "right")
# The part of a CellFormat that each field of `Style` decides.
_PARTS = {
    "fill": "backgroundColorStyle",
    "ink": "textFormat.foregroundColorStyle",
    "size": "textFormat.fontSize",
    "bold": "textFormat.bold",
    "underline": "textFormat.underline",
    "struck": "textFormat.strikethrough",
    "link": "textFormat.link",
    "align": "horizontalAlignment",
    "top": "verticalAlignment",
    "wrap": "wrapStrategy",
    "spill": "wrapStrategy",
    "padding": "padding",
    "left_to_right": "textDirection",
    "gap": "borders",
    "divider": "borders",
    "outline": "borders",
    "plain_text": "numberFormat",
}
_MOST_BYTES = 90_000
_FEW_CELLS = 16


def paint(tab: int, plan: Plan) -> list[Json]:
    requests = list(_shape(tab, plan.frame, plan.blank, gridlines=False)) if plan.frame else []
    requests += (_repeat(tab, area, {}, f"{_VALUE},{_RULE},note") for area in plan.erased)
    # Merging moves any value into the corner, so it comes after erasing.
    requests += _merges(tab, plan.frame) if plan.frame else ()
    requests += (request for patch in plan.patches for request in _patch(tab, patch))
    requests += [_rules(tab, plan.rules)] if plan.rules else ()
    requests += _entries(tab, plan.entries)
    return requests


def write(tab: int, start: Place, rows: Sequence[Sequence[Value]]) -> Json:
    return _update(tab, start, [[_value(value) for value in row] for row in rows], _VALUE)


def lay(tab: int, frame: Frame, gridlines: bool = False) -> Iterator[Json]:
    """Sizes, formats and merges, whatever the tab had before. No value changes."""
    yield from _shape(tab, frame, False, gridlines)
    yield from _merges(tab, frame)


def _shape(tab: int, frame: Frame, blank: bool, gridlines: bool) -> Iterator[Json]:
    if not blank:
        # A merge fails where it overlaps another, and so does freezing rows across one.
        yield {"unmergeCells": {"range": grid_range(tab)}}
    values = (len(frame.heights), len(frame.widths), frame.frozen_rows, 0, not gridlines)
    grid = dict(zip(_GRID, values, strict=True))
    properties = {"sheetId": tab, "rightToLeft": frame.right_to_left, "gridProperties": grid}
    fields = ",".join(["rightToLeft", *(f"gridProperties.{name}" for name in grid)])
    yield {"updateSheetProperties": {"properties": properties, "fields": fields}}
    yield from _sizes(tab, "COLUMNS", frame.widths)
    yield from _sizes(tab, "ROWS", frame.heights)
    yield from _styles(tab, frame)


def _sizes(tab: int, dimension: str, sizes: Sequence[int]) -> Iterator[Json]:
    """The size that comes back most often is given to all, and then the others are set."""
    runs: list[tuple[int, int, int]] = []
    for size, alike in groupby(sizes):
        start = runs[-1][2] if runs else 0
        runs.append((size, start, start + len(list(alike))))
    [(usual, _)] = Counter(size for size, _, _ in runs).most_common(1)
    for size, start, end in [(usual, 0, len(sizes)), *(run for run in runs if run[0] != usual)]:
        span = {"sheetId": tab, "dimension": dimension, "startIndex": start, "endIndex": end}
        change = {"range": span, "properties": {"pixelSize": size}}
        yield {"updateDimensionProperties": change | {"fields": "pixelSize,hiddenByUser"}}


def _styles(tab: int, frame: Frame) -> Iterator[Json]:
    """One request clears every format and gives those of the small areas. Others get one each."""
    small: dict[Place, Json] = {}
    large: list[tuple[Area, Style]] = []
    for area, style in frame.styles:
        if area.height * area.width > _FEW_CELLS or any(area.meets(each) for each, _ in large):
            large.append((area, style))
        else:
            small |= {place: {_FORMAT: _format(style)} for place in area.places()}
    yield _replace(tab, frame.area, small, _FORMAT)
    for area, style in large:
        yield _repeat(tab, area, {_FORMAT: _format(style)}, _FORMAT)


def _merges(tab: int, frame: Frame) -> Iterator[Json]:
    """Merged rows that lie one on another take a single request."""
    merges: list[tuple[Area, str]] = []
    for area in frame.merges:
        above, kind = merges[-1] if merges else (area, "")
        if kind == "MERGE_ROWS" and area == above._replace(top=above.bottom, height=1):
            merges[-1] = bounds([above, area]), kind
        else:
            merges.append((area, "MERGE_ROWS" if area.height == 1 else "MERGE_ALL"))
    for area, kind in merges:
        yield {"mergeCells": {"range": grid_range(tab, area), "mergeType": kind}}


def _patch(tab: int, patch: Patch) -> Iterator[Json]:
    area, cells, aspects = patch
    data, sizes = zip(*map(_cell, cells, repeat(aspects)), strict=True)
    if len(data) > 1 and all(each == data[0] for each in data):
        yield _repeat(tab, area, data[0], _fields(aspects))
    elif area.height > 1 and sum(sizes) > _MOST_BYTES:
        upper = area._replace(height=max(1, area.height * _MOST_BYTES // sum(sizes)))
        lower = area._replace(top=upper.bottom, height=area.height - upper.height)
        yield from _patch(tab, Patch(upper, cells[: upper.height * area.width], aspects))
        yield from _patch(tab, Patch(lower, cells[upper.height * area.width :], aspects))
    else:
        rows = [list(data[n : n + area.width]) for n in range(0, len(data), area.width)]
        yield _update(tab, area.corner, rows, _fields(aspects))


@cache
def _parts(aspects: Aspects) -> list[str]:
    return sorted({_PARTS[aspect] for aspect in aspects & _PARTS.keys()})


@cache
def _fields(aspects: Aspects) -> str:
    words = [name for each, name in ((TEXT, _VALUE), (SPANS, "textFormatRuns")) if each in aspects]
    if aspects >= _PARTS.keys():
        return ",".join([*words, _FORMAT])
    return ",".join([*words, *(f"{_FORMAT}.{part}" for part in _parts(aspects))])


@lru_cache(maxsize=1024)
def _cell(cell: Cell, aspects: Aspects) -> tuple[Json, int]:
    """The aspects of a cell as CellData, and how many bytes that is."""
    data = _value(cell.text) if TEXT in aspects else {}
    if data and cell.is_number and cell.text.isdecimal():
        data = {_VALUE: {"numberValue": int(cell.text)}}
    if cell.spans and SPANS in aspects:
        data["textFormatRuns"] = [_run(cell.text, span) for span in cell.spans]
    whole, look = _format(cell.style or PLAIN), dict[str, Json]()
    for part in _parts(aspects):
        name, _, inner = part.partition(".")
        if inner and inner in whole.get(name, ()):
            look.setdefault(name, {})[inner] = whole[name][inner]
        elif not inner and name in whole:
            look[name] = whole[name]
    data |= {_FORMAT: look} if look else {}
    return data, len(json.dumps(data)) + len(", ")


def _run(text: str, span: Span) -> Json:
    start = len(text[: span.start].encode("utf-16-le")) // 2  # Google counts UTF-16 units
    look = {"fontSize": span.size, "bold": False, "foregroundColorStyle": _colour(span.ink)}
    return {"startIndex": start, "format": look}


def _value(value: Value) -> Json:
    if isinstance(value, bool):
        return {_VALUE: {"boolValue": value}}
    return {_VALUE: {"stringValue": value}} if value else {}


def _rules(tab: int, controls: Sequence[Control]) -> Json:
    rules = {control.place: _rule(control) for control in controls}
    return _replace(tab, bounds(list(starmap(Area, rules))), rules, _RULE)


def _rule(control: Control) -> Json:
    is_checkbox, options = control.rule
    if is_checkbox:
        return {_RULE: {"condition": {"type": "BOOLEAN"}, "strict": not control.lenient}}
    values = [{_VALUE: option} for option in options]
    dropdown = {"condition": {"type": "ONE_OF_LIST", "values": values}, "showCustomUi": True}
    return {_RULE: dropdown} if options else {}


def _entries(tab: int, entries: Mapping[Place, Value]) -> Iterator[Json]:
    for area in sorted(rectangles(entries), key=lambda area: (area.bottom, area.right)):
        columns = range(area.left, area.right)
        rows = [[entries[row, each] for each in columns] for row in range(area.top, area.bottom)]
        yield write(tab, area.corner, rows)


def _update(tab: int, start: Place, rows: Sequence[list[Json]], fields: str) -> Json:
    corner = {"sheetId": tab, "rowIndex": start[0], "columnIndex": start[1]}
    data = [{"values": cells} for cells in rows]
    return {"updateCells": {"start": corner, "rows": data, "fields": fields}}


def _replace(tab: int, area: Area, cells: Mapping[Place, Json], fields: str) -> Json:
    """Given a range, Google clears the fields wherever the rows give nothing."""
    rows: list[list[Json]] = []
    for (row, column), cell in sorted(cells.items()):
        rows += ([] for _ in range(area.top + len(rows), row + 1))
        rows[-1] += [*[{}] * (column - area.left - len(rows[-1])), cell]
    data = [{"values": each} for each in rows]
    return {"updateCells": {"range": grid_range(tab, area), "rows": data, "fields": fields}}


def _repeat(tab: int, area: Area, cell: Json, fields: str) -> Json:
    return {"repeatCell": {"range": grid_range(tab, area), "cell": cell, "fields": fields}}


@lru_cache(maxsize=1024)
def _format(style: Style) -> Json:
    """What Sheets would do anyway is left out, which also clears it where it is in the mask."""
    text = {
        "fontSize": style.size != PLAIN.size and style.size,
        "foregroundColorStyle": style.ink != BLACK and _colour(style.ink),
        "bold": style.bold,
        "underline": style.underline,
        "strikethrough": style.struck,
        "link": style.link is not None and {"uri": f"#gid={style.link}"},
    }
    look = {
        "textFormat": {name: value for name, value in text.items() if value},
        "backgroundColorStyle": style.fill != WHITE and _colour(style.fill),
        "horizontalAlignment": style.align,
        "verticalAlignment": "TOP" if style.top else "MIDDLE",
        "wrapStrategy": "WRAP" if style.wrap else "OVERFLOW_CELL" if style.spill else "CLIP",
        "padding": style.padding is not None and dict.fromkeys(_SIDES, style.padding),
        "textDirection": style.left_to_right and "LEFT_TO_RIGHT",
        "numberFormat": style.plain_text and {"type": "TEXT"},
        "borders": _borders(style),
    }
    return {} if style == PLAIN else {name: value for name, value in look.items() if value}


def _borders(style: Style) -> Json:
    if style.gap:
        # Neighbours share a border. Each draws two sides, so that a divider has no rival.
        below, after = _colour(WHITE), _colour(BLACK if style.divider else WHITE)
        return {
            "bottom": {"style": "SOLID_THICK", "colorStyle": below},
            "right": {"style": "SOLID_THICK", "colorStyle": after},
        }
    if style.outline:
        return {side: {"style": "SOLID", "colorStyle": _colour(style.outline)} for side in _SIDES}
    return {}


@cache
def _colour(code: str) -> Json:
    # Google keeps 255ths. Rounding up gives the same one whether it rounds or truncates.
    levels = zip(("red", "green", "blue"), bytes.fromhex(code[1:]), strict=True)
    parts = {name: ceil(level * 1000 / 255) / 1000 for name, level in levels if level}
    return {"rgbColor": {name: 1 if part == 1 else part for name, part in parts.items()}}
