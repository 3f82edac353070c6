"""One school in a random lesson: all that can happen there, and what its sheet must then show."""

import json
from collections import Counter, deque
from contextlib import suppress
from dataclasses import replace
from itertools import permutations
from random import Random

from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import PLAY
from sheets_wordle.grid.places import a1, text_at
from sheets_wordle.local.conditions import Conditions, Fault
from sheets_wordle.local.server import ApiError
from sheets_wordle.results import status
from sheets_wordle.store import lessons
from sheets_wordle.tabs.board_layout import FIRST_TILE, LANE, PUZZLE_HEAD, RUN_HEAD, layout_of
from sheets_wordle.words.categories import Word
from tests.controller.damage import (
    CLASS,
    DAMAGE,
    HARES,
    OWLS,
    TEACHER,
    paint,
    picture,
    title_of,
)
from tests.controller.model import DAY, Model, Pass, Saved, words_of
from tests.controller.spelling_model import TRIES, Attempt, Sight, SpellingModel

# The letters that differ are equally wide, so that a finished board has the same sizes of type.
PAIRS = [("bowel", "dowel"), ("carat", "karat"), ("grime", "prime"), ("horse", "norse")]
TWIN = dict(PAIRS) | {second: first for first, second in PAIRS}
BOARDS = (PLAY, OWLS, HARES)
# One is known by an address whatever the name, and the other only by a near spelling.
SPELLINGS = {OWLS: ("Owls", "Night birds"), HARES: ("Hares", "Haress")}
ADDRESSES = {OWLS: "owls@example.com", HARES: ""}
TABS = (*BOARDS, TEACHER, CLASS)
BOXES = ("hint", "again")
ROWS = 6  # of the lane, that are typed in


class Dealer(Random):
    """Deals the twin of each answer if asked to, however much chance the hints use up."""

    def __new__(cls, swapped):
        return super().__new__(cls)

    def __init__(self, swapped):
        super().__init__(0)
        self._words, self._name = Random(0), TWIN.get if swapped else str
        self._turn = len(PAIRS) * swapped

    def randrange(self, stop):
        """Where to cut the list, whose second half holds the twins of its first."""
        return (self._words.randrange(stop) + self._turn) % stop

    def choice(self, options):
        if not isinstance(options[0], Word):
            return super().choice(options)
        return self._words.choice(sorted(options, key=lambda word: self._name(word.text)))


class Tap:
    """Sits on the transport, to note each request and to let things happen just before it."""

    def __init__(self, transport, school):
        self._transport, self._server, self._time = transport, school.server, school.time
        self.faults, self.before_write = {"read": deque(), "write": deque()}, []
        self.sent, self.met, self.read_at = [], [], 0

    def __getattr__(self, name):
        kind = "write" if name == "update" else "read"

        def call(spreadsheet_id, *arguments):
            self.sent += arguments[0] if kind == "write" else [arguments]
            self.read_at = self._time.now if kind == "read" else self.read_at
            while kind == "write" and self.before_write:
                self.before_write.pop(0)()
            if self.faults[kind]:
                self.met.append((self.faults[kind].popleft(), kind))
                self._server.inject(*self.met[-1])
            return getattr(self._transport, name)(spreadsheet_id, *arguments)

        return call


