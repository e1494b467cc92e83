// Pieces travel and scores count. The page is already in its new state: this only shows how.
(() => {
  "use strict";
  const DURATION = 260;
  const spots = () => [...document.querySelectorAll("[data-spot]")];
  const spot = (name) => document.getElementById(name);
  const index = () => Number(document.querySelector("[data-step]")?.dataset.index);
  const box = (element) => (element.querySelector(".piece") ?? element).getBoundingClientRect();
  const written = (number) => String(number).replace("-", "−");

  let before, frame;

  document.addEventListener("htmx:before:swap", () => {
    cancelAnimationFrame(frame);
    for (const animation of document.getAnimations()) animation.finish();
    const held = document.querySelector(".held");
    before = {
      index: index(),
      held: held && { name: held.dataset.spot, box: box(held) },
      values: new Map(spots().map((element) => [element.id, element.dataset.value])),
      slots: new Map([...document.querySelectorAll(".slot")].map((slot) => [slot.id, box(slot)])),
    };
  });

  document.addEventListener("htmx:after:swap", () => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    if (index() === before.index + 1) {
      closeUp();
      // One move after another, so that the opponent's turn can be followed.
      document.querySelectorAll("[data-from]").forEach((event, turn) => travel(event.dataset, turn));
    }
    count();
  });

  function fly(piece, from, options, opacity = 1) {
    const to = piece.getBoundingClientRect();
    const x = from.x + from.width / 2 - to.x - to.width / 2;
    const y = from.y + from.height / 2 - to.y - to.height / 2;
    const scale = Math.min(from.height / to.height, 2.5);
    const start = { transform: `translate(${x}px, ${y}px) scale(${scale})`, opacity };
    piece.animate([start, { opacity: 1, offset: 0.15 }, { transform: "none", opacity: 1 }], options);
  }

  // The pieces that stay in a hand slide to their new places.
  function closeUp() {
    for (const [id, from] of before.slots) {
      const piece = spot(id)?.firstElementChild;
      if (piece) fly(piece, from, { duration: DURATION, easing: "ease-out" });
    }
  }

  function travel({ from, to }, turn) {
    const piece = spot(to)?.querySelector(".piece");
    if (!piece || !spot(from)) return;
    const source = turn === 0 && before.held?.name.startsWith(from) ? before.held.box : box(spot(from));
    const options = { duration: DURATION, delay: turn * DURATION, easing: "ease-out", fill: "backwards" };
    fly(piece, source, options, turn ? 0 : 1);
    piece.closest("[data-spot]").animate({ zIndex: [9, 9] }, options);
  }

  function count() {
    const counters = spots().flatMap((element) => {
      const from = Number(before.values.get(element.id));
      const to = Number(element.dataset.value);
      const text = element.querySelector("[data-count]")?.firstChild;
      return text && Math.abs(to - from) > 1 ? [{ text, from, to }] : [];
    });
    const start = performance.now();
    const tick = () => {
      const share = Math.min((performance.now() - start) / DURATION, 1);
      for (const { text, from, to } of counters) text.data = written(Math.round(from + (to - from) * share));
      if (share < 1) frame = requestAnimationFrame(tick);
    };
    tick();
  }
})();
