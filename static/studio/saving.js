// Checks a text as it is typed, and saves it when the focus leaves its row.
(() => {
  "use strict";
  const { main, fields, idOf, isEdited, showIfEdited, reset, copy, adopt, strand } =
    window.workbench;
  const { files, inTurn, load, showFault, preview } = window.workbench;
  const waiting = new Set(); // The rows whose save has not been sent yet.
  let pause;

  // Has the server judge the row's texts. Leaving a field does not answer the warning of a clash.
  async function send(row, url, inPassing) {
    const body = new URLSearchParams(new FormData(row));
    if (inPassing) body.delete("warned");
    const sent = fields(row).map((field) => field.value);
    const page = await load(url, { method: "POST", body });
    const saved = page.getElementById(idOf(row));
    const fresh = page.querySelector("[data-typed]") ?? saved;
    if (!fresh) return page.querySelector("main > .warn") ? showFault(page) : strand(row);
    adopt(row, fresh);
    if (fresh.hasAttribute("data-typed")) return;
    // The server has tidied what it saved.
    for (const [index, field] of fields(row).entries()) {
      if (field.value === sent[index]) reset(field);
    }
    showIfEdited(row);
    for (const part of ["#progress", "#notices"]) copy(part, page, document);
  }

  // Says whether the file now holds the row's texts.
  function save(row, deliberate) {
    // A warning that arrives after the key was pressed has not been read.
    const isWarned = deliberate && row.hasAttribute("data-conflict");
    waiting.add(row);
    return inTurn(async () => {
      waiting.delete(row);
      const due = isEdited(row) || (deliberate && row.hasAttribute("data-unchecked"));
      if (due && row.isConnected) await send(row, row.getAttribute("action"), !isWarned);
      return !isEdited(row);
    });
  }

  const check = (row) => send(row, main.dataset.check);
  const cancelCheck = () => clearTimeout(pause);

  function typedIn(row) {
    showIfEdited(row);
    cancelCheck();
    const show = async () => {
      if (isEdited(row)) await check(row);
      else files.version = null; // The file's own state replaces any warning.
      await preview();
    };
    pause = setTimeout(() => inTurn(show), 250);
  }

  main.addEventListener("input", ({ target }) => target.closest(".string") && typedIn(target.form));
  main.addEventListener("focusout", ({ target, relatedTarget }) => {
    const row = target.closest(".string");
    // Enter saves a row and then leaves it, and once is enough.
    if (row && !row.contains(relatedTarget) && !waiting.has(row)) save(row);
  });
  main.addEventListener("submit", (event) => {
    const row = event.target;
    if (!row.matches(".string")) return;
    event.preventDefault();
    save(row, true);
  });

  Object.assign(window.workbench, { save, check, cancelCheck, typedIn });
})();
