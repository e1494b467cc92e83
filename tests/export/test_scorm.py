"""What a SCORM package holds. `tests/browser/test_scorm.py` runs one."""

import re
from xml.etree import ElementTree

import pytest

from tests.export.small import LESSON, dead_links
from tests.export.test_zip_process import unpacked
from tutorial.games import GAMES
from tutorial.settings import Settings
from tutorial.web.app import build_app
from tutorial.web.export.scorm import OneLesson, package_files

ADL = "{http://www.adlnet.org/xsd/adlcp_rootv1p2}"
IMS = {"": "http://www.imsproject.org/xsd/imscp_rootv1p1p2"}


def package(app, *wanted):
    return {file.name: file.content for file in package_files(app, OneLesson(*wanted))}


def lessons_in(files):
    """Of the pages that are places in a lesson."""
    pages = (content.decode() for name, content in files.items() if name.startswith("pages/"))
    return {key for page in pages for key in re.findall(r'"key": "(.*?)"', page)}


def test_the_address_gives_a_script_the_users_own_lesson(tmp_path):
    text = LESSON.format(title="Кошки & <мышки>\\u0007").replace('"guess"', '"вопрос"')
    (tmp_path / "мой урок.toml").write_text(text, encoding="utf-8")
    client = build_app(GAMES, Settings(data=tmp_path / "data", lessons=tmp_path)).test_client()
    with client.get("/ru/teach/lost-cities/мой-урок/scorm.zip", follow_redirects=True) as reply:
        assert reply.mimetype == "application/zip"
        files = unpacked(reply.data)

    manifest = ElementTree.fromstring(files.pop("imsmanifest.xml"))
    assert manifest.findtext("metadata/schemaversion", namespaces=IMS) == "1.2"
    (item,), (resource,) = manifest.findall(".//item", IMS), manifest.findall(".//resource", IMS)
    assert item.findtext("title", namespaces=IMS).strip().endswith(" · Кошки & <мышки>")
    assert item.get("identifierref") == resource.get("identifier")
    assert (resource.get(f"{ADL}scormtype"), resource.get("href")) == ("sco", "index.html")
    assert sorted(file.get("href") for file in resource) == sorted(files)
    assert [name for name in files if not re.fullmatch(r"[\w./-]+", name, re.ASCII)] == []
    assert b'<html lang="ru"' in files["index.html"]
    assert dead_links(files) == []


@pytest.mark.parametrize(
    ("wanted", "key"),
    [
        (("lost-cities", "drill", "en", 7, 2), "lost-cities/drill/2"),
        (("lost-cities", "when-to-open", "ru", None, None), "lost-cities/when-to-open"),
        (("castles", "test", "en", None, None), "castles/test"),
    ],
)
def test_no_link_leads_out_of_the_lesson(app, wanted, key):
    files = package(app, *wanted)
    assert dead_links(files) == []
    assert lessons_in(files) == {key}
    assert [n for n in files if n.startswith("pages/") and b"data-step=" not in files[n]] == []
    assert sum(b'id="finish"' in content for content in files.values()) == 1
    assert "static/common/memory.js" not in files
    fonts = {name.removeprefix("static/") for name in files if name.endswith(".woff2")}
    assert fonts == set(re.findall(r"url\((fonts/.*?)\)", files["static/site.css"].decode()))
    assert ("fonts/alegreya-700-russian.woff2" in fonts) == ("ru" in wanted)
    assert [name for name in fonts if "-any-" in name] == []


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("chess/walkthrough/scorm.zip", "not on the map"),
        ("castles/nothing/scorm.zip", "There is no lesson “castles/nothing”"),
        ("lost-cities/drill/scorm.zip?level=9", "There is no level “9”"),
    ],
)
def test_what_we_lack_is_named(visitor, address, cause):
    assert cause in visitor.open(f"/en/teach/{address}", 404).text("main")
