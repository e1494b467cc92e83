// Presses on the table: a double click is one, a quick second waits for the first, a drag is two.
(() => {
  const on = (type, listener, capture) => document.addEventListener(type, listener, capture);
  const currentStep = () => document.querySelector("[data-step]")?.dataset.step;

  let pointer; // Firefox 115 and Safari do not tell it on a click.
  let pressing = null;
  let waitingSpot = null;

  function holdBack(event) {
    const control = event.target.closest("[data-step] :is(a, button)");
    if (!control) return;
    // The second half of a double click would land on the next page's control.
    const isDouble = event.detail === 2 && pointer !== "touch";
    // On a slow link a spot still leads where it did before the last press, so it waits its turn.
    const isEarly = pressing && control.dataset.spot;
    if (!isDouble && !isEarly) return;
    if (!isDouble) waitingSpot = control.id;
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
    pressing = pressed?.matches?.("[data-spot]") ? { spot: pressed.id, step: currentStep() } : null;
  });
  on("htmx:finally:request", () => {
    const isDue = pressing?.spot !== waitingSpot && pressing?.step === currentStep();
    const next = isDue && document.getElementById(waitingSpot);
    pressing = waitingSpot = null;
    if (next) next.click();
  });

  const spotAt = ({ target }) => target.closest?.(":is(a, button)[data-spot]");
  on("dragstart", (event) => spotAt(event)?.matches(".slot:not(.held)") && spotAt(event).click());
  on("dragover", (event) => spotAt(event) && event.preventDefault());
  on("drop", (event) => {
    if (!spotAt(event)) return;
    event.preventDefault();
    if (!spotAt(event).matches(".slot")) spotAt(event).click();
  });
})();
