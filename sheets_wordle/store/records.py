"""Values to and from the JSON that the store keeps them as.

msgspec derives a record's shape from its type, so a change to a stored type is a change of the
store's format and needs a migration. A new field with a default needs none.
tests/store/test_shapes.py pins the shapes, so that no such change goes unnoticed.
"""

import json
from hashlib import sha256
from typing import TypeVar

import msgspec

Record = TypeVar("Record")


def encode(record: object) -> str:
    # The standard library writes the text, because it can escape half of an emoji. A cell may
    # hold one, and both msgspec and SQLite refuse it.
    plain = msgspec.to_builtins(record, str_keys=True, order="deterministic")
    return json.dumps(plain, separators=(",", ":"))


def decode(text: str, kind: type[Record]) -> Record:
    """Text that does not fit the type is a `ValueError`."""
    return msgspec.convert(json.loads(text), kind, str_keys=True)


def digest(record: object) -> str:
    """For telling later whether a value has changed, without keeping it."""
    return sha256(encode(record).encode()).hexdigest()[:16]
