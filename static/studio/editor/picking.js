// Selecting a spot to highlight it, or a number to quote it or to ask for it.
(() => {
  const stage = () => document.getElementById("stage");
  let lastField;

  addEventListener("editor:drawn", () => {
    const names = stage().dataset.pickable.split(" ");
    for (const spot of document.querySelectorAll("[data-spot]")) {
      const isShown = stage().dataset.mode === "show" || "value" in spot.dataset;
      if (!(isShown && names.includes(spot.dataset.spot))) continue;
      spot.tabIndex = 0;
      spot.dataset.pick = "";
    }
  });

  document.addEventListener("focusin", ({ target }) => {
    if (target.matches(".chosen textarea")) lastField = target;
  });

  function quote(fact) {
    const isKnown = lastField?.isConnected;
    const field = isKnown ? lastField : document.querySelector("[data-field=say]");
    const { length } = field.value;
    const [start, end] = isKnown ? [field.selectionStart, field.selectionEnd] : [length, length];
    const space = /[\p{L}\p{N}.,:}]$/u.test(field.value.slice(0, start)) ? " " : "";
    field.setRangeText(`${space}{${fact}}`, start, end, "end");
    field.focus();
    field.dispatchEvent(new Event("input", { bubbles: true }));
    editor.saveTyping();
  }

  function pick(event) {
    const [spot, listed] = ["[data-pick]", "[name=fact]"].map((it) => event.target.closest(it));
    const name = spot?.dataset.spot ?? listed?.value;
    if (!name) return;
    event.preventDefault();
    if (listed) listed.closest("details").open = false;
    if (event.detail === 2) return;
    if (stage().dataset.mode === "quote") quote(name);
    else editor.submit("stage", "press", name);
  }

  document.addEventListener("click", pick);
  document.addEventListener("keydown", (event) => {
    if (["Enter", " "].includes(event.key) && event.target.matches("[data-pick]")) pick(event);
  });
})();
