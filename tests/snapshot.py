"""Writes what users see into a folder, so that `diff -r` can show that a change left it alone.

    python tests/snapshot.py DIR [site|learn|play|teach|pupil|studio]...

It knows only addresses and page hooks, so it runs on any version that this Python has installed.
"""

import os
import random
import re
import sys
import tempfile
from html import unescape
from itertools import count
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlencode

LESSONS = [
    f"{game}/{lesson}"
    for game in ("lost-cities", "castles")
    for lesson in ("walkthrough", "test", "drill")
]
# What differs from run to run, or means nothing to a reader.
NOISE = {
    r"/static/[^\"]*/": "/static/",
    r"since=[\w.]+|late=\w+": "since=",
    r"data-clock=\"\d*\">[\d:]*": "data-clock>",
    r"<svg viewBox.*?</svg>": "<svg>",
    r"data-(folder|command)>[^<]*": ">",
    r"(?<=--data</span> <span>)[^<]*": "",
    r"(?<!\d)\d{3} ?\d{3}(?!\d)": "CODE",
    r"\s+": " ",
    r" ?(<[^>]*?) ?> ?": r"\n\1>",
}


class Reader:
    def __init__(self, app, folder):
        self.client, self.folder, self.pages = app.test_client(), folder, count(1)
        folder.mkdir(parents=True, exist_ok=True)

    def open(self, url, data=None):
        reply = self.client.open(
            url, method="POST" if data else "GET", data=data, follow_redirects=True
        )
        self.html, self.url = reply.text, reply.request.path
        text = f"{reply.status_code} {url} {self.html}"
        for noise, instead in NOISE.items():
            text = re.sub(noise, instead, text)
        (self.folder / f"{next(self.pages):04}.html").write_text(text, encoding="utf-8")
        return self

    def tags(self, hook):
        return [_attributes(found) for found in re.findall(rf"<\w+[^>]* {hook}[^>]*>", self.html)]

    def press(self, hook, which=0, **typed):
        """A link, or a button with its form's hidden fields. False if the page has none."""
        found = list(re.finditer(rf"<(?:a|button)\b[^>]* {hook}[^>]*>", self.html))
        if not found:
            return False
        control = _attributes((tag := found[which % len(found)])[0])
        if "href" in control:
            return self.open(control["href"])
        form = self.html[self.html.rfind("<form", 0, tag.start()) :].partition("</form>")[0]
        hidden = map(_attributes, re.findall(r"<input type=\"hidden\"[^>]*>", form))
        fields = dict(typed)
        for field in (*hidden, control):
            if "name" in field:
                fields.setdefault(field["name"], []).append(field["value"])
        form = _attributes(form.partition(">")[0])
        if form.get("method") == "post":
            return self.open(form["action"], fields or {"": ""})
        return self.open(f"{form['action']}?{urlencode(fields, doseq=True)}")

    def try_the_task(self):
        """A mistake or two, and then whatever leads on."""
        if 'name="answer"' in self.html:
            self.press("data-advance", answer="x")
            self.press("data-advance", answer="77")
            self.press('(?:class="quiet reveal"|name="show")')
        elif self.tags("data-spot[^>]*data-advance"):
            self.press("data-spot", -1)
        return self.press("data-advance")


def _attributes(tag):
    return {name: unescape(value) for name, value in re.findall(r'([\w-]+)="([^"]*)"', tag)}


def site(reader):
    visitor = reader("visitor")
    for url in ("/en/", "/ru/", "/xx/", "/de/", "/en/no/such/", "/en/castles/test/no", "/no-page"):
        visitor.open(url)


def learn(reader):
    for lesson, locale in zip(LESSONS, ("en", "ru", "en", "ru", "en", "ru"), strict=True):
        learner = reader(lesson).open(f"/{locale}/{lesson}/?seed=7")
        for _ in range(120):
            if not learner.try_the_task():
                break
        last = learner.url
        if learner.press('href="[^"]*from='):
            continue
        learner.open(last, {"rating": "9"}).open(last, {"rating": "4"})


