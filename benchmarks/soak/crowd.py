"""The whole class, as an observer of the server.

Players act straight after each call takes effect or fails, while nothing else can change. The
controller meets the spreadsheet only at its calls, so every interleaving that it could notice is
open to them, and the ledger knows the exact order of each guess, read and write.
"""

import re
import time
from collections.abc import Sequence
from random import Random

from benchmarks.soak import leaks
from benchmarks.soak.computer import Computer
from benchmarks.soak.ledger import Ledger
from benchmarks.soak.player import Player
from benchmarks.soak.screen import Screen
from benchmarks.soak.words import non_words
from sheets_wordle.local.conditions import Fault
from sheets_wordle.local.server import Call

THINKING = 0.8  # seconds between one player's moves, on average
_CATCHING_UP = 3  # seconds of moves that are made up for after a silence
_STAMP = re.compile(r"\w+ (game|rev) \d+$")


class Crowd:
    def __init__(
        self,
        screens: Sequence[Screen],
        ledger: Ledger,
        computer: Computer,
        words_tab: int,
        guesses: int,
        rng: Random,
    ) -> None:
        self.quiet_reads = 0  # of the boards, since the last write to one
        self.changed_at = time.monotonic()  # and when that was
        self._computer = computer
        self._server, self._spreadsheet = screens[0].server, screens[0].spreadsheet
        self._ledger = ledger
        self._guesses = guesses
        self._rng = rng
        refused = non_words()
        self._players = {
            s.title: Player(s, ledger, computer.game_on, refused, rng) for s in screens
        }
        self._next_move = dict.fromkeys(self._players.values(), time.monotonic())
        self._tabs = {tab.title: tab for tab in self._server.snapshot(self._spreadsheet).tabs}
        self._words_tab = words_tab  # in the teacher's file
        for title in self._tabs:
            self._search(title)

    @property
    def is_done(self) -> bool:
        return self._ledger.counts["guesses"] >= self._guesses

    def __call__(self, call: Call) -> None:
        self._ledger.counts.update([f"{call.kind}s", *([call.fault.name] if call.fault else [])])
        if call.spreadsheet_id != self._spreadsheet:
            self._ledger.counts["in her file"] += 1
            leaks.search_teachers_call(self._ledger, call, self._words_tab)
            return
        leaks.search_call(self._ledger, call)
        if call.kind == "write":
            self._note_write(call.applied, is_late=call.fault is Fault.LATE)
        elif (call.body or {}).get("valueRenderOption") == "FORMULA":
            self.quiet_reads += 1
            started = self._computer.started()
            for player in self._players.values():
                player.note_read(started)
        self._move()

    def _note_write(self, is_applied: bool, is_late: bool) -> None:
        for each in () if is_late else self._players.values():
            each.note_pass()
        if not is_applied:
            return
        started = self._computer.started()
        for tab in self._server.snapshot(self._spreadsheet).tabs:
            # The server never changes a tab in place.
            if tab is not self._tabs.get(tab.title):
                self._tabs[tab.title] = tab
                self._search(tab.title)
                if player := self._players.get(tab.title):
                    player.note_change(is_late, started)
                    self.quiet_reads, self.changed_at = 0, time.monotonic()

    def _search(self, title: str) -> None:
        """What a child has typed on her paper is her own doing, until it is taken in."""
        rows = self._server.values(self._spreadsheet, f"'{title}'")
        if (player := self._players.get(title)) and (sight := player.screen.look()).is_paper:
            top, left = sight.lane
            for row in rows[top:]:
                del row[left : left + 1]
        text = "\n".join("".join(cell for cell in row if not _STAMP.match(cell)) for row in rows)
        leaks.search_text(self._ledger, text, self._tabs[title].id, f"the tab {title}")

    def _move(self) -> None:
        now = time.monotonic()
        for player, due in self._next_move.items():
            due = max(due, now - _CATCHING_UP)
            while due <= now:
                # Play again is still ticked at the end, since a run's result goes by itself.
                player.act(may_guess=not self.is_done)
                due += self._rng.expovariate(1 / THINKING)
            self._next_move[player] = due
