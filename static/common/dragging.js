// Dragging a piece, by mouse or by finger. Nothing is pressed until it is dropped, and then just
// what taps would press: its own spot, and the spot that it lands on.
(() => {
  const LEAST_DRAG = 6; // In pixels.
  const LEAST_WIDTH = 56; // So that a carried piece shows around a fingertip.
  const PRESSABLE = ":is(a, button)[data-spot]";
  const on = (type, listener) => addEventListener(type, listener, true);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isHeld = ({ dataset }) => all(".held").some((held) => held.dataset.spot === dataset.spot);

  let drag; // Its `source` spot, its `piece`, and the event at its `start`.
  let carrying = []; // Animations hold the piece up, since they outlast a swap and styles do not.
  let droppedAt;

  on("pointerdown", (start) => {
    droppedAt = undefined;
    const source = start.target.closest(`${PRESSABLE}:is(.slot, .stock)`);
    const piece = source?.querySelector(source.matches(".slot") ? "*" : "[data-drag-to]");
    if (piece && start.isPrimary && start.button === 0) drag = { source, piece, start };
  });

  on("pointermove", (event) => {
    if (event.pointerId !== drag?.start.pointerId) return;
    const [x, y] = [event.clientX - drag.start.clientX, event.clientY - drag.start.clientY];
    drag.hasBegun ||= Math.hypot(x, y) >= LEAST_DRAG;
    if (!drag.hasBegun) return;
    drag.hasLeft ||= !under(event).includes(drag.source);
    const scale = Math.max(1.12, LEAST_WIDTH / drag.piece.offsetWidth);
    carry(`translate(${x}px, ${y}px) rotate(3deg) scale(${scale})`);
    ring(places(), landing(event));
  });

  on("pointerup", (event) => {
    if (event.pointerId !== drag?.start.pointerId) return;
    const { source, hasBegun, hasLeft } = drag;
    const target = landing(event);
    end();
    if (!hasBegun) return;
    droppedAt = event.timeStamp;
    if (!hasLeft)
      pressInTurn({ id: source.id }); // It was a tap, with a shaky hand.
    else if (target) pressInTurn(...presses(source, target));
    else putDown();
  });

  on("pointercancel", () => {
    if (drag?.hasBegun) putDown();
    end();
  });
  on("presses:done", () => drag?.hasBegun || putDown());
  // The browser's own dragging of links, and the click that it may add to a drop.
  on("dragstart", (event) => drag && event.preventDefault());
  on("click", (event) => {
    if (!(event.isTrusted && event.timeStamp - droppedAt < 100)) return;
    event.preventDefault();
    event.stopPropagation();
  });

  function presses(source, target) {
    // With a piece in hand, a press on a stock would put that piece there.
    if (source.matches(".stock"))
      return [{ id: source.id, isDue: () => !all(".slot.held").length }];
    const put = { id: target.id, isDue: () => isHeld(source) };
    return isHeld(source) && all(".held").length === 1 ? [put] : [{ id: source.id }, put];
  }

  const under = ({ clientX, clientY }) => document.elementsFromPoint(clientX, clientY);

  // Where a piece of this kind goes, whether or not that is a good move, or a legal one.
  function places() {
    const names = drag.piece.dataset.dragTo?.split(" ") ?? [];
    return all("[data-spot]").filter(({ dataset }) => names.includes(dataset.spot));
  }

  // A piece from a slot may land on a wrong spot too, to hear why it is wrong.
  function landing(event) {
    const takesIt = drag.source.matches(".slot")
      ? (spot) => spot.matches(`${PRESSABLE}:not(.slot)`)
      : (spot) => places().includes(spot);
    return under(event).find(takesIt);
  }

  function ring(spots, target) {
    for (const spot of all("[data-spot]")) {
      spot.classList.toggle("drop-place", spots.includes(spot));
      spot.classList.toggle("drop-target", spot === target);
    }
  }

  function end() {
    drag = undefined;
    ring([]);
  }

  function carry(transform) {
    for (const animation of carrying) animation.cancel();
    const around = all("[data-spot]").filter((spot) => spot.contains(drag.piece));
    carrying = [
      drag.piece.animate({ transform }, { id: "carry", fill: "forwards" }),
      ...around.map((spot) => spot.animate({ zIndex: [9, 9] }, { fill: "forwards" })),
    ];
  }

  // It goes home, unless motion.js has taken it on to its new place.
  function putDown() {
    const { effect, playState } = carrying[0] ?? {};
    for (const animation of carrying.splice(0)) animation.cancel();
    if (playState !== "finished" || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const [{ transform }] = effect.getKeyframes();
    effect.target.animate(
      { transform: [transform, "none"] },
      { duration: 180, easing: "ease-out" },
    );
  }
})();
