"""Tiles, keys and prompts on a terminal. It redraws nothing, which suits a screen reader."""

import io
import os
import sys
import time
from select import select

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.control import Control
from rich.segment import ControlType
from rich.style import Style
from rich.text import Text

from sheets_wordle.cli.output import say
from sheets_wordle.game import looks, messages
from sheets_wordle.game.settings import Settings
from sheets_wordle.game.spelling import run_view
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.wordle import phrases, view
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.words.letters import Alphabet

_MARGIN = "  "
_UNTOLD_MARK = "?"
_UP_AND_CLEAR = (ControlType.CURSOR_UP, 1), (ControlType.ERASE_IN_LINE, 2)


class Screen:
    def __init__(self) -> None:
        # On Windows a pipe would be in a code page that has none of the marks.
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                # A console keeps its own, and the stand-ins that it has for the marks.
                errors = "replace" if stream is sys.stdin else stream.errors
                stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors=errors)
        self._console = Console(highlight=False, soft_wrap=True)
        self._colours = None if self._console.no_color else self._console.color_system
        self._echoes = sys.stdin.isatty() and sys.stdout.isatty()
        self._last_line = ""
        # The tick's usual stand-in is a word, which on a tile would read as more letters.
        has_tick = "✓".encode(self._console.encoding, "ignore")
        self._marks = {} if has_tick else {ord("✓"): "="}

    @property
    def tells_colours_apart(self) -> bool:
        """With only sixteen colours, the nearest to Wordle's green is its grey."""
        return self._colours in ("256", "truecolor")

    def ask(self, prompt: str) -> str:
        """Raises EOFError at the end of input."""
        line = ""
        try:
            print(prompt, end="", flush=True)
            line = sys.stdin.readline()
        finally:
            if not (self._echoes and line.endswith("\n")):
                print()
        if not line:
            raise EOFError
        self._last_line = prompt + line.rstrip("\n")
        return line.strip()

    def wipe_reply(self) -> None:
        """Take what was just typed off the screen."""
        if self._echoes:
            lines = 1 + (cell_len(self._last_line) - 1) // self._console.width
            self._console.control(Control(*_UP_AND_CLEAR * lines))

    def tell(self, *lines: str) -> None:
        """Prints those that have something in them."""
        if said := [messages.without_isolates(line) for line in lines if line]:
            say(*(line.translate(self._marks) for line in said))

    def flash(self, word: str, seconds: float, cover: str) -> None:
        """Show a word and then cover it. A pipe cannot take anything back, so there it stays."""
        self.tell(_MARGIN + word)
        if not self._echoes:
            return
        time.sleep(seconds)
        # What was typed meanwhile was copied, so it goes, with its echo.
        lines = _drop_typed_ahead()
        self._console.control(Control((ControlType.CARRIAGE_RETURN,), _UP_AND_CLEAR[1]))
        self._console.control(Control(*_UP_AND_CLEAR * (1 + lines)))
        self.tell(_MARGIN + cover)

    def clear(self, after: float = 0) -> None:
        """Take away what could be copied, once there has been time to read it."""
        if self._echoes:
            time.sleep(after)
            self._console.clear()

    def draw_attempt(
        self, row: run_view.Row, run: Run, settings: Settings, label: str = ""
    ) -> None:
        tiles = []
        for tile in row.tiles:
            clue = run_view.CLUES.get(tile.mark)
            empty = looks.EMPTY_TILE, looks.INK
            colours = empty if clue is None else looks.small_colours(clue, settings)
            tiles.append(self._box(run_view.face(tile, run.alphabet, settings), *colours))
        line = _as_a_word(tiles, run.alphabet)
        self._console.print(Text(_MARGIN + label) + line)
        if settings.sentence:
            self.tell(run_view.sentence(row, run.alphabet, settings))

    def draw(self, game: Puzzle, settings: Settings) -> None:
        rows = [self._row(row, game, settings) for row in view.rows(game)]
        for part in filter(None, (rows, self._keyboard(game, settings))):
            self._console.print()
            for line in part:
                self._console.print(Text(_MARGIN) + line)
        self._console.print()

    def _row(self, row: view.Row, game: Puzzle, settings: Settings) -> Text:
        tiles = []
        for place, tile in enumerate(row.tiles):
            clue = row.clues[place] if row.clues else None
            face = looks.face(tile, clue, game.alphabet, settings)
            colours = looks.small_colours(clue, settings)
            tiles.append(self._box(face, *colours, place in row.corrected))
        line = _as_a_word(tiles, game.alphabet)
        if note := phrases.row_note(row, settings.language):
            line.append(f"  {note}")
        return line

    def _keyboard(self, game: Puzzle, settings: Settings) -> list[Text]:
        known = view.keys(game)
        lines = []
        width = 2 if settings.marks else 1
        longest = max(map(len, game.keyboard), default=0)
        for letters in game.keyboard:
            keys = []
            for letter in letters:
                clue = known.get(letter)
                face = looks.face(letter, clue, game.alphabet, settings)
                if settings.marks and letter in known and clue is None:
                    face += _UNTOLD_MARK
                unused = looks.UNUSED_KEY, looks.INK
                colours = looks.small_colours(clue, settings) if letter in known else unused
                keys.append(self._box(set_cell_size(face, max(width, cell_len(face))), *colours))
            indent = (longest - len(letters)) * (keys[0].cell_len + 1) // 2
            lines.append(Text(" " * indent) + _side_by_side(keys, game.alphabet))
        return lines

    def _box(self, face: str, fill: str, ink: str, underline: bool = False) -> Text:
        face = face.translate(self._marks)
        if not self._colours:
            return Text(face)
        return Text.assemble((f" {face} ", Style(color=ink, bgcolor=fill, underline=underline)))


def _drop_typed_ahead() -> int:
    """Returns how many lines its echo has moved the cursor down."""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():  # Windows echoes nothing until it is read
            msvcrt.getwch()
        return 0
    import termios

    lines = 0
    while select([sys.stdin], [], [], 0)[0] and (typed := os.read(sys.stdin.fileno(), 4096)):
        lines += typed.count(b"\n")
    termios.tcflush(sys.stdin, termios.TCIFLUSH)
    return lines


def _as_a_word(tiles: list[Text], alphabet: Alphabet) -> Text:
    if alphabet.right_to_left:
        tiles = tiles[::-1]
    return _side_by_side(tiles, alphabet)


def _side_by_side(boxes: list[Text], alphabet: Alphabet) -> Text:
    # Some terminals reverse a run of Hebrew or Arabic and some do not. The mark ends the run.
    gap = "\N{LEFT-TO-RIGHT MARK} " if alphabet.right_to_left else " "
    return Text().join(box + gap for box in boxes[:-1]) + boxes[-1]
