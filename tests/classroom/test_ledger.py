"""A class driven at random, beside a plain ledger of what each pupil did."""

import shutil
import tempfile
from collections import defaultdict
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.classroom.room import Room
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import create_app

LESSON = """
game = "lost-cities"
language = "en"
title = "Three tasks"
test = true
setup = { you = "Y3 Y5 B2 W4 G6 G8 R3 RW", your_columns = "Y6 G7", left = 30 }
step = [
  { id = "1", do = "Play.", move = "play G8", rule = "Rule 1", breaks = ["numbers-rise"] },
  { id = "2", do = "Green?", ask = { fact = "you.column.G" }, rule = "Rule 2" },
  { id = "3", do = "Yellow?", ask = { fact = "you.column.Y" }, rule = "Rule 3" },
  { id = "4", say = "Done." },
]
"""
TASKS, LAST = ("1", "2", "3"), "4"
# What a pupil can do at each task, and the CSV's word for it. None is no attempt at all.
DEEDS = {
    "1": [
        (["you.hand.Y3", "you.column.Y"], "against the rules"),
        (["you.hand.G8", "you.column.G"], "right"),
        (["you.hand.B2", "pile.B"], "legal, but another move"),
        (["you.hand.Y5"], None),
    ],
    "2": [("15", "wrong"), ("-5", "right"), ("5", "wrong"), ("five", None)],
    "3": [("6", "wrong"), ("-14", "right"), ("14", "wrong"), ("", None)],
}
PUPIL = st.integers(0, 1)


def follows_the_rule(words):
    """A legal move leaves it to the next attempt, if there is one."""
    telling = [word for word in words if word != "legal, but another move"]
    return not telling or telling[0] == "right"


class Lesson(RuleBasedStateMachine):
    @initialize(alone=st.booleans())
    def start(self, alone):
        self.folder = Path(tempfile.mkdtemp())
        (self.folder / "three.toml").write_text(LESSON)
        self.room = Room(self.new_server(), lesson="lost-cities/three", numbers="on")
        self.pupils = [self.room.join(number=number) for number in "12"]
        self.visited = [[], []]
        self.ledger = defaultdict(list)  # By pupil and task: the CSV's word for each attempt.
        self.open_votes = set()  # Those that the pupil may still change.
        self.step, self.is_revealed, self.is_alone = "1", False, False
        self.room.go("1/open")
        if alone:
            self.let_go()
        for who in range(2):
            self.catch_up(who)

    def teardown(self):
        if hasattr(self, "folder"):
            shutil.rmtree(self.folder, ignore_errors=True)

    def new_server(self):
        return create_app(GAMES, Settings(data=self.folder, lessons=self.folder))

    @rule(step=st.sampled_from([*TASKS, LAST]), revealed=st.booleans())
    def lead(self, step, revealed):
        """At their own pace, this calls the class back."""
        revealed = revealed and step != LAST
        self.room.go(f"{step}/{'revealed' if revealed else 'open'}")
        if revealed or step > self.step:
            self.open_votes.clear()
        self.step, self.is_revealed, self.is_alone = step, revealed, False

    @precondition(lambda self: self.step != LAST)
    @rule(who=PUPIL, before=st.integers(0, 2), after=st.integers(0, 2))
    def ask_again_after_showing_the_answer(self, who, before, after):
        for choice, revealed in ((before, True), (after, False)):
            self.lead(self.step, revealed=False)
            self.work(who, [choice])
            self.lead(self.step, revealed)

    @precondition(lambda self: not self.is_alone)
    @rule()
    def let_go(self):
        self.room.go("own-pace")
        self.open_votes.clear()
        self.is_alone = True

    @rule()
    def restart(self):
        self.room.restart(self.new_server(), *self.pupils)

    @rule(who=PUPIL)
    def catch_up(self, who):
        self.seen(who, self.pupils[who].open(f"/join/{self.room.code}"))

    @rule(who=PUPIL, pages=st.integers(1, 3))
    def reload_or_go_back(self, who, pages):
        self.pupils[who].open(self.visited[who][-pages:][0])

    @rule(who=PUPIL, task=st.sampled_from(TASKS))
    def follow_a_link_from_elsewhere(self, who, task):
        query = "answer=-5&show=answer&press=you.hand.G8&press=you.column.G"
        self.pupils[who].open(f"/en/class/{self.room.code}/{task}?{query}")

    @rule(who=PUPIL, choices=st.lists(st.integers(0, 4), min_size=1, max_size=4))
    def work(self, who, choices):
        """Several in a row: a change of mind, a second try, or the next task."""
        for choice in choices:
            self.catch_up(who)
            pupil = self.pupils[who]
            while self.is_alone and pupil.page.select(".next"):
                pupil.follow(".next")
            if pupil.step == LAST or (self.is_revealed and not self.is_alone):
                return
            if choice == 4 and pupil.page.select("[name=show]"):
                self.note(who, pupil.step, "shown")
                self.seen(who, pupil.click("[name=show]"))
            else:
                self.do(who, pupil.step, *DEEDS[pupil.step][choice % 4])

    @precondition(lambda self: not self.is_alone)
    @rule(who=PUPIL, task=st.sampled_from(TASKS[1:]))
    def send_a_stale_page(self, who, task):
        if task != self.step or self.is_revealed:
            url = f"/en/class/{self.room.code}/{task}"
            self.pupils[who].open(url, method="POST", data={"answer": "-5"})

    def do(self, who, task, deed, word):
        pupil = self.pupils[who]
        if task == "1":
            for spot in deed:
                pupil.press(spot)
        else:
            is_refused = word is None and not self.is_alone
            pupil.click("[data-advance]", 422 if is_refused else 200, answer=deed)
        self.seen(who, pupil)
        if word:
            self.note(who, task, word)

    def note(self, who, task, word):
        key = who, task
        if self.is_alone:
            self.ledger[key].append(word)
        elif key in self.open_votes or not self.ledger[key]:
            self.ledger[key] = [word]
            self.open_votes.add(key)

    def seen(self, who, pupil):
        self.visited[who].append(pupil.response.request.full_path)

    @invariant()
    def the_csv_has_each_first_attempt(self):
        rows = [row for row in self.room.csv() if row["Result"] != "no answer"]
        told = {
            (int(row["Number in the register"]) - 1, row["Step"]): row["Result"] for row in rows
        }
        assert told == {key: words[0] for key, words in self.ledger.items() if words}

    @invariant()
    def the_summary_counts_the_same(self):
        rules = self.room.look("results").page.select(".rule")
        told = {rule.h3.text: rule.p.text.rpartition(": ")[2] for rule in rules}
        done = {task: [w for (_, t), w in self.ledger.items() if t == task and w] for task in TASKS}
        assert told == {
            f"Rule {task}": f"{sum(map(follows_the_rule, all))} of {len(all)}"
            for task, all in done.items()
            if all
        }

    @invariant()
    def a_pupils_result_says_the_same(self):
        for who, pupil in enumerate(self.pupils):
            if pupil.page.select(".result"):
                pupil.open(f"/en/class/{self.room.code}/{LAST}")
            for task in pupil.page.select(".result li"):
                words = self.ledger[who, task["data-task"]]
                expected = "known" if follows_the_rule(words) else "missed"
                assert task["class"] == [expected if words else "skipped"]


TestLesson = Lesson.TestCase
TestLesson.settings = settings(max_examples=10, stateful_step_count=20)
