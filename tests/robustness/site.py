"""A site in use, and a working request for each of its routes."""

import json
import re
from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO
from itertools import count
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

from werkzeug import Response
from werkzeug.datastructures import MultiDict
from werkzeug.test import create_environ

from tests.robustness.odd import FROZEN, as_bytes
from tests.studio.samples import LESSON, add_lesson
from tutorial.authoring.lesson_drafts import name_of
from tutorial.authoring.strings import find_strings
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.store import games, meetings, publications, pupils, tables
from tutorial.store.drafts import Draft, add_draft
from tutorial.web.app import build_app
from tutorial.web.common.ownership import Ownership
from tutorial.web.studio.workbench import add_workbench

OWNERS_KEY = "the-key-of-whoever-runs-this-site"
PO = b'msgid ""\nmsgstr "Language: pl\\n"\n\nmsgid "Deck"\nmsgstr "Talia"\n'
ROLES = ("teacher", "pupil", "host", "owner", "stranger")

# What each part of a path and each field may hold. The first value makes a request that works.
PARTS = {
    "locale": ["en", "ru", "en-XA", "ar-XB", "RU", "xx"],
    "game": ["lost-cities", "castles"],
    "lesson": ["walkthrough", "test", "drill"],
    "step": ["play-red-2", "start", "column-1"],
    "number": ["32", "1", "20", "21", "33"],
    "phase": ["open", "revealed"],
    "window": ["notes", "presenter", "slides"],
    "sheet": ["plan", "worksheet", "setup"],
    "name": ["interface"],
    "rest": ["teach"],
}
FIELDS = {
    "press": ["you.hand.R2", "you.column.R", "deck", "pile.B", "order.east", "c2", "done"],
    "answer": ["-118", "-98"],
    "to": ["32/open", "20/open", "21/revealed", "own-pace", "stay", "address", "step"],
    "step": ["guess-the-score", "play-red-2"],
    "phase": ["open", "choices", "revealed"],
    "tally": ["32-0-4_35-2"],
    "from": ["test"],
    "back": ["path", "/en/teach", "//example.org"],
    "phones": ["in", "out"],
    **{key: ["start", "legal-play"] for key in ("known", "over")},
    **{key: ["1"] for key in ("remove", "again", "leading", "late", "address")},
    "lesson": ["walkthrough", "drill", "castles/test", "lost-cities/drill"],
    "against": ["friend", "invite"],
    "due": ["2030-01-01", "0001-01-01", "2026-W01-1"],
    "game": ["castles"],
    **{
        key: ["0", "1", "15"]
        for key in ("minutes", "after", "add", "leave-out", "round", "meeting")
    },
    **{key: ["1"] for key in ("name", "card", "replaces", "leave", "from-class")},
    "do": ["ask", "computer", "go-on", "stand-in", "return", "resign", "allow", "refuse"],
    "level": ["gentle", "sharp"],
    **{key: ["0", "1"] for key in ("moves", "rounds", "request", "with-hints")},
    "mode": ["move", "show", "quote", "ask", "right", "wrong", "again"],
    "cards": ["YW,Y6", "R2,R2"],
    **{key: ["YW,Y6", "R2", ""] for key in ("r1p1", "r1p2", "r3p2", "name1", "wagers")},
    **{key: ["r1p2", "r3p1", "on", "1"] for key in ("open", "go", "last")},
    "show": ["answer", "notes", "join"],
    "missed": ["start"],
    **{key: ["lost-cities", "castles"] for key in ("deal", "position")},
    "copy": ["lost-cities/test", "castles/drill"],
    **{key: ['{"you":"R2"}', '{"left":[1],"you":3}', "[]"] for key in ("setup", "possible")},
    "code": ["de", "zh-Hant", "tlh", "root", "en-XA"],
    "text": ["Tekst", "{n}", "a | b: c"],
    **{key: ["acc", "colour"] for key in ("form", "form-acc", "kind", "find")},
    "take": ["text=Tekst&form-acc=Tekstu"],
    **{key: ["ru"] for key in ("also", "language")},
    **{key: ["infantry", "none"] for key in ("attacker_type", "defender_type")},
    **{key: ["0", "1", "32"] for key in ("seen", "ready", "since", "misses", "hands", "hands-at")},
    **{key: ["3"] for key in ("seed", "rating", "comment", "number", "attacker", "defender")},
    **{key: ["1"] for key in ("numbers", "hint", "undo", "sure", "shortcut", "seat", "thanks")},
}


@dataclass
class Request:
    method: str
    path: str
    fields: list
    role: str = "teacher"
    environ: dict = field(default_factory=dict)
    upload: bytes | None = None  # Its fields then go as a multipart form, with this as `file`.


