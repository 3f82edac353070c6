"""One spreadsheet on a running server, and short ways to say things to it."""

import uuid

from sheets_wordle.local.model.boxes import from_a1, to_grid_range

BOT = "bot@example.com"
TEAM = "team@example.com"


def area(a1, sheet_id=0):
    return to_grid_range(from_a1(a1), sheet_id)


def lines(dimension, start, end, sheet_id=0):
    return {"sheetId": sheet_id, "dimension": dimension, "startIndex": start, "endIndex": end}


def insert(dimension, start, end):
    return {"insertDimension": {"range": lines(dimension, start, end)}}


def delete(dimension, start, end):
    return {"deleteDimension": {"range": lines(dimension, start, end)}}


def add_tab(sheet_id, title, rows=10, columns=5, **more):
    grid = {"rowCount": rows, "columnCount": columns} | more.pop("grid", {})
    properties = {"sheetId": sheet_id, "title": title, "gridProperties": grid}
    return {"addSheet": {"properties": properties | more}}


def change_tab(fields, **properties):
    return {"updateSheetProperties": {"properties": properties, "fields": fields}}


def write(a1, *rows, sheet_id=0):
    data = [{"values": [{"userEnteredValue": {"stringValue": v}} for v in row]} for row in rows]
    return {
        "updateCells": {"range": area(a1, sheet_id), "rows": data, "fields": "userEnteredValue"}
    }


def paint(a1, fields="userEnteredFormat", sheet_id=0, **style):
    cell = {"userEnteredFormat": style}
    return {"repeatCell": {"range": area(a1, sheet_id), "cell": cell, "fields": fields}}


def validate(a1, *choices, strict=True):
    values = [{"userEnteredValue": choice} for choice in choices]
    condition = {"type": "ONE_OF_LIST", "values": values} if choices else {"type": "BOOLEAN"}
    rule = {"condition": condition, "strict": strict}
    return {"setDataValidation": {"range": area(a1), "rule": rule}}


def merge(a1, kind="MERGE_ALL"):
    return {"mergeCells": {"range": area(a1), "mergeType": kind}}


def rich(a1, text, runs):
    """`runs` maps where each starts to its TextFormat."""
    listed = [{"startIndex": start, "format": style} for start, style in runs.items()]
    cell = {"userEnteredValue": {"stringValue": text}, "textFormatRuns": listed}
    fields = "userEnteredValue,textFormatRuns"
    return {"repeatCell": {"range": area(a1), "cell": cell, "fields": fields}}


def protect(a1=None, editors=(BOT,), but=(), **more):
    rule = {
        "range": area(a1) if a1 else {"sheetId": 0},
        "editors": {"users": list(editors), "domainUsersCanEdit": False},
        "unprotectedRanges": [area(hole) for hole in but],
    }
    return {"addProtectedRange": {"protectedRange": rule | more}}


def sort(a1, column=0, order="ASCENDING"):
    specs = [{"dimensionIndex": column, "sortOrder": order}]
    return {"sortRange": {"range": area(a1), "sortSpecs": specs}}


def label(key, value, **location):
    entry = {"metadataKey": key, "metadataValue": value, "visibility": "DOCUMENT"}
    return {"createDeveloperMetadata": {"developerMetadata": entry | {"location": location}}}


class Sheet:
    """Its one tab is `Play`, with sheetId 0. `call` and `batch` go over HTTP."""

    def __init__(self, server, http, title="Lesson", **more):
        self.server = server
        self.http = http
        self.id = server.create(title, first_tab="Play", **more)

    def call(self, method, path="", body=None, **query):
        url = f"http://{self.server.address}/v4/spreadsheets/{self.id}{path}"
        return self.http.request(method, url, json=body, params=query, timeout=30)

    def batch(self, *requests):
        return self.call("POST", ":batchUpdate", {"requests": requests})

    def apply(self, *requests):
        reply = self.batch(*requests)
        assert reply.status_code == 200, reply.text
        return reply.json()["replies"]

    def refusal(self, *requests):
        reply = self.batch(*requests)
        assert reply.status_code == 400, reply.text
        return reply.json()["error"]["message"]

    def values(self, a1="Play"):
        return self.server.values(self.id, a1)

    def type(self, cell, text, user=None):
        self.server.type(self.id, "Play", cell, text, user)

    def paste(self, cell, rows, user=None):
        self.server.paste(self.id, "Play", cell, rows, user)

    def tabs(self):
        return self.server.get(self.id)["sheets"]

    def cell(self, a1):
        [data] = self.server.get(self.id, [a1], grid=True)["sheets"][0]["data"]
        return data["rowData"][0]["values"][0] if "rowData" in data else {}


class Window:
    """Says to the server what the page would, about the tab `Play`."""

    def __init__(self, sheet, user=None):
        self.sheet = sheet
        self.url = sheet.server.url(sheet.id).removesuffix("edit")
        self.query = {"user": user}

    def view(self):
        query = self.query | {"window": "0,0,9,9"}
        return self.sheet.http.get(self.url + "view", params=query, timeout=30)

    def last_move(self):
        return self.view().json()["tab"]["moves"][-1][0]

    def send(self, cells=None, **action):
        """`cells` are in A1 notation, and by default were chosen just now."""
        action = {"id": uuid.uuid4().hex, "tab": 0} | action
        if cells:
            action["box"] = from_a1(cells)
        if "box" in action and "lastMove" not in action:
            action["lastMove"] = self.last_move()
        return self.sheet.http.post(
            self.url + "actions", json=action, params=self.query, timeout=30
        )

    def do(self, cells=None, **action):
        """Gives the ID by which to take it back."""
        action.setdefault("id", uuid.uuid4().hex)
        assert self.send(cells, **action).json() == {"whole": True}
        return action["id"]