class Lesson:
    """One school, its model, and all that can happen there."""

    head = PUZZLE_HEAD

    def __init__(self, school, swapped):
        self.top = self.head.anchor[0]  # of the lane
        self.school, self.server, self.computer = school, school.server, school.computer
        self.server.conditions = Conditions(stall=0, late=None)
        services = self.computer.services
        services.pacer._jitter.seed(0)
        self.tap = Tap(services.transport, school)
        self.computer.services = replace(services, transport=self.tap, rng=Dealer(swapped))
        self.sheet = school.blank(spreadsheet_id="lesson")
        for number, title in enumerate(("Words", "Players"), start=1):
            self.sheet.edit({"addSheet": {"properties": {"sheetId": number, "title": title}}})
        self.names = {key: spellings[0] for key, spellings in SPELLINGS.items()}
        self._write_roster()
        self.model = self._begin()
        self._step, self.computer.step = self.computer.step, self.step
        self.words = map("".join, permutations("aeorst", 5))
        self.versions = deque([self.server.snapshot("lesson")], maxlen=4)
        self.public, self.syncing = [], False
        self.is_refused, self.is_painted, self.revived = False, False, Counter()
        self.late = 0  # when the first write was sent that has yet to land
        self.repair_time = self.retyped = self.failed_at = 0
        self.has_written_teacher, self.teacher_failed_at = False, 0
        self.typed_over = set()  # since the last read: each board, row and text
        self.told = set()  # the boards whose requests may depend on an answer
        self.inspected = () if swapped else TABS  # it is slow, and the twin's are drawn alike
        self.meanwhile = []  # what the model has yet to hear of, since it came after the read

    def _begin(self):
        self.sheet.fill("Words", [["Twins"], *([word] for word in TWIN)])
        self.sheet.setup()
        self.sheet.sync(check="off", hints=True, tries=3)
        self.computer.step()
        model = Model(Saved(self.sheet.lesson()), TWIN, TEACHER, CLASS)
        model.had = {key: {game.answer.text for game in self._games(key, 0)} for key in BOARDS}
        return model

    def _before_pass(self):
        self.school.calls.clear()
        self.tap.sent, self.tap.met, self.typed_late = [], [], []

    def step(self, passes=1):
        for _ in range(passes):
            self._before_pass()
            began = self.school.time.now
            self._step()
            if self.tap.sent:
                self._account(self.school.calls, self.sheet.lesson(), began)

    def _account(self, calls, lesson, began):
        failed = [kind for fault, kind in self.tap.met if fault is not Fault.STALL]
        if (Fault.LATE, "write") in self.tap.met:
            self.late = self.late or began
        has_written = any(call.kind == "write" for call in calls)
        if self.is_refused and not has_written:
            failed.append("read")  # a refused command's pass leaves its moves to the next
        was_read = has_written or "read" not in failed
        games = {key: self._games(key, game.number) for key, game in self.model.games.items()}
        self.model.check_pass(Pass(lesson, games, was_read, self.syncing, began, self.tap.read_at))
        self.up_to_date = set()
        if was_read:
            self.typed_over.clear()
        while self.meanwhile:
            self.meanwhile.pop(0)()
        if any(call.status == 400 and call.kind == "write" for call in calls):
            self.repair_time = 4
        elif not failed and self.repair_time:
            self.repair_time -= 1
        elif not failed:
            self.up_to_date = self._reached(calls)
            self.model.repaired(self.up_to_date, self.school.time.now)
            self._check_secrets()
            self._check_emptied()
        if "write" in failed:
            self.failed_at = self.school.time.now
        if was_read:
            self.has_written_teacher = f'"sheetId": {TEACHER}' in json.dumps(self.tap.sent)
        if "write" in failed and self.has_written_teacher:
            self.teacher_failed_at = self.school.time.now
        self._publish(self.model.lesson)

    def _reached(self, calls):
        """After a write has failed the batches are smaller, so a tab may have to wait its turn."""
        written = json.dumps([call.body for call in calls if call.kind == "write"])
        is_all = not self.failed_at or written == "[]"
        return {key for key in TABS if is_all or f'"sheetId": {key}' in written}

    def _publish(self, lesson):
        """Note all that must be the same in the other school."""
        told = {
            key
            for key, game in self.model.games.items()
            if not lesson.is_held(game)
            and (game.hints or not game.playing or TWIN.keys() & words_of(game))
        }
        # A write that takes a told word off a board has that word's shape, and so has one that
        # paints over a failed write. What the board then shows is compared in their place.
        self.told |= told
        public = [json.dumps(each, ensure_ascii=False) for each in self.tap.sent]
        public = [x for x in public if not any(f'"sheetId": {key}' in x for key in self.told)]
        for key in sorted(self.told - told):
            if key in self.up_to_date and self._is_in_sight(key):
                public.append(", ".join(picture(self.sheet, key, lane=False).lines))
                if self.school.time.now - self.failed_at > 180:
                    self.told.remove(key)
        for each in public:
            each = each.replace(f"word was “{lesson.yesterday}”", "word")
            self.public.append(each.replace(f"before was “{lesson.day_before_yesterday}”", ""))

    def _games(self, key, first):
        sql = (
            "SELECT kind, mode, detail FROM games"
            " WHERE child = (SELECT id FROM boards WHERE tab = ?) AND number >= ? ORDER BY number"
        )
        rows = self.computer.store.query(sql, key, first)
        return [lessons.decode_game(*row) for row in rows]

    def _is_in_sight(self, key):
        return key not in BOARDS or self.model.lesson.boards[key].active

    def _put(self, key, place, rows):
        """False if the cell is gone, or its tab is hidden."""
        if self._is_in_sight(key) and (title := title_of(self.sheet, key)):
            with suppress(ApiError):
                self.server.paste("lesson", title, a1(place), rows)
                return True
        return False

    def _lane(self, key):
        title = title_of(self.sheet, key)
        rows = self.sheet.rows(title)[self.top :] if title else []
        return [row[LANE] if row[LANE:] else "" for row in [*rows, *[[]] * ROWS][:ROWS]]

    def _text(self, key, kind):
        game, word = self.model.games[key], next(self.words)
        is_secret = game.playing or self.model.lesson.is_held(game)
        texts = {"long": f"{word}s", "?": "?", "answer": game.answer.text if is_secret else word}
        return texts.get(kind, word)

    def type(self, key, kind, row):
        game, lane, text = self.model.games[key], self._lane(key), self._text(key, kind)
        row = [*lane, ""].index("") % ROWS if row is None else row
        # A text that is put back before its cell is read again looks as if it had never gone.
        is_new = (key, row, text) not in self.typed_over
        if lane[row] != text and self._put(key, (self.top + row, LANE), [[text]]):
            self.typed_over.add((key, row, lane[row]))
            self.model.type(key, row, text, is_new)
            self.retyped += text in words_of(game)

    def type_on_box(self, key, name):
        word, place = next(self.words), getattr(self.head, name)
        if self._put(key, place, [[word]]):
            self.model.tabs[key].owed.discard(name)
            self.model.type(key, place[0] - self.top, word)

    def type_in_added_row(self, key):
        """As if Enter on the last row had added another."""
        if self._is_in_sight(key) and (title := title_of(self.sheet, key)):
            row, word = self._height(title), next(self.words)
            self.sheet.edit({"appendDimension": {"sheetId": key, "dimension": "ROWS", "length": 1}})
            self._put(key, (row, LANE), [[word]])
            self.model.type(key, row - self.top, word)

    def _height(self, title):
        return self.sheet.tabs()[title]["properties"]["gridProperties"]["rowCount"]

    def _delete_added_rows(self, key):
        title, tab = title_of(self.sheet, key), self.model.tabs[key]
        end = max(n for n, row in enumerate(self.sheet.rows(title), 1) if " rev " in "".join(row))
        if added := self._height(title) - end:
            self.sheet.shift(title, "delete", "ROWS", end, added)
            tab.lane = {row: text for row, text in tab.lane.items() if self.top + row < end}

    def type_during_write(self, key):
        word, row = next(self.words), ROWS - 1

        def put():
            was_empty = not self._lane(key)[row]
            if self._put(key, (self.top + row, LANE), [[word]]):
                self.typed_late.append(word)
                # A cell that was read may be emptied, whatever has been typed over it since.
                self.meanwhile.append(
                    lambda: self.model.type(key, row, word, was_empty or word in self._lane(key))
                )

        self.tap.before_write.append(put)

    def reverse(self, key):
        tab, lane = self.model.tabs[key], self._lane(key)[::-1]
        if tab.is_exposed:
            return
        self._put(key, (self.top, LANE), [[text] for text in lane])
        self.typed_over.update((key, ROWS - 1 - row, text) for row, text in enumerate(lane))
        tab.lane = {ROWS - 1 - n if 0 <= n < ROWS else n: word for n, word in tab.lane.items()}
        for row, text in enumerate(lane):
            if text and row not in tab.lane:
                self.model.drag(key, row, text)
                self.revived[text] += 1

    def tick(self, key, name, is_kept):
        title = title_of(self.sheet, key)
        rows = self.sheet.rows(title) if title else []
        if key == TEACHER:
            places = [(n, 2) for n, row in enumerate(rows) if row[1:2] == [name]]
        else:
            places = [getattr(self.head, name)]
        for row, column in places:
            shown = rows[row][column : column + 1] if row < len(rows) else []
            is_box = shown == ["FALSE"] or (shown == ["TRUE"] and name == "Pause")
            if is_box and self._put(key, (row, column), [[shown == ["FALSE"]]]):
                is_change = name != "Pause" or (shown == ["FALSE"]) != self.model.lesson.paused
                # The promise's limit: just after a write to Teacher, a change to what a failed
                # write carried cannot be told from that write landing late.
                is_change &= not (name == "Pause" and self._may_be_an_echo())
                self.model.tick(key, name, is_change)
        if is_kept:
            self.versions.append(self.server.snapshot("lesson"))

    def _may_be_an_echo(self):
        return self.has_written_teacher and self.school.time.now - self.teacher_failed_at < 180

    def sync(self, tries, words, length):
        self._sync(tries=tries, length=length, same_word=words == "shared", daily=words == "daily")

    def _sync(self, **changes):
        self.step()
        self.syncing, self.is_refused = True, changes.get("length") == 9
        with suppress(Problem):
            self.sheet.sync(**changes)
        self.syncing = self.is_refused = False

    def fault(self, fault, kind):
        self.tap.faults[kind].append(fault)

    def land(self):
        if self.late:
            self.server.land_late_writes()
            self.model.expose()
        self.late = 0

    def land_during_write(self):
        """Our write then hides its stamp, so this needs Google to keep to its three minutes."""

        def land():
            if self.school.time.now - self.late < 180:
                self.server.land_late_writes()
                self.meanwhile.append(self.model.expose)
                self.late, self.repair_time = 0, 1

        self.tap.before_write.append(land)

    def overtake(self, key, is_a_setting):
        """A write is held up, later ones pass it, and it lands just before yet another."""

        def change():
            self._sync(contrast=not self.model.lesson.settings.contrast)

        self.settle()
        self.fault(Fault.LATE, "write")
        if not is_a_setting:
            self.type(key, "word", None)
        change()
        if is_a_setting:
            change()
        self.land_during_write()
        if is_a_setting:
            self.tick(TEACHER, "New game", is_kept=False)
        else:
            self.type(PLAY if key == OWLS else OWLS, "word", None)
        self.step(3)
        if not (self.is_painted or self.tap.before_write or is_a_setting):
            self._check_repaint()

    def kill(self):
        self.computer.kill()

    def sleep(self, seconds):
        self.school.time.sleep(seconds)

    def midnight(self):
        self.sleep(DAY - self.school.time.now % DAY + 1)

    def stay_up(self, key):
        """Midnight finds this board in the middle of the daily game."""
        self.sync(3, "daily", 5)
        self.type(key, "word", None)
        self.step()
        self.midnight()

    def _write_roster(self):
        rows = ([name, ADDRESSES[key]] for key, name in self.names.items())
        self.sheet.fill("Players", [["Name", "Email"], *rows])

    def respell(self, key):
        board = self.model.lesson.boards[key]
        if key in self.names and board.active and board.missing_since is None:
            self.names[key] = next(each for each in SPELLINGS[key] if each != self.names[key])
            self._write_roster()

    def leave(self, keys):
        for key in keys:
            if self.names.pop(key, None) and self.model.lesson.boards[key].missing_since is None:
                self.model.left_at[key] = self.school.time.now
        self._write_roster()

    def come_back(self, keys):
        for key in keys:
            self.names.setdefault(key, self.model.lesson.boards[key].player.name)
        self._write_roster()

    def cut_and_paste(self):
        """It comes back in the other order, after the controller has had time to see it gone."""
        keys = list(self.names)[::-1]
        self.leave(keys)
        self.sleep(6)
        self.step(2)
        self.come_back(keys)

    def damage(self, key, kind):
        if title := title_of(self.sheet, key):
            with suppress(ApiError):
                (DAMAGE | {"paint": paint})[kind](self.sheet, title)
            # Moving rows or columns of blank cells changes only formats, as painting does.
            self.is_painted |= kind.startswith(("paint", "move", "empty a", "sort"))
            if kind != "paint":
                self.model.tabs[key].expose()

    def rename(self, key):
        if title := title_of(self.sheet, key):
            self.sheet.rename(title, f"{title}x")

    def restore(self, age):
        version = self.versions[-1 - age % len(self.versions)]
        self.versions.append(self.server.snapshot("lesson"))
        self.server.restore("lesson", version)
        self._write_roster()
        self.model.expose()
        self.is_painted = True
        self.revived.update(text for key in BOARDS for text in self._lane(key) if text)

    def settle(self):
        for queue in self.tap.faults.values():
            queue.clear()
        self.tap.before_write.clear()
        self.land()
        for seconds in (0, 6, 61):  # for the roster to be read, and its leavers to be hidden
            self.sleep(seconds)
            self.step(2)
        if self.is_painted:
            self._wait_for_upkeep()

        writes = 0
        for _ in range(4):
            self.step()
            writes += self.school.count("write")
        assert writes <= 1, "a settled sheet got more than the upkeep's write"
        self._check_answers()
        self._check_repeats()
        self._check_class()
        self._check_repaint()

    def _wait_for_upkeep(self):
        """It repaints one tab at a time, and only while the class is in use."""
        for _ in range(2):
            self.tick(TEACHER, "Pause", is_kept=False)
            self.step()
        for _ in range(len(TABS) + 1):
            self.sleep(31)
            self.step()
        self.is_painted = len(self.names) < len(SPELLINGS)  # a hidden board has had no turn

    def _check_repaint(self):
        """A tab whose revision has been typed over is painted again from nothing."""
        for key in filter(self._is_in_sight, BOARDS):
            self._delete_added_rows(key)  # a repaint keeps them, but gives them the lane's look
        tabs = list(filter(self._is_in_sight, self.inspected))
        before = {key: picture(self.sheet, key) for key in tabs}
        self.kill()
        for key in filter(self._is_in_sight, TABS):
            rows = self.sheet.rows(title_of(self.sheet, key))
            self._put(key, (len(rows) - 1, len(rows[-1]) - 1), [["x"]])
        self.step()
        for key in tabs:
            difference = picture(self.sheet, key).difference(before[key])
            assert not difference, f"tab {key} was not as a repaint leaves it: {difference}"

    def _check_secrets(self):
        """A held word is neither on a board that had it, nor on a tab that everyone sees."""
        lesson = self.model.lesson
        for game in {g.round: g for g in self.model.games.values() if lesson.is_held(g)}.values():
            boards = [key for key, each in self.model.games.items() if each.round == game.round]
            for key in filter(self._is_in_sight, self.up_to_date & {*boards, TEACHER, CLASS}):
                rows = self.sheet.rows(title_of(self.sheet, key))
                is_unread = lesson.paused and key in BOARDS and self.model.games[key].playing
                text = "\n".join("".join(row[is_unread:]) for row in rows).lower()
                assert game.answer.text not in text, "a held word is in sight"

    def _check_emptied(self):
        """Outside a pause, a lane holds only what was typed after the read."""
        lesson = self.model.lesson
        for board in () if lesson.paused else lesson.present:
            if board.id in self.up_to_date:
                rows = self.sheet.rows(title_of(self.sheet, board.id))[self.top :]
                left = {row[LANE] for row in rows if row}
                assert left <= {"", *self.typed_late}, "a cell was not emptied"

    def _check_class(self):
        """The roster, the tabs, `Class` and `status` all tell of the same children."""
        lesson, tabs = self.sheet.lesson(), self.sheet.tabs()
        assert {board.tab: board.label for board in lesson.pupils()} == self.names
        for key in SPELLINGS:
            if title := title_of(self.sheet, key):
                assert tabs[title]["properties"].get("hidden", False) == (key not in self.names)
                assert key not in self.names or title.startswith(self.names[key])
        self._check_done(lesson, self.sheet.text(title_of(self.sheet, CLASS)))

    def _check_done(self, lesson, text):
        boards = lesson.pupils() or lesson.active_boards()
        told = [status.describe(lesson, board, "", False, 0) for board in boards]
        done = [s for s in told if s["state"] in ("won", "lost") and not s["waited_for"]]
        assert not lesson.pupils() or f"{len(done)} of {len(told)} done" in text
        for each in told if lesson.pupils() else ():
            assert (f"✓ {each['player']}" in text) == (each in done)

    def _check_answers(self):
        lesson = self.model.lesson
        for board in lesson.present:
            game, rows = board.game, self.sheet.rows(title_of(self.sheet, board.id))
            tiles = (row[FIRST_TILE:][: game.length] for row in rows[self.top :][: game.tries])
            shown = [word for row in tiles if (word := "".join(row).lower())]
            assert shown == ([] if lesson.is_held(game) else words_of(game))
        refused = Counter(
            text for (text,) in self.computer.store.query("SELECT text FROM refusals")
        )
        assert self.model.too_long <= refused.keys(), "a refusal was lost"
        assert all(n <= 1 + self.revived[text] for text, n in refused.items()), "refused twice"

    def _check_repeats(self):
        """Nobody types a word twice, but a restored lane can hold one that was typed over."""
        repeats = sum("refused (repeated)" in line for line in self.computer.log)
        assert repeats <= self.revived.total() + self.retyped, "a guess was read twice"


