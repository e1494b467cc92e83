// As `common/pressing.js`, but each press opens a file. A drag's second press rides in the address.
(() => {
  const THEN = "#then=";
  const address = (id) => document.getElementById(id)?.href;
  const finish = () => dispatchEvent(new Event("presses:done"));

  window.pressInTurn = ({ id, isDue = () => true }, second) => {
    if (address(id) && isDue()) location.assign(address(id) + (second ? THEN + second.id : ""));
    else finish();
  };
  addEventListener("pageshow", finish); // Back may bring a page with its piece still in the air.

  if (!location.hash.startsWith(THEN)) return;
  const next = address(location.hash.slice(THEN.length));
  // Unless the piece could be picked up, the page stays, and says why.
  if (next && document.querySelector(".slot.held")) location.replace(next);
})();
