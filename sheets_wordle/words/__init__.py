"""Words, and what a language has to say about them.

A teacher's list is a `Category`. Each of its entries is a `Question`, with one or more accepted
forms, and each form that fits on a board is also a `Word` for Wordle. The two games compare text
differently: Wordle by tiles (`letters`), and practice and tests by spelling (`answers`).

`Vocabulary` joins the lists to the dictionary and the block list, and is what the rules of a game
ask. Nothing here knows a game, or how a pasted table becomes a list.
"""
