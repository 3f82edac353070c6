"""A class in spell mode, with no spreadsheet."""

from sheets_wordle.game.lesson import player_moves
from sheets_wordle.game.spelling import run_view
from tests.game.room import Room

WEEK_3 = (
    "because",
    "friend",
    "happy",
    "until",
    "people",
    "said",
    "school",
    "which",
    "could",
    "two",
)
WEEK_4 = (
    "island",
    "answer",
    "busy",
    "early",
    "fruit",
    "heart",
    "minute",
    "often",
    "quarter",
    "eight",
)


class Speller(Room):
    def __init__(self, *rows, lists=None, clues=False, word=None, **changes):
        super().__init__(*rows)
        hints = {"Week 3 clue": [f"Clue {n}" for n in range(10)]} if clues else {}
        self.set_lists(**(lists or {"Week 3": WEEK_3}), **hints)
        self.sync(word, **{"mode": "spell", "category": "Week 3", **changes})

    def run(self, label):
        return self[label].game

    def words(self, label):
        return [item.text for item in self.run(label).items]

    def card(self, label):
        return run_view.card(self.run(label), "en")

    def cover(self, label):
        self.take(player_moves.cover(self.lesson, self[label].id))

    def hint(self, label):
        self.take(player_moves.hint(self.lesson, self[label].id, self.context))

    def write(self, label, *texts):
        """Each once the word is covered."""
        for text in texts:
            self.cover(label)
            self.guess(label, text)

    def finish(self, label, missing=()):
        """Spell to the end, with one miss each time that those words come. Gives what was asked."""
        asked = []
        while self[label].game.playing:
            asked.append(word := self.answer(label))
            self.write(label, *[word + "x"] * (word in missing), word)
        return asked
