"""The local spreadsheet: a stand-in for Google Sheets and Drive that runs on this computer.

It keeps workbooks in a `Drive`, and has two doors onto them. Programs come through `api`, which
answers Google's REST calls, as slowly and unreliably as its `Conditions` say. People come through
`page`, a grid in the browser. Both make their changes with `edits`, on the workbooks of `model`,
so a person and a program meet the same rules and see each other's work.

It knows no Wordle, and shares no code with the client, or their mistakes would cancel out.
Start reading at `server.LocalServer`. Imports run downwards: `page`, `api`, `edits`, `model`.
"""
