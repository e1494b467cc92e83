// Applies each press and each choice in turn, and in place, so that quick ones are all counted.
(() => {
  const find = (selector) => document.querySelector(selector);
  let queue = Promise.resolve();

  async function apply(name, value) {
    const form = find("#laying").cloneNode(true);
    form.reset(); // A later choice waits its own turn.
    const fields = new URLSearchParams(new FormData(form));
    fields.set(name, value);
    const reply = await fetch(`${form.action}?${fields}`);
    if (reply.status >= 500) throw new Error(reply.statusText);
    if (!reply.ok) return location.assign(reply.url);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const [focused, scrolled] = [document.activeElement.id, find("#choices").scrollTop];
    for (const part of ["main", ".languages"]) find(part)?.replaceWith(page.querySelector(part));
    find("#choices").scrollTop = scrolled;
    document.getElementById(focused)?.focus({ preventScroll: true });
    history.replaceState(null, "", reply.url);
  }

  function inTurn(job) {
    queue = queue.then(job).catch(() => {
      find("#laying").reset();
      find("#unsent").hidden = false;
    });
  }

  document.addEventListener("change", ({ target: { form, name, value } }) => {
    if (form?.id === "laying") inTurn(() => apply(name, value));
  });
  document.addEventListener("click", (event) => {
    const button = event.target.closest("main button");
    if (!button) return;
    event.preventDefault();
    if (button.id !== "use") inTurn(() => apply(button.name, button.value));
    else inTurn(() => find("#use").disabled || find("#result").submit());
  });
})();
