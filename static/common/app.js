// On every page: the place to resume, the list of games, the Print button, and an author's reload.
(() => {
  const GAMES_KEPT = 12; // As in `saved_games.py`.
  const DOUBLE_CLICK = 700; // In milliseconds.

  // `start` leads to a first step, whose file in an export ends in .html.
  window.placeIn = (start, step) =>
    start.replace(/[^/]*?(\.html)?$/, `${encodeURIComponent(step)}$1`);

  window.gameIds = (text) => [...new Set(text.match(/[\w-]{1,64}/g))].slice(0, GAMES_KEPT);

  window.starsIn = (text) => (/^[123]$/.test(text) ? Number(text) : 0);

  window.showEarned = (element, stars) => {
    element.dataset.earned = stars;
    element.setAttribute("aria-label", element.getAttribute(`data-label-${stars}`));
  };

  function offerToResume() {
    for (const link of document.querySelectorAll("[data-resume]")) {
      memory.get(`resume:${link.dataset.resume}`).then((step) => {
        link.hidden = !step;
        if (step) link.href = placeIn(link.href, step);
      });
    }
  }

  async function rememberPlace() {
    const { lesson, step, saved, index, last } =
      document.querySelector("[data-step]")?.dataset ?? {};
    if (!lesson) return;
    const key = `resume:${lesson}`;
    if (saved) rememberGame(lesson.split("/")[0], saved);
    if (last === undefined) {
      if (index > 0) {
        memory.set(key, saved ?? step);
        memory.set("latest", lesson);
      }
    } else if (!saved || saved === (await memory.get(key))) {
      memory.set(key, null); // A finished game leaves another that is under way alone.
    }
  }

  async function rememberGame(game, id) {
    const key = `games:${game}`;
    memory.set(key, gameIds(`${id} ${(await memory.get(key)) ?? ""}`).join(" "));
  }

  // A deleted game or step is not offered again.
  async function forgetDeadPlace() {
    if (!document.querySelector("[data-missing]")) return;
    const [game, lesson, step] = location.pathname.split("/").slice(-3);
    const key = `resume:${game}/${lesson}`;
    if (encodeURIComponent(await memory.get(key)) === step) memory.set(key, null);
  }

  // On its author's own computer, a lesson reloads as its file is saved.
  let version;
  async function reloadIfEdited() {
    const { live } = document.body.dataset;
    const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
    if (!live || !isLocal || window !== top) return;
    const now = await fetch(live).then(
      (response) => (response.ok ? response.text() : version),
      () => version,
    );
    version ??= now;
    if (now !== version) location.reload();
    else setTimeout(reloadIfEdited, 1000);
  }

  // A double click must not start two classes or drafts. A form that a script sends is its concern.
  let posted = -Infinity;
  addEventListener("submit", (event) => {
    if (event.defaultPrevented || (event.submitter?.formMethod || event.target.method) !== "post") {
      return;
    }
    if (event.timeStamp - posted < DOUBLE_CLICK) event.preventDefault();
    else posted = event.timeStamp;
  });
  addEventListener("pagehide", () => {
    posted = -Infinity;
  });

  document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());
  document.addEventListener("htmx:after:swap", rememberPlace);
  addEventListener("pageshow", offerToResume);
  offerToResume();
  // Only after `learn/earning.js` has read where the learner left off.
  document.addEventListener("DOMContentLoaded", rememberPlace);
  forgetDeadPlace();
  reloadIfEdited();
})();
