"""Lists of words, from the Words tab (`reading`) or from a file (`files`).

The three steps are `shape`, `roles` and `cells`. The last has helpers: `titles` finds the rows that
are no words, `entries` takes one cell apart, `forms` spells out shorthand such as "cansado/a", and
`doubts` says what the teacher should check. `editing` compares the tab with how it was before, and
`adding` and `starters` give the cells that the program itself writes.
"""
