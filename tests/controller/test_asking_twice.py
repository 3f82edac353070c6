"""A child who sees nothing happen types the same request again, and it must cost her nothing."""


def test_a_game_or_practice_that_is_asked_for_twice_begins_with_no_try_lost(school):
    sheet = school.ready("Ada")
    sheet.sync(mode="spell")
    sheet.sync(mode="classic")
    ada = sheet.board("Ada")
    ada.guess(ada.answer)
    school.computer.wait(4)

    ada.type("again", "again")
    school.computer.step()
    ada.guess("Again!")
    assert ada.game.playing and not ada.game.shows_effort and not ada.lane
    # It is a word too, so she must be told why it was not played.
    assert "Your game has already begun." in ada.news and "The last word was" in ada.news

    school.computer.wait(5)
    ada.guess("again", ada.answer)
    assert ada.words[0] == "AGAIN"

    ada.guess("practise", "practise")
    assert "Word 1 of" in ada.news and not ada.game.shows_effort


def test_more_practice_that_is_asked_for_twice_records_no_miss(school):
    sheet = school.ready("Ada", words=["tiger"])
    sheet.sync(mode="spell")
    ada = sheet.board("Ada")
    school.computer.wait(10)
    ada.guess("tiger")
    school.computer.wait(4)

    ada.guess("again", "again")
    assert ada.game.playing and not ada.game.begun and not ada.game.misses
