"""On which days each child has practised. A test is no practice, and school looks like home."""

from collections.abc import Mapping
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from sheets_wordle.prose import count_of
from sheets_wordle.results.records import Records
from sheets_wordle.tabs.results.listing import Column, Line, Listing

TITLE = "Homework"
_WEEK = timedelta(7)
_DAYS = "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"
_HERS = "FROM attempts WHERE class_id = ?1 AND child = ?2 AND NOT dictation"
_ADVICE = "Remind them, or check that they can open their board at home."


class Practice(NamedTuple):
    """One child's. A week begins on Monday, and a word counts once however often it is tried."""

    first: date | None
    last: date | None
    by_day: tuple[int, ...]  # how many words on each day of this week
    words: int  # in this week
    days_last_week: int

    def has_lapsed(self, today: date) -> bool:
        return self.last is None or self.last <= today - _WEEK

    @property
    def this_week(self) -> str:
        """Such as "Mon–Wed Fri · 14 words"."""
        spells = []
        for has_practised, group in groupby(range(7), key=lambda day: self.by_day[day] > 0):
            days = [_DAYS[day] for day in group]
            if has_practised:
                spells.append(f"{days[0]}–{days[-1]}" if len(days) > 2 else " ".join(days))
        return f"{' '.join(spells)} · {count_of(self.words, 'word')}" if spells else ""


def of_class(records: Records) -> dict[int, Practice]:
    return {board.id: of_child(records, board.id) for board in records.lesson.counted_boards()}


def of_child(records: Records, child: int) -> Practice:
    monday = _monday(records.today)
    week = [str(monday + timedelta(n)) for n in range(7)]
    [ends] = records.query(f"SELECT (SELECT min(day) {_HERS}), (SELECT max(day) {_HERS})", child)
    first, last = (day and date.fromisoformat(day) for day in ends)
    sql = f"SELECT DISTINCT day, word {_HERS} AND day >= ?3"
    tried = records.query(sql, child, str(monday - _WEEK))
    days = [day for day, _ in tried]
    return Practice(
        first=first or None,
        last=last or None,
        by_day=tuple(map(days.count, week)),
        words=len({word for day, word in tried if day in week}),
        days_last_week=len({day for day in days if day < week[0]}),
    )


def every_day(records: Records, child: int) -> frozenset[date]:
    rows = records.query(f"SELECT DISTINCT day {_HERS}", child)
    return frozenset(date.fromisoformat(day) for (day,) in rows if day)


def _monday(day: date) -> date:
    return day - timedelta(day.weekday())


def _lapsed(records: Records, practice: Mapping[int, Practice]) -> list[int]:
    """The longest first. Nobody is behind until the class has been practising for a week."""
    today = records.today
    if not any(each.first and each.first <= today - _WEEK for each in practice.values()):
        return []
    lapsed = (child for child, each in practice.items() if each.has_lapsed(today))
    return sorted(lapsed, key=lambda child: practice[child].last or date.min)


def notice(records: Records, practice: Mapping[int, Practice]) -> str:
    """Who has not practised for a week, and what to do about it. It is empty if all have."""
    lapsed = _lapsed(records, practice)
    if not lapsed:
        return ""
    if len(lapsed) == len(practice):
        return "Nobody has practised for a week."
    return f"Not practised for a week: {', '.join(map(records.name_of, lapsed))}. {_ADVICE}"


def listing(records: Records) -> Listing:
    practice = of_class(records)
    lapsed = _lapsed(records, practice)
    lines = []
    for child in dict.fromkeys([*lapsed, *practice]):
        hers = practice[child]
        figures = (str(each or "") for each in (*hers.by_day, hers.words, hers.days_last_week))
        texts = records.name_of(child), _when(hers.last, records.today), *figures
        lines.append(Line(texts, is_urgent=child in lapsed))
    monday = _monday(records.today)
    days = (f"{name} {(monday + timedelta(n)).day}" for n, name in enumerate(_DAYS))
    return Listing(
        title=TITLE,
        notice=notice(records, practice),
        explanation="How many different words each child practised on each day of this week, "
        "from any list. Practice in class counts too, and tests do not.",
        columns=(
            Column("Player", 250),
            Column("Last practised", 170),
            *(Column(day, 60, is_number=True, is_shaded=True) for day in days),
            Column("Words this week", 120, is_number=True),
            Column("Days last week", 120, is_number=True),
        ),
        lines=tuple(lines),
        otherwise="Nobody is on the roster.",
    )


def _when(day: date | None, today: date) -> str:
    if day is None:
        return "never"
    ago = (today - day).days
    if ago <= 1:
        return "yesterday" if ago == 1 else "today"
    return f"{ago} days ago, on {day.day} {day:%b}"
