// A class saves its hands at once, so that they count whichever window shows the answer.
(() => {
  let saving = Promise.resolve();
  document.addEventListener("input", ({ target }) => {
    if (target.name !== "hands" || !target.validity.valid) return;
    const body = new URLSearchParams(new FormData(target.form));
    body.set("to", "stay");
    const save = () => fetch(target.form.action, { method: "POST", body });
    // A count that fails to arrive is sent again with the next, and with the answer's button.
    saving = asPress(saving.then(save).catch(() => {}));
  });
})();
