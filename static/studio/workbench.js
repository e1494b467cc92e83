// Checks and previews a text as it is typed, saves it on leaving, and follows the files on disk.
// Only the translator changes a field that differs from its file, and it reads "Not saved" till then.
(() => {
  "use strict";
  const bench = document.querySelector(".bench");
  const frame = document.querySelector("iframe");
  const byId = (id) => document.getElementById(id);
  const rows = (root = document) => [...root.querySelectorAll(".string")];
  const fields = (root) => [...root.querySelectorAll("textarea")];
  const isEdited = (row) => fields(row).some((field) => field.value.trim() !== field.dataset.saved);
  const showIfEdited = (row) => row.toggleAttribute("data-unsaved", isEdited(row));
  const isBlocked = (row) => row.hasAttribute("data-blocked"); // Until its file is mended.
  // Not `row.id`: in a form, that is the field named "id".
  const idOf = (row) => row.getAttribute("id");

  let current = rows()[0]; // The row in hand, which the preview shows.
  let version; // Of the files, when the page last followed them.
  let wasBroken = false; // Whether a lesson had a fault then.
  let pause;

  // One request at a time, so that no answer overtakes a later one.
  let queue = Promise.resolve();
  function inTurn(job) {
    queue = queue.then(job).catch(() => {
      byId("offline").hidden = false;
      version = null;
    });
    return queue;
  }

  async function load(url, options) {
    const response = await fetch(url, options);
    if (response.status >= 500) throw new Error(response.statusText);
    return new DOMParser().parseFromString(await response.text(), "text/html");
  }

  function copy(selector, from, to) {
    const [fresh, shown] = [from.querySelector(selector), to.querySelector(selector)];
    if (fresh.innerHTML !== shown.innerHTML) shown.innerHTML = fresh.innerHTML;
  }

  // Brings all of a row up to date but what its fields hold, so that the caret and undo survive.
  function adopt(row, fresh) {
    const twin = byId(idOf(fresh));
    if (twin && twin !== row && isEdited(twin)) return strand(row);
    if (twin !== row) twin?.remove();
    for (const name of ["id", "action", "data-standing", "data-page"]) {
      row.setAttribute(name, fresh.getAttribute(name));
    }
    for (const name of ["data-conflict", "data-blocked", "data-unchecked"]) {
      row.toggleAttribute(name, fresh.hasAttribute(name));
    }
    for (const part of [".seen", ".where", ".original", ".result", ".notes"]) {
      copy(part, fresh, row);
    }
    for (const added of fields(fresh).slice(fields(row).length)) {
      row.querySelector(".result").before(added.closest("label").cloneNode(true));
    }
    for (const [index, field] of fields(row).entries()) {
      field.dataset.saved = fields(fresh)[index]?.dataset.saved ?? "";
    }
    showIfEdited(row);
  }

  function strand(row) {
    row.querySelector(".result").replaceChildren(byId("gone").content.cloneNode(true));
  }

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
    copy("#progress", page, document);
  }

  function reset(field) {
    if (field.value.trim() !== field.dataset.saved) field.value = field.dataset.saved;
  }

  function showFault(page) {
    byId("notices").replaceChildren(...page.querySelectorAll(".warn"));
  }

  async function preview() {
    const url = new URL(current.dataset.page, location);
    url.searchParams.set("draft", idOf(current));
    url.searchParams.set("version", version);
    for (const field of isEdited(current) ? fields(current) : []) {
      url.searchParams.append("text", field.value);
    }
    // Within one page, a swap of the body spares the flicker of a load.
    const shown = frame.contentDocument;
    if (shown?.body && shown.location.pathname === url.pathname) {
      shown.body.replaceWith((await load(url)).body);
    } else {
      frame.contentWindow.location.replace(url);
    }
  }

  // Says whether the file now holds the row's texts.
  function save(row, deliberate) {
    // A warning that arrives after the key was pressed has not been read.
    const isWarned = deliberate && row.hasAttribute("data-conflict");
    return inTurn(async () => {
      const due = isEdited(row) || (deliberate && row.hasAttribute("data-unchecked"));
      if (due && row.isConnected) await send(row, row.getAttribute("action"), !isWarned);
      return !isEdited(row);
    });
  }

  function followRows(list, fresh) {
    let previous;
    for (const model of rows(fresh)) {
      const row = byId(idOf(model)) ?? model.cloneNode(true);
      if (!row.isConnected) previous ? previous.after(row) : list.prepend(row);
      else if (!isEdited(row)) {
        adopt(row, model);
        fields(row).forEach(reset);
        showIfEdited(row);
      }
      previous = row;
    }
  }

  async function followFiles() {
    const now = await (await fetch(bench.dataset.changes)).text();
    if (now === version) return;
    const page = await load(location.href);
    const [isThere, isBroken] = [".bench", "main > .warn"].map((part) => page.querySelector(part));
    const wasStopped = !byId("offline").hidden || wasBroken;
    wasBroken = Boolean(isBroken);
    byId("offline").hidden = true;
    byId("moved").hidden = Boolean(isThere || isBroken);
    if (isBroken) showFault(page);
    else if (!isThere) byId("notices").replaceChildren();
    version = now;
    if (isBroken) return;
    const waiting = wasStopped ? rows() : rows().filter(isBlocked);
    // A text that is being typed hears at once of a new source, or of a clash.
    for (const row of rows().filter(isEdited)) await send(row, bench.dataset.check);
    for (const row of waiting) if (!isBlocked(row)) save(row);
    if (!isThere) return;
    for (const id of ["own", "shared"]) followRows(byId(id), page.getElementById(id));
    for (const row of rows()) {
      if (!page.getElementById(idOf(row)) && !isEdited(row)) row.remove();
    }
    for (const part of ["#progress", "#sheets", "#notices", "h1"]) copy(part, page, document);
    if (!current.isConnected) current = rows()[0];
    await preview();
  }

  async function keepFollowing() {
    await inTurn(followFiles);
    setTimeout(keepFollowing, 1000);
  }

  function typedIn(row) {
    showIfEdited(row);
    clearTimeout(pause);
    const check = async () => {
      if (!isEdited(row))
        version = null; // The file's own state replaces any warning.
      else await send(row, bench.dataset.check);
      await preview();
    };
    pause = setTimeout(() => inTurn(check), 250);
  }

  // Leaves once everything typed has been saved; the browser asks first about what could not be.
  async function go(link) {
    const url = new URL(link.href);
    if (link.id === "missing") url.searchParams.set("after", idOf(current));
    await Promise.all(rows().map((row) => save(row)));
    location.assign(url);
  }

  async function saveAndGoOn(field, toMissing) {
    const row = field.form;
    const next = fields(bench)[fields(bench).indexOf(field) + 1];
    clearTimeout(pause);
    if (next?.form === row && !toMissing) return next.focus();
    // The focus leaves at once, or a quick typist's next letters would land in this field.
    const saved = save(row, true);
    if (next && !toMissing) {
      const before = next.value;
      next.focus();
      // A refusal asks for keys in this field, but a word begun in the next one is not cut short.
      const isRefused = (await saved) === false && !isBlocked(row);
      if (isRefused && document.activeElement === next && next.value === before) field.focus();
      return;
    }
    field.blur();
    if (await saved) go(byId(toMissing ? "missing" : "following"));
    else field.focus();
  }

  // As an edit, so that Ctrl+Z brings the typing back.
  function undoTyping(field) {
    const { saved } = field.dataset;
    field.select();
    document.execCommand(saved ? "insertText" : "delete", false, saved);
    fields(field.form).forEach(reset);
    typedIn(field.form);
  }

  function copySource(field) {
    const source = field.form.querySelector(".original p").firstChild.data;
    document.execCommand("insertText", false, source);
  }

  bench.addEventListener("input", ({ target }) => typedIn(target.form));
  bench.addEventListener("focusin", ({ target }) => {
    if (!target.form) return;
    const changed = target.form !== current;
    current.classList.remove("current");
    current = target.form;
    current.classList.add("current");
    if (changed) inTurn(preview);
  });
  bench.addEventListener("focusout", ({ target, relatedTarget }) => {
    const row = target.closest(".string");
    if (row && !row.contains(relatedTarget)) save(row);
  });
  bench.addEventListener("submit", (event) => {
    const row = event.target;
    event.preventDefault();
    save(row, true);
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a:not([target])");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link);
  });
  document.addEventListener("keydown", (event) => {
    const { code, key, target: field } = event;
    const turn = event.altKey && { ArrowUp: "previous", ArrowDown: "following" }[code];
    const withControl = event.ctrlKey || event.metaKey;
    // Safari ends a composition before the Enter that confirms it, which only has this key code.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (turn) go(byId(turn));
    else if (!field.matches("textarea") || isComposing) return;
    else if (key === "Enter" && !event.shiftKey) event.repeat || saveAndGoOn(field, withControl);
    else if (key === "Escape") undoTyping(field);
    else if (code === "KeyB" && withControl && !event.altKey) copySource(field);
    else return;
    event.preventDefault();
  });
  addEventListener("beforeunload", (event) => {
    if (!rows().some(isEdited)) return;
    event.preventDefault();
    event.returnValue = true; // Chrome before 119 asks only for this.
  });
  // After the browser's own jump to the anchor, which would take the focus away.
  addEventListener("load", () =>
    setTimeout(() => {
      const first = fields(byId(location.hash.slice(1)) ?? bench)[0];
      if (document.activeElement === document.body) first.focus();
    }),
  );

  bench.classList.add("scripted");
  rows().forEach(showIfEdited); // A browser may have put back what was typed before a reload.
  const contents = document.querySelector(".contents");
  const here = contents.querySelector("#sheets [aria-current]");
  contents.scrollTop = here.offsetTop - contents.clientHeight / 2;
  setTimeout(keepFollowing, 1000);
})();
