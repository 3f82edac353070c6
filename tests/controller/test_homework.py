def test_a_child_types_her_way_from_a_held_wordle_to_her_spellings(school):
    sheet = school.ready("Ada", "Bo")
    sheet.sync(mode="spell")
    sheet.sync("otter", mode="classic", same_word=True, language="de")
    ada = sheet.board("Ada")
    assert "üben" not in ada.news and "can still practise Animals" in sheet.text("Teacher")
    ada.guess("otter")
    assert "tippe „üben“" in ada.news
    school.computer.kill()
    ada.guess("Uben ")
    assert ada.game.of == 8  # leaving the held word out would give it away
    assert "1 von 2" in sheet.text("Class") and "✓ Ada" in sheet.text("Class")
