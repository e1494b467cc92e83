// A show of hands: a tap on a choice counts one more, as if the new count had been typed.
(() => {
  // A corrected count replaces the old one.
  document.addEventListener("focusin", ({ target }) => target.name === "hands" && target.select());
  document.addEventListener("click", (event) => {
    const field = event.target.closest("[data-raise]")?.closest("label").control;
    if (!field) return;
    event.preventDefault();
    field.stepUp();
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
})();
