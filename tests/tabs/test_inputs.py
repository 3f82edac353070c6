from sheets_wordle.tabs.inputs import option_label, option_name


def test_a_dropdowns_labels_cannot_be_parsed_into_something_else():
    names = ["Week 3", "=Sum", "+1", "1/2", "true", "'tis", "March 5", "Mai 2027"]
    assert [option_label(name)[0] for name in names] == list("W“““““““")
    assert [option_name(option_label(name)) for name in names] == names
