"""What people do with any game, given only its id and an app."""

import re
from collections import deque
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

from bs4 import BeautifulSoup

from tests.helpers import Visitor


def finish_lesson(app, game, locale="en", answer="2"):
    *_, visitor = Visitor(app).walk(f"/{locale}/{game}/walkthrough/", answer)
    return visitor


def finish_game(app, game, **options):
    """Always presses the first legal spot."""
    visitor = Visitor(app).open(f"/en/{game}/play").click("[data-action=new-game]", **options)
    while not visitor.page.select("[data-result]"):
        visitor.click(visitor.page.select_one("[data-legal], [data-advance]"))
    return visitor


def crawl(client, game, *addresses):
    """Each path's status: of these pages, of the game's that they lead to, and of all files."""
    statuses, queue = {}, deque(addresses)
    while queue:
        url = queue.popleft()
        if (path := urlsplit(url).path) not in statuses:
            reply = client.get(url, follow_redirects=True)
            statuses[path] = reply.status_code
            links = (urldefrag(urljoin(reply.request.url, link)).url for link in links_in(reply))
            queue += (link for link in links if re.search(rf"/static/|/{game}/(?!.*\.zip)", link))
    return statuses


def links_in(reply):
    if reply.mimetype == "text/css":
        return re.findall(r'url\("?(?!data:)([^#)].*?)"?\)', reply.text)
    if reply.mimetype != "text/html":
        return []
    # A hidden link gets its address from a script, once there is something to resume.
    tags = BeautifulSoup(reply.text, "html.parser").select("[href]:not([hidden]), [src]")
    return [tag.get("href") or tag["src"] for tag in tags if "hreflang" not in tag.attrs]


def dead_links(client, game, *addresses):
    return {path: code for path, code in crawl(client, game, *addresses).items() if code != 200}


def dead_links_in_export(folder):
    """The links, in all of its pages, to files that are not there."""
    return {
        f"{link} in {page.relative_to(folder)}"
        for page in folder.rglob("*.html")
        for link in re.findall(r'(?:href|src)="([^"#?:]+)["#?]', page.read_text(encoding="utf-8"))
        if not (page.parent / unquote(link)).is_file()
    }
