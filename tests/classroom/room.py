import csv
import io

from tests.helpers import Visitor


class Room:
    """A teacher at the presenter, with pupils who join on demand."""

    def __init__(self, app, locale="en", lesson=None, key=None, **options):
        self.app = app
        self.teacher = Visitor(app).open(f"/{locale}/teach")
        if key:
            self.teacher.open(f"/{locale}/teach/key?key={key}")
        elif lesson:
            self.teacher.open(f"/{locale}/teach", method="POST", data={"lesson": lesson, **options})
        else:
            self.teacher.click("[data-action=start-class]", **options)
        self.code = self.teacher.one("[data-class-code]")["data-class-code"]
        self.url = f"/{locale}/teach/{self.code}"

    def join(self, locale="en", **typed):
        pupil = Visitor(self.app).open(f"/join/{self.code}", headers={"Accept-Language": locale})
        return pupil.click("[data-action=join]", **typed)

    def go(self, to, status=200, **fields):
        data = {"to": to, **fields}
        return self.teacher.open(f"{self.url}/presenter", status, method="POST", data=data)

    def lead_to(self, step, phase="open", status=200):
        return self.go("step", status, step=step, phase=phase)

    def restart(self, app, *pupils):
        """Everybody keeps their page and their cookies."""
        self.app = app
        for somebody in (self.teacher, *pupils):
            somebody.client.application = app

    def call_back(self):
        return self.look().click("#controls button")

    def csv(self):
        text = self.teacher.client.get(f"{self.url}/results.csv").data.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    def look(self, page="presenter"):
        return self.teacher.open(f"{self.url}/{page}")

    def votes(self):
        return int(self.look().one("[data-votes]")["data-votes"])


def catch_up(pupil):
    return pupil.open(pupil.one("[data-poll]")["data-poll"])


def is_current(visitor):
    return visitor.client.get(visitor.one("[data-poll]")["data-poll"]).status_code == 204


def groups(visitor):
    return [" ".join(group.get_text().split()) for group in visitor.page.select(".groups li")]
