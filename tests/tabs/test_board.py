from dataclasses import replace

import pytest

from sheets_wordle.game import messages
from sheets_wordle.game.messages import LANGUAGES, message
from sheets_wordle.grid.picture import PLAIN
from sheets_wordle.tabs import board, board_base, overview, teacher
from sheets_wordle.tabs import board_layout as at
from sheets_wordle.tabs.board import Waiting
from tests.game.table import GUESSING
from tests.tabs.views import TEACHER, board_view, class_view


def news(shown):
    return board.draw(shown).cells[at.NEWS].text


def all_text(shown):
    return "\n".join(cell.text for cell in board.draw(shown).cells.values())


def row_of(shown, number):
    cells, tiles = board.draw(shown).cells, at.layout_of(shown.game).tiles
    return [
        cells.get((tiles.top + number, column)) for column in range(tiles.left, tiles.right + 1)
    ]


def test_a_refusal_is_in_the_news_even_once_the_game_is_over():
    remark = message("unknown", word="peple")
    playing, won = (board_view(word)._replace(remark=remark) for word in ("crane", "tiger"))
    assert news(playing) == "✕ “peple” is not a word that I know. Guess 2 of 6."
    assert news(won).startswith("✕ “peple” is not a word that I know. You won")


@pytest.mark.parametrize(
    ("remark", "said"),
    [
        (message("too_long", word="tigers", count=5), "“…” is too long: use 5 letters."),
        (
            message("must_be_at", word="crane", place=1, letter="T"),
            "One word did not fit the clues.",
        ),
        (message("over"), "This game is over."),
    ],
)
def test_a_held_board_says_why_but_quotes_nothing_and_names_no_letter(remark, said):
    shown = board_view("tiger")._replace(held=True, remark=remark)
    assert news(shown).startswith(f"✕ {said} You won")


@pytest.mark.parametrize("waiting", Waiting)
@pytest.mark.parametrize("remark", [None, messages.TYPED_ON_TILE])
def test_the_news_always_says_which_guess_is_next(waiting, remark):
    for shown in (board_view("crane"), board_view("crane", hinted=2, mode="hard")):
        assert "Guess 2 of 6." in news(shown._replace(waiting=waiting, remark=remark))


@pytest.mark.parametrize("waiting", [Waiting.STOPPED, Waiting.PAUSED, Waiting.RESTING])
@pytest.mark.parametrize("guesses", [(), ("crane",), ("tiger",)])
def test_waiting_changes_only_the_news(waiting, guesses):
    shown = board_view(*guesses)
    usual, other = board.draw(shown), board.draw(shown._replace(waiting=waiting))
    assert {place for place, _ in usual.cells.items() ^ other.cells.items()} == {at.NEWS}
    assert (usual.frame, usual.controls) == (other.frame, other.controls)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("guesses", [(), ("tiger",)])
def test_nothing_above_the_lane_can_be_offered_as_the_end_of_a_word(language, guesses):
    picture = board.draw(board_view(*guesses, language=language, hinted=1))
    texts = [cell.text for (_, column), cell in picture.cells.items() if column == at.LANE]
    assert texts and not any(text[:1].isalpha() for text in texts)
    assert all(control.lenient for control in picture.controls.values() if control.value is False)


def test_what_is_on_offer_and_what_comes_next():
    def offered(shown):
        return {name for name, each in board.draw(shown).controls.items() if each.value != ""}

    won = board_view("tiger", hints=True)
    assert [offered(board_view()), offered(board_view(hints=True))] == [set(), {"hint"}]
    assert offered(won) == {"again", "pick"} and at.PICK < at.AGAIN
    assert "Category" in all_text(won)
    done = won._replace(replay=False, waiting=Waiting.RESTING)
    assert offered(done) == set()
    assert news(done).endswith("A new word comes tomorrow.")
    assert news(done._replace(for_teacher=True)).endswith("Your teacher starts the next game.")


def test_the_title_names_no_category_that_is_private():
    shown = board_view()._replace(topic=None)
    assert "Animals" not in all_text(shown)
    unlisted = shown._replace(game=replace(shown.game, listed=False))
    assert board.draw(unlisted).cells[at.TITLE].text == "■ Ada · Your teacher's word"


@pytest.mark.parametrize("daily", [False, True])
@pytest.mark.parametrize("mode", GUESSING)
def test_a_held_board_is_the_same_whatever_the_word(mode, daily):
    def held(word, clue):
        shown = board_view(word, words=[word], clue=clue, hinted=2, mode=mode, daily=daily)
        stale = message("too_short", word=word[:4], count=5)
        return shown._replace(held=True, replay=False, remark=stale, share_number=77)

    assert all_text(held("tiger", "stripes")) == all_text(held("koala", "gum trees"))
    assert ("Wordle 77 1/" in all_text(held("tiger", ""))) == daily
    assert ("Played 1,234" in all_text(held("tiger", ""))) == daily


