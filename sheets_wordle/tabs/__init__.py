"""One module for each tab: where things are, what was typed, and what to draw. All pure."""

WORDS_TAB = "Words"
PLAYERS_TAB = "Players"
# What a game among friends calls the tabs that a class knows as Teacher and Class.
SETTINGS_TAB = "Settings"
EVERYONE_TAB = "Everyone"
