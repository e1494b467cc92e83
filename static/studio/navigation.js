// Arrives with the focus in the right field, and leaves with nothing unsaved.
(() => {
  "use strict";
  const { main, rows, fields, idOf, isEdited, rowInHand, save } = window.workbench;

  // Leaves once everything typed has been saved; the browser asks first about what could not be.
  async function go(link) {
    const url = new URL(link.href);
    if (link.id === "missing") url.searchParams.set("after", idOf(rowInHand()));
    await Promise.all(rows().map((row) => save(row)));
    location.assign(url);
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a:not([target])");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link);
  });
  addEventListener("beforeunload", (event) => {
    if (!rows().some(isEdited)) return;
    event.preventDefault();
    event.returnValue = true; // Chrome before 119 asks only for this.
  });
  // After the browser's own jump to the anchor, which would take the focus away.
  addEventListener("load", () =>
    setTimeout(() => {
      const first = fields(document.getElementById(location.hash.slice(1)) ?? main)[0];
      if (document.activeElement === document.body) first.focus();
    }),
  );

  const contents = document.querySelector(".contents");
  const here = contents.querySelector("#sheets [aria-current]");
  contents.scrollTop = here.offsetTop - contents.clientHeight / 2;
  Object.assign(window.workbench, { go });
})();
