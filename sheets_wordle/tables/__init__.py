"""Reading what people paste: lists of words, and rosters.

Both are a table under a header, and both are read in three steps. Each step is a table of rules,
so a new kind of paste needs one function and one more line in a table.

1. **Shape:** where the header is, which way the table runs, and what only numbers its rows.
2. **Roles:** what each column is for, by its header if that is a known one, or else by its cells.
3. **Cells:** each becomes a question or a child, or is left out with its cause and its fix.

People's layouts have no end, so the reader need not understand them all. It must be right, or give
a `Notice` that names the cell and says what is in doubt. It takes rows and returns values, and
knows nothing of where the rows came from.
"""
