"""What people can do to a tab, and how to tell that it has been put right."""

import json
import re

from sheets_wordle.ids import number_for

OWLS, HARES = number_for("player:owls"), number_for("player:hares")
TEACHER, CLASS = number_for("teacher"), number_for("class")

GREEN = {"userEnteredFormat": {"backgroundColorStyle": {"rgbColor": {"green": 1}}}}


def _area(sheet, title, top, left, height, width):
    rows = {"startRowIndex": top, "endRowIndex": top + height}
    columns = {"startColumnIndex": left, "endColumnIndex": left + width}
    return {"sheetId": sheet.tab_id(title), **rows, **columns}


def _shifts(*steps):
    return lambda sheet, title: [sheet.shift(title, *step) for step in steps]


def _append(sheet, title):
    growth = {"sheetId": sheet.tab_id(title), "dimension": "ROWS", "length": 50}
    sheet.edit({"appendDimension": growth})


def _empty_third_column(sheet, title):
    area = _area(sheet, title, 2, 2, 7, 1)
    sheet.edit({"updateCells": {"range": area, "fields": "userEnteredValue,dataValidation"}})


def _sort(sheet, title):
    whole = {"sheetId": sheet.tab_id(title)}
    order = [{"dimensionIndex": 1, "sortOrder": "DESCENDING"}]
    sheet.edit(
        {"unmergeCells": {"range": whole}}, {"sortRange": {"range": whole, "sortSpecs": order}}
    )


def paint(sheet, title, only_fill=False):
    area = _area(sheet, title, 4, 3, 1, 2)
    fields = "userEnteredFormat" + ".backgroundColorStyle" * only_fill
    sheet.edit({"repeatCell": {"range": area, "cell": GREEN, "fields": fields}})


DAMAGE = {
    "insert a row": _shifts(("insert", "ROWS", 1)),
    "insert a column": _shifts(("insert", "COLUMNS", 0)),
    "delete a row": _shifts(("delete", "ROWS", 4)),
    "delete a column": _shifts(("delete", "COLUMNS", 1)),
    "move the rows": _shifts(("insert", "ROWS", 0), ("delete", "ROWS", 5)),
    "move the lower rows": _shifts(("insert", "ROWS", 4), ("delete", "ROWS", 7)),
    "move the columns": _shifts(("insert", "COLUMNS", 2), ("delete", "COLUMNS", 5)),
    "add rows at the end": _append,
    "type over it": lambda sheet, title: sheet.server.paste(sheet.id, title, "D5", [["X", "Y"]]),
    "empty a column": _empty_third_column,
    "sort it all": _sort,
    "empty it": lambda sheet, title: sheet.fill(title, []),
    "delete it": lambda sheet, title: sheet.remove(title),
}


def title_of(sheet, key):
    return next((title for title, id_ in sheet.tab_ids().items() if id_ == key), None)


def picture(sheet, key, lane=True):
    """All that a tab shows and who may edit it, apart from what tells the time."""
    (tab,) = sheet.server.get(sheet.id, [f"'{title_of(sheet, key)}'"], grid=True)["sheets"]
    tab["properties"].pop("index", None)
    for protection in tab.get("protectedRanges", ()):
        del protection["protectedRangeId"]
    tab["merges"] = sorted(map(str, tab.get("merges", ())))
    if not lane:
        # Nor the news, which follows from what was typed.
        for number, row in enumerate(tab["data"][0]["rowData"]):
            del row["values"][: 1 if number == 1 or number > 3 else 0]
    text = json.dumps(tab, sort_keys=True, ensure_ascii=False)
    return Picture(re.sub(r'rev \d+|last checked [^"]*', "", text))


class Picture:
    """Says where two differ, since pytest takes minutes to compare texts of this size."""

    def __init__(self, text):
        self.lines = text.split(", ")

    def difference(self, other):
        pairs = enumerate(zip([*self.lines, ""], [*other.lines, ""], strict=False))
        at = next((n for n, (one, two) in pairs if one != two), None)
        if at is None:
            return None
        return [", ".join(each.lines[max(0, at - 5) : at + 9]) for each in (self, other)]