def play(reader):
    for game, locale in (("lost-cities", "en"), ("castles", "ru")):
        for against in ({}, {"against": "friend"}):
            player = reader(f"{game}-{len(against)}")
            for page in ("rules", "calculator", "calculator?cards=YW,Y6", "play"):
                player.open(f"/{locale}/{game}/{page}")
            player.press('data-action="new-game"', **against)
            player.press('class="button hint"')
            for turn in range(400 if game == "lost-cities" and not against else 25):
                if player.tags("data-result") or not (
                    player.press("data-advance")
                    or player.press('data-spot="deck"[^>]*data-legal')
                    or player.press("data-legal", turn)
                ):
                    break
            if player.press('data-action="review"'):
                player.press('href="[^"]*/review/1/3?[0-9]')
                player.press("data-advance")


def teach(reader):
    teacher = reader("no-class").open("/en/teach").open("/ru/teach")
    for lesson in LESSONS:
        for sheet in ("plan", "worksheet", "setup"):
            teacher.open(f"/ru/teach/{lesson}/{sheet}")
        teacher.open(f"/en/teach/{lesson}/notes/2/open").open(f"/en/teach/{lesson}/slides/1/open")
        for _ in range(14):
            teacher.press("data-advance", hands=["2", "1"])
    _hold_classes(reader, lambda name: reader(name, keep=False))


def pupil(reader):
    _hold_classes(lambda name: reader(name, keep=False), reader)


def _hold_classes(new_teacher, new_pupil):
    for lesson, clicks in zip(LESSONS[:2], (46, 40), strict=True):
        teacher = new_teacher(lesson).open("/en/teach", {"lesson": lesson, "numbers": "1"})
        code, presenter = teacher.tags("data-class-code")[0]["data-class-code"], teacher.url
        child = new_pupil(f"{lesson}-pupil").open("/ru/join?code=1").open(f"/ru/join/{code}")
        child.press('data-action="join"', number="3")
        for click in range(clicks):
            child.open(f"/ru/class/{code}/")
            child.press("data-advance", answer="5") or child.press("data-spot", click)
            child.press('name="press"', click)
            teacher.open(presenter).press("data-advance")
        for page in ("notes", "presenter?show=notes", "presenter?show=join", "results"):
            teacher.open(f"/en/teach/{code}/{page}")
        child.open(f"/ru/class/{code}/").press('href="[^"]*over=')
        teacher.open(f"/en/teach/{code}/results.csv").open(presenter, {"to": "1/open"})
        teacher.open(presenter, {"to": "own-pace"})
        child.open(f"/ru/class/{code}/")
        for _ in range(25):
            child.try_the_task()
        teacher.open(presenter).open(f"/en/teach/{code}/notes").open("/en/teach")


def studio(reader):
    translator = reader("translator")
    for query in ("", "?code=de", "?code=ru", "?code=!"):
        translator.open(f"/en/translate{query}")


def main(folder, *parts):
    scratch = tempfile.TemporaryDirectory()
    os.environ["FIRSTTURN_DATA"] = scratch.name
    chance, tokens = random.Random(), count()
    with (
        scratch,
        patch("random.SystemRandom", lambda: random.Random(1)),
        patch("secrets.token_urlsafe", lambda size=0: f"token-{next(tokens)}"),
        patch("secrets.randbelow", chance.randrange),
    ):
        from tutorial.wsgi import app

        for part in parts or ("site", "learn", "play", "teach", "pupil", "studio"):
            tokens = count(sum(part.encode()) * 100)
            chance.seed(part)

            def reader(name, keep=True, part=part):
                return Reader(app, Path(folder if keep else scratch.name, part, name))

            globals()[part](reader)


if __name__ == "__main__":
    main(*sys.argv[1:])
