// Checks and previews a text as it is typed, saves it on leaving, and follows the file on disk.
(() => {
  "use strict";
  const bench = document.querySelector(".bench");
  const frame = document.querySelector("iframe");
  const byId = (id) => document.getElementById(id);
  const rows = (root = document) => [...root.querySelectorAll(".string")];
  const fields = (root) => [...root.querySelectorAll("textarea")];
  const isEdited = (row) => fields(row).some((field) => field.value.trim() !== field.dataset.saved);
  const formOf = (row) => ({ method: "POST", body: new URLSearchParams(new FormData(row)) });
  // Not `row.id`: in a form, that is the field named "id".
  const idOf = (row) => row.getAttribute("id");

  // One request at a time, so that no answer overtakes a later one.
  let queue = Promise.resolve();
  function inTurn(job) {
    queue = queue.then(job).then(
      (result) => ((byId("offline").hidden = true), result),
      () => void (byId("offline").hidden = false),
    );
    return queue;
  }

  async function load(url, options) {
    const response = await fetch(url, options);
    return new DOMParser().parseFromString(await response.text(), "text/html");
  }

  function copy(selector, from, to) {
    const [fresh, shown] = [from.querySelector(selector), to.querySelector(selector)];
    if (fresh.innerHTML !== shown.innerHTML) shown.replaceChildren(...fresh.childNodes);
  }

  let previewed = rows()[0];
  async function preview(row = previewed) {
    previewed = row;
    const url = new URL(row.dataset.page, location);
    url.searchParams.set("draft", idOf(row));
    for (const field of isEdited(row) ? fields(row) : []) url.searchParams.append("text", field.value);
    // Within one page, a swap of the body spares the flicker of a load.
    if (frame.contentWindow.location.pathname !== url.pathname) frame.contentWindow.location.replace(url);
    else frame.contentDocument.body.replaceWith((await load(url)).body);
  }

  const check = (row) => inTurn(async () => {
    copy(".result", await load(bench.dataset.check, formOf(row)), row);
    await preview(row);
  });

  // Text that is being typed is never replaced. Its row keeps its old version, so a save sees a clash.
  function follow(page, sent) {
    for (const fresh of rows(page)) {
      const row = byId(idOf(fresh));
      if (!row || (row !== sent && isEdited(row))) continue;
      fields(row).forEach((field, index) => {
        const { saved } = fields(fresh)[index].dataset;
        if (row !== sent && field.value.trim() !== saved) field.value = saved;
        field.dataset.saved = saved;
      });
      row.version.value = fresh.version.value;
      row.dataset.standing = fresh.dataset.standing;
      row.toggleAttribute("data-conflict", "conflict" in fresh.dataset);
      for (const part of [".standing", ".result", ".notes"]) copy(part, fresh, row);
    }
    copy("#progress", page, document);
    page.querySelectorAll("#sheets b").forEach((count, index) => {
      document.querySelectorAll("#sheets b")[index]?.replaceWith(count);
    });
  }

  // Says whether the file now holds the row's text. Only a deliberate save settles a clash.
  const save = (row, deliberate) => inTurn(async () => {
    const due = isEdited(row) ? deliberate || !("conflict" in row.dataset) : deliberate && row.dataset.standing === "outdated";
    if (due) follow(await load(row.action, formOf(row)), row);
    return !isEdited(row);
  });

  let version;
  setInterval(() => inTurn(async () => {
    const now = await (await fetch(bench.dataset.changes)).text();
    if (now === version) return;
    const page = await load(location.href);
    if (!page.querySelector(".bench")) throw new Error("The sheet is gone.");
    version = now;
    const layout = (root) => rows(root).map((row) => idOf(row) + fields(row).length).join();
    if (layout(page) !== layout(document)) return rows().some(isEdited) || location.reload();
    follow(page);
    await preview();
  }), 1000);

  let pause;
  bench.addEventListener("input", ({ target }) => {
    clearTimeout(pause);
    pause = setTimeout(() => isEdited(target.form) ? check(target.form) : inTurn(() => preview(target.form)), 200);
  });
  bench.addEventListener("focusin", ({ target }) => {
    if (target.form && target.form !== previewed) inTurn(() => preview(target.form));
  });
  bench.addEventListener("focusout", ({ target, relatedTarget }) => {
    const row = target.closest(".string");
    if (row && !row.contains(relatedTarget)) {
      clearTimeout(pause);
      save(row, false);
    }
  });
  bench.addEventListener("submit", (event) => {
    event.preventDefault();
    save(event.target, true);
  });

  // Leaves once everything typed has been saved; the browser asks first about what could not be.
  async function go(link) {
    const url = new URL(link.href);
    if (link.id === "missing" && lastRow) url.searchParams.set("after", idOf(lastRow));
    await Promise.all(rows().map((row) => save(row, false)));
    location.assign(url);
  }
  let lastRow;
  bench.addEventListener("focusin", ({ target }) => (lastRow = target.form ?? lastRow));
  bench.addEventListener("click", (event) => {
    const link = event.target.closest("a:not([target])");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link);
  });
  addEventListener("beforeunload", (event) => rows().some(isEdited) && event.preventDefault());

  async function saveAndGoOn(field, toMissing) {
    const row = field.form;
    const next = fields(bench)[fields(bench).indexOf(field) + 1];
    clearTimeout(pause);
    if (next?.form === row && !toMissing) return next.focus();
    // The focus leaves at once, or a quick typist's next letters would land in this field.
    const saved = save(row, true);
    if (next && !toMissing) return next.focus();
    field.blur();
    if (await saved) go(byId(toMissing ? "missing" : "following"));
    else field.focus();
  }

  document.addEventListener("keydown", (event) => {
    const { code, target: field } = event;
    const turn = event.altKey && { ArrowUp: "previous", ArrowDown: "following" }[code];
    if (turn) {
      go(byId(turn));
    } else if (!field.matches("textarea") || event.isComposing) {
      return;
    } else if (code.endsWith("Enter") && !event.shiftKey) {
      saveAndGoOn(field, event.ctrlKey || event.metaKey);
    } else if (code === "Escape") {
      // As an edit, so that Ctrl+Z brings the typing back.
      field.select();
      document.execCommand("insertText", false, field.dataset.saved);
      for (const other of fields(field.form)) if (other !== field) other.value = other.dataset.saved;
      field.form.removeAttribute("data-conflict");
      version = null;
    } else if (code === "KeyB" && (event.ctrlKey || event.metaKey)) {
      field.setRangeText(field.form.querySelector(".original p").firstChild.data, field.selectionStart, field.selectionEnd, "end");
      check(field.form);
    } else {
      return;
    }
    event.preventDefault();
  });

  document.querySelector("#sheets [aria-current]").scrollIntoView({ block: "center", container: "nearest" });
  // After the browser's own jump to the anchor, which would take the focus away.
  addEventListener("load", () => setTimeout(() => {
    if (document.activeElement === document.body) fields(byId(location.hash.slice(1)) ?? bench)[0].focus();
  }));
})();
