"""Views of boards, of Class and of Teacher, made with no controller."""

from sheets_wordle.game.messages import Message
from sheets_wordle.game.settings import Settings
from sheets_wordle.game.wordle.hints import give_hint
from sheets_wordle.game.wordle.statistics import Statistics
from sheets_wordle.tabs.board import BoardView
from sheets_wordle.tabs.overview import ClassView, Miniature
from sheets_wordle.tabs.teacher import TeacherView
from tests.game.speller import Speller
from tests.game.table import ANIMALS, Table

CLUE = "A large striped cat that lives in the forests of India and Siberia, and likes a good swim."
WRONG = ("crane", "whomp", "quilt", "baddy", "fuzzy", "vexes", "jokes", "mommy", "plaza", "swoop")
RECORD = Statistics(1234, 12, 345, (3, 40, 400, 500, 100, 20))
TEACHER = TeacherView(Settings(), "Animals", ("Animals", "Fruit"), False, "The game is on.", "", ())


def board_view(*guesses, words=ANIMALS, header="Animals", clue="", hinted=0, **changes):
    """The first word is the answer. Once the game is over, all that can be on offer is."""
    table = Table(words, header, **({"hints": True} if hinted else {}), **changes)
    game = table.start(words[0], clue)
    for _ in range(hinted):
        game = give_hint(game, table.context)
    game = table.play(game, *guesses)
    shown = BoardView(game, table.settings, "Ada", game.category)
    if game.playing:
        return shown
    categories = ("Animals", "Fruit")
    return shown._replace(
        replay=True, categories=categories, next_category="Fruit", statistics=RECORD
    )


def run_views(words, **changes):
    """Each kind of card, with as much as can stand beside it. Only the second word has a clue."""
    lists = {"Week 3": words, "Week 3 clue": ("", f"{CLUE} {CLUE}")}
    room = Speller("Ada", lists=lists, dictation=True, **changes)

    def view():
        return BoardView(room["Ada"].game, room.lesson.settings, "Ada", "Week 3")

    yield view()
    room.guess("Ada", "wmwm", "x" * 30)
    yield view()
    room.reveal()
    yield view()
    room.cover("Ada")
    yield view()._replace(remark=Message("early"))
    room.write("Ada", *["wm" * 20] * 4)
    room.hint("Ada")
    yield view()
    room.finish("Ada")
    yield view()._replace(replay=True)


def class_view(games, names=(), **changes):
    names = [*names, *(f"Pupil {n}" for n in range(len(names), len(games)))]
    boards = (Miniature(name, 1, game, False) for name, game in zip(names, games, strict=True))
    return ClassView(tuple(boards), Settings(**changes), 0, len(games))
