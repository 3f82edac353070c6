"""What each tab looks like. Nothing here reads the store or sends a request.

A tab's module has a *view*, which is a plain value of all that the tab shows, and a `draw` that
turns the view into a `grid` picture. The controller makes the views, and draws again only when one
has changed. `kinds` lists the tabs, `stamp` is the mark that each carries, and `inputs` reads back
what people have typed on them.

A class's file has a `board` for each child, `teacher`, and a Class tab, which is `overview` in
Wordle and `together` in spell mode. A teacher's file has `classes` as its Start tab, and `results`,
`key`, `manage` and `reading` for each class. A file that is nothing yet has `start`, and one that
its class has left has `signpost`.
"""

WORDS_TAB = "Words"
PLAYERS_TAB = "Players"
# What a game among friends calls the tabs that a class knows as Teacher and Class.
SETTINGS_TAB = "Settings"
EVERYONE_TAB = "Everyone"
