"""The truth, in SQLite. A spreadsheet is only a picture of it.

There are two roots. A *file* is a spreadsheet with a role, and owns what is known about that
spreadsheet: its listing in Drive, its tabs, its word lists and the jobs that wait for it. A *class*
owns its children, their games and their records, and has a present file.

Every other row refers to its owners by a foreign key that cascades. So erasing a child, a class or
a file is the deletion of one row, and no table can be forgotten.

Most modules have one table, and are named after it. `database` is the connection, and `records`
turns values into JSON. Three names are alike: `listings` is what Drive says of each file, `lists`
is each `Words` tab and roster as last read, and `list_uses` is whose each list has been.
"""
