"""Google's replies as values. Zeros and empty lists are left out of them, so nothing is assumed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sheets_wordle.grid.places import Area, Rows
from sheets_wordle.sheets import Json

SURVEY_FIELDS = (
    "properties(title,timeZone),developerMetadata(metadataKey,metadataValue),"
    "sheets(properties(sheetId,title,hidden,gridProperties(rowCount,columnCount)),"
    "protectedRanges(protectedRangeId,description,range,unprotectedRanges,editors))"
)

# A range such as `'Year 4''s'!A1:F20`. The title is quoted only if it needs to be.
_A1_RANGE = re.compile(r"(?:'(?P<quoted>.*)'|(?P<bare>[^!]*))(?:!(?P<cells>[^!']*))?", re.DOTALL)
_NO_TAB = Area(0, 0, 0, 0)


class Guard(NamedTuple):
    """A protection as Google has it."""

    description: str
    editors: tuple[str, ...]
    area: Area | None  # None for the whole tab
    openings: frozenset[Area]


class TabInfo(NamedTuple):
    title: str
    hidden: bool
    size: Area
    guards: Mapping[int, Guard]


@dataclass(frozen=True)
class Survey:
    """A spreadsheet without its cells."""

    title: str
    time_zone: str
    tabs: Mapping[int, TabInfo]  # the one that the file opens on comes first
    metadata: Sequence[tuple[str, str]]

    def find(self, title: str) -> int | None:
        """The ID of the tab with this title. Google takes no account of case in titles."""
        for tab, info in self.tabs.items():
            if info.title.strip().casefold() == title.strip().casefold():
                return tab
        return None


class Reading(NamedTuple):
    title: str
    extent: str  # the A1 range that was read, without the title
    rows: Rows


def survey(reply: Json) -> Survey:
    sheets = reply.get("sheets", ())
    tabs = dict(_tab_entry(each["properties"], each.get("protectedRanges", ())) for each in sheets)
    properties = reply["properties"]
    metadata = [_metadata(each) for each in reply.get("developerMetadata", ())]
    return Survey(properties.get("title", ""), properties.get("timeZone", "UTC"), tabs, metadata)


def readings(reply: Json) -> dict[int, Reading]:
    """By tab ID, from the echoed filter: the ranges come back in any order."""
    found = {}
    for matched in reply.get("valueRanges", ()):
        values = matched["valueRange"]
        title, extent = _split_range(values["range"])
        for each in matched["dataFilters"]:
            tab = each.get("gridRange", {}).get("sheetId", 0)
            found[tab] = Reading(title, extent, values.get("values", []))
    return found


def _split_range(a1_range: str) -> tuple[str, str]:
    """The tab's title, and the cells."""
    parts = _A1_RANGE.fullmatch(a1_range)
    assert parts
    title = parts["bare"] if parts["quoted"] is None else parts["quoted"].replace("''", "'")
    return title, parts["cells"] or ""


def area_of(grid_range: Json, whole: Area = _NO_TAB) -> Area:
    """A side that a range leaves open runs to the edge of the tab."""
    top = grid_range.get("startRowIndex", 0)
    left = grid_range.get("startColumnIndex", 0)
    bottom = grid_range.get("endRowIndex", whole.bottom)
    right = grid_range.get("endColumnIndex", whole.right)
    return Area(top, left, bottom - top, right - left)


def is_structural(request: Json) -> bool:
    """Whether the request changes something that a survey has, and that we rely on."""
    ((kind, body),) = request.items()
    if kind == "updateSheetProperties":
        return body["fields"] in ("hidden", "title", "index")
    return kind.endswith(("Sheet", "ProtectedRange", "DeveloperMetadata"))


def follow(known: Survey, applied: Iterable[Json]) -> Survey:
    """The survey as a batch of ours has left it, which saves a read."""
    changes = [request for request in applied if is_structural(request)]
    if not changes:
        return known
    tabs = dict(known.tabs)
    metadata = list(known.metadata)
    for request in changes:
        match request:
            case {"addSheet": {"properties": {"index": 0} as properties}}:
                tabs = dict([_tab_entry(properties, ())]) | tabs
            case {"addSheet": {"properties": properties}}:
                tabs.update([_tab_entry(properties, ())])
            case {"deleteSheet": {"sheetId": tab}}:
                del tabs[tab]
            case {"updateSheetProperties": {"properties": {"sheetId": tab, "hidden": hidden}}}:
                tabs[tab] = tabs[tab]._replace(hidden=hidden)
            case {"updateSheetProperties": {"properties": {"sheetId": tab, "title": title}}}:
                tabs[tab] = tabs[tab]._replace(title=title)
            case {"updateSheetProperties": {"properties": {"sheetId": tab, "index": index}}}:
                tabs = dict(list(tabs.items())[:index]) | {tab: tabs[tab]} | tabs
            case {"addProtectedRange": {"protectedRange": protected}}:
                tab = protected["range"]["sheetId"]
                info = tabs[tab]
                tabs[tab] = info._replace(guards={**info.guards, **_guards([protected], info.size)})
            case {"deleteProtectedRange": {"protectedRangeId": number}}:
                tab, info = next(each for each in tabs.items() if number in each[1].guards)
                remaining = dict(info.guards)
                del remaining[number]
                tabs[tab] = info._replace(guards=remaining)
            case {"createDeveloperMetadata": {"developerMetadata": entry}}:
                metadata.append(_metadata(entry))
            case {"deleteDeveloperMetadata": {"dataFilter": {"developerMetadataLookup": lookup}}}:
                metadata = [each for each in metadata if each[0] != lookup["metadataKey"]]
    return replace(known, tabs=tabs, metadata=metadata)


def _tab_entry(properties: Json, protected: Iterable[Json]) -> tuple[int, TabInfo]:
    grid = properties.get("gridProperties", {})
    size = Area(0, 0, grid.get("rowCount", 0), grid.get("columnCount", 0))
    hidden = properties.get("hidden", False)
    info = TabInfo(properties["title"], hidden, size, _guards(protected, size))
    return properties.get("sheetId", 0), info


def _guards(protected: Iterable[Json], whole: Area) -> dict[int, Guard]:
    guards = {}
    for each in protected:
        editors = each.get("editors", {})
        is_whole = "range" in each and each["range"].keys() <= {"sheetId"}
        guards[each.get("protectedRangeId", 0)] = Guard(
            each.get("description", ""),
            (*editors.get("users", ()), *editors.get("groups", ())),
            None if is_whole else area_of(each.get("range", {}), whole),
            frozenset(area_of(opening, whole) for opening in each.get("unprotectedRanges", ())),
        )
    return guards


def _metadata(entry: Json) -> tuple[str, str]:
    return entry.get("metadataKey", ""), entry.get("metadataValue", "")
