"""PO files as they arrive and leave, and the report of what an import took."""

from collections import Counter
from collections.abc import Mapping, Sequence
from io import BytesIO

from flask import Response, request, send_file
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import RequestEntityTooLarge

from tutorial.authoring.po_exchange import Outcome, languages_of, read_uploads
from tutorial.core.message import SOURCE_LANGUAGE, Message, Problem
from tutorial.i18n.catalogue import Catalogue
from tutorial.store.drafts import Draft
from tutorial.web.common.errors import Refused
from tutorial.web.common.screen import Link
from tutorial.web.context import context

UPLOAD_LIMIT_KB = 900  # Above other requests' limit: our longest file alone nearly fills that.
_LINES_NAMED = 5

_REPORT: Mapping[Outcome, Message] = {
    "new": Message("New translations: {count}."),
    "replaced": Message("Translations that replaced earlier ones: {count}."),
    "same": Message("Already here, and left as they were: {count}."),
    "kept": Message("Kept, but in need of another look: {count}. “Next missing” finds them."),
    "worse": Message("Not taken, because they need work and there is a good one here: {count}."),
    "unknown": Message("Not taken, because this site has no such string: {count}."),
}


def attachment(content: bytes, name: str) -> Response:
    kind = "application/zip" if name.endswith(".zip") else "text/x-gettext-translation"
    return send_file(BytesIO(content), kind, as_attachment=True, download_name=name)


def uploaded_files(way_back: Link) -> list[Catalogue]:
    """Call it before anything else reads the request's form."""
    request.max_content_length = UPLOAD_LIMIT_KB * 1024
    try:
        sent = request.files.getlist("file")
        return read_uploads((file.filename, file.read()) for file in sent if file.filename)
    except RequestEntityTooLarge:
        cause = Message(
            "That is more than the limit of {limit} KB. Send fewer files, or a ZIP of them.",
            limit=UPLOAD_LIMIT_KB,
        )
        raise Refused(cause, way_back, status=413) from None
    except Problem as problem:
        raise Refused(problem.message, way_back) from None


def check_language(files: Sequence[Catalogue], code: str, way_back: Link) -> None:
    """A template says that it is English, and a draft for Mexico may begin from Spain's files."""
    for other in languages_of(files):
        if other.partition("-")[0] not in (SOURCE_LANGUAGE, code.partition("-")[0]):
            cause = Message(
                "Nothing was taken, because a file is in another language: {language}.",
                language=context().locales.language(other).name,
            )
            raise Refused(cause, way_back)


def report_query(outcomes: Counter[Outcome], files: Sequence[Catalogue]) -> MultiDict[str, str]:
    unread = [f"{fault.file}:{fault.line}" for file in files for _, fault in file.unreadable]
    counts = {str(outcome): str(count) for outcome, count in outcomes.items()} or {"new": "0"}
    query = MultiDict(counts)
    if unread:
        query["unread"] = str(len(unread))
        query.setlist("at", unread[:_LINES_NAMED])
    return query


def report_url(draft: Draft, outcomes: Counter[Outcome], files: Sequence[Catalogue]) -> str:
    """The workbench, with the report in its query."""
    query = report_query(outcomes, files).to_dict(flat=False)
    return context().links.page("translation.section", key=draft.key, **query)


def report(query: MultiDict[str, str]) -> list[Message]:
    """Empty unless files have just been imported."""
    counts = ((line, query.get(outcome, type=int)) for outcome, line in _REPORT.items())
    lines = [Message(line.text, count=count) for line, count in counts if count is not None]
    if unread := query.get("unread", 0, int):
        unreadable = Message(
            "Not taken, because they cannot be read or are there twice: {count}. Look at these"
            " lines: {numbers}",
            count=unread,
            numbers=", ".join(query.getlist("at")[:_LINES_NAMED]),
        )
        lines.append(unreadable)
    return lines
