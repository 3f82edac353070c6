"""The numbers that tabs and protections are known by."""

from hashlib import blake2s


def number_for(*parts: object) -> int:
    """An ID that Google accepts for a tab or a protection. The same parts give the same ID."""
    digest = blake2s("/".join(map(str, ("sheets-wordle", *parts))).encode(), digest_size=4)
    return int.from_bytes(digest.digest()) >> 1
