"""Printing. Names and words are other people's text, so none may steer the terminal."""

import codecs
import io
import json
import re
import sys
import time
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from threading import Thread

from sheets_wordle.interface.listener import Listener

# Control codes, whatever else ends a line, and the marks that override the direction of text.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


# For a console whose character set lacks our marks. Those used in tables keep their width.
_STAND_INS = {
    "✓": "OK",
    "✗": "FAILED",
    "…": "...",
    **dict(zip("▁▂▃▄▅▆▇█", "1234567#", strict=True)),
    **dict(zip("“”‘’›·–—✕↔", "\"\"''>.--x~", strict=True)),
    "„": '"',
    **dict(zip("⬛🟨🟦🟩🟧", ".~~##", strict=True)),
}
_LEGIBLY = "sheets-wordle"


def prepare_streams() -> None:
    """Each line is sent at once, and no character ends the program for want of an encoding."""
    codecs.register_error(_LEGIBLY, _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_LEGIBLY, line_buffering=True)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(sign, "?") for sign in missing), error.end


def safe(text: str) -> str:
    return _UNSAFE.sub("\N{REPLACEMENT CHARACTER}", text)


def say(*lines: str) -> None:
    """Each argument is one line. None is wrapped, so that a link can be clicked or copied."""
    print("\n".join(map(safe, lines)))


def complain(*lines: str) -> None:
    print("\n".join(map(safe, lines)), file=sys.stderr)


def log(line: str, at: float | None = None) -> None:
    say(f"{time.strftime('%H:%M:%S', time.localtime(at))} {line}")


class Printer(Listener):
    """Prints what is said while a command works."""

    def progress(self, line: str) -> None:
        say(line)

    def warning(self, line: str) -> None:
        complain(line)

    def loop_news(self, line: str) -> None:
        log(line)

    def move(self, line: str) -> None:
        log(line)


def say_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def open_link(url: str) -> None:
    import webbrowser

    # Some browsers' commands do not return until the browser is closed.
    Thread(target=webbrowser.open, args=[url], daemon=True).start()


def table(rows: Iterable[Sequence[str]]) -> Iterator[str]:
    columns = map(_padded, zip(*rows, strict=True))
    return ("  ".join(row).rstrip() for row in zip(*columns, strict=True))


def _padded(column: Sequence[str]) -> Iterator[str]:
    """A long column has few different cells, and each is measured once."""
    texts = {cell: " ".join(cell.split()) for cell in set(column)}
    width = max(map(_width, texts.values()))
    padded = {cell: text + " " * (width - _width(text)) for cell, text in texts.items()}
    return map(padded.__getitem__, column)


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    spacing = (sign for sign in text if not unicodedata.category(sign).startswith("M"))
    return sum(2 if unicodedata.east_asian_width(sign) in "WF" else 1 for sign in spacing)