class SpellingLesson(Lesson):
    """Half of the words have a clue, and the others are look, cover, write."""

    head = RUN_HEAD

    def _begin(self):
        clues = ([word, f"Clue {n}: {word}" if n % 2 else ""] for n, word in enumerate(TWIN))
        self.sheet.fill("Words", [["Twins", "Clue"], *clues])
        self.sheet.setup()
        self.sheet.sync(mode="spell", run=3, tries=TRIES)
        self.computer.step()
        self.last_miss, self.rows_read = {}, Counter()
        return SpellingModel(Saved(self.sheet.lesson()), TWIN, TEACHER, CLASS)

    def _before_pass(self):
        super()._before_pass()
        self.model.sights = {key: self._sight(key) for key in BOARDS}

    def _sight(self, key):
        title = title_of(self.sheet, key)
        rows = self.sheet.rows(title) if title else []
        return Sight(
            *(text_at(rows, place) for place in (RUN_HEAD.news, (self.top + 1, FIRST_TILE)))
        )

    def _account(self, calls, lesson, began):
        attempts = self._new_rows("attempts", "game, word, text, is_right, aid")
        refusals = self._new_rows("refusals", "text")
        for key in BOARDS:
            self.model.attempts[key] = [Attempt(*row) for id_, *row in attempts if id_ == key]
            self.model.too_soon[key] = [text for id_, text in refusals if id_ == key]
        super()._account(calls, lesson, began)
        for key in BOARDS:
            if key not in self.up_to_date or not self._is_in_sight(key):
                self.model.on_show.pop(key, None)

    def _new_rows(self, table, columns):
        tab = "(SELECT tab FROM boards WHERE id = child)"
        rows = self.computer.store.query(f"SELECT {tab}, {columns} FROM {table} ORDER BY rowid")
        new, self.rows_read[table] = rows[self.rows_read[table] :], len(rows)
        return new

    def _text(self, key, kind):
        if kind == "answer":
            return self.model.games[key].answer.text
        if kind != "same" or key not in self.last_miss:
            self.last_miss[key] = super()._text(key, kind)
        return self.last_miss[key]

    def spell(self, key, words):
        """Without this, few runs would get to their end."""
        for _ in range(words):
            self.type(key, "answer", None)
            self.step()

    def sync(self):
        self._sync(tries=TRIES)

    def _publish(self, lesson):
        assert not any(word in line for word in TWIN for line in self.computer.log)

    def _check_secrets(self):
        """A board shows its word only when it may."""
        lesson = self.model.lesson
        private = {*TWIN, *self.last_miss.values()} - {"?"}
        for key in self.up_to_date & {TEACHER, CLASS}:
            text = self.sheet.text(title_of(self.sheet, key)).lower()
            assert not any(word in text for word in private), "a spelling is on a common tab"
        for board in (each for each in lesson.present if each.id in self.up_to_date):
            game, rows = board.game, self.sheet.rows(title_of(self.sheet, board.id))
            text = "\n".join(
                "".join(row[LANE + (n > RUN_HEAD.news[0]) :]) for n, row in enumerate(rows)
            )
            if game.playing and not self.model.may_show(game):
                assert game.answer.text not in text.lower(), "the word is in sight"
            card = self._sight(board.id).card
            self.model.check_time_on_show(board.id, card, self.tap.read_at, self.school.time.now)

    def _check_answers(self):
        """No word is on show, so a repaint cannot differ by covering one."""
        self.sleep(61)
        self.step(2)
        for board in self.model.lesson.present:
            run, rows = board.game, self.sheet.rows(title_of(self.sheet, board.id))
            tiles = (row[FIRST_TILE:] for row in rows[layout_of(run).tiles.top :][: TRIES + 1])
            shown = [word for row in tiles if (word := "".join(row).replace("_", "").lower())]
            if board.game.playing and run.written:
                # What is nothing like the word is not drawn, since it could be a message.
                pairs = zip(shown[-len(run.written) :], run.written, strict=True)
                assert all(drawn in (written, "…") for drawn, written in pairs)

    def _check_done(self, lesson, text):
        assert "✓" not in text, "Class tells who has finished"
