"""Chromium without what Safari 15.4, Chrome 109 or Firefox 115 lacks."""

import re

from tests.journeys.chromium import CLASSROOM_HOST, ChromiumPerson

# Misspelt, a feature is thrown away by the parser, just as by one that has never heard of it.
_NEW_SELECTORS = r"(?<=:)(?:has(?=\()|dir(?=\()|popover-open|modal|user-invalid)"
_NEW_STYLES = (
    r"(?<=\d)cq[whib]\b|\b(?:container|color-mix|light-dark|scripting|subgrid|text-wrap"
    r"|field-sizing|overscroll-behavior|scrollbar-gutter)\b|(?<=contain: )inline-size"
)
_WITHOUT_NEW_APIS = """
for (const [owner, names] of [
  [window, 'navigation requestIdleCallback trustedTypes scheduler CompressionStream'],
  [AbortSignal, 'timeout any'],
  [Array, 'fromAsync'],
  [Array.prototype, 'toReversed toSorted toSpliced with'],
  [CSSStyleSheet.prototype, 'replace replaceSync'],
  [Document, 'parseHTMLUnsafe'],
  [Document.prototype, 'adoptedStyleSheets startViewTransition'],
  [Element.prototype, 'moveBefore setHTMLUnsafe requestFullscreen'],
  [HTMLElement.prototype, 'popover showPopover hidePopover togglePopover inert'],
  [HTMLFormElement.prototype, 'requestSubmit'],
  [Iterator.prototype, 'map filter find some every forEach flatMap reduce take drop toArray'],
  [Object, 'groupBy'],
  [Promise, 'withResolvers try'],
  [Set.prototype, 'union intersection difference'],
  [URL, 'canParse parse'],
  [URLSearchParams.prototype, 'size'],
]) for (const name of names.split(' ')) delete owner[name];
"""


def _aged(route):
    reply = route.fetch(url=route.request.url.replace(CLASSROOM_HOST, "127.0.0.1"))
    is_style = route.request.resource_type == "stylesheet"
    new = f"{_NEW_SELECTORS}|{_NEW_STYLES}" if is_style else _NEW_SELECTORS
    route.fulfill(content_type=reply.headers["content-type"], body=re.sub(new, "nil", reply.text()))


class OldestPerson(ChromiumPerson):
    def __init__(self, *how, **more):
        super().__init__(*how, **more)
        self.page.context.add_init_script(_WITHOUT_NEW_APIS)
        self.page.context.route(re.compile(r"^http.*\.(css|js)$"), _aged)

    def close(self):
        self.page.context.unroute_all(behavior="ignoreErrors")
        super().close()
