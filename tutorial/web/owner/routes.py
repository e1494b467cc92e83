"""The owner's page and its buttons. Every route of this blueprint is for the owner alone."""

from datetime import date
from io import BytesIO
from tempfile import TemporaryFile
from urllib.parse import quote

from flask import Blueprint, redirect, request, send_file
from werkzeug import Response

from tutorial.core.message import Message
from tutorial.store.backup import FOLDERS, write_backup
from tutorial.store.feedback import feedback_csv
from tutorial.web.common.caching import keep_private
from tutorial.web.common.errors import Refused
from tutorial.web.common.ownership import is_owner, ownership
from tutorial.web.common.screen import Link, draw
from tutorial.web.context import context
from tutorial.web.owner import drafts
from tutorial.web.owner.screen import owner_screen

blueprint = Blueprint("owner", __name__, url_prefix="/<locale>/owner")
blueprint.after_request(keep_private)
blueprint.register_blueprint(drafts.blueprint)


@blueprint.before_request
def refuse_everybody_else() -> None:
    if is_owner():
        return
    if ownership().is_announced:
        cause = Message(
            "This page is only for whoever runs First Turn. If that is you, look in the window"
            " where First Turn is running. Copy the link after the words “Manage it at”, and open"
            " it in this browser."
        )
    else:
        cause = Message(
            "This page is only for whoever runs First Turn. If that is you, open the owner’s link"
            " in this browser."
        )
    raise Refused(cause, status=403)


@blueprint.get("")
def page(locale: str) -> bytes:
    return draw(owner_screen()).encode(errors="replace")  # A file's name need not be Unicode.


@blueprint.post("/phones")
def switch_phones(locale: str) -> Response:
    """The form names the state that it wants, so a repeat changes nothing."""
    switch, links = ownership().phones, context().links
    if switch is None:
        raise _refusal(Message("First Turn was started in a way that has no such button."), 409)
    try:
        switch.turn(request.form["phones"] == "in")
    except OSError as error:
        cause = Message(
            "Phones could not be let in. Another program may be using First Turn’s port. The"
            " computer says: {cause}",
            cause=error.strerror or "",
        )
        raise _refusal(cause, 409) from None
    # It always begins with our own prefix, so it cannot lead to another site.
    back = request.form.get("back", links.page(".page")).removeprefix(links.home())
    return redirect(links.home() + quote(back, safe="/?&=%+"), 303)


@blueprint.get("/ratings.csv")
def ratings(locale: str) -> Response:
    file = BytesIO(feedback_csv(context().database))
    return send_file(file, "text/csv", as_attachment=True, download_name="ratings.csv")


@blueprint.get("/backup.zip")
def backup(locale: str) -> Response:
    try:
        file = TemporaryFile()  # noqa: SIM115 (The reply closes it.)
        write_backup(context().database, context().settings.data_folder, file)
    except OSError as error:
        cause = Message(
            "The backup could not be made. The computer says: {cause}", cause=str(error)
        )
        raise _refusal(cause, 503) from None
    size, name = file.tell(), f"first-turn-backup-{date.today()}.zip"
    file.seek(0)
    response = send_file(file, "application/zip", as_attachment=True, download_name=name)
    response.content_length = size
    return response


@blueprint.post("/folder")
def open_folder(locale: str) -> Response:
    """With the folders that belong in it, so that nobody has to spell their names."""
    folder, launch = context().settings.data_folder.resolve(), ownership().open_folder
    try:
        for name in FOLDERS:
            (folder / name).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = Message(
            "Nothing can be saved in the data folder. The computer says: {cause}", cause=str(error)
        )
        raise _refusal(cause, 409) from None
    if launch is None or launch(str(folder)) != 0:
        cause = Message(
            "This computer could not open the folder. Look for it here: {path}", path=str(folder)
        )
        raise _refusal(cause, 409)
    return redirect(context().links.page(".page", _anchor="folder"), 303)


def _refusal(cause: Message, status: int) -> Refused:
    return Refused(cause, Link(Message("Manage First Turn"), context().links.page(".page")), status)
