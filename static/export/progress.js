// Moves the ZIP's progress bar with no reload, and outlasts a restart of the server.
(() => {
  const shown = document.querySelector("[data-again]");
  const { again } = shown.dataset;

  async function refresh() {
    const response = await fetch(again);
    if ([502, 503, 504].includes(response.status)) throw new Error("The server is away");
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.querySelector("[data-again]");
    if (!fresh) return location.replace(again); // It is ready, or has failed: that page says which.
    shown.replaceChildren(...fresh.children);
    refreshSoon();
  }

  function refreshSoon() {
    setTimeout(() => refresh().catch(refreshSoon), 700);
  }

  refreshSoon();
})();
