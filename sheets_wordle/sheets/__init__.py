"""Talking to the Sheets API: sign-in, transport, request and reply JSON. Knows no Wordle."""

from typing import Any

Json = dict[str, Any]
