"""The rules of play, as values and pure functions.

A class is one value, a `Lesson`, with a board for each child and a game on each board. A move is a
function from one lesson to the next. The rules are handed their words, time and randomness in a
`Context`, and know nothing of cells, of the store or of Google. So a spreadsheet, the terminal and
the tests all play by the same code.

Imports run down this list:

    lesson/     the class: who is in it, who is dealt what, and what each move does to it
    games.py    the kinds of game, and the questions that each must answer
    wordle/     the `Puzzle`: one word to guess
    spelling/   the `Run`: several words to spell; and the `Paper`: a test of them
    the rest    what they share, such as settings, modes, clues, looks and messages

`wordle` and `spelling` know nothing of each other, and nothing of a class.
"""
