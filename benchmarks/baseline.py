"""The obvious controller on plain gspread: read all boards at once, and send a batch per guess.

It is paced to use the whole quota. It does less than `watch`: no dictionary, keyboard, news or
store. Run as `python -m benchmarks.baseline`, with `status --json --answers` saved as its argument.
"""

import json
import os
import sys
import time
from pathlib import Path
from typing import Any

import gspread
import requests
from gspread.utils import a1_range_to_grid_range, convert_hex_to_colors_dict

from sheets_wordle.game.clues import score, to_code

_COLOURS = {"G": "#6aaa64", "Y": "#c9b458", "B": "#787c7e"}
_BEAT = 1.002  # sixty a minute, and never a 429
_LONGEST_RUN = 600


class LocalClient(gspread.HTTPClient):
    def request(self, method: str, endpoint: str, *args: Any, **options: Any) -> requests.Response:
        path = endpoint.removeprefix("https://sheets.googleapis.com/")
        url = f"http://{os.environ['SHEETS_EMULATOR_HOST']}/{path}"
        return super().request(method, url, *args, **options)


def serve(spreadsheet: gspread.Spreadsheet, boards: list[dict[str, Any]]) -> None:
    ids = {tab.title: tab.id for tab in spreadsheet.worksheets()}
    lanes = [f"'{board['tab']}'!{board['lane']}" for board in boards]
    answered = [0] * len(boards)
    due = {"read": 0.0, "write": 0.0}

    def take_turn(kind: str) -> None:
        time.sleep(max(0, due[kind] - time.monotonic()))
        due[kind] = time.monotonic() + _BEAT

    print("Ready", flush=True)
    deadline = time.monotonic() + _LONGEST_RUN
    while time.monotonic() < deadline:
        take_turn("read")
        for number, lane in enumerate(spreadsheet.values_batch_get(lanes)["valueRanges"]):
            board = boards[number]
            for (word,) in lane.get("values", []):
                take_turn("write")
                sheet_id = ids[board["tab"]]
                paint = _paint(sheet_id, board, answered[number], word)
                spreadsheet.batch_update({"requests": [paint, _empty_the_lane(sheet_id, board)]})
                answered[number] += 1


def _empty_the_lane(sheet_id: int, board: dict[str, Any]) -> dict[str, Any]:
    lane = a1_range_to_grid_range(board["lane"], sheet_id)
    return {"updateCells": {"range": lane, "fields": "userEnteredValue"}}


def _paint(sheet_id: int, board: dict[str, Any], row: int, word: str) -> dict[str, Any]:
    tiles = a1_range_to_grid_range(board["tiles"])
    start = {"rowIndex": tiles["startRowIndex"] + row, "columnIndex": tiles["startColumnIndex"]}
    cells = [
        {
            "userEnteredValue": {"stringValue": letter.upper()},
            "userEnteredFormat": {
                "backgroundColorStyle": {"rgbColor": convert_hex_to_colors_dict(_COLOURS[code])}
            },
        }
        for letter, code in zip(
            word, to_code(score(tuple(word), tuple(board["answer"]))), strict=True
        )
    ]
    fields = "userEnteredValue,userEnteredFormat.backgroundColorStyle"
    start["sheetId"] = sheet_id
    return {"updateCells": {"start": start, "rows": [{"values": cells}], "fields": fields}}


if __name__ == "__main__":
    status = json.loads(Path(sys.argv[1]).read_text("utf-8"))
    session = requests.Session()
    session.trust_env = False
    client = gspread.Client(None, session, LocalClient)
    serve(client.open_by_key(status["spreadsheet"]), status["boards"])
