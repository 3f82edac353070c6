"""What the stored games say about the children and the words, for `Results` and for `report`.

Nothing here writes. Each view has a module, which reads a class's `Records` and gives a value:
`marks` for one list or test, `progress` for all tests and for one child, `homework`, `attention`
for who needs help, and `odd` for what is worth a look. `tabs.results` draws those values, and the
command line prints them. `history`, `attempts` and `tables` are the counts that only `report` has.

A query is about one child wherever a year of rows may be read, so that a guess never waits long
for the store.
"""
