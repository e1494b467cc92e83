// A browser may keep a page in memory for its Back button. One with a friend's hand is kept empty.
(() => {
  addEventListener("pagehide", () => document.querySelector("[data-secret]")?.replaceChildren());
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && document.querySelector("[data-secret], .hand-over")) location.reload();
  });
})();
