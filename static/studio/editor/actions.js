// Buttons, links and presses wait for the typing before them, and then redraw the page in place.
(() => {
  const { inTurn, saveTyping } = editor;
  const find = (selector) => document.querySelector(selector);

  function show({ page, cause }) {
    if (!page) return editor.tell("refused", { cause });
    const replies = document.querySelectorAll(".reply").length;
    const { editing } = find("#editor").dataset;
    editor.redraw(page);
    revealRow();
    // A reply that has just been added is there to be written.
    const now = [...document.querySelectorAll(".reply textarea")];
    if (editing === find("#editor").dataset.editing && now.length > replies) {
      now.at(-1).focus();
      now.at(-1).select();
    }
  }

  function revealRow() {
    const [list, row] = [find("#steps"), find("#steps [aria-current]")];
    const [outer, inner] = [list, row].map((element) => element.getBoundingClientRect());
    list.scrollTop += Math.min(inner.top - outer.top, 0) + Math.max(inner.bottom - outer.bottom, 0);
  }

  // Quick presses are each made on the table that the one before leaves, so the form is read late.
  editor.submit = (id, name, value, isDue = () => true) => {
    if (editor.isOffline()) return Promise.resolve();
    const early = new URLSearchParams(new FormData(document.getElementById(id)));
    saveTyping();
    const job = async () => {
      if (!isDue()) return;
      const body = id === "stage" ? new URLSearchParams(new FormData(find("#stage"))) : early;
      body.set("version", find("#editor").dataset.version);
      body.append(name, value);
      show(await editor.send(editor.here(), body));
    };
    return inTurn(job, { isEdit: true });
  };

  // The next step's button comes under the finger, so a double tap would remove that one too.
  const DOUBLE_TAP = 700; // In milliseconds.
  let removed = -Infinity;

  document.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (!form.matches("[data-edits]") || event.defaultPrevented) return;
    event.preventDefault();
    const { name, value } = submitter ?? form.querySelector("button");
    if (value === "remove") {
      if (event.timeStamp - removed < DOUBLE_TAP) return;
      removed = event.timeStamp;
    }
    editor.submit(form.id, name, value);
  });

  let pointer;
  let isLeaving = false;
  document.addEventListener("pointerdown", (event) => {
    pointer = event.pointerType;
  });
  document.addEventListener("click", (event) => {
    const control = event.target.closest("a[href], button");
    if (!control || event.ctrlKey || event.metaKey || event.shiftKey || isLeaving) return;
    if (control.matches("[data-stays]")) {
      event.preventDefault();
      const url = control.href;
      saveTyping();
      inTurn(async () => {
        show(await editor.send(url));
        // On a phone the list and the fields lie below the table.
        if (find("#stage").getBoundingClientRect().top < 0) find("#stage").scrollIntoView();
      });
    } else if (control.form?.matches("[data-edits]")) {
      const isDouble = event.detail === 2 && pointer !== "touch" && !control.closest("#tools");
      if (isDouble) event.preventDefault();
    } else if (!editor.isSaved() && control.matches("a:not([href^='#']), form button")) {
      event.preventDefault();
      saveTyping();
      inTurn(() => setTimeout(leaveBy, 0, control));
    }
  });

  function leaveBy(control) {
    isLeaving = true;
    control.click();
    isLeaving = false;
  }

  // By physical key, so that every layout works. A field has an undo of its own.
  document.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.target.matches("textarea, input")) return;
    const way = { KeyZ: event.shiftKey ? "redo" : "undo", KeyY: "redo" }[event.code];
    if (!way) return;
    event.preventDefault();
    find(`#tools [value=${way}]`).click();
  });

  // For `common/dragging.js`.
  window.pressInTurn = async (...presses) => {
    const spots = presses.map(({ id, isDue }) => [document.getElementById(id).dataset.spot, isDue]);
    await Promise.all(spots.map((press) => editor.submit("stage", "press", ...press)));
    dispatchEvent(new Event("presses:done"));
  };
  revealRow();
})();
