"""Dying on purpose, at each statement, commit and request in turn."""

import sqlite3
from contextlib import contextmanager, nullcontext
from functools import partial

import pytest

from sheets_wordle.sheets.transport import Transport


class Died(BaseException):
    """Nothing in the product catches it."""


class Fuse:
    """Notes the points that are passed while it is lit, and dies at one of them.

    The dead stay dead: a `finally` gets no further than a killed process would.

    `distinct` has, by number, the points that are worth dying at. Dying before a SELECT, or
    before any statement of an open transaction, leaves just what dying at the next point leaves.
    """

    def __init__(self):
        self.passed, self.distinct, self._fatal, self._is_lit = [], {}, None, False

    @contextmanager
    def lit(self, fatal=None):
        self.passed, self.distinct, self._fatal, self._is_lit = [], {}, fatal, True
        try:
            with pytest.raises(Died) if fatal is not None else nullcontext():
                yield
        finally:
            self._is_lit = False

    @property
    def is_blown(self):
        return self._is_lit and self._fatal is not None and len(self.passed) > self._fatal

    def point(self, name, is_distinct=True):
        if self._is_lit and not self.is_blown:
            if is_distinct:
                self.distinct[len(self.passed)] = name
            self.passed.append(name)
        if self.is_blown:
            raise Died(name)

    def wire(self, monkeypatch):
        """What follows one statement is what precedes the next, so only commits have an after."""
        fuse = self

        class Connection(sqlite3.Connection):
            def execute(self, sql, *parameters):
                fuse.point(sql, not (self.in_transaction or sql.startswith("SELECT")))
                return super().execute(sql, *parameters)

            def executemany(self, sql, rows):
                if rows:
                    fuse.point(sql, not self.in_transaction)
                return super().executemany(sql, rows)

            def __exit__(self, kind, *raised):
                try:
                    fuse.point("before COMMIT")
                except Died:
                    self.rollback()  # as the next to open the file would
                    raise
                super().__exit__(kind, *raised)
                fuse.point("after COMMIT")

        monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Connection))
        for name in ("get", "values", "update"):
            monkeypatch.setattr(Transport, name, self._around(name, getattr(Transport, name)))

    def _around(self, name, request):
        def mortal(*arguments, **options):
            self.point(f"before {name}")
            reply = request(*arguments, **options)
            self.point(f"after {name}")
            return reply

        return mortal
