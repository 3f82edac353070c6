"""A teacher at her file is answered promptly, and the class at play hardly notices."""

from bisect import bisect
from itertools import cycle
from statistics import median

from tests.support.staff import HER, MANAGE, a_class, enter, says

# The means of gspread's recordings. Here even two files' requests wait for one another.
SECONDS = {"read": 0.32, "write": 0.42, "list": 0}


def test_for_a_minute_after_an_edit_she_is_answered_within_ten_seconds(school):
    computer, time = school.computer, school.time
    computer.serve(HER)
    hers, sheet = a_class(school, "Ada")
    reads = []
    guesses = cycle(["crane", "zzzzz", "qqqqq", "xxxxx"])

    def take_time(call):
        if call.spreadsheet_id == sheet.id and call.path.endswith("ByDataFilter"):
            reads.append(time.now)
        time.sleep(SECONDS[call.kind])

    def play_for(seconds):
        until = time.now + seconds
        while time.now < until:
            sheet.board("Ada").type(next(guesses), row=0)
            computer.wait(min(10, until - time.now))

    def median_wait(began):
        """Of a guess typed at any moment since, until the read that finds it."""
        moments = [began + step / 20 for step in range(int((reads[-1] - began) * 20))]
        return median(reads[bisect(reads, at)] - at for at in moments)

    school.server.observers = [take_time]
    play_for(70)
    began = time.now
    play_for(60)
    usual = median_wait(began)

    enter(hers, MANAGE, "One word for all", "tiger")
    says(hers, MANAGE, "Your word was started", 30)
    began = time.now
    answers = []
    for pause, word in (0, "zebra"), (1, "otter"), (2, "koala"), (3, "horse"), (45, "mouse"):
        play_for(pause)
        asked = time.now
        enter(hers, MANAGE, "One word for all", word)
        computer.until(lambda word=word: sheet.board("Ada").answer == word, 10)
        says(hers, MANAGE, "Your word was started", 10)
        answers.append(time.now - asked)
    assert max(answers) <= 10
    assert median_wait(began) - usual <= 0.2
