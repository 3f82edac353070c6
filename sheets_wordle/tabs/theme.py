"""The colours and type that our tabs share."""

from sheets_wordle.grid.picture import WHITE, Style

DARK = "#202124"
GREY = "#5f6368"
RED = "#b3261e"
GREEN = "#2f5d31"
BLUE = "#1a56c4"
INPUT = "#fff6cc"
LINE = "#d9cc8f"
PANEL = "#f3f6f3"
HEADING = "#e3ece3"  # behind the heading of a section
LIST_HEADER = "#e6f2e4"  # behind the names of a list's columns
UNUSED = "#eeeeee"  # behind a control that does nothing just now
SKY = "#dbe8ff"
SUCCESS = "#2e7d32"  # behind good news, in white

SMALLEST_TYPE = 9  # points, on anything that players read: 8 would be under 11 px

TITLE = Style(size=12, bold=True, fill=GREEN, ink=WHITE, spill=True)
QUIET = Style(ink=GREY, size=9)
CHECKBOX = Style(size=12, align="CENTER", ink=BLUE, padding=1)
DROPDOWN = Style(fill=INPUT, outline=LINE, plain_text=True)
