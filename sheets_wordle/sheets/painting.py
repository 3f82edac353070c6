"""From a plan to requests. Text is always sent as `stringValue`, which Google never parses.

The requests of one plan may be sent in consecutive batches. Each is under 100 kB, and the entries
come last, from the top down.

Every write of cells has a mask, `fields`. Google sets the masked fields that the request gives, and
clears the masked fields that it leaves out. So a default is written by leaving it out.
"""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from math import ceil

from sheets_wordle.grid.diff import SPANS, TEXT, Aspects, Patch, Plan
from sheets_wordle.grid.picture import BLACK, PLAIN, WHITE, Cell, Control, Frame, Span, Style
from sheets_wordle.grid.places import Area, Place, Value, bounds, rectangles
from sheets_wordle.sheets import Json
from sheets_wordle.sheets.requests import grid_range

_VALUE = "userEnteredValue"
_FORMAT = "userEnteredFormat"
_RULE = "dataValidation"
_RUNS = "textFormatRuns"
_SIDES = ("top", "bottom", "left", "right")
# The part of a CellFormat that each field of `Style` decides.
_FORMAT_PATHS = {
    "fill": "backgroundColorStyle",
    "ink": "textFormat.foregroundColorStyle",
    "size": "textFormat.fontSize",
    "bold": "textFormat.bold",
    "underline": "textFormat.underline",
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
_MOST_BYTES = 90_000  # of cells in one request
_SMALL_AREA = 16  # cells


def paint(tab: int, plan: Plan) -> list[Json]:
    requests: list[Json] = []
    if plan.frame:
        requests += _shape(tab, plan.frame, plan.blank, gridlines=False)
    for row, pixels in plan.heights.items():
        requests.append(_resize(tab, "ROWS", row, row + 1, pixels))
    for area in plan.erased:
        requests.append(_repeat_cell(tab, area, {}, f"{_VALUE},{_RULE},note"))
    if plan.frame:
        # Merging moves any value into the corner, so it comes after erasing.
        requests += _merges(tab, plan.frame)
    for patch in plan.patches:
        requests += _patch(tab, patch)
    if plan.rules:
        requests.append(_rules(tab, plan.rules))
    requests += _entries(tab, plan.entries)
    return requests


def write(tab: int, start: Place, rows: Sequence[Sequence[Value]]) -> Json:
    """Values alone, from `start` down and to the right."""
    return _update_cells(tab, start, [[_value(value) for value in row] for row in rows], _VALUE)


def empty_if_unchanged(tab: int, place: Place, text: str) -> Json:
    """Google has no compare-and-set, but a search that must match one whole cell does as much."""
    search = {"find": text, "replacement": "", "matchCase": True, "matchEntireCell": True}
    return {"findReplace": {"range": grid_range(tab, Area(*place)), **search}}


def lay(tab: int, frame: Frame, gridlines: bool = False) -> Iterator[Json]:
    """Sizes, formats and merges, whatever the tab had before. No value changes."""
    yield from _shape(tab, frame, blank=False, gridlines=gridlines)
    yield from _merges(tab, frame)


# The frame


def _shape(tab: int, frame: Frame, blank: bool, gridlines: bool) -> Iterator[Json]:
    if not blank:
        # A merge fails where it overlaps another, and so does freezing rows across one.
        yield {"unmergeCells": {"range": grid_range(tab)}}
    grid = {
        "rowCount": len(frame.heights),
        "columnCount": len(frame.widths),
        "frozenRowCount": frame.frozen_rows,
        "frozenColumnCount": 0,
        "hideGridlines": not gridlines,
    }
    properties = {"sheetId": tab, "rightToLeft": frame.right_to_left, "gridProperties": grid}
    fields = ",".join(["rightToLeft", *(f"gridProperties.{name}" for name in grid)])
    yield {"updateSheetProperties": {"properties": properties, "fields": fields}}
    yield from _sizes(tab, "COLUMNS", frame.widths)
    yield from _sizes(tab, "ROWS", frame.heights)
    yield from _frame_styles(tab, frame)


def _sizes(tab: int, dimension: str, sizes: Sequence[int]) -> Iterator[Json]:
    """Each run of equal sizes takes a request, so the size with most runs is first given to all."""
    runs = [(size, len(list(alike))) for size, alike in groupby(sizes)]
    [(usual, _)] = Counter(size for size, _ in runs).most_common(1)
    yield _resize(tab, dimension, 0, len(sizes), usual)
    start = 0
    for size, length in runs:
        if size != usual:
            yield _resize(tab, dimension, start, start + length, size)
        start += length


def _resize(tab: int, dimension: str, start: int, end: int, pixels: int) -> Json:
    return {
        "updateDimensionProperties": {
            "range": {"sheetId": tab, "dimension": dimension, "startIndex": start, "endIndex": end},
            "properties": {"pixelSize": pixels},
            "fields": "pixelSize,hiddenByUser",
        }
    }


def _frame_styles(tab: int, frame: Frame) -> Iterator[Json]:
    """One request clears every format and gives those of the small areas. Others get one each."""
    small: dict[Place, Json] = {}
    large: list[tuple[Area, Style]] = []
    for area, style in frame.styles:
        # A small area that lies on a large one must be written after it.
        if area.cell_count > _SMALL_AREA or any(area.meets(other) for other, _ in large):
            large.append((area, style))
        else:
            small |= {place: {_FORMAT: _format(style)} for place in area.places()}
    yield _replace_cells(tab, frame.area, small, _FORMAT)
    for area, style in large:
        yield _repeat_cell(tab, area, {_FORMAT: _format(style)}, _FORMAT)


def _merges(tab: int, frame: Frame) -> Iterator[Json]:
    """Merged rows that lie one on another take a single request."""
    merges: list[tuple[Area, str]] = []
    for area in frame.merges:
        if area.height > 1:
            merges.append((area, "MERGE_ALL"))
            continue
        if merges:
            above, kind = merges[-1]
            if kind == "MERGE_ROWS" and area == Area(above.bottom, above.left, 1, above.width):
                merges[-1] = (bounds([above, area]), kind)
                continue
        merges.append((area, "MERGE_ROWS"))
    for area, kind in merges:
        yield {"mergeCells": {"range": grid_range(tab, area), "mergeType": kind}}


# Patches, rules and entries


def _patch(tab: int, patch: Patch) -> Iterator[Json]:
    area = patch.area
    paths = sorted({_FORMAT_PATHS[each] for each in patch.aspects if each in _FORMAT_PATHS})
    fields = _mask(patch.aspects, paths)
    cells = [_cell_data(cell, patch.aspects, paths) for cell in patch.cells]
    if len(cells) > 1 and all(cell == cells[0] for cell in cells):
        yield _repeat_cell(tab, area, cells[0], fields)
        return
    rows = [cells[start : start + area.width] for start in range(0, len(cells), area.width)]
    top = area.top
    for some_rows in _within_size_limit(rows):
        yield _update_cells(tab, (top, area.left), some_rows, fields)
        top += len(some_rows)


def _within_size_limit(rows: list[list[Json]]) -> Iterator[list[list[Json]]]:
    """The rows in as few groups as will each fit in a request. A row is never split."""
    group: list[list[Json]] = []
    size = 0
    for row in rows:
        row_size = len(json.dumps({"values": row}))
        if group and size + row_size > _MOST_BYTES:
            yield group
            group = []
            size = 0
        group.append(row)
        size += row_size
    yield group


def _mask(aspects: Aspects, format_paths: Sequence[str]) -> str:
    fields = []
    if TEXT in aspects:
        fields.append(_VALUE)
    if SPANS in aspects:
        fields.append(_RUNS)
    if aspects.issuperset(_FORMAT_PATHS):
        fields.append(_FORMAT)
    else:
        fields += (f"{_FORMAT}.{path}" for path in format_paths)
    return ",".join(fields)


def _rules(tab: int, controls: Sequence[Control]) -> Json:
    rules = {control.place: _rule(control) for control in controls}
    area = bounds([Area(*place) for place in rules])
    return _replace_cells(tab, area, rules, _RULE)


def _rule(control: Control) -> Json:
    is_checkbox, options = control.rule
    if is_checkbox:
        return {_RULE: {"condition": {"type": "BOOLEAN"}, "strict": not control.lenient}}
    if not options:
        return {}
    values = [{_VALUE: option} for option in options]
    return {_RULE: {"condition": {"type": "ONE_OF_LIST", "values": values}, "showCustomUi": True}}


def _entries(tab: int, entries: Mapping[Place, Value]) -> Iterator[Json]:
    """The bottom right is written last. The stamp is there, and it vouches for all the rest."""
    for area in sorted(rectangles(entries), key=lambda area: (area.bottom, area.right)):
        columns = range(area.left, area.right)
        rows = [[entries[row, each] for each in columns] for row in range(area.top, area.bottom)]
        yield write(tab, area.corner, rows)


# The three ways of writing cells


def _update_cells(tab: int, start: Place, rows: Sequence[list[Json]], fields: str) -> Json:
    corner = {"sheetId": tab, "rowIndex": start[0], "columnIndex": start[1]}
    data = [{"values": cells} for cells in rows]
    return {"updateCells": {"start": corner, "rows": data, "fields": fields}}


def _replace_cells(tab: int, area: Area, cells: Mapping[Place, Json], fields: str) -> Json:
    """Given a range, Google clears the fields wherever the rows give nothing."""
    rows: list[list[Json]] = []
    for (row, column), cell in sorted(cells.items()):
        while len(rows) <= row - area.top:
            rows.append([])
        while len(rows[-1]) < column - area.left:
            rows[-1].append({})
        rows[-1].append(cell)
    data = [{"values": each} for each in rows]
    return {"updateCells": {"range": grid_range(tab, area), "rows": data, "fields": fields}}


def _repeat_cell(tab: int, area: Area, cell: Json, fields: str) -> Json:
    return {"repeatCell": {"range": grid_range(tab, area), "cell": cell, "fields": fields}}


# One cell as JSON


def _cell_data(cell: Cell, aspects: Aspects, format_paths: Sequence[str]) -> Json:
    """The given aspects of a cell, as CellData."""
    data: Json = {}
    if TEXT in aspects and cell.is_number and cell.text.isdecimal():
        data[_VALUE] = {"numberValue": int(cell.text)}
    elif TEXT in aspects:
        data |= _value(cell.text)
    if SPANS in aspects and cell.spans:
        data[_RUNS] = [_text_run(cell.text, span) for span in cell.spans]
    if format_paths and (masked := _only(format_paths, _format(cell.style or PLAIN))):
        data[_FORMAT] = masked
    return data


def _only(paths: Sequence[str], cell_format: Json) -> Json:
    """The parts of a format that are in the mask. Google would ignore the others."""
    kept: Json = {}
    for path in paths:
        name, _, inner = path.partition(".")
        if name not in cell_format:
            continue
        if not inner:
            kept[name] = cell_format[name]
        elif inner in cell_format[name]:
            kept.setdefault(name, {})[inner] = cell_format[name][inner]
    return kept


def _value(value: Value) -> Json:
    if isinstance(value, bool):
        return {_VALUE: {"boolValue": value}}
    return {_VALUE: {"stringValue": value}} if value else {}


def _text_run(text: str, span: Span) -> Json:
    start = len(text[: span.start].encode("utf-16-le")) // 2  # Google counts UTF-16 units.
    look = {"fontSize": span.size, "bold": False, "foregroundColorStyle": _colour(span.ink)}
    return {"startIndex": start, "format": look}


def _format(style: Style) -> Json:
    """A style as a CellFormat. What Sheets would do anyway is left out."""
    if style == PLAIN:
        return {}
    look: Json = {
        "verticalAlignment": "TOP" if style.top else "MIDDLE",
        "wrapStrategy": _wrap_strategy(style),
    }
    if text_format := _text_format(style):
        look["textFormat"] = text_format
    if style.fill != WHITE:
        look["backgroundColorStyle"] = _colour(style.fill)
    if style.align:
        look["horizontalAlignment"] = style.align
    if style.padding is not None:
        look["padding"] = dict.fromkeys(_SIDES, style.padding)
    if style.left_to_right:
        look["textDirection"] = "LEFT_TO_RIGHT"
    if style.plain_text:
        look["numberFormat"] = {"type": "TEXT"}
    if borders := _borders(style):
        look["borders"] = borders
    return look


def _wrap_strategy(style: Style) -> str:
    if style.wrap:
        return "WRAP"
    return "OVERFLOW_CELL" if style.spill else "CLIP"


def _text_format(style: Style) -> Json:
    switches = {"bold": style.bold, "underline": style.underline}
    text: Json = {name: True for name, is_on in switches.items() if is_on}
    if style.size != PLAIN.size:
        text["fontSize"] = style.size
    if style.ink != BLACK:
        text["foregroundColorStyle"] = _colour(style.ink)
    if style.link is not None:
        text["link"] = {"uri": f"#gid={style.link}"}
    return text


def _borders(style: Style) -> Json:
    if style.gap:
        # Neighbours share a border. Each cell draws only its bottom and right sides, so that the
        # next cell's white border cannot cover a black divider.
        right = BLACK if style.divider else WHITE
        return {
            "bottom": {"style": "SOLID_THICK", "colorStyle": _colour(WHITE)},
            "right": {"style": "SOLID_THICK", "colorStyle": _colour(right)},
        }
    if style.outline:
        return {side: {"style": "SOLID", "colorStyle": _colour(style.outline)} for side in _SIDES}
    return {}


def _colour(code: str) -> Json:
    """`#rrggbb` as a ColorStyle, in few bytes: three decimals, and no zeros."""
    rgb: Json = {}
    for name, level in zip(("red", "green", "blue"), bytes.fromhex(code[1:]), strict=True):
        if level == 255:
            rgb[name] = 1
        elif level:
            # Google keeps 255ths. Rounding up gives the same one whether it rounds or truncates.
            rgb[name] = ceil(level * 1000 / 255) / 1000
    return {"rgbColor": rgb}
