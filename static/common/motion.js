// Pieces travel and scores count. The page is already in its new state: this only shows how.
(() => {
  "use strict";
  const DURATION = 260;
  const spots = () => [...document.querySelectorAll("[data-spot]")];
  const spot = (name) => document.getElementById(name);
  const index = () => Number(document.querySelector("[data-step]")?.dataset.index);
  const logLength = () => Number(document.querySelector("[data-log-length]")?.dataset.logLength);
  const gameMoves = () => Number(document.querySelector("[data-now]")?.dataset.now);
  const box = (element) => (element.querySelector(".piece") ?? element).getBoundingClientRect();
  const written = (number) => String(number).replace("-", "−");
  const timing = (turn) => ({
    duration: DURATION,
    delay: turn * DURATION,
    easing: "ease-out",
    fill: "backwards",
  });

  let before, frame;

  document.addEventListener("htmx:before:swap", () => {
    cancelAnimationFrame(frame);
    for (const animation of document.getAnimations()) animation.finish();
    for (const ghost of document.querySelectorAll(".ghost")) ghost.remove();
    const carry = document.getAnimations().find(({ id }) => id === "carry"); // Of dragging.js.
    const inHand = carry?.effect.target ?? document.querySelector(".held");
    const byId = (read) => new Map(spots().map((element) => [element.id, read(element)]));
    before = {
      index: index(),
      logLength: logLength(),
      gameMoves: gameMoves(),
      carry,
      // A piece sets off from where it was dropped, or else from where it was selected.
      inHand: inHand && {
        name: inHand.closest("[data-spot]").dataset.spot,
        box: inHand.getBoundingClientRect(),
      },
      values: byId((element) => element.dataset.value),
      boxes: byId((element) => element.getBoundingClientRect()),
      tops: byId((element) => element.querySelector(".topmost")?.cloneNode(true)),
    };
  });

  document.addEventListener("htmx:after:swap", () => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const hasGoneOn =
      index() === before.index + 1 ||
      (index() === before.index && logLength() > before.logLength) ||
      gameMoves() > before.gameMoves;
    // A game's news goes back to the reader's own last move, which they may have watched already.
    const isNew = ({ dataset }) => !(dataset.at <= before.gameMoves);
    // One move after another, so that the opponent's turn can be followed.
    const moves = hasGoneOn
      ? [...document.querySelectorAll('[data-from]:not([data-from=""])')].filter(isNew)
      : [];
    if (moves.length) {
      before.carry?.cancel();
      closeUp();
    }
    for (const [turn, move] of moves.entries()) travel(move.dataset, turn);
    count(
      Math.max(
        moves.findLastIndex((move) => move.matches(".sum")),
        0,
      ),
    );
  });

  // The transform that puts an element where a box is.
  function over(element, there) {
    const here = element.getBoundingClientRect();
    const x = there.x + there.width / 2 - here.x - here.width / 2;
    const y = there.y + there.height / 2 - here.y - here.height / 2;
    return `translate(${x}px, ${y}px) scale(${Math.min(there.width / here.width, there.height / here.height, 2.5)})`;
  }

  // The pieces that stay in a hand slide to their new places.
  function closeUp() {
    for (const slot of document.querySelectorAll(".slot")) {
      const from = before.boxes.get(slot.id);
      if (from) slot.animate({ transform: [over(slot, from), "none"] }, timing(0));
    }
  }

  // A pile draws only its top piece, so a copy stands in for one that is covered or taken.
  function standIn(name, place) {
    const ghost = before.tops.get(name);
    if (!ghost) return null;
    ghost.classList.replace("piece", "ghost");
    ghost.ariaHidden = "true";
    spot(name)[place](ghost);
    return ghost;
  }

  function travel({ from, to }, turn) {
    const piece = spot(to)?.querySelector(".piece");
    if (!piece || !spot(from)) return;
    const wasInHand = turn === 0 && before.inHand?.name.startsWith(from);
    const source = wasInHand ? before.inHand.box : box(spot(from));
    const covered = standIn(to, "prepend");
    const taken = wasInHand && before.carry ? null : standIn(from, "append");
    // A piece that was taken in the open travels face up.
    const flight = taken
      ? taken.animate(
          { transform: ["none", over(taken, piece.getBoundingClientRect())] },
          timing(turn),
        )
      : piece.animate({ transform: [over(piece, source), "none"] }, timing(turn));
    // The piece itself is unseen until it sets off, or until its copy has arrived.
    piece.animate({ opacity: [0, 0] }, { ...timing(turn), duration: taken ? DURATION : 0 });
    flight.effect.target.closest("[data-spot]").animate({ zIndex: [9, 9] }, timing(turn));
    flight.onfinish = () => {
      covered?.remove();
      taken?.remove();
    };
  }

  function count(turn) {
    const counters = spots().flatMap((element) => {
      const from = Number(before.values.get(element.id));
      const to = Number(element.dataset.value);
      const text = element.querySelector("[data-count]")?.firstChild;
      return text && Math.abs(to - from) > 1 ? [{ text, from, to }] : [];
    });
    const start = performance.now() + turn * DURATION;
    const tick = () => {
      const share = Math.min(Math.max(performance.now() - start, 0) / DURATION, 1);
      for (const { text, from, to } of counters)
        text.data = written(Math.round(from + (to - from) * share));
      if (share < 1) frame = requestAnimationFrame(tick);
    };
    tick();
  }
})();
