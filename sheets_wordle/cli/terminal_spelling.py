"""Spell mode in the terminal: the same run, a line at a time."""

from dataclasses import replace

from sheets_wordle.cli.output import say
from sheets_wordle.cli.screen import Screen
from sheets_wordle.game import games, messages
from sheets_wordle.game.base import State
from sheets_wordle.game.context import Context
from sheets_wordle.game.games import asks_for_hint
from sheets_wordle.game.lesson import PLAY, Lesson, player_moves, timekeeping
from sheets_wordle.game.refusals import WITHHELD, Fault
from sheets_wordle.game.spelling import run_view
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.spelling.run_view import Card

_SECONDS_TO_SEE_A_ROW = 1.5


def introduce(lesson: Lesson, run: Run, screen: Screen) -> None:
    language = lesson.settings.language
    if lesson.attempts:
        screen.clear()  # the last run's words to practise are this one's first
    topic = run.category if run.listed else messages.say("teachers_word", language)
    screen.tell(f"{messages.say('spelling', language)} · {topic}")
    screen.tell(messages.text(run.mode.rule, language))
    screen.tell(" ".join(run_view.legend(lesson.settings)), messages.say("ask_for_hint", language))
    screen.tell(run_view.stand_ins(run.alphabet, language).replace("\n", "   "))
    screen.tell(messages.say("terminal_spelling", language))


def take_turn(lesson: Lesson, run: Run, screen: Screen, context: Context) -> Lesson:
    lesson = _prompt(lesson, run, screen)
    text = screen.ask("> ")
    if asks_for_hint(text):
        lesson = player_moves.hint(lesson, PLAY, context)
    elif text:
        lesson = _answer(lesson, run, text, screen, context)
    return timekeeping.advance(lesson, context)


def _run(lesson: Lesson) -> Run:
    game = lesson.boards[PLAY].game
    assert isinstance(game, Run)
    return game


def _prompt(lesson: Lesson, run: Run, screen: Screen) -> Lesson:
    language = lesson.settings.language
    kind, text = run_view.card(run, language)
    said = f"{run_view.progress(run, language)} {run_view.instruction(run, language)}"
    say()
    screen.tell(said, *(text.split("\n") if kind is Card.CLUE else ()))
    if kind is Card.WORD and (seconds := games.seconds_on_show(run)):
        cover = (messages.say(code, language) for code in ("now_type", "covered"))
        screen.flash(text, seconds, " ".join(cover))
        return player_moves.cover(lesson, PLAY)
    return lesson


def _answer(lesson: Lesson, run: Run, text: str, screen: Screen, context: Context) -> Lesson:
    settings = lesson.settings
    lesson, refusal = player_moves.guess(lesson, PLAY, text, context)
    if refusal:
        if refusal.fault is Fault.BLOCKED:
            screen.wipe_reply()
        screen.tell(messages.text(refusal.reason, settings.language))
    else:
        after = _run(lesson)
        kept = lesson.attempts[-1].text
        if kept == WITHHELD:
            screen.wipe_reply()
        screen.draw_attempt(run_view.row(run, kept, run.present), run, settings)
        remark = run_view.feedback if after.queue else run_view.proper_form
        screen.tell(remark(after, settings.language))
        if _is_back(after):
            screen.clear(_SECONDS_TO_SEE_A_ROW)
    return lesson


def _is_back(run: Run) -> bool:
    """The word has just come back, and so its spelling is further up the screen."""
    return bool(run.queue and run.earlier_visits and not run.written)


def conclude(lesson: Lesson, run: Run, screen: Screen) -> None:
    language = lesson.settings.language
    if run.playing:
        # Reveal lets the practice after a test go on, but here the player has left.
        run = replace(run, state=State.UNFINISHED)
    say()
    screen.tell(run_view.verdict(run, language), run_view.card(run, language)[1])
