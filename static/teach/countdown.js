// Counts a round's time down between the pages that the server sends.
(() => {
  const clock = () => document.querySelector("[data-seconds-left]");
  let end;

  function tick() {
    const left = Math.ceil((end - Date.now()) / 1000);
    const shown = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    clock()?.replaceChildren(left > 0 ? shown : clock().dataset.up);
  }

  function set() {
    end = Date.now() + 1000 * clock()?.dataset.secondsLeft;
  }

  document.addEventListener("htmx:after:swap", set);
  setInterval(tick, 250);
  set();
})();
