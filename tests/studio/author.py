"""Somebody in the lesson editor, who sends what its page and its scripts would."""

import tomllib

from tests.helpers import Visitor


class Author(Visitor):
    def begin(self, locale="en", **form):
        return self.open(f"/{locale}/studio", method="POST", data=form)

    def edit(self, draft, locale="en"):
        return self.open(f"/{locale}/studio/lessons/{draft.key}/")

    @property
    def here(self):
        return self.one("#editor")["data-here"]

    @property
    def rows(self):
        return [row["data-row"] for row in self.page.select("[data-row]")]

    @property
    def broken(self):
        return [row["data-row"] for row in self.page.select("[data-row][data-broken]")]

    def choose(self, step):
        return self.follow(f"[data-row='{step}']")

    def mode(self, name):
        return self.follow(f"[data-to-mode={name}]")

    def move(self, *spots):
        for spot in spots:
            self.press(spot)
        return self

    def send(self, form, status, **fields):
        seen = {it["name"]: it["value"] for it in self.page.select(f"{form} input[type=hidden]")}
        return self.open(self.here, status, method="POST", data=seen | fields)

    def do(self, action, status=200, **fields):
        return self.send("#edit", status, do=action, **fields)

    def drop(self, part):
        assert self.one(f"[name=drop][value='{part}']")
        return self.send("#edit", 200, drop=part)

    def pick(self, spot, status=200):
        return self.send("#stage", status, press=spot)

    def field(self, name, of_lesson=False):
        return self.one(f"{'#outline' if of_lesson else '.chosen'} [data-field='{name}']")

    def type(self, name, value, status=200, of_lesson=False, was=None):
        field = self.field(name, of_lesson)
        was = field.get_text() if was is None else was
        return self.do("text", status, step=field["data-of"], field=name, was=was, value=value)

    def file(self):
        return self.client.get(self.one("[data-action=export]")["href"]).text

    def steps(self):
        return tomllib.loads(self.file())["step"]

    def learner(self):
        return Visitor(self.client.application).open(self.one("[data-share]")["data-share"])
