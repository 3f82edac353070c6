"""Keeping the store's copy of the tabs that belong to the teacher: `Words` and the rosters.

The store has the lists once for each `Words` tab, and a class deals from that copy. `lookout`
notices an edit, `lists` reads the tabs again, and `list_notices` says what was left out. Since the
tabs are hers, `list_tabs` only ever adds to them. `private_lists` decides which names of lists
children may see.
"""
