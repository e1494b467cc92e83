// On every page: the place to resume, the Print button, and an author's reload.
(() => {
  function offerToResume() {
    for (const link of document.querySelectorAll("[data-resume]")) {
      memory.get(`resume:${link.dataset.resume}`).then((step) => {
        link.hidden = !step;
        // The link leads to the first step, whose file in an export ends in .html.
        if (step)
          link.href = link.href.replace(/[^/]*?(\.html)?$/, `${encodeURIComponent(step)}$1`);
      });
    }
  }

  async function rememberPlace() {
    const { lesson, step, saved, index, last } =
      document.querySelector("[data-step]")?.dataset ?? {};
    if (!lesson) return;
    const key = `resume:${lesson}`;
    if (last === undefined) {
      if (index > 0) memory.set(key, saved ?? step);
    } else if (!saved || saved === (await memory.get(key))) {
      memory.set(key, null); // A finished game leaves another that is under way alone.
    }
  }

  // On its author's own computer, a lesson reloads as its file is saved.
  let version;
  async function reloadIfEdited() {
    const { live } = document.body.dataset;
    const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
    if (!live || !isLocal || window !== top) return;
    const now = await fetch(live).then(
      (response) => (response.ok ? response.text() : version),
      () => version,
    );
    version ??= now;
    if (now !== version) location.reload();
    else setTimeout(reloadIfEdited, 1000);
  }

  document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());
  document.addEventListener("htmx:after:swap", rememberPlace);
  addEventListener("pageshow", offerToResume);
  rememberPlace();
  reloadIfEdited();
})();
