"""Wordle for a whole class, played inside one shared Google Sheet.

    with sheets_wordle.connect(link, credentials="credentials.json") as game:
        game.setup()
        game.sync(category="Animals")
        game.watch()

The names in `__all__` are the Python interface, which docs/scripting.md describes. The rest of the
package is private. Each name is loaded when it is first used, so importing this does nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sheets_wordle.errors import Problem
    from sheets_wordle.interface.connection import Connection, connect
    from sheets_wordle.interface.scoring import score
    from sheets_wordle.interface.values import Board, Category, NewGame, SetUp, Status, Words

__all__ = [
    "Board",
    "Category",
    "Connection",
    "NewGame",
    "Problem",
    "SetUp",
    "Status",
    "Words",
    "connect",
    "score",
]

_MODULES = {
    "errors": ("Problem",),
    "interface.connection": ("Connection", "connect"),
    "interface.scoring": ("score",),
    "interface.values": ("Board", "Category", "NewGame", "SetUp", "Status", "Words"),
}

# A type checker that saw `__getattr__` would accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
