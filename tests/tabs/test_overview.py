import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets_wordle.tabs.overview import draw
from tests.tabs.views import board_view, class_view

GAME = board_view("crane").game


def labels(*names):
    cells = draw(class_view([GAME] * len(names), names)).cells
    on_the_wall = (cell for _, cell in sorted(cells.items()) if cell.style and cell.style.spill)
    return [cell.text for cell in on_the_wall if cell.style.link]


@pytest.mark.parametrize(
    ("names", "parts"),
    [
        (["Christopher Montgomery-Smith", "Christopher Montgomery-Smith (2)"], ["Chris", "(2)"]),
        (["Maria Fernanda Garcia Lopez", "Maria Fernanda Garcia Perez"], ["Lopez", "Perez"]),
        (["Wolfeschlegelsteinhausenberger", "Wolfeschlegelsteinhausendorff"], ["berg", "dorff"]),
    ],
)
def test_the_part_that_tells_two_names_apart_is_never_cut_off(names, parts):
    shown = labels(*names)
    assert all("…" in label and part in label for label, part in zip(shown, parts, strict=True))


@settings(max_examples=40)
@given(
    st.sets(
        st.lists(
            st.sampled_from(["Maximiliana", "Wu", "Montgomery", "(2)"]), min_size=1, max_size=5
        ).map(" ".join),
        min_size=1,
        max_size=8,
    )
)
def test_no_two_names_look_alike(names):
    assert len(set(labels(*names))) == len(names)


def test_the_title_gives_the_count_that_it_is_given_in_the_classs_language():
    shown = class_view([GAME] * 3, language="es")._replace(done=1, of=2)
    assert draw(shown).cells[0, 1].text == "Nuestra clase · 1 de 2 han terminado"