def test_yesterdays_word_is_told():
    assert "Yesterday’s word was “zebra”." in all_text(board_view()._replace(yesterday="zebra"))


def test_a_veiled_row_gives_nothing_away():
    shown = board_view("tiger")._replace(veiled=2)
    assert [cell.style.fill for cell in row_of(shown, 0)[2:4]] == ["#6aaa64", "#edeff1"]
    assert "won" not in all_text(shown) and "Play again" not in all_text(shown)


def test_a_phrase_has_a_line_where_its_words_break():
    shown = board_view("animals", words=["sea lion"])
    for number in (0, 1):
        assert [n for n, cell in enumerate(row_of(shown, number)[:7]) if cell.style.divider] == [2]


@pytest.mark.parametrize("length", [5, 10, 14])
def test_bulls_and_cows_are_no_smaller_than_the_letters_of_their_row(length):
    shown = board_view(
        "b" * length, words=["ab" * (length // 2) + "a" * (length % 2)], mode="bulls"
    )
    *tiles, counts = row_of(shown, 0)
    assert str(length // 2) in counts.text
    assert counts.style.size >= max(tile.style.size for tile in tiles)


def test_a_new_game_tells_the_last_answer_until_its_second_guess():
    for guesses, is_told in (((), True), (("crane",), True), (("crane", "whomp"), False)):
        shown = board_view(*guesses)
        shown = shown._replace(game=replace(shown.game, last_answer="zebra"))
        assert ("The last word was “zebra”." in news(shown)) == is_told


def test_the_share_grid_of_a_mirrored_board_runs_as_its_tiles_do():
    shown = board_view("שבבב", "שלום", words=["שלום"], header="Words (he)")
    assert "\n⬛⬛⬛🟩\n" in all_text(shown)


def test_a_clue_of_any_length_is_cut():
    for guesses in ((), ("tiger",)):
        assert len(all_text(board_view(*guesses, clue="grr " * 12_500, hinted=1))) < 1000


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lane_that_has_moved_is_noticed(language):
    picture = board.draw(board_view("crane", language=language))
    rows = [[""] * len(picture.frame.widths) for _ in picture.frame.heights]
    for (row, column), cell in picture.cells.items():
        rows[row][column] = cell.text
    assert board.is_in_place(rows)
    for moved in ([[], *rows], rows[1:], [["", *r] for r in rows], [r[1:] for r in rows]):
        assert not board.is_in_place(moved)


def luminance(colour):
    """As WCAG 2 defines it."""
    levels = (level / 255 for level in bytes.fromhex(colour[1:]))
    red, green, blue = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(ink, fill):
    darker, lighter = sorted(map(luminance, (ink, fill)))
    return (lighter + 0.05) / (darker + 0.05)


def assert_legible(picture):
    for place, cell in picture.cells.items():
        style = cell.style or picture.frame.style_at.get(place, PLAIN)
        if place == at.ANCHOR and cell == board_base.ANCHOR:
            continue
        is_large = style.bold and style.size >= 14
        assert contrast(style.ink, style.fill) >= (3 if is_large else 4.5), cell
        for span in cell.spans:
            if cell.text[span.start] not in "■█":  # samples of a colour, beside their words
                assert contrast(span.ink, style.fill) >= 4.5, cell


@pytest.mark.parametrize("mode", GUESSING)
@pytest.mark.parametrize("looks", [{}, {"contrast": True, "marks": True}, {"marks": True}])
def test_small_type_has_a_contrast_of_four_and_a_half_and_large_type_of_three(mode, looks):
    playing = board_view("treat", words=["tiger"], hinted=2, mode=mode, **looks)
    refused = playing._replace(remark=messages.TYPED_ON_TILE)
    won = board_view("treat", "tiger", words=["tiger"], mode=mode, **looks)
    for shown in (playing, refused, won):
        assert_legible(board.draw(shown))
    assert_legible(overview.draw(class_view([playing.game, won.game], **looks)))


def test_teacher_is_legible_too():
    assert_legible(teacher.draw(TEACHER._replace(complaint="No.")))


def test_an_absent_tile_has_a_white_letter_on_wordles_grey():
    style = row_of(board_view("crane"), 0)[0].style
    assert (style.ink, style.fill) == ("#ffffff", "#787c7e")
