"""The messages of Sheets and Drive that are understood here, and a body's check against them."""

import json
import re
from functools import cache
from typing import Any, NoReturn

from ..errors import ApiError, Unimplemented

Json = dict[str, Any]

# A field is `name:type`; a type is a scalar, a message, `[type]` or `AN|ENUM`. A bare name is a
# field that Google has and that is always empty here: a mask may read it, a body may not set it.
_RENDER = "FORMATTED_VALUE|UNFORMATTED_VALUE|FORMULA"
_DATES = "SERIAL_NUMBER|FORMATTED_STRING"
_VISIBILITY = "visibility:DOCUMENT|PROJECT"
_ROLE = "role:owner|writer|commenter|reader"
_COUNTS = "updatedRows:int updatedColumns:int updatedCells:int"
_MESSAGES = {
    "Spreadsheet": """spreadsheetId:str spreadsheetUrl:str properties:SpreadsheetProperties
        sheets:[Sheet] developerMetadata:[DeveloperMetadata] namedRanges dataSources
        dataSourceSchedules""",
    "SpreadsheetProperties": """title:str locale:str timeZone:str autoRecalc:ON_CHANGE|MINUTE|HOUR
        defaultFormat spreadsheetTheme iterativeCalculationSettings""",
    "Sheet": """properties:SheetProperties data:[GridData] merges:[GridRange]
        protectedRanges:[ProtectedRange] developerMetadata:[DeveloperMetadata] bandedRanges
        basicFilter charts columnGroups conditionalFormats filterViews rowGroups slicers tables""",
    "SheetProperties": """sheetId:int title:str index:int sheetType:GRID| hidden:bool
        gridProperties:GridProperties rightToLeft:bool tabColor:Color tabColorStyle:ColorStyle""",
    "GridProperties": """rowCount:int columnCount:int frozenRowCount:int frozenColumnCount:int
        hideGridlines:bool""",
    "GridData": """startRow:int startColumn:int rowData:[RowData]
        rowMetadata:[DimensionProperties] columnMetadata:[DimensionProperties]""",
    "DimensionProperties": "pixelSize:int hiddenByUser:bool hiddenByFilter developerMetadata",
    "RowData": "values:[CellData]",
    "CellData": """userEnteredValue:ExtendedValue userEnteredFormat:CellFormat note:str
        dataValidation:DataValidationRule effectiveValue:ExtendedValue effectiveFormat:CellFormat
        formattedValue:str hyperlink:str textFormatRuns:[TextFormatRun] pivotTable chipRuns""",
    "TextFormatRun": "startIndex:int format:TextFormat",
    "ExtendedValue": "stringValue:str numberValue:float boolValue:bool formulaValue:str errorValue",
    "CellFormat": """backgroundColor:Color backgroundColorStyle:ColorStyle borders:Borders
        padding:Padding numberFormat:NumberFormat textFormat:TextFormat textRotation
        horizontalAlignment:LEFT|CENTER|RIGHT verticalAlignment:TOP|MIDDLE|BOTTOM
        wrapStrategy:OVERFLOW_CELL|LEGACY_WRAP|CLIP|WRAP hyperlinkDisplayType:LINKED|PLAIN_TEXT
        textDirection:LEFT_TO_RIGHT|RIGHT_TO_LEFT""",
    "TextFormat": """foregroundColor:Color foregroundColorStyle:ColorStyle fontFamily:str
        fontSize:int bold:bool italic:bool strikethrough:bool underline:bool link:Link""",
    "Link": "uri:str",
    "Color": "red:float green:float blue:float alpha:float",
    "ColorStyle": "rgbColor:Color themeColor",
    "Borders": "top:Border bottom:Border left:Border right:Border",
    "Border": """style:DOTTED|DASHED|SOLID|SOLID_MEDIUM|SOLID_THICK|NONE|DOUBLE width:int
        color:Color colorStyle:ColorStyle""",
    "Padding": "top:int right:int bottom:int left:int",
    "NumberFormat": "type:TEXT|NUMBER|DATE pattern:str",
    "DataValidationRule": "condition:Condition inputMessage:str strict:bool showCustomUi:bool",
    "Condition": "type:BOOLEAN|ONE_OF_LIST values:[ConditionValue]",
    "ConditionValue": "userEnteredValue:str relativeDate",
    "GridRange": """sheetId:int startRowIndex:int endRowIndex:int startColumnIndex:int
        endColumnIndex:int""",
    "GridCoordinate": "sheetId:int rowIndex:int columnIndex:int",
    "DimensionRange": "sheetId:int dimension:ROWS|COLUMNS startIndex:int endIndex:int",
    "ProtectedRange": """protectedRangeId:int range:GridRange description:str warningOnly:bool
        requestingUserCanEdit:bool unprotectedRanges:[GridRange] editors:Editors namedRangeId""",
    "Editors": "users:[str] groups:[str] domainUsersCanEdit:bool",
    "DeveloperMetadata": f"""metadataId:int metadataKey:str metadataValue:str location:Location
        {_VISIBILITY}""",
    "Location": "spreadsheet:bool sheetId:int locationType:SHEET|SPREADSHEET dimensionRange",
    "Lookup": f"""metadataId:int metadataKey:str metadataValue:str metadataLocation:Location
        locationType:SHEET|SPREADSHEET {_VISIBILITY}
        locationMatchingStrategy:EXACT_LOCATION|INTERSECTING_LOCATION""",
    "DataFilter": "a1Range:str gridRange:GridRange developerMetadataLookup:Lookup",
    "SortSpec": "dimensionIndex:int sortOrder:ASCENDING|DESCENDING",
    # The requests of a batch, each under its own name.
    "addSheet": "properties:SheetProperties",
    "deleteSheet": "sheetId:int",
    "duplicateSheet": "sourceSheetId:int insertSheetIndex:int newSheetId:int newSheetName:str",
    "updateSheetProperties": "properties:SheetProperties fields:str",
    "updateSpreadsheetProperties": "properties:SpreadsheetProperties fields:str",
    "updateCells": "start:GridCoordinate range:GridRange rows:[RowData] fields:str",
    "repeatCell": "range:GridRange cell:CellData fields:str",
    "setDataValidation": "range:GridRange rule:DataValidationRule filteredRowsIncluded:bool",
    "findReplace": """range:GridRange find:str replacement:str matchCase:bool matchEntireCell:bool
        sheetId allSheets searchByRegex includeFormulas""",
    "sortRange": "range:GridRange sortSpecs:[SortSpec]",
    "mergeCells": "range:GridRange mergeType:MERGE_ALL|MERGE_COLUMNS|MERGE_ROWS",
    "unmergeCells": "range:GridRange",
    "updateDimensionProperties": "range:DimensionRange properties:DimensionProperties fields:str",
    "insertDimension": "range:DimensionRange inheritFromBefore:bool",
    "deleteDimension": "range:DimensionRange",
    "appendDimension": "sheetId:int dimension:ROWS|COLUMNS length:int",
    "addProtectedRange": "protectedRange:ProtectedRange",
    "deleteProtectedRange": "protectedRangeId:int",
    "createDeveloperMetadata": "developerMetadata:DeveloperMetadata",
    "deleteDeveloperMetadata": "dataFilter:DataFilter",
    # Bodies and replies of whole calls.
    "Empty": "",
    "FileList": "kind:str nextPageToken:str incompleteSearch:bool files:[File]",
    "File": """kind:str id:str name:str mimeType:str trashed:bool driveId:str owners:[User]
        sharingUser:User capabilities:Capabilities permissionIds:[str] permissions:[Permission]
        writersCanShare:bool createdTime modifiedTime""",
    "User": "kind:str me:bool emailAddress:str permissionId:str displayName",
    "Capabilities": "canEdit:bool canShare:bool",
    "PermissionList": "kind:str nextPageToken permissions:[Permission]",
    "Permission": """kind:str id:str type:str role:str emailAddress:str domain:str
        allowFileDiscovery:bool pendingOwner:bool deleted:bool displayName expirationTime""",
    # gspread sends `withLink`, which only Drive's version 2 had.
    "NewPermission": f"""type:user|group|domain|anyone {_ROLE} emailAddress:str domain:str
        allowFileDiscovery:bool withLink:bool""",
    "PermissionChange": f"{_ROLE} pendingOwner:bool",
    "Batch": """requests:[Request] includeSpreadsheetInResponse:bool responseRanges:[str]
        responseIncludeGridData:bool""",
    "BatchReply": "spreadsheetId:str replies updatedSpreadsheet:Spreadsheet",
    "GetByFilter": "dataFilters:[DataFilter] includeGridData:bool",
    "ValueRange": "range:str majorDimension:ROWS|COLUMNS values:[[any]]",
    "ValueRanges": "spreadsheetId:str valueRanges:[ValueRange]",
    "ValuesByFilter": f"""dataFilters:[DataFilter] majorDimension:ROWS|COLUMNS
        valueRenderOption:{_RENDER} dateTimeRenderOption:{_DATES}""",
    "MatchedRange": "valueRange:ValueRange dataFilters:[DataFilter]",
    "MatchedRanges": "spreadsheetId:str valueRanges:[MatchedRange]",
    "ValuesUpdate": f"""data:[ValueRange] valueInputOption:RAW|USER_ENTERED
        includeValuesInResponse:bool responseValueRenderOption:{_RENDER}
        responseDateTimeRenderOption:{_DATES}""",
    "Updated": f"spreadsheetId:str updatedRange:str {_COUNTS} updatedData:ValueRange",
    "AllUpdated": """spreadsheetId:str totalUpdatedRows:int totalUpdatedColumns:int
        totalUpdatedCells:int totalUpdatedSheets:int responses:[Updated]""",
    "Appended": "spreadsheetId:str tableRange:str updates:Updated",
    "ValuesClear": "ranges:[str]",
    "Cleared": "spreadsheetId:str clearedRange:str",
    "AllCleared": "spreadsheetId:str clearedRanges:[str]",
}
_SCALARS: dict[str, tuple[type, ...]] = {
    "str": (str,),
    "bool": (bool,),
    "int": (int,),
    "float": (int, float),
    "any": (str, bool, int, float, type(None)),
}
_PROTO_NAMES = {"[[any]]": "type.googleapis.com/google.protobuf.ListValue"}


