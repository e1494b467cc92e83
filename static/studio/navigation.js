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
  // So does any other form of the page.
  document.addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    if (form.matches(".string") || !rows().some(isEdited) || form.hasAttribute("data-waited"))
      return;
    event.preventDefault();
    await Promise.all(rows().map((row) => save(row)));
    form.toggleAttribute("data-waited");
    (submitter ?? form.querySelector("button")).click();
    form.toggleAttribute("data-waited");
  });
  addEventListener("beforeunload", (event) => {
    if (!rows().some(isEdited)) return;
    event.preventDefault();
    event.returnValue = true; // Chrome before 119 asks only for this.
  });
  // After the browser's own jump to the anchor, which would take the focus away.
  addEventListener("load", () =>
    setTimeout(() => {
      const [first] = fields(document.getElementById(location.hash.slice(1)) ?? main);
      const preventScroll = !location.hash; // What stands above the strings is to be read first.
      if (document.activeElement === document.body) first?.focus({ preventScroll });
    }),
  );

  const contents = document.querySelector(".contents");
  const here = contents.querySelector("#sheets [aria-current]");
  contents.scrollTop = here.offsetTop - contents.clientHeight / 2;
  Object.assign(window.workbench, { go });
})();
