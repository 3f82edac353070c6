"""The program that keeps each spreadsheet in step with the store.

It has three layers, and imports run down this list.

- `loop` decides whose turn it is, and is the only part that waits or tries again.
- `roles` says what a class's file, a teacher's file and a new file each make of what people have
  typed, and what each should show.
- `reconcile` is the one pass that serves them all. It knows no Wordle.

Beneath them, `client` sends one file's requests at the pace that `pacing` allows.
"""
