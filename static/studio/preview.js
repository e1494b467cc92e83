// Shows the page of the row in hand, with its text as it is being typed.
(() => {
  "use strict";
  const { main, rows, fields, idOf, isEdited, files, inTurn, load } = window.workbench;
  const frame = document.querySelector("iframe");
  let current = rows()[0];

  function rowInHand() {
    if (!current.isConnected) current = rows()[0];
    return current;
  }

  async function preview() {
    const row = rowInHand();
    const url = new URL(row.dataset.page, location);
    url.searchParams.set("draft", idOf(row));
    url.searchParams.set("version", files.version);
    for (const field of isEdited(row) ? fields(row) : []) {
      url.searchParams.append(field.name, field.value);
    }
    // Within one page, a swap of the body spares the flicker of a load.
    const shown = frame.contentDocument;
    if (shown?.body && shown.location.pathname === url.pathname) {
      shown.body.replaceWith((await load(url)).body);
    } else {
      frame.contentWindow.location.replace(url);
    }
  }

  main.addEventListener("focusin", ({ target }) => {
    const row = target.closest(".string");
    if (!row) return;
    const changed = row !== current;
    current.classList.remove("current");
    current = row;
    current.classList.add("current");
    if (changed) inTurn(preview);
  });

  Object.assign(window.workbench, { rowInHand, preview });
})();
