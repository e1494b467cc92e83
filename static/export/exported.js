// What an export's pages do in the server's place: judge a typed answer, remember first attempts.
(() => {
  // As `read_number` does.
  function readNumber(typed) {
    const plain = typed
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .replace(/[\p{Pd}−ー]/gu, "-")
      .replace(/[٠-٩۰-۹]/g, (digit) => digit.charCodeAt(0) % 16);
    const number = /^\s*([-+]?)\s*(\d+)(?:[.,٫]0{0,2})?(?:\s+[\p{L}\p{M}]+|[\p{Lo}\p{M}]*)\s*$/u;
    const [, sign, digits] = plain.match(number) ?? [];
    return digits ? Number(sign + digits) : null;
  }

  // There is a page for each reply, under a scrambled guess.
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!form.dataset.replies) return;
    event.preventDefault();
    const [guess, pages] = [readNumber(form.answer.value), JSON.parse(form.dataset.replies)];
    const key = Math.abs(guess) < 1e9 && ((guess + 2 ** 30) * 48271) % (2 ** 31 - 1);
    location.assign(guess === null ? form.action : (pages[key] ?? pages.other));
  });

  // Each page says what its own attempt came to, and a task's first result stays.
  async function rememberResults({ key: lesson, results }) {
    const UNDER_WAY = "#under-way";
    const isFirstPage = document.querySelector(".chapters a")?.pathname === location.pathname;
    const isAfresh = isFirstPage && location.hash !== UNDER_WAY;
    if (isAfresh) history.replaceState(null, "", UNDER_WAY);
    for (const link of document.querySelectorAll("[rel=prev], .chapters a, [hreflang]")) {
      link.hash = UNDER_WAY;
    }
    const key = `results:${lesson}`;
    const all = { ...results, ...(isAfresh ? {} : await memory.getObject(key)) };
    await memory.set(key, JSON.stringify(all));
    return all;
  }

  function showResults(results) {
    for (const task of document.querySelectorAll("[data-task]")) {
      task.className = { true: "known", false: "missed" }[results[task.dataset.task]] ?? "skipped";
    }
    const known = document.querySelectorAll(".result .known").length;
    for (const score of document.querySelectorAll("[data-score]")) {
      score.querySelector("strong")?.replaceChildren(known);
      score.hidden = false;
    }
    return results;
  }

  const page = JSON.parse(document.querySelector("[data-trace]").dataset.trace);
  if (page.results) window.firstResults = rememberResults(page).then(showResults);

  // Where misses share a page, its fragment says which reply is seen, in another language too.
  document.addEventListener("click", ({ target }) => {
    const link = target.closest("[hreflang]");
    if (link && document.querySelector(".if-target:target")) link.hash = location.hash;
  });
})();
