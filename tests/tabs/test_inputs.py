from sheets_wordle.tabs.inputs import as_answered, lane_moves, option_label, option_name


def test_a_cell_is_a_move_unless_it_still_holds_the_text_that_was_answered():
    texts = {0: "crane", 1: "audio", 2: "crane"}
    assert lane_moves({0: "crane", 1: "slate"}, texts) == {1: "audio", 2: "crane"}


def test_a_huge_text_is_remembered_by_its_beginning_and_is_one_move():
    texts = {0: "x" * 50_000, 1: "crane"}
    answered = as_answered(texts, waiting={1: "crane"})
    assert answered == {0: "x" * 200}
    assert lane_moves(answered, texts) == {1: "crane"}


def test_a_dropdowns_labels_cannot_be_parsed_into_something_else():
    names = ["Week 3", "=Sum", "+1", "1/2", "true", "'tis", "March 5", "Mai 2027"]
    assert [option_label(name)[0] for name in names] == list("W“““““““")
    assert [option_name(option_label(name)) for name in names] == names
