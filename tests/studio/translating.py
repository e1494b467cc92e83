"""A translator at a draft's workbench, with no JavaScript."""

from io import BytesIO

from tests.helpers import Visitor


def source_of(row):
    return next(row.select_one(".original p").stripped_strings)


def seen_in(row):
    return {field["name"]: field["value"] for field in row.select(".seen input")}


class Translator(Visitor):
    def start(self, code, page="/en/translate"):
        self.open(page).click("[data-action=start-translation]", code=code)
        self.url = self.response.request.path
        return self

    def at(self, section):
        return self.open(self.url + section)

    def row(self, source):
        return next(row for row in self.page.select(".string") if source_of(row) == source)

    def save(self, source, status=200, **fields):
        row = self.row(source)
        self.open(row["action"], status, method="POST", data=seen_in(row) | fields)
        return self.row(source)

    def bring(self, content, name="es.po", status=200, **fields):
        data = content.encode() if isinstance(content, str) else content
        return self.click("[data-action=import]", status, file=[(BytesIO(data), name)], **fields)

    def offer(self):
        return self.at("").click("[data-action=offer]")

    @property
    def shared(self):
        return self.one("[data-share]")["data-share"]
