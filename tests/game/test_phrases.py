from functools import reduce

import pytest

from sheets_wordle.game import looks
from sheets_wordle.game.base import State
from sheets_wordle.game.clues import Clue
from sheets_wordle.game.modes import MODES
from sheets_wordle.game.settings import Settings
from sheets_wordle.game.wordle import guessing, phrases, view
from sheets_wordle.game.wordle.statistics import Statistics, record
from sheets_wordle.words.letters import Alphabet
from tests.game.table import GUESSING, Table, played

USUAL, CONTRAST = Settings(), Settings(contrast=True)


@pytest.mark.parametrize(
    ("answer", "guesses", "facts"),
    [
        ("otter", "", ""),
        ("otter", "water", "Letter 3 is T. Letter 4 is E. Letter 5 is R. Not in the word: A, W."),
        (
            "cat",
            "ark ova",
            "A is in the word, but is not letter 1 or 3. Not in the word: K, O, R, V.",
        ),
        (
            "bed",
            "eye",
            "E is in the word, but is not letter 1 or 3. E comes only once. Not in the word: Y.",
        ),
        (
            "bee",
            "eel",
            "Letter 2 is E. Another E is in the word, but is not letter 1. "
            "E comes at least 2 times. Not in the word: L.",
        ),
    ],
)
def test_the_sentence_says_what_is_known(answer, guesses, facts):
    said = phrases.sentence(played(answer, *guesses.split()), USUAL)
    assert said == f"The word has {len(answer)} letters. {facts}".strip()


def test_where_a_mode_hides_something_the_sentence_only_reads_the_tiles():
    bug = phrases.sentence(played("bed", "eye", mode="spot-the-bug"), CONTRAST)
    assert bug == "The word has 3 letters. Row 1: E blue, Y grey, E blue."
    bulls = phrases.sentence(played("bed", "bye", mode="bulls"), USUAL)
    assert bulls == "The word has 3 letters. Row 1: BYE has 1 bull, 1 cow."


@pytest.mark.parametrize(
    ("answer", "guess", "mode", "note"),
    [
        ("abide", "speed", "classic", "1 word left"),
        ("abide", "speed", "spot-the-bug", "tile 4 was wrong · 1 word left"),
        ("elder", "error", "spot-the-bug", "tiles 2, 3 were wrong · 1 word left"),
        ("abide", "speed", "pfeffel", "all were wrong · 1 word left"),
        ("q", "x", "pfeffel", "tile 1 was wrong · 1 word left"),
        ("abide", "speed", "bulls", "0 bulls, 2 cows · 1 word left"),
    ],
)
def test_the_note_beside_a_row_when_the_game_is_over(answer, guess, mode, note):
    (row,) = view.rows(played(answer, guess, mode=mode, tries=1))
    assert phrases.row_note(row, "en") == note


def test_a_held_verdict_names_no_word():
    game = played("otter", "otter")
    assert phrases.verdict(game, "en") == "You won in 1 try! The word was “otter”."
    assert "otter" not in phrases.verdict(game, "en", held=True)


def test_the_legend_covers_marks_and_repeated_letters_where_tiles_have_colours():
    marked = Settings(marks=True, contrast=True)
    assert phrases.legend(MODES["classic"], marked) == (
        "Orange ✓: right place.",
        "Blue ↔: wrong place.",
        "Grey ✕: not in the word, or not that many times.",
    )
    assert phrases.legend(MODES["bulls"], marked) == ()


@pytest.mark.parametrize("mode", GUESSING)
def test_the_winning_row_is_not_called_wrong_and_has_no_words_left(mode):
    row = view.rows(played("otter", "water", "otter", mode=mode))[-1]
    assert (phrases.remarks(row, "en"), row.corrected) == ([], ())


@pytest.mark.parametrize(
    ("header", "answer", "mode", "wanted"),
    [
        ("Pets", "otter", "classic", "Type a word of 5 letters"),
        ("Pets", "sea lion", "classic", "Type 3 + 4 letters"),
        ("Pets", "jack-in-the-box", "classic", "Type 4 + 2 + 3 + 3 letters"),
        ("Pets", "o'clock", "classic", "Type a word of 6 letters"),
        ("Pets (es)", "el oso polar", "classic", "Type 3 + 5 letters"),
        ("Pets", "sea lion", "absurdle", "Type a word of 7 letters"),
    ],
)
def test_a_phrase_says_where_its_words_break(header, answer, mode, wanted):
    assert phrases.wanted(played(answer, header=header, mode=mode), "en") == wanted


def test_a_held_result_shares_no_more_than_its_tiles_showed():
    bulls = phrases.share(played("otter", "tower", "otter", mode="bulls"), 1, USUAL, held=True)
    assert bulls.splitlines()[2] == "🟩🟩🟨🟨⬛"
    bug = phrases.share(played("bed", "eye", "bed", mode="spot-the-bug"), 1, USUAL, held=True)
    assert bug.splitlines()[2] == "🟨⬛🟨"


def test_a_result_is_shared_in_wordles_own_format():
    won = played("otter", "tower", "otter")
    assert phrases.share(won, 1234, USUAL) == "Wordle 1,234 2/6\n\n🟨🟨⬛🟩🟩\n🟩🟩🟩🟩🟩"
    lost = played("otter", "tower", mode="hard", tries=1)
    assert phrases.share(lost, 7, CONTRAST) == "Wordle 7 X/1*\n\n🟦🟦⬛🟧🟧"


def test_only_a_loss_breaks_a_streak():
    table = Table(["otter"])
    first, second = played("otter", "otter"), played("otter", "water", "otter")
    lost = played("otter", "water", tries=1)
    absent = guessing.end(table.start(), State.UNFINISHED, table.context.vocabulary)
    total = reduce(record, [second, absent, first, second, lost, second], Statistics())
    assert total == Statistics(played=5, streak=1, best_streak=3, wins=(1, 3), total=21)
    assert phrases.statistics(total, 3, "en").splitlines() == [
        "Played 5 · Won 80%",
        "Streak 1 · Best 3",
        "",
        "1  ███ 1",
        "2  ████████ 3",
        "3   0",
    ]


def test_statistics_with_no_game_or_no_win():
    assert phrases.statistics(Statistics(), 6, "en") == ""
    assert phrases.statistics(Statistics(played=1), 6, "en").startswith("Played 1 · Won 0%")


def test_each_clue_has_a_mark_of_its_own():
    settings = Settings(marks=True, lowercase=True)
    faces = [looks.face("I", clue, Alphabet("tr"), settings) for clue in (*Clue, None)]
    assert faces == ["ı✕", "ı↔", "ı✓", "ı"]
