"""Whoever runs First Turn, reading only Russian, with no terminal."""

import io
from zipfile import ZipFile

from tests.journeys.person import PHONE
from tutorial.owner_key import owner_key


def test_a_teacher_lets_phones_in_from_the_class_code_and_takes_a_backup(
    tmp_path, serve, in_chromium
):
    server = serve("--data", tmp_path)
    teacher = in_chromium(f"/owner?key={owner_key(tmp_path)}&home", server=server, language="ru")
    assert teacher.url == f"{server.url}/ru/"
    teacher.click("a[href$='/teach']")
    teacher.click("[data-action=start-class]")
    code = teacher.hook("class-code")
    teacher.click("[data-action=let-phones-in]")
    assert teacher.hook("class-code") == code

    pupil = in_chromium(f"http://127.0.0.2:{server.port}/join/{code}", PHONE, server=server)
    pupil.click("[data-action=join]")
    teacher.wait_for(".joined li")

    teacher.open("/ru/teach")
    teacher.click("[data-action=manage]")
    assert teacher.text("[data-action=keep-phones-out]") == "Больше не впускать телефоны"
    backup = ZipFile(io.BytesIO(teacher.download("[data-action=backup]")))
    assert code.encode() in backup.read("firstturn.sqlite3")
