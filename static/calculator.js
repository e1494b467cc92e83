// Keeps a calculator's result in step with its form. The server does all the arithmetic.
//
// [data-calculator] holds one GET form. Each [data-outcome] has an id, and is refilled from the
// reply. A key is a link whose [data-key] is what it adds to the query while it is selected.
(() => {
  const calculator = document.querySelector("[data-calculator]");
  const form = calculator.querySelector("form");
  const keys = [...calculator.querySelectorAll("[data-key]")];
  const outcomes = [...calculator.querySelectorAll("[data-outcome]")];
  const offline = document.getElementById("offline");
  const TYPING_PAUSE = 300;
  const TIMEOUT = 10000;
  let latest;
  let timer;

  const isSelected = (key) => key.classList.contains("selected");

  // A request always carries the whole form, so only the newest one matters.
  function ask(delay = 0) {
    clearTimeout(timer);
    latest?.abort();
    latest = new AbortController();
    for (const outcome of outcomes) outcome.setAttribute("aria-busy", "true");
    timer = setTimeout(update, delay, latest);
  }

  async function update(request) {
    timer = setTimeout(() => request.abort(), TIMEOUT);
    const address = `${form.action}?${new URLSearchParams(new FormData(form))}`.replaceAll(
      "%2C",
      ",",
    );
    const reply = await fetchPage(address, request.signal).catch(() => null);
    if (request !== latest) return;
    clearTimeout(timer);
    offline.hidden = reply !== null;
    for (const outcome of outcomes) {
      outcome.replaceChildren(
        ...(reply?.getElementById(outcome.id).cloneNode(true).childNodes ?? []),
      );
      outcome.removeAttribute("aria-busy");
    }
    if (!reply) return;
    for (const key of keys)
      key.classList.toggle("selected", isSelected(reply.getElementById(key.id)));
    // The other languages' links, too, must lead to these numbers.
    for (const [index, link] of [...document.links].entries()) {
      link.href = reply.links[index].getAttribute("href");
    }
    history.replaceState(null, "", address);
  }

  // A school's filter or a proxy may answer with a page of its own.
  async function fetchPage(address, signal) {
    const response = await fetch(address, { signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.querySelector("[data-calculator]") && page;
  }

  function copyKeysToForm() {
    const query = new URLSearchParams(
      keys
        .filter(isSelected)
        .map((key) => key.dataset.key)
        .join("&"),
    );
    for (const field of form.querySelectorAll("input"))
      field.value = query.getAll(field.name).join(",");
  }

  calculator.addEventListener("click", (event) => {
    const link = event.target.closest("[data-key], [data-clear]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (keys.includes(link)) link.classList.toggle("selected");
    else for (const key of keys) key.classList.remove("selected");
    copyKeysToForm();
    ask();
  });
  form.addEventListener("input", ({ target }) => ask(target.type === "text" ? TYPING_PAUSE : 0));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    ask();
  });
  addEventListener("online", () => offline.hidden || ask());
})();