# This is asked for every object of every request, so each message is parsed only once.
@cache
def fields_of(message: str) -> dict[str, str]:
    """Field names and their types. Anything but a message has none."""
    if message == "Request":
        # The requests of a batch are the messages whose names start in lower case.
        return {name: name for name in _MESSAGES if name[0].islower()}
    parts = (field.partition(":") for field in _MESSAGES.get(message, "").split())
    return {name: kind for name, _, kind in parts}


def parse(raw: bytes | str) -> Any:
    """Reads JSON as Google does: a field set to null is a field left out."""
    try:
        return json.loads(raw or "{}", object_hook=_without_nulls, parse_constant=_no_nan)
    except (ValueError, RecursionError) as error:
        raise ApiError(f"Invalid JSON payload received. {error}") from None


def _without_nulls(found: Json) -> Json:
    return {name: value for name, value in found.items() if value is not None}


def _no_nan(word: str) -> NoReturn:
    raise ValueError(f"Unexpected token {word}.")


class _Mismatch(Exception):
    """A value that is not of its type. Each level that it is raised through adds to its path."""

    def __init__(self, value: Any, kind: str) -> None:
        self.value = value
        self.kind = kind
        self.path = ""


def check(body: Any, message: str, root: str = "") -> None:
    """Refuses a body with an unknown name, a wrong type or an unknown enum value."""
    try:
        _check(body, message)
    except _Mismatch as mismatch:
        path = (root + mismatch.path).lstrip(".")
        if not mismatch.kind:
            raise Unimplemented(f"'{path}', or Google has no such field") from None
        # Google names the field as its own source code spells it.
        path = re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), path)
        kind = _PROTO_NAMES.get(mismatch.kind, mismatch.kind)
        text = f"Invalid value at '{path}' ({kind}), {json.dumps(mismatch.value)[:200]}"
        detail = {
            "@type": "type.googleapis.com/google.rpc.BadRequest",
            "fieldViolations": [{"field": path, "description": text}],
        }
        raise ApiError(text, details=[detail]) from None


def _check(value: Any, kind: str) -> None:
    if scalars := _SCALARS.get(kind):
        if type(value) not in scalars or not _in_range(value, kind):
            raise _Mismatch(value, kind)
    elif kind in _MESSAGES or kind == "Request":
        _check_message(value, kind)
    elif kind.startswith("[") and type(value) is list:
        inner = kind[1:-1]
        for index, item in enumerate(value):
            try:
                _check(item, inner)
            except _Mismatch as mismatch:
                mismatch.path = f"[{index}]{mismatch.path}"
                raise
    elif not (value and "|" in kind and value in kind.split("|")):
        raise _Mismatch(value, kind)


def _check_message(value: Any, kind: str) -> None:
    if type(value) is not dict:
        raise _Mismatch(value, kind)
    fields = fields_of(kind)
    try:
        for name, item in value.items():
            _check(item, fields.get(name, ""))
    except _Mismatch as mismatch:
        mismatch.path = f".{name}{mismatch.path}"
        raise


def _in_range(value: Any, kind: str) -> bool:
    if kind == "int":
        return bool(-(2**31) <= value < 2**31)
    return type(value) not in (int, float) or abs(value) < 1e308
