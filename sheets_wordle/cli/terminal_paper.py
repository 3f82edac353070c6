"""A test in the terminal: the same paper, a row at a time, and then its marks."""

from sheets_wordle.cli.output import say
from sheets_wordle.cli.screen import Screen
from sheets_wordle.game import games, messages
from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson import PLAY, Lesson, player_moves, sittings
from sheets_wordle.game.spelling import paper_view
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.words.answers import stand_ins


def introduce(lesson: Lesson, paper: Paper, screen: Screen) -> None:
    language = lesson.settings.language
    screen.tell(games.title(paper, None, paper.category, language))
    screen.tell(messages.say(f"rule_{paper.kind}", language), messages.say("skip", language))
    screen.tell(stand_ins(paper.alphabet.language))
    screen.tell(messages.say("terminal_spelling", language))


def take_turn(lesson: Lesson, paper: Paper, screen: Screen, context: Context) -> Lesson:
    """The paper is handed in as soon as its last question is answered."""
    language = lesson.settings.language
    row = paper.answered
    say()
    screen.tell(messages.say("word_of", language, number=row + 1, of=paper.of), paper.prompts[row])
    if not (text := screen.ask("> ")):
        return lesson
    screen.wipe_reply()
    lesson, _ = player_moves.guess(lesson, PLAY, text, context)
    return hand_in(lesson, screen, context) if row + 1 == paper.of else lesson


def hand_in(lesson: Lesson, screen: Screen, context: Context) -> Lesson:
    """A right answer is not shown beside a wrong one, since she is about to practise it."""
    before = len(lesson.marked)
    lesson = sittings.end_all(lesson, context)
    for marked in lesson.marked[before:]:
        say()
        for place in lesson.filed[-1].scripts[marked.script].counted:
            sign = "✓" if marked.lines[place].is_right else "✕"
            screen.tell(f"{place + 1}. {sign} {marked.written_for(place)}".rstrip())
        if marked.score:
            screen.tell(paper_view.score(marked.score, lesson.settings.language))
    return lesson
