"""What the teacher should know about the lists and the boards, in sentences."""

from collections.abc import Collection, Iterator

from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import Board, Lesson, homework
from sheets_wordle.game.messages import say
from sheets_wordle.game.spelling.sitting import PaperKind, Script
from sheets_wordle.game.word_choice import choose
from sheets_wordle.game.wordle.guessing import LONGEST_CHECKED
from sheets_wordle.prose import count_of
from sheets_wordle.words.letters import MAX_LETTERS
from sheets_wordle.words.vocabulary import Vocabulary

HOW_TO_GO_PRIVATE = (
    "paste this file's link on the Start tab of a teacher's file. If there is no such tab, whoever "
    "set up the game can do it with: sheets-wordle setup LINK --lists-from OTHER-LINK"
)
_SHORT_LIST = 20


def about_words(lesson: Lesson, vocabulary: Vocabulary, private: bool) -> Iterator[str]:
    """About the category that the class is set to. Nothing here depends on an answer."""
    try:
        choice = choose(lesson.settings, vocabulary)
    except Problem:
        return
    name = choice.category.name
    check = lesson.settings.check
    if lesson.settings.spelling:
        check = "off"  # no attempt is looked up
    if check != "off" and not vocabulary.has_dictionary(choice.category.language):
        yield f"Any letters are accepted in {name}: there is no dictionary for its language."
    elif check == "auto" and not vocabulary.suits_dictionary(name):
        yield (
            f"Any letters are accepted in {name}: the dictionary knows fewer than half of its "
            "words. If it is not English, put its language after its name, as in Animaux (fr)."
        )
    elif check == "auto" and vocabulary.lengths(choice.category)[-1] > LONGEST_CHECKED:
        yield f"Any letters are accepted when a word has over {LONGEST_CHECKED} letters."
    is_short = len(choice.category.questions) < _SHORT_LIST
    if not private and (is_short or any(each.clue for each in choice.category.questions)):
        yield (
            f"Players can read Words, and {name} {'is short' if is_short else 'has clues'}. To "
            f"keep the lists private, {HOW_TO_GO_PRIVATE}"
        )


def about_skipped(lesson: Lesson, vocabulary: Vocabulary) -> Iterator[str]:
    """What the class's category has that will not be played."""
    try:
        category = choose(lesson.settings, vocabulary).category
    except Problem:
        return
    if skipped := sum(each.column == category.column for each in vocabulary.bank.skipped):
        cells = count_of(skipped, "cell was", "cells were")
        yield f"{cells} skipped in {category.name}. The tab “Lists as read” says why."
    first = vocabulary.spelling_list("")
    if not (lesson.settings.category or lesson.settings.spelling or first.words):
        yield (
            f"Everything in {first.name} is too long for Wordle, so {category.name} is played. "
            "To play it, choose spell mode."
        )
    if category.too_long and not lesson.settings.spelling:
        yield (
            f"Wordle leaves out {count_of(category.too_long, 'long phrase')} of {category.name}, "
            f"since a board has room for {MAX_LETTERS} letters. Spell mode asks the whole list."
        )


def about_practice(lesson: Lesson, vocabulary: Vocabulary) -> Iterator[str]:
    if name := homework.list_on_offer(lesson, vocabulary):
        which = "their spellings" if name in vocabulary.hidden else name
        word = say("practise_words", lesson.settings.language).split()[0]
        yield (
            f"Players can still practise {which}, by typing “{word}” after a game of Wordle. "
            "To stop that, untick Keep practice."
        )


def about_test(lesson: Lesson) -> Iterator[str]:
    """Every pupil can read this, so it names no group's list."""
    test = lesson.test
    if test is None:
        return
    if left_out := sum(script.left_out for script in test.scripts):
        yield f"{count_of(left_out, 'word')} with no clue left out of this written test."
    yield (
        "A test is open. It ends at Reveal, a minute after everyone has answered everything, or "
        "30 minutes after the latest answer."
    )


def to_read_aloud(lesson: Lesson, vocabulary: Vocabulary) -> Iterator[str]:
    """For the teacher alone. She may have forgotten her groups, or How many words."""
    test = lesson.test
    if test and test.kind is PaperKind.DICTATION:
        used = {paper.script for paper in lesson.papers()}
        lists = sorted(_to_read(test.scripts[index], vocabulary) for index in used)
        yield f"This is a dictation. Read aloud, with their numbers: {'; '.join(lists)}."


def _to_read(script: Script, vocabulary: Vocabulary) -> str:
    category = vocabulary.find(script.category)
    count = len(script.questions)
    if count == 1:
        return "the one word"
    is_cut = category is not None and count < len(category.questions)
    return f"the {'first ' * is_cut}{count} words of {script.category}"


def about_boards(lesson: Lesson, unusable: Collection[str]) -> Iterator[str]:
    pupils = lesson.pupils()
    kept = sum(bool(set(board.player.emails).difference(unusable)) for board in pupils)
    if kept < len(pupils):
        yield (
            f"Anyone can type on {len(pupils) - kept} of {count_of(len(pupils), 'board')}. "
            "Give a player's Email on the Players tab, and only they can type on theirs."
        )


def about_addresses(refused: Collection[str], untried: Collection[str]) -> Iterator[str]:
    if refused:
        more = f", and {len(untried)} more have yet to be tried" if untried else ""
        boards = "those boards are" if len(refused) > 1 or untried else "that board is"
        yield (
            f"Google refused {count_of(len(refused), 'address', 'addresses')}{more}, so {boards} "
            "open to all. Correct the Email on the Players tab, or share this file with them and "
            "tick New game."
        )


def about_pupils(
    lesson: Lesson, vocabulary: Vocabulary, refused: Collection[str], named: bool
) -> Iterator[str]:
    """Only where no classmate can read them may these say whose settings they are about."""
    for board in lesson.pupils():
        if _has_the_wrong_paper(lesson, board, vocabulary):
            who = board.label if named else "one player"
            yield f"The list of {who} has no clues, so that test is of the main list."
        if not set(refused).isdisjoint(board.player.emails):
            yield f"Google refused the Email of {board.label}."
        if board.player.options.keys() & {"category", "length"}:
            try:
                choose(lesson.settings_for(board), vocabulary)
            except Problem:
                who = board.label if named else "one player"
                yield f"No word fits the Category and Length of {who}, so the usual ones are used."


def _has_the_wrong_paper(lesson: Lesson, board: Board, vocabulary: Vocabulary) -> bool:
    test = lesson.test
    if test is None or test.kind is PaperKind.DICTATION or board.game.private:
        return False
    names = board.player.own_list, f"{test.category} {board.player.group}"
    hers = next(filter(None, (vocabulary.find(name) for name in names if name)), None)
    return hers is not None and hers.name != test.category
