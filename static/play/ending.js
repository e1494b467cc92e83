// Over a won game's table, the totals count up from zero.
(() => {
  const DURATION = 1200;
  let frame;

  function countUp() {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const totals = document.querySelectorAll("[data-count-up]");
    const start = performance.now();
    const tick = () => {
      const share = 1 - (1 - Math.min((performance.now() - start) / DURATION, 1)) ** 3;
      for (const total of totals) {
        total.textContent = String(Math.round(total.dataset.countUp * share)).replace("-", "−");
      }
      if (totals.length && share < 1) frame = requestAnimationFrame(tick);
    };
    tick();
  }

  document.addEventListener("htmx:before:swap", () => cancelAnimationFrame(frame));
  document.addEventListener("htmx:after:swap", countUp);
  countUp();
})();
