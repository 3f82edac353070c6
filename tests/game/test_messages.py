import json
from string import Formatter

import pytest

from sheets_wordle.game import messages
from sheets_wordle.game.messages import LANGUAGES, Message, catalogue, message
from sheets_wordle.game.modes import MODES
from sheets_wordle.game.refusals import Fault
from sheets_wordle.store import records
from tests.game.table import Table

RUDE = "".join(reversed("hctib"))


def fields(wording):
    forms = [wording] if isinstance(wording, str) else wording
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_code_with_the_same_fields(language):
    theirs = catalogue(language)
    english = {code: fields(wording) for code, wording in catalogue("en").items()}
    assert {code: fields(wording) for code, wording in theirs.items()} == english
    pairs = {code for code, wording in theirs.items() if not isinstance(wording, str)}
    assert all(len(theirs[code]) == 2 for code in pairs)
    # Only a message that is given a count can choose between two wordings.
    assert {code for code in pairs if "count" not in english[code]} == {"tiles_wrong"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_mode_has_its_rule(language):
    missing = {mode.rule.code for mode in MODES.values()} - catalogue(language).keys()
    assert not missing, f"Add {', '.join(missing)} to game/messages/{language}.toml."


def test_each_language_counts_in_its_own_way():
    said = {each: [messages.say("cows", each, count=n) for n in range(3)] for each in ("de", "fr")}
    assert said == {"de": ["0 Kühe", "1 Kuh", "2 Kühe"], "fr": ["0 vache", "1 vache", "2 vaches"]}


def test_a_message_is_stored_as_its_code_and_values():
    said = message("too_short", word="cat", count=5)
    stored = records.encode(said)
    assert json.loads(stored) == ["too_short", [["count", 5], ["word", "cat"]]]
    assert {records.decode(stored, Message)} == {said}


def test_hebrew_is_fenced_off_from_the_words_around_it():
    assert messages.say("hint_in", "en", letter="ש") == "\u2068ש\u2069 is in the word."


def refusal_of(text, guesses=(), **changes):
    table = Table(["otter"], **changes)
    return table.offer(table.play(table.start(), *guesses), text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("cat", "“cat” is too short: use 5 letters."),
        ("water", "You have already tried “water”."),
        ("{0}\n\x1b", "“{0}”: letters only, please."),
        ("a" * 50_000, f"“{'a' * 19}…” is too long: use 5 letters."),
    ],
    ids=["short", "repeated", "signs", "huge"],
)
def test_a_refusal_names_the_word(text, said):
    assert messages.text(refusal_of(text, ["water"]).reason) == said


@pytest.mark.parametrize("text", [RUDE, f"{'harmless ' * 5_000}{RUDE} day"], ids=["alone", "late"])
def test_a_blocked_word_is_found_anywhere_and_never_named(text):
    refusal = refusal_of(text)
    assert (refusal.fault, refusal.reason) == (Fault.BLOCKED, Message("blocked"))


def test_cutting_a_word_short_does_not_make_a_blocked_one():
    refusal = refusal_of("we should never assume")
    assert "ass" not in messages.text(refusal.reason)
    assert refusal.fault is Fault.LENGTH


def test_a_guess_after_the_end_is_not_named_since_it_may_be_the_answer():
    assert refusal_of("otter", ["otter"]).reason == Message("over")
