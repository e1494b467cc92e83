// One request at a time, in order. One that gets no answer is sent again, unchanged, until it does.
(() => {
  const [PAUSE, PATIENCE] = [2000, 20000];
  const status = document.getElementById("saving");
  const offline = document.getElementById("offline");
  let last = Promise.resolve();
  let edits = 0; // That wait or are under way.

  editor.hasTyping = () => false; // Until typing.js knows better.
  editor.isOffline = () => !offline.hidden;
  editor.isSaved = () => !edits && !editor.hasTyping();

  editor.showStatus = () => {
    const state = editor.isSaved() ? "saved" : "unsaved";
    if (status.dataset.state !== state) status.textContent = status.dataset[state];
    status.dataset.state = state;
  };

  editor.inTurn = (job, { isEdit = false } = {}) => {
    edits += isEdit;
    editor.showStatus();
    last = last
      .then(job)
      .catch(reportError)
      .then(() => {
        edits -= isEdit;
        editor.showStatus();
      });
    return last;
  };

  async function once(url, body) {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), PATIENCE);
    try {
      const response = await fetch(url, {
        method: body ? "POST" : "GET",
        body,
        signal: stop.signal,
      });
      const { ok, status, headers } = response;
      const text = await response.text();
      if (status >= 500 || status === 429) return null;
      if (headers.get("Content-Type") === "application/json") return { clash: JSON.parse(text) };
      const page = new DOMParser().parseFromString(text, "text/html");
      const cause = page.querySelector("[data-notice], .notice p")?.textContent ?? "";
      const isEditor = Boolean(page.getElementById("editor"));
      return { ok: ok && isEditor, page: isEditor && page, cause };
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
    }
  }

  editor.peek = once;
  editor.send = async (url, body) => {
    for (;;) {
      const reply = await once(url, body);
      offline.hidden = Boolean(reply);
      if (reply) return reply;
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
    }
  };

  editor.here = () => document.getElementById("editor").dataset.here;

  // `kind` is clash, gone or refused. With no `typed`, it only tells the cause.
  editor.tell = (kind, { cause, theirs, typed }) => {
    const box = document.getElementById("trouble").content.firstElementChild.cloneNode(true);
    box.querySelector("[data-cause]").textContent = cause;
    box.querySelector("q").textContent = theirs;
    box.querySelector("textarea").value = typed;
    box.querySelector("[data-close]").onclick = () => box.remove();
    const unwanted = typed === undefined ? "[data-typed]" : "[data-close]";
    for (const part of box.querySelectorAll(`${unwanted}, [data-when]:not([data-when=${kind}])`))
      part.remove();
    document.getElementById("troubles").append(box);
    return box;
  };

  addEventListener("beforeunload", (event) => {
    if (editor.isSaved()) return;
    event.preventDefault();
    event.returnValue = true;
  });
})();
