"""Field masks: which parts of a reply are wanted, and which parts of an object a write changes."""

import re
from typing import Any

from ..errors import ApiError
from .schema import Json, fields_of

# Each name leads to a narrower mask. An empty mask means the whole of that field.
Mask = dict[str, "Mask"]

_DEEPEST = 20


def parse_mask(text: str, message: str) -> Mask:
    """Reads `a.b,c(d,e/f)`, and checks every name against the schema's `message`."""
    if not text.strip():
        raise ApiError("At least one field must be listed in 'fields'. (Use '*' for all fields.)")
    tokens = re.findall(r"\w+|\S", text)[::-1]
    paths = _paths(tokens)
    if tokens:
        raise ApiError(f"Invalid field mask: {text}")
    mask: Mask = {}
    # Longest first, so that a whole field replaces any part of it that was also named.
    for path in sorted((_checked(path, message) for path in paths), key=len, reverse=True):
        if not path:
            return {}
        branch = mask
        for name in path[:-1]:
            branch = branch.setdefault(name, {})
        branch[path[-1]] = {}
    return mask


def _paths(tokens: list[str], depth: int = 0) -> list[list[str]]:
    """Consumes a comma-separated list from the end of `tokens`."""
    paths: list[list[str]] = []
    while tokens and depth < _DEEPEST:
        path = [tokens.pop()]
        while len(tokens) > 1 and tokens[-1] in "./":
            tokens.pop()
            path.append(tokens.pop())
        if _take(tokens, "("):
            paths += [path + rest for rest in _paths(tokens, depth + 1)]
            if not _take(tokens, ")"):
                break
        else:
            paths.append(path)
        if not _take(tokens, ","):
            return paths
    raise ApiError("Invalid field mask: a name or a parenthesis is missing.")


def _take(tokens: list[str], mark: str) -> bool:
    """Consumes the next token if it is this mark, and says whether it was."""
    if tokens[-1:] != [mark]:
        return False
    tokens.pop()
    return True


def _checked(path: list[str], message: str) -> list[str]:
    path = path[:-1] if path[-1] == "*" else path
    for name in path:
        fields = fields_of(message)
        if name not in fields:
            raise ApiError(f"Invalid field: {'.'.join(path)}")
        message = fields[name].strip("[]")
        if not message:  # its insides are not described here
            break
    return path


def submask(mask: Mask | None, *path: str) -> Mask | None:
    """The mask for one field, or None if that field is not wanted."""
    for name in path:
        if mask:
            mask = mask.get(name)
    return mask


def select(value: Any, mask: Mask) -> Any:
    """The masked parts of a reply."""
    if not mask:
        return value
    if isinstance(value, list):
        return [select(item, mask) for item in value]
    if isinstance(value, dict):
        return {name: select(item, mask[name]) for name, item in value.items() if name in mask}
    return value


def overlay(old: Json, new: Json, mask: Mask) -> Json:
    """`old`, with the masked fields taken from `new`, and cleared where `new` has none."""
    if not mask:
        return dict(new)
    result = dict(old)
    for name, inner in mask.items():
        value = new.get(name)
        if inner and (name in old or name in new):
            value = overlay(old.get(name, {}), value or {}, inner) or None
        if value is None:
            result.pop(name, None)
        else:
            result[name] = value
    return result


def omit_empty(fields: Json) -> Json:
    """Google leaves zeros, false and empty lists out of its replies."""
    return {name: value for name, value in fields.items() if value or value == {}}
