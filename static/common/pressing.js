// Presses on the table: a double click is one, and quick ones wait their turn.
(() => {
  const on = (type, listener, capture) => document.addEventListener(type, listener, capture);
  function currentTurn() {
    const { turn, step } = document.querySelector("[data-step]")?.dataset ?? {};
    return turn ?? step;
  }

  let pointer; // Firefox 115 and Safari do not tell it on a click.
  let pressing = null;
  let waiting = [];

  function holdBack(event) {
    const control = event.target.closest("[data-step] :is(a, button)");
    if (!control) return;
    // The second half of a double click would land on the next page's control.
    const isDouble = event.detail === 2 && pointer !== "touch";
    // On a slow link a spot still leads where it did before the last press, so it waits its turn.
    const isEarly = pressing && control.dataset.spot;
    if (!isDouble && !isEarly) return;
    if (!isDouble) pressInTurn({ id: control.id });
    event.preventDefault();
    event.stopPropagation();
  }

  // In a game, the second half of a double tap would pass again, land on "Take back", or move a
  // piece that lay under the cover. A shield the size of a fingertip takes it instead. It lies outside
  // the body, which the next page replaces.
  function shieldTap({ target, detail, clientX, clientY }) {
    const control = target.closest(":is([data-saved], .hand-over) :is(a, button)");
    if (pointer !== "touch" || !detail || !control) return;
    const shield = document.createElement("div");
    shield.className = "fingertip";
    Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
    document.documentElement.append(shield);
    setTimeout(() => shield.remove(), 350);
  }

  on("pointerdown", (event) => {
    pointer = event.pointerType;
  });
  on("click", shieldTap, true);
  on("click", holdBack, true);
  on("htmx:before:request", ({ target, detail }) => {
    const pressed = target.matches?.("form") ? detail.ctx.request.submitter : target;
    pressing = pressed?.matches?.("[data-spot]") ? { id: pressed.id, turn: currentTurn() } : null;
  });
  // Presses are not made on a table that their maker has not seen, nor after one that was lost.
  on("htmx:finally:request", ({ detail }) => {
    if (pressing?.turn !== currentTurn() || !(detail.ctx.response?.status < 500)) waiting = [];
    pressing = null;
    queueMicrotask(pressNext); // Until this event is over, htmx would drop a game's next request.
  });

  function pressNext() {
    const { id, isDue = () => true } = waiting.shift() ?? {};
    const spot = document.getElementById(id);
    if (spot?.matches("a, button") && isDue()) return spot.click();
    waiting = [];
    dispatchEvent(new Event("presses:done"));
  }

  // Presses each spot once the page before it has come, as long as its `isDue`, if any, holds then.
  // A repeat of the press before is left out. `presses:done` tells that none is left.
  window.pressInTurn = (...presses) => {
    for (const press of presses) {
      if (press.id !== (waiting.at(-1) ?? pressing)?.id) waiting.push(press);
    }
    if (!pressing) pressNext();
  };
})();
