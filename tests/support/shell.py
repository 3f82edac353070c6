"""The real program, with a temporary home and a local spreadsheet.

`run` and `start` give it a process of its own. That takes half a second, so `call` runs it in this
one: for preparing and looking, and for more cases of a command that some test `run`s.
"""

import atexit
import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, chdir, redirect_stderr, redirect_stdout
from functools import cache
from io import BytesIO, StringIO, TextIOWrapper
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest

from sheets_wordle.cli.main import main
from sheets_wordle.local.server import LocalServer
from sheets_wordle.store.database import FILE_NAME
from sheets_wordle.words import dictionary
from tests.support.discovery import check_call

# The variable lets the same tests try a copy that was installed elsewhere.
_INSTALLED = os.environ.get("SHEETS_WORDLE_PROGRAM")
PROGRAM = [_INSTALLED] if _INSTALLED else [sys.executable, "-m", "sheets_wordle"]


def eventually(check, seconds=60):
    """The first true result. The limit is only there to end a test that has failed."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


@cache
def _english_index():
    """Each new home would otherwise spend over a second on making its own."""
    folder = TemporaryDirectory()
    atexit.register(folder.cleanup)
    dictionary._kept_index("en", Path(folder.name))
    (index,) = Path(folder.name).iterdir()
    return index


class Shell(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.home = folder, folder / "home"
        self.server = self.enter_context(LocalServer())
        self.server.observers.append(check_call)
        self.env = {k: v for k, v in os.environ.items() if k != "GOOGLE_APPLICATION_CREDENTIALS"}
        self.env |= {
            "SHEETS_WORDLE_HOME": str(self.home),
            "SHEETS_EMULATOR_HOST": self.server.address,
            "PYTHONUTF8": "1",
        }

    def configure(self, text):
        self.home.mkdir(exist_ok=True)
        (self.home / "config.toml").write_text(text, "utf-8")

    def _lend_index(self, arguments):
        folders = {
            "setup": [self.home],
            "serve": [self.home],
            "demo": [self.home, self.home / "demo"],
        }
        has_store = (self.home / FILE_NAME).exists()
        for folder in folders.get(arguments[0], [self.home] * has_store) if arguments else []:
            folder.mkdir(mode=0o700, exist_ok=True)
            if not (folder / _english_index().name).exists():
                shutil.copy(_english_index(), folder)

    def run(self, *arguments, code=0, stdin=""):
        self._lend_index(arguments)
        done = subprocess.run(
            [*PROGRAM, *map(str, arguments)],
            env=self.env,
            cwd=self.folder,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert done.returncode == code, done.stdout + done.stderr
        assert "Traceback" not in done.stderr or "--debug" in arguments
        return done

    def call(self, *arguments, code=0, stdin=""):
        if _INSTALLED:
            return self.run(*arguments, code=code, stdin=stdin)
        argv = ["sheets-wordle", *map(str, arguments)]
        with (
            patch.dict(os.environ, self.env, clear=True),
            patch.multiple(sys, argv=argv, stdin=StringIO(stdin)),
            chdir(self.folder),
            redirect_stdout(TextIOWrapper(BytesIO(), "utf-8")) as stdout,
            redirect_stderr(StringIO()) as stderr,
            pytest.raises(SystemExit) as ended,
        ):
            main()
        stdout.seek(0)
        done = subprocess.CompletedProcess(argv, ended.value.code, stdout.read(), stderr.getvalue())
        assert done.returncode == code, done.stdout + done.stderr
        return done

    def json(self, *arguments):
        return json.loads(self.call(*arguments, "--json").stdout)

    def start(self, *arguments, program=PROGRAM):
        """A command that stays. Read its `stdout`, which has its errors too."""
        self._lend_index(arguments)
        process = subprocess.Popen(
            [*program, *map(str, arguments)],
            env=self.env,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.enter_context(process)
        self.callback(process.kill)
        return process

    def set_up(self, title="Class 4"):
        spreadsheet_id = self.server.create(title)
        self.call("setup", self.server.url(spreadsheet_id))
        return spreadsheet_id