class Switch:
    """Lets phones in, as far as the pages can tell. It opens no port."""

    is_on = False

    def turn(self, on):
        self.is_on = on


def make_app(settings, workbench):
    app = build_app(GAMES, settings)
    app.config["OWNERSHIP"] = Ownership(OWNERS_KEY, True, Switch(), open_folder=lambda path: 0)
    if workbench:
        add_workbench(app, "pl")
    return app


def routes(*methods):
    """Every route, so that a new one is covered without being named here."""
    rules = make_app(Settings(), workbench=True).url_map.iter_rules()
    return [(m, rule.rule, rule.endpoint) for rule in rules for m in methods if m in rule.methods]


class Site:
    """A class with a teacher and a pupil, three games on one device, and an invitation."""

    def __init__(self, folder, workbench):
        self.folder, self._addresses = folder, count()
        self.app = make_app(Settings(data=folder / "data", locales=folder / "locales"), workbench)
        self.app.testing = True  # So that a failure shows its traceback.
        services = self.app.extensions["firstturn"]
        self.database, lessons = services.database, services.watcher.content().lesson_index
        self.database.migrate()
        self.section = find_strings(lessons).sections[0]
        self.last_step = lessons.lessons["lost-cities", "walkthrough"].steps[-1].id

    def renew(self):
        """A new class and a new invitation, since a test may have moved or deleted the last."""
        self.cookies = dict.fromkeys(ROLES, "") | {"owner": f"owner={OWNERS_KEY}"}
        started = self._post("/en/teach", "teacher", lesson="lost-cities/walkthrough")
        self.cookies["teacher"] = started.headers["Set-Cookie"].partition(";")[0]
        self.code, self.key = self.cookies["teacher"].removeprefix("teacher-").split("=")
        self._post(f"/en/teach/{self.code}/homework", lesson="lost-cities/walkthrough")
        self.homework = meetings.meetings_of(self.database, self.code)[-1].number
        self.steer("32/open")
        joined = self._post(f"/en/join/{self.code}", "pupil")
        self.cookies["pupil"] = joined.headers["Set-Cookie"].partition(";")[0]
        self.card = pupils.pupils_of(self.database, self.code)[0].card
        invited = self._post("/en/lost-cities/play", "stranger", against="invite")
        self.cookies["host"] = invited.headers["Set-Cookie"].partition(";")[0]
        self.invited = games.find_game(self.database, invited.location.rpartition("/")[2])
        self.draft = add_lesson(self.database)
        self.translation = add_draft(self.database, Draft(kind="translation", language="pl"), {})
        publications.close_studio(self.database, is_closed=False)
        return self

    @cached_property
    def games(self):
        started = [self._post(f"/en/{game.id}/play", "stranger").location for game in GAMES]
        return [self._finished_game(), *(url.rpartition("/")[2] for url in started)]

    def steer(self, to):
        self._post(f"/en/teach/{self.code}/presenter", to=to)

    def parts(self, rule, endpoint):
        """For each variable of the rule, the values that mean something."""
        known = {**PARTS, "code": [self.code], "id": self.games}
        if endpoint.startswith("remote."):
            known |= {"id": [self.invited.id], "key": [self.invited.remote.sitters[0].key]}
        if endpoint.startswith(("draft.", "owner.drafts.", "lesson_editor.")):
            known |= {"id": [self.draft.id], "key": [self.draft.key]}
        if endpoint.startswith("position."):
            known |= {"key": [self.draft.key]}
        if endpoint.startswith("translation."):
            known |= {"key": [self.translation.key]}
        known |= {"lesson": [*PARTS["lesson"], name_of(self.draft.id)]}
        known |= {"meeting": [str(self.homework), "0", "99"], "card": [self.card, "123"]}
        known |= {"pupil_id": ["0", "1", "99"]} if endpoint.startswith("gradebook.") else {}
        known |= {
            "translate.download": {"code": FIELDS["code"]},
            "static.static": {"name": ["site.css"]},
            "teach.deal_afresh": {"lesson": ["drill", "test"], "sheet": ["worksheet", "slides"]},
            "rate.rate": {"step": [self.last_step]},
            "workbench.section": {"name": [self.section.id]},
            "workbench.save": {"name": [self.section.id]},
            "translation.section": {"name": [self.section.id, "names"]},
            "translation.save": {"name": [self.section.id, "names"]},
        }.get(endpoint, {})
        return {name: known.get(name, ["1", "2", "99"]) for name in re.findall(r"(\w+)>", rule)}

    def fields(self):
        ids = [source.id for source in self.section.strings]
        stored = {"key": [self.key], "saved": self.games}
        return {**FIELDS, **stored, "id": ids, "draft": ids, "after": ids}

    def working(self, method, rule, endpoint, **parts):
        parts = {name: values[0] for name, values in self.parts(rule, endpoint).items()} | parts
        needed = {
            "present.start": {"lesson": "lost-cities/walkthrough"},
            "present.secret_link": {"key": self.key},
            "present.steer": {"to": "20/open"},
            "owner_link.arrive": {"key": OWNERS_KEY},
            "owner.switch_phones": {"phones": "out"},
            "owner.drafts.switch": {"studio": "open"},
            "owner.drafts.decide": {"do": "decline"},
            "studio.begin": {"deal": "lost-cities"},
            "lesson_editor.edit": {"do": "words", "step": "play", "version": "0"},
            "lesson_editor.replace": {"text": LESSON},
            "remote.act": {"do": "ask"},
            "class.start_lesson": {"lesson": "lost-cities/test"},
            "class.set_homework": {"lesson": "lost-cities/test"},
            "cards.use": {"card": self.card},
            "pupil.vote": {"answer": "-118"},
            "results.change_pupil": {"remove": "1"},
            "rate.rate": {"rating": "3"},
            "translate.start": {"code": "de"},
            "translation.check": {"id": self.section.strings[0].id, "text": "Tekst"},
            "translation.save": {"id": self.section.strings[0].id, "text": "", "version": ""},
            "workbench.check": {"id": self.section.strings[0].id, "text": "Tekst"},
            "workbench.save": {"id": self.section.strings[0].id, "text": "", "version": ""},
        }.get(endpoint, {})
        path = re.sub(r"<[^>]*?(\w+)>", lambda found: parts[found[1]], rule)
        roles = {"pupil": "pupil", "cards": "pupil", "remote": "host", "owner": "owner"}
        role = roles.get(endpoint.partition(".")[0], "teacher")
        takes_files = endpoint in ("translate.start_from_files", "translation.take_files")
        return Request(method, path, list(needed.items()), role, upload=PO if takes_files else None)

    def send(self, request):
        """Checks what must hold for any reply to any request."""
        fields = urlencode([(name, as_bytes(value)) for name, value in request.fields])
        environ = {
            "PATH_INFO": as_bytes(request.path).decode("latin-1"),
            "QUERY_STRING": fields,
            "HTTP_COOKIE": self.cookies[request.role],
            "REMOTE_ADDR": f"2001:db8:{next(self._addresses) % 2**16:x}::1",  # No rate limit.
            **request.environ,
        }
        usual = create_environ(
            method=request.method,
            data=fields if request.method == "POST" else None,
            content_type="application/x-www-form-urlencoded",
        )
        if request.upload:
            sent = MultiDict([*parse_qsl(fields), ("file", (BytesIO(request.upload), "pl.po"))])
            usual = create_environ(method=request.method, data=sent)
        # Not the test client, which itself fails on an odd host name.
        response = Response.from_app(self.app, usual | environ, buffered=True)
        if self.app.testing:
            assert response.status_code < 500
        if response.location and "HTTP_HOST" not in environ:
            # A browser reads a backslash as a slash.
            target = urljoin("http://localhost/", response.location.replace("\\", "/"))
            assert urlsplit(target).netloc == "localhost"
        for cookie in response.headers.getlist("Set-Cookie"):
            flags = set(cookie.split("; "))
            assert {"HttpOnly", "SameSite=Lax"} <= flags
            assert ("Secure" in flags) == (environ.get("wsgi.url_scheme") == "https")
        return response

    def stored(self):
        with self.database.transaction() as connection:
            rows = [connection.execute(t.select()).all() for t in tables.metadata.tables.values()]
        return rows, {path: path.read_bytes() for path in self.folder.rglob("*.po")}

    def _post(self, path, role="teacher", **fields):
        response = self.send(Request("POST", path, list(fields.items()), role))
        assert response.status_code == 303
        return response

    def _finished_game(self):
        record = json.loads((FROZEN / "records.jsonl").read_text().splitlines()[0])
        halves = (turn.rpartition(" ") for turn in record["turns"])
        moves = tuple(move for lay, _, source in halves for move in (lay, f"draw {source}"))
        stored = games.StoredGame(
            game="lost-cities",
            rules_version=GAMES[0].sparring.rules_version,
            setup={"decks": [" ".join(record["deck"])]},
            level=None,
            moves=moves,
            given=0,
        )
        games.add_game(self.database, stored)
        return stored.id
