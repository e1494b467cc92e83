"""A small LMS around scorm-again. Like Moodle, it serves a package from its own origin."""

import json
import mimetypes
import re
from threading import Thread

from werkzeug import Request, Response
from werkzeug.serving import WSGIRequestHandler, make_server

from tests.helpers import ROOT, skip

RUNTIME = ROOT / "node_modules/scorm-again/dist/scorm12.min.js"

# What is committed is what lasts. `calls` and `refused` are for the test to read.
_PLAYER = """<!doctype html><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width, initial-scale=1">
<script src="/runtime.js"></script>
<script>
  const runtime = new Scorm12API({logLevel: 5});
  runtime.loadFromJSON(RECORD);
  Object.assign(window, {API: {}, calls: [], refused: [], isDown: false});
  for (const name of ["Initialize", "GetValue", "SetValue", "Commit", "Finish"]) {
    API[`LMS${name}`] = (...values) => {
      calls.push(name);
      if (isDown && name === "Commit") return "false";
      const answer = runtime[`LMS${name}`](...values);
      if (runtime.LMSGetLastError() !== "0") refused.push([name, ...values]);
      if (["Commit", "Finish"].includes(name)) window.record = runtime.renderCMIToJSONObject().cmi;
      return answer;
    };
  }
</script>
<iframe src="/package/index.html" style="position: fixed; inset: 0; width: 100%; height: 100%;
  border: 0"></iframe>
"""


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class Lms:
    def __init__(self):
        if not RUNTIME.exists():
            skip("no scorm-again: get it with `npm ci`")
        self.files, self.record = {}, {}
        self._host = make_server("127.0.0.1", 0, self._reply, True, request_handler=_Quiet)
        self.url = f"http://127.0.0.1:{self._host.port}/"
        Thread(target=self._host.serve_forever, args=[0.05], daemon=True).start()

    def close(self):
        self._host.shutdown()

    @property
    def _reply(self):
        @Request.application
        def reply(request):
            if request.path == "/":
                player = _PLAYER.replace("RECORD", json.dumps(self.record))
                return Response(player, mimetype="text/html")
            name = request.path.removeprefix("/package/")
            content = RUNTIME.read_bytes() if name == "/runtime.js" else self.files.get(name)
            return Response(
                content, 200 if content else 404, mimetype=mimetypes.guess_type(name)[0]
            )

        return reply


class Pupil:
    """In a package, on a `Screen` that shows the LMS's player or the package's own index.html."""

    def __init__(self, page):
        self.page = page
        self.launcher = next(f for f in page.frames if f.url.endswith("index.html"))
        self.launcher.wait_for_selector("iframe")
        (self.frame,) = self.launcher.child_frames
        self._settle()

    def _settle(self):
        """A page has its progress before the LMS hears of it, so the launcher is asked last."""
        self.frame.wait_for_function("window.memory?.getObject('run').then(() => true)")
        self.frame.wait_for_load_state()
        self.launcher.evaluate("0")

    def click(self, selector):
        with self.frame.expect_navigation():
            self.frame.locator(selector).first.click()
        self._settle()

    def press(self, *spots):
        for spot in spots:
            self.click(f'[data-spot="{spot}"]')

    def answer(self, number):
        self.frame.fill("[name=answer]", str(number))
        self.click("[data-advance]")

    def reload_the_frame(self):
        with self.frame.expect_navigation():
            self.frame.evaluate("location.reload()")
        self._settle()

    def leave(self):
        """Gives the LMS's record, once it has seen one whole visit and refused nothing."""
        with self.launcher.expect_navigation():
            self.page.evaluate("document.querySelector('iframe').src = 'about:blank'")
        calls = self.page.evaluate("calls")
        assert re.fullmatch("Initialize( GetValue| SetValue| Commit)* Finish", " ".join(calls))
        assert self.page.evaluate("refused") == []
        return self.record

    @property
    def record(self):
        """As it was last committed, and as the LMS would hand it to the next visit."""
        cmi = self.page.evaluate("window.record")
        return {"core": cmi["core"], "suspend_data": cmi["suspend_data"]}

    @property
    def status(self):
        return self.record["core"]["lesson_status"]

    @property
    def score(self):
        return self.record["core"]["score"]["raw"]

    @property
    def step(self):
        return self.frame.get_attribute("[data-step]", "data-step")

    @property
    def notice(self):
        return self.launcher.inner_text("[role=status]").strip()
