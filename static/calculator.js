// Keeps a calculator's result in step with its form. The server does all the arithmetic.
//
// [data-calculator] holds one GET form. Each [data-outcome] has an id, and is refilled from the
// reply; so is each [data-refill], which is no result and so stays while the reply is awaited.
// A key is a link whose [data-key] is what it adds to the query while it is selected.
// A button with a name leads to another page. The form gets a `calculator:change` at each change.
(() => {
  const calculator = document.querySelector("[data-calculator]");
  const form = calculator.querySelector("form");
  const keys = [...calculator.querySelectorAll("[data-key]")];
  const outcomes = [...calculator.querySelectorAll("[data-outcome]")];
  const refilled = [...outcomes, ...calculator.querySelectorAll("[data-refill]")];
  const offline = document.getElementById("offline");
  const LINKS = "a[href]:not([data-key])";
  const TYPING_PAUSE = 300;
  const TIMEOUT = 10000;
  let latest;
  let timer;

  const isSelected = (key) => key.classList.contains("selected");
  const queryOf = (some) => new URLSearchParams(some.map((key) => key.dataset.key).join("&"));
  const formQuery = () => String(new URLSearchParams(new FormData(form))).replaceAll("%2C", ",");

  // Done before the reply comes, so that Back and a reload lose no tap.
  function putFormInAddress() {
    history.replaceState(null, "", `${form.action}?${formQuery()}`);
    form.dispatchEvent(new Event("calculator:change"));
  }

  // A request always carries the whole form, so only the newest one matters.
  function ask(delay = 0) {
    for (const language of document.querySelectorAll("a[hreflang]")) language.search = formQuery();
    clearTimeout(timer);
    latest?.abort();
    latest = new AbortController();
    for (const outcome of outcomes) outcome.setAttribute("aria-busy", "true");
    timer = setTimeout(update, delay, latest);
  }

  async function update(request) {
    timer = setTimeout(() => request.abort(), TIMEOUT);
    putFormInAddress();
    const reply = await fetchPage(location.href, request.signal).catch(() => null);
    if (request !== latest) return;
    clearTimeout(timer);
    offline.hidden = reply !== null;
    for (const outcome of outcomes) {
      outcome.replaceChildren();
      outcome.removeAttribute("aria-busy");
    }
    if (reply) show(reply);
  }

  function show(reply) {
    for (const part of refilled)
      part.replaceChildren(...reply.getElementById(part.id).cloneNode(true).childNodes);
    for (const key of keys) {
      const fresh = reply.getElementById(key.id); // It may no longer be a link.
      key.classList.toggle("selected", isSelected(fresh));
      key.href = fresh.getAttribute("href") ?? key.href;
    }
    // Every other link, too, must lead on from these numbers.
    const freshLinks = reply.querySelectorAll(LINKS);
    for (const [index, link] of document.querySelectorAll(LINKS).entries()) {
      if (!freshLinks[index].hidden) link.href = freshLinks[index].getAttribute("href");
    }
  }

  // A school's filter or a proxy may answer with a page of its own.
  async function fetchPage(address, signal) {
    const response = await fetch(address, { signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.querySelector("[data-calculator]") && page;
  }

  function copyKeysToForm() {
    const selected = queryOf(keys.filter(isSelected));
    for (const name of new Set(queryOf(keys).keys()))
      form.elements[name].value = selected.getAll(name).join(",");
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
    if (event.submitter?.name && offline.hidden) return putFormInAddress();
    event.preventDefault();
    ask();
  });
  addEventListener("online", () => offline.hidden || ask());
})();
