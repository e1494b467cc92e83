// Follows the files or the draft, so that an edit made elsewhere shows here within a second.
(() => {
  "use strict";
  const { main, rows, fields, idOf, isEdited, isBlocked, showIfEdited, reset, copy, adopt } =
    window.workbench;
  const { files, inTurn, load, showFault, preview, save, check } = window.workbench;
  let wasBroken = false; // Whether a lesson had a fault when the page last followed them.

  function followRows(list, fresh) {
    let previous;
    for (const model of rows(fresh)) {
      const row = document.getElementById(idOf(model)) ?? model.cloneNode(true);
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
    const now = await (await fetch(main.dataset.changes)).text();
    if (now === files.version) return;
    const page = await load(location.href);
    const [isThere, isBroken] = [".bench", "main > .warn"].map((part) => page.querySelector(part));
    const wasStopped = !document.getElementById("offline").hidden || wasBroken;
    wasBroken = Boolean(isBroken);
    document.getElementById("offline").hidden = true;
    document.getElementById("moved").hidden = Boolean(isThere || isBroken);
    if (isBroken) showFault(page);
    else if (!isThere) document.getElementById("notices").replaceChildren();
    files.version = now;
    if (isBroken) return;
    const waiting = wasStopped ? rows() : rows().filter(isBlocked);
    // A text that is being typed hears at once of a new source, or of a clash.
    for (const row of rows().filter(isEdited)) await check(row);
    for (const row of waiting) if (!isBlocked(row)) save(row);
    if (!isThere) return;
    for (const id of ["own", "shared"])
      followRows(document.getElementById(id), page.getElementById(id));
    for (const row of rows()) {
      if (!page.getElementById(idOf(row)) && !isEdited(row)) row.remove();
    }
    for (const part of ["#progress", "#sheets", "#notices", "h1"]) copy(part, page, document);
    for (const { id } of page.querySelectorAll(".columns")) copy(`[id="${id}"]`, page, document);
    const published = "#sharing > .good"; // It says whether the latest saves are.
    if (page.querySelector(published) && document.querySelector(published))
      copy(published, page, document);
    await preview();
  }

  async function keepFollowing() {
    await inTurn(followFiles);
    setTimeout(keepFollowing, 1000);
  }

  setTimeout(keepFollowing, 1000);
})();
