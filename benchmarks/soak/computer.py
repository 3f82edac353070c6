"""The teacher's computer: the program in real processes, with one home and one log."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from sheets_wordle.game.games import Game
from sheets_wordle.game.spelling.marking import Marked
from sheets_wordle.game.spelling.sitting import PaperKind
from sheets_wordle.store import classes, lessons, sittings
from sheets_wordle.store.database import FILE_NAME, Store

_PROGRAM = [sys.executable, "-m", "sheets_wordle"]


class Computer(ExitStack):
    def __init__(self, home: Path, host: str, configuration: str) -> None:
        super().__init__()
        self._home = home
        (home / "config.toml").write_text(configuration, "utf-8")
        self._log = self.enter_context((home / "log").open("ab"))
        self._env = os.environ | {"SHEETS_WORDLE_HOME": str(home), "SHEETS_EMULATOR_HOST": host}

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(
            [*_PROGRAM, *arguments],
            env=self._env,
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=self._log,
        )
        self.enter_context(process)
        self.callback(process.kill)
        return process

    def run(self, *arguments: str) -> None:
        if self.start(*arguments).wait(timeout=120):
            raise SystemExit(f"`{arguments[0]}` failed:\n{self.log()[-2000:]}")

    def boards(self) -> list[Any]:
        command = [*_PROGRAM, "status", "--json", "--answers"]
        return list(json.loads(subprocess.check_output(command, env=self._env))["boards"])

    def log(self) -> str:
        return (self._home / "log").read_text("utf-8", errors="replace")

    def query(self, sql: str, *parameters: object) -> list[Any]:
        """Read-only and brief, so that recovering from a kill is left to the program."""
        address = f"{(self._home / FILE_NAME).as_uri()}?mode=ro"
        with closing(sqlite3.connect(address, uri=True, timeout=30)) as store:
            return store.execute(sql, parameters).fetchall()

    def game_on(self, board: int) -> Game:
        sql = (
            "SELECT kind, mode, detail FROM games"
            " WHERE child = (SELECT id FROM boards WHERE tab = ?) ORDER BY number DESC LIMIT 1"
        )
        return lessons.decode_game(*self.query(sql, board)[0])

    def tests(self) -> list[tuple[bool, list[Marked]]]:
        """For each test that is over, whether it was a dictation, and its papers."""
        with Store(self._home) as store:
            (class_,) = classes.every(store)
            return [
                (
                    sittings.load(store, class_.id, each.number).kind is PaperKind.DICTATION,
                    sittings.papers(store, class_.id, each.number),
                )
                for each in sittings.every(store, class_.id)
            ]

    def started(self) -> int:
        """The games of the class's last new game have higher numbers than this."""
        return int(self.query("SELECT json_extract(detail, '$.started') FROM lessons")[0][0])

    def last_game(self) -> int:
        return int(self.query("SELECT max(number) FROM games")[0][0])
