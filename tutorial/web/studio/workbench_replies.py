"""What a workbench answers, on files and on a draft alike. Both blueprints name their views so."""

from flask import abort, redirect, request
from flask.typing import ResponseReturnValue

from tutorial.authoring.workbench import StringEdit
from tutorial.web.common.screen import draw
from tutorial.web.context import context
from tutorial.web.studio.desk import Desk
from tutorial.web.studio.typed_text import submission
from tutorial.web.studio.workbench_screen import checked_row, gone_screen, workbench_screen


def next_missing(desk: Desk) -> ResponseReturnValue:
    found = desk.workbench.next_missing(request.args.get("after"), request.args.get("section"))
    name, anchor = (found[0].id, found[1].id) if found else (None, None)
    return redirect(context().links.page(".section", name=name, _anchor=anchor))


def check(desk: Desk) -> str:
    sent = submission()
    string = desk.workbench.string_for(sent) or abort(404)
    return draw(checked_row(desk, desk.workbench.try_out(string, sent)))


def after_save(desk: Desk, edit: StringEdit | None, section_id: str) -> ResponseReturnValue:
    """There is no `edit` if the string has gone."""
    if edit is None:
        return draw(gone_screen(submission())), 404
    shown = desk.workbench.section_of(edit.string, preferred=section_id)
    if edit.unsaved:
        return draw(workbench_screen(desk, shown, edit)), 409 if edit.conflict else 422
    return redirect(context().links.page(".section", name=shown.id, _anchor=edit.string.id), 303)
