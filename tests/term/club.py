"""A class that meets again and again."""

import csv
import io

from tests.classroom.room import Room
from tests.helpers import Visitor
from tutorial.store import meetings, pupils
from tutorial.web.app import services_of
from tutorial.web.common.class_lesson import own_lesson

DRILL, TEST, WALKTHROUGH = (f"lost-cities/{name}" for name in ("drill", "test", "walkthrough"))


def name_of(pupil):
    return pupil.one("[data-pupil]")["data-pupil"]


class Club(Room):
    @property
    def database(self):
        return services_of(self.app).database

    def press(self, action, status=200, **fields):
        return self.look("class").click(f"[data-action={action}]", status, **fields)

    def arrive(self, pupil):
        return pupil.open(f"/join/{self.code}")

    def record_of(self, name):
        links = self.look("class").page.select(".chips a")
        return self.teacher.click(next(link for link in links if link.text.endswith(name)))

    def card_of(self, name):
        return self.record_of(name).one("[data-card]")["data-card"]

    def with_card(self, card, status=200):
        device = Visitor(self.app).open(f"/join/{self.code}").click("[data-action=card]")
        return device.click("[data-action=join]", status, card=card)

    def gradebook(self):
        """By the pupil's name, the rest of their row."""
        link = self.look("class").one("[data-action=export-gradebook]")["href"]
        text = self.teacher.client.get(link).data.decode("utf-8-sig")
        self.headings, *rows = csv.reader(io.StringIO(text))
        return {name: rest for name, _, *rest in rows}

    def vote(self, step, *answers):
        """Puts a question to the class, and shows the answer once each pupil has sent theirs."""
        self.lead_to(step)
        for pupil, answer in answers:
            self.arrive(pupil).answer(answer)
        self.lead_to(step, "revealed")

    def own_lesson(self, pupil, id):
        """The homework that is open on that pupil's page."""
        number = int(pupil.response.request.path.split("/")[5])
        homework = meetings.find_meeting(self.database, self.code, number)
        with self.app.test_request_context("/en/"):
            return own_lesson(homework, pupils.pupils_of(self.database, self.code)[id])

    def do_drill(self, pupil, id, *, wrong=(), stop=None):
        """At the tasks in `wrong`, the first guess is one that the lesson has a hint for."""
        self.arrive(pupil).click(pupil.page.select(f"[data-homework='{DRILL}']")[-1])
        for number, task in enumerate(self.own_lesson(pupil, id).tasks[:stop]):
            if number in wrong:
                pupil.answer(str(next(iter(task.question.hints))))
            pupil.answer(str(task.question.answer)).advance()
        return pupil
