"""Everything that is said to Google, and what its answers mean. It knows no Wordle.

A call goes in as JSON and comes back as JSON, or as one of the four failures in `failures`, whose
kind tells the caller what to do next. Nothing here sleeps or tries again: only the controller knows
whether a write is safe to repeat.

- Who we are: `signin` turns a key file into an `account.Account`. `consent` is the browser's part
  of `login`, and `grants` fetches tokens.
- What we send: `painting` turns a plan into requests, and `requests` builds the other ones.
- How it travels: `transport` makes each call through gspread, over the HTTP session in `wire`.
- What comes back: `replies` reads the answers of Sheets, and `drive` those of Drive.
"""

from typing import Any

Json = dict[str, Any]
