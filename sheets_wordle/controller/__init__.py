"""The program that keeps each spreadsheet in step with the store.

Imports run down this list.

- `loop` decides whose turn it is, and is the only part that waits or tries again.
- `roles` says what a class's file, a teacher's file and a new file each make of what people have
  typed, and what each should show.
- `setting_up` gives a class its files.
- `list_keeping` keeps the store's copy of the teacher's lists and rosters.
- `reconcile` is the one pass that serves every role. It knows no Wordle.

Beneath them, `client` sends one file's requests at the pace that `pacing` allows.
"""
