from sheets_wordle.results import attention
from tests.game.speller import Speller


def test_a_child_is_compared_with_classmates_who_have_not_finished_too():
    room = Speller("Ada", "Bo", "Cy")
    room.finish("Bo")
    for name, wrong in ("Ada", 3), ("Cy", 2):
        for _ in range(wrong):
            word = room.answer(name)
            room.write(name, f"{word}x", word)

    finished = {room["Bo"].id: room.run("Bo")}
    (line,) = attention.listing(room.lesson, finished, room.now).lines
    assert (line.texts[0], line.texts[3]) == ("Ada", "83% right first time")
